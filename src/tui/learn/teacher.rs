//! The panel under the felt, where a lesson or a drill speaks and takes its answers.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::Action;
use crate::app::learn::{Choices, LearnAction};
use crate::tui::area::{LeftToRight, row, title_row};
use crate::tui::fit::wrapped;
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;
use crate::tui::widgets::panel::panel;

/// Longer lines than this are hard to read.
pub(super) const MAX_TEXT_WIDTH: u16 = 96;

pub(super) struct Teacher {
    pub(super) text: Rect,
    /// This row holds the answers, or what to press.
    pub(super) action: Rect,
}

impl Teacher {
    /// Draws the panel, with `corner` at the end of its title's row.
    pub(super) fn draw(title: &str, corner: Line, area: Rect, surface: &mut Surface) -> Self {
        let inside = panel(title, area, surface.theme, surface.buffer);
        surface.put(corner.right_aligned(), title_row(inside));
        let margin = u16::from(inside.height >= 7);
        let needed = if inside.width >= MAX_TEXT_WIDTH { 4 } else { 6 };
        let height = (inside.height - margin - 1).min(needed);
        let text = Rect {
            y: inside.y + margin,
            width: inside.width.min(MAX_TEXT_WIDTH),
            height,
            ..inside
        };
        Self { text, action: row(inside, margin + height) }
    }

    pub(super) fn say(&self, text: &str, surface: &mut Surface) {
        surface.put_lines(marked_up(text, self.text.width, surface.theme), self.text);
    }

    /// Says it under a quieter line, if there is room for both.
    pub(super) fn say_under(&self, before: &str, text: &str, surface: &mut Surface) {
        let mut lines = wrapped(before, self.text.width, surface.theme.muted);
        lines.extend(marked_up(text, self.text.width, surface.theme));
        if lines.len() > self.text.height.into() {
            return self.say(text, surface);
        }
        surface.put_lines(lines, self.text);
    }

    /// Draws each answer as a button with its letter.
    pub(super) fn offer(&self, answers: &[&str], choices: &Choices, surface: &mut Surface) {
        let widths = answers.iter().map(|text| text.width() as u16 + 4);
        let spare = self.action.width.saturating_sub(widths.sum());
        let gap = (spare / answers.len() as u16).clamp(1, 3);
        let mut room = LeftToRight::new(self.action, gap);
        for (index, text) in answers.iter().enumerate() {
            let button = answer_button(index, text, choices, surface.theme);
            let place = room.take(button.width());
            surface.put_button(button, place, Action::Learn(LearnAction::Pick(index)));
        }
    }

    /// Says what Enter does now, which a click does too.
    pub(super) fn prompt(&self, words: &str, surface: &mut Surface) {
        let line = hint("Enter", words, surface.theme);
        let place = Rect { width: line.width() as u16, ..self.action }.intersection(self.action);
        surface.put_button(line, place, Action::Learn(LearnAction::Go));
    }
}

/// A cross shows a wrong answer even without colour.
fn answer_button(index: usize, text: &str, choices: &Choices, theme: &Theme) -> Line<'static> {
    let letter = char::from(b'a' + index as u8);
    let (mark, mark_style, text_style) =
        if choices.focus == Some(index) && choices.tried.last() != Some(&index) {
            (letter, theme.focus(), theme.focus())
        } else if choices.tried.contains(&index) {
            ('✗', theme.refusal(), Style::from(theme.faint))
        } else {
            (letter, theme.title().bg(theme.raised), theme.value().bg(theme.raised))
        };
    let mark = if theme.has_colour() { format!(" {mark} ") } else { format!("{mark}) ") };
    Line::from(vec![Span::styled(mark, mark_style), Span::styled(format!("{text} "), text_style)])
}

/// Shows a key, and what it does.
pub(super) fn hint(key: &str, words: &str, theme: &Theme) -> Line<'static> {
    let key = Span::styled(format!(" {key} "), theme.focus());
    Line::from(vec![key, Span::styled(format!(" {words}"), theme.value())])
}

/// Wraps the text, with the words between asterisks in gold and every amount bright.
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
            // Each asterisk starts a term or ends one.
            if index > 0 {
                is_term = !is_term;
            }
            let style = if is_term { theme.title() } else { word_style(piece, theme) };
            line.push_span(Span::styled(piece.to_owned(), style));
        }
    }
    lines.push(line);
    lines
}

/// It keeps the spacing, so that columns stay aligned.
pub(super) fn figures_in_bright(text: &str, theme: &Theme) -> Line<'static> {
    let words = text.split_inclusive(' ');
    words.map(|word| Span::styled(word.to_owned(), word_style(word, theme))).collect()
}

fn word_style(word: &str, theme: &Theme) -> Style {
    if word.contains(['$', '%']) { theme.value() } else { Style::from(theme.text) }
}
