//! The results: the verdict in words, and under it a card and charts for each strategy.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::panel::Panel;
use super::{cards, charts};
use crate::app::Action;
use crate::app::lab::{Comparison, Lab, LabAction, Work};
use crate::sim::{Answer, Statistics};
use crate::text::{counted, printable};
use crate::tui::area::{row, skip_rows};
use crate::tui::fit::wrapped;
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;

const MIN_HEIGHT_FOR_GAPS: u16 = 26;

/// Further warnings give way before the cards and the first chart get less than this.
const MIN_PANEL_HEIGHT: usize = 12;

/// The verdict takes all the rows that it needs, and the charts get what is left.
pub(super) fn draw(lab: &Lab, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let mut lines = verdict(lab, area.width, theme);
    // The editor shows the warnings about its own text.
    if let Some(answer) = lab.comparison.answer.as_ref().filter(|_| !lab.is_editing()) {
        let height = usize::from(area.height);
        let room = height.saturating_sub(lines.len() + MIN_PANEL_HEIGHT).min(height / 5);
        lines.extend(warnings(&answer.report.warnings, area.width, room, theme));
    }
    let gap = u16::from(area.height >= MIN_HEIGHT_FOR_GAPS);
    let rest = skip_rows(area, lines.len().min(area.height.into()) as u16 + gap);
    surface.put_lines(lines, area);

    let panels = Panel::all(&lab.comparison, rest, theme);
    for panel in &panels {
        surface.buffer.set_style(panel.area, Style::new().bg(theme.panel));
        surface.on_click(panel.area, Action::Lab(LabAction::Select(panel.index)));
    }
    // An enlarged chart leaves the cards only their names.
    let top = if lab.enlarged.is_some() { row(rest, 0) } else { rest };
    let card_height = cards::draw(&lab.comparison, &panels, top, surface).min(top.height);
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
    let Some(Answer { report, .. }) = answer.as_deref() else {
        return lines;
    };
    if report.results.len() > 1 {
        say(&report.verdict.join(" "), theme.value());
    }
    let selected = lab.comparison.column();
    if let Some(result) = lab.comparison.figures_of(selected) {
        let Statistics { label, scenario, .. } = result;
        let need = lab.comparison.need_of(selected);
        let mut sentences = result.verdict();
        sentences.extend(need.map(|need| need.sentence(label, scenario, report.method)));
        say(&sentences.join(" "), theme.bright.into());
    }
    lines
}

/// A long strategy can have a warning for each line, so those that don't fit are only counted.
fn warnings(warnings: &[String], width: u16, room: usize, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (index, warning) in warnings.iter().enumerate() {
        let more = wrapped(&printable(warning), width, theme.gold);
        if index > 0 && lines.len() + more.len() > room {
            let count = counted((warnings.len() - index) as u64, "more warning");
            lines.push(Line::styled(format!("f shows {count}."), theme.muted));
            break;
        }
        lines.extend(more);
    }
    lines
}
