//! What the lab's charts share: their titles, legends and labels.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::tui::fit::fit_line;
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;

pub(super) const LABEL_WIDTH: u16 = 6;

/// Words at a share of the way along an axis, kept inside it.
pub(super) fn draw_tick(
    words: String,
    share: f64,
    colour: Color,
    axis: Rect,
    surface: &mut Surface,
) {
    let width = (words.len() as u16).min(axis.width);
    let x = axis.x + (f64::from(axis.width - width) * share).round() as u16;
    surface.put(Span::styled(words, colour), Rect { x, width, ..axis });
}

pub(super) fn draw_label(words: String, colour: Color, area: Rect, surface: &mut Surface) {
    let label = Line::from(Span::styled(words, colour)).right_aligned();
    surface.put(label, Rect { width: LABEL_WIDTH, ..area });
}

/// With the first of the legends that fits. Gives the room under it.
pub(super) fn draw_title(
    title: &str,
    legends: impl IntoIterator<Item = Line<'static>>,
    area: Rect,
    surface: &mut Surface,
) -> Rect {
    let [top, rest] = Layout::vertical([Length(1), Fill(1)]).areas(area);
    let [left, right] = Layout::horizontal([Length(title.len() as u16 + 2), Fill(1)]).areas(top);
    surface.buffer.set_style(top, Style::new().bg(surface.theme.background));
    surface.put(Span::styled(title, surface.theme.title()), left);
    let legends = legends.into_iter().chain([Line::default()]);
    surface.put(fit_line(right.width, legends), right);
    rest
}

pub(super) fn legend(entries: &[(char, Color, &str)], theme: &Theme) -> Line<'static> {
    let mut line = Line::default();
    for &(swatch, colour, words) in entries {
        let gap = if line.spans.is_empty() { "" } else { "  " };
        line.push_span(Span::styled(format!("{gap}{swatch}"), colour));
        line.push_span(Span::styled(format!(" {words}"), theme.muted));
    }
    line
}
