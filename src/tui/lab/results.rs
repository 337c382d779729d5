//! The results: the verdict in words, and under it a card and charts for each strategy.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::panel::Panel;
use super::{cards, charts};
use crate::app::Action;
use crate::app::lab::{Comparison, Lab, LabAction, Work};
use crate::text::printable;
use crate::tui::area::skip_rows;
use crate::tui::fit::wrapped;
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;

const MIN_HEIGHT_FOR_GAPS: u16 = 26;

/// The verdict takes all the rows that it needs, and the charts get what is left.
pub(super) fn draw(lab: &Lab, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let verdict = verdict(lab, area.width, theme);
    let gap = u16::from(area.height >= MIN_HEIGHT_FOR_GAPS);
    let rest = skip_rows(area, verdict.len().min(area.height.into()) as u16 + gap);
    surface.put_lines(verdict, area);

    let panels = Panel::all(&lab.comparison, rest, theme);
    for panel in &panels {
        surface.buffer.set_style(panel.area, Style::new().bg(theme.panel));
        surface.on_click(panel.area, Action::Lab(LabAction::Select(panel.index)));
    }
    let card_height = cards::draw(&lab.comparison, &panels, rest, surface);
    charts::draw(lab, &panels, skip_rows(rest, card_height), surface);
}

fn verdict(lab: &Lab, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let Comparison { columns, answer, work, .. } = &lab.comparison;
    let mut lines = Vec::new();
    let mut say =
        |words: &str, style: Style| lines.extend(wrapped(&printable(words), width, style));
    if let Work::Failed(why) = work {
        say(
            &format!("The lab has no answer: {why}. Any change makes it try again."),
            theme.refusal(),
        );
    }
    // The editor shows its own mistake.
    for mistake in columns.iter().flat_map(|column| &column.mistake).filter(|_| !lab.is_editing()) {
        say(&format!("{mistake}. e edits it."), theme.refusal());
    }
    if let (Some(answer), Some(summary)) =
        (answer, lab.comparison.summary_of(lab.comparison.column()))
    {
        say(&summary.verdict.join(" "), theme.value());
        say(&answer.report.warnings.join(" "), theme.text.into());
    }
    lines
}
