//! The head of each strategy's panel: its name, its description and its key figures.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::panel::Panel;
use crate::app::lab::{Comparison, StrategyText};
use crate::sim::report::key_figures;
use crate::text::{counted, shortened};
use crate::tui::area::{flow, row, skip_rows};
use crate::tui::fit::wrapped_to_fit;
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;

/// Most figures fit in this with their words, and so stand in columns.
const FIGURE_WIDTH: usize = 15;

const MIN_HEIGHT_FOR_DESCRIPTION: u16 = 28;

/// Returns the height of the tallest card.
pub(super) fn draw(
    comparison: &Comparison,
    panels: &[Panel],
    area: Rect,
    surface: &mut Surface,
) -> u16 {
    let theme = surface.theme;
    let description_height = if area.height < MIN_HEIGHT_FOR_DESCRIPTION { 0 } else { 2 };
    let mut bottom = area.y + 1;
    for panel in panels {
        draw_name(comparison, panel, surface);
        let rest = skip_rows(panel.within(area), 1);
        let source = comparison.catalog.get(&panel.column.name);
        let description = source.map(StrategyText::description).unwrap_or_default();
        let place = Rect { height: description_height, ..rest };
        surface.put_lines(wrapped_to_fit(&description, place, theme.muted), place);

        let lines = figures(comparison, panel, surface.theme);
        let widths = lines.iter().map(|line| line.width().max(FIGURE_WIDTH));
        for (place, line) in
            flow(skip_rows(rest, description_height), 1, widths).into_iter().zip(lines)
        {
            surface.put(line, place);
            bottom = bottom.max(place.bottom());
        }
    }
    bottom - area.y
}

fn figures(comparison: &Comparison, panel: &Panel, theme: &Theme) -> Vec<Line<'static>> {
    let Some(result) = panel.figures else {
        return Vec::new();
    };
    let line = |figure: String, words: &str, colour| {
        let words = Span::styled(format!(" {words}"), theme.text);
        Line::from(vec![Span::styled(figure, theme.bold(colour)), words])
    };
    let bring = match comparison.need_of(panel.column) {
        Some(need) if need.bankroll.is_ok() => line(need.amount(), "to bring", theme.gold),
        Some(_) => line("No sum".to_owned(), "to bring", theme.gold),
        None => line("…".to_owned(), "to bring", theme.gold),
    };
    let figures = key_figures(result).into_iter();
    let mut lines: Vec<_> =
        figures.map(|(figure, words)| line(figure, words, panel.series.line)).collect();
    // Only the endings that follow it differ in number from card to card.
    lines.insert(3, bring);
    lines
}

fn draw_name(comparison: &Comparison, panel: &Panel, surface: &mut Surface) {
    let theme = surface.theme;
    let is_selected = panel.index == comparison.selected;
    let style = if is_selected {
        theme.bold(theme.background).bg(panel.series.line)
    } else {
        theme.bold(panel.series.line).bg(theme.raised)
    };
    surface.buffer.set_style(row(panel.area, 0), style.not_bold());
    let area = row(panel.within(panel.area), 0);
    let pointer = if is_selected && comparison.columns.len() > 1 { "▶ " } else { "" };
    let source = comparison.catalog.get(&panel.column.name);
    let unsaved = if source.is_some_and(StrategyText::is_edited) { "*" } else { "" };
    let room = usize::from(area.width).saturating_sub(pointer.chars().count() + unsaved.len());
    let name = format!("{pointer}{}{unsaved}", shortened(&panel.column.name, room));
    let name = Span::styled(name, style);

    let basis = match panel.figures.map(|figures| figures.basis.trials()) {
        None => String::new(),
        Some(_) if panel.column.mistake.is_some() => "out of date".to_owned(),
        Some(Some(trials)) => counted(trials, "evening"),
        Some(None) => "exact".to_owned(),
    };
    if name.width() + basis.len() < area.width.into() {
        surface.put(Line::raw(basis).right_aligned(), area);
    }
    surface.put(name, area);
}
