//! What the lab's charts share: their titles, legends and labels.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::panel::LABEL_WIDTH;
use crate::tui::area::{row, skip_rows};
use crate::tui::surface::Surface;

/// Draws words at a share of the way along an axis, and keeps them inside it.
pub(super) fn draw_tick(words: String, share: f64, axis: Rect, surface: &mut Surface) {
    let width = (words.len() as u16).min(axis.width);
    let x = axis.x + (f64::from(axis.width - width) * share).round() as u16;
    surface.put(Span::styled(words, surface.theme.muted), Rect { x, width, ..axis });
}

pub(super) fn draw_label(words: String, colour: Color, area: Rect, surface: &mut Surface) {
    let label = Line::from(Span::styled(words, colour)).right_aligned();
    surface.put(label, Rect { width: LABEL_WIDTH, ..area });
}

/// Adds as much of the legend as fits, and returns the room under it.
pub(super) fn draw_title(
    title: &str,
    legend: &[(char, Color, &str)],
    area: Rect,
    surface: &mut Surface,
) -> Rect {
    let theme = surface.theme;
    let mut line = Line::from(Span::styled(title, theme.title()));
    for &(swatch, colour, words) in legend {
        if line.width() + "  █ ".chars().count() + words.len() <= area.width.into() {
            line.push_span(Span::styled(format!("  {swatch}"), colour));
            line.push_span(Span::styled(format!(" {words}"), theme.muted));
        }
    }
    surface.put(line.style(Style::new().bg(theme.background)), row(area, 0));
    skip_rows(area, 1)
}
