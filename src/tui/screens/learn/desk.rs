//! The panel under the felt, where a lesson or a drill speaks and takes its answers.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::{Action, LearnAction};
use crate::tui::look::Theme;
use crate::tui::surface::Surface;
use crate::tui::text::{row, wrapped};
use crate::tui::widgets::panel::panel;

/// Longer lines than this are hard to read.
pub(super) const MOST_TEXT_WIDTH: u16 = 96;

pub(super) struct Desk {
    pub(super) text: Rect,
    /// One row, for the answers or for what to press.
    pub(super) action: Rect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Open,
    Focused,
    Wrong,
}

impl Desk {
    /// Draws the panel, with `corner` at the end of its title's row.
    pub(super) fn draw(title: &str, corner: Line, area: Rect, surface: &mut Surface) -> Self {
        let inside = panel(title, area, surface.theme, surface.buffer);
        surface.put(corner.right_aligned(), Rect { y: area.y, height: 1, ..inside });
        let margin = u16::from(inside.height >= 7);
        let needed = if inside.width >= MOST_TEXT_WIDTH { 4 } else { 6 };
        let height = (inside.height - margin - 1).min(needed);
        let text = Rect {
            y: inside.y + margin,
            width: inside.width.min(MOST_TEXT_WIDTH),
            height,
            ..inside
        };
        Self { text, action: row(inside, margin + height) }
    }

    pub(super) fn say(&self, text: &str, surface: &mut Surface) {
        surface.put_lines(marked_up(text, self.text.width, surface.theme), self.text);
    }

    /// The same under a quieter line, if there is room for both.
    pub(super) fn say_under(&self, before: &str, text: &str, surface: &mut Surface) {
        let mut lines = wrapped(before, self.text.width, surface.theme.muted);
        lines.extend(marked_up(text, self.text.width, surface.theme));
        if lines.len() > self.text.height.into() {
            return self.say(text, surface);
        }
        surface.put_lines(lines, self.text);
    }

    /// Buttons, each with its letter. Their marks tell their standing even without colour.
    pub(super) fn offer(&self, answers: &[(&str, Standing)], surface: &mut Surface) {
        let theme = surface.theme;
        let widths = answers.iter().map(|(text, _)| text.width() as u16 + 4);
        let spare = self.action.width.saturating_sub(widths.sum());
        let gap = (spare / answers.len() as u16).clamp(1, 3);
        let mut x = self.action.x;
        for ((&(text, standing), letter), index) in answers.iter().zip('a'..).zip(0..) {
            let raised = |style: Style| style.bg(theme.raised);
            let (mark, mark_style, style) = match standing {
                Standing::Open => (letter, raised(theme.title()), raised(theme.value())),
                Standing::Focused => (letter, theme.focus(), theme.focus()),
                Standing::Wrong => ('✗', theme.refusal(), Style::from(theme.faint)),
            };
            let mark = if theme.has_colour() { format!(" {mark} ") } else { format!("{mark}) ") };
            let button = Line::from(vec![
                Span::styled(mark, mark_style),
                Span::styled(format!("{text} "), style),
            ]);
            let place =
                Rect { x, width: button.width() as u16, ..self.action }.intersection(self.action);
            surface.put(button, place);
            surface.on_click(place, Action::Learn(LearnAction::Pick(index)));
            x = place.right() + gap;
        }
    }

    /// What Enter does now, which a click does too.
    pub(super) fn prompt(&self, words: &str, surface: &mut Surface) {
        let line = Line::from(vec![
            key_cap("Enter", surface.theme),
            Span::styled(format!(" {words}"), surface.theme.value()),
        ]);
        let place = Rect { width: line.width() as u16, ..self.action }.intersection(self.action);
        surface.put(line, place);
        surface.on_click(place, Action::Learn(LearnAction::Go));
    }
}

pub(super) fn key_cap(key: &str, theme: &Theme) -> Span<'static> {
    Span::styled(format!(" {key} "), theme.focus())
}

/// Wrapped, with the words between asterisks in gold and every amount bright.
pub(super) fn marked_up(text: &str, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let mut line = Line::default();
    let mut is_term = false;
    for word in text.split_whitespace() {
        if line.width() > 0 && line.width() + 1 + word.replace('*', "").width() > width.into() {
            lines.push(std::mem::take(&mut line));
        } else if line.width() > 0 {
            line.push_span(" ");
        }
        for (index, piece) in word.split('*').enumerate() {
            is_term ^= index > 0;
            let style = match piece.contains(['$', '%']) {
                _ if is_term => theme.title(),
                true => theme.value(),
                false => theme.text.into(),
            };
            line.push_span(Span::styled(piece.to_owned(), style));
        }
    }
    lines.push(line);
    lines
}

/// One line, with its spacing kept.
pub(super) fn figures_in_bright(text: &str, theme: &Theme) -> Line<'static> {
    let style =
        |word: &str| if word.contains(['$', '%']) { theme.value() } else { theme.text.into() };
    text.split_inclusive(' ').map(|word| Span::styled(word.to_owned(), style(word))).collect()
}
