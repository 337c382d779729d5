//! The panel under the felt, where a lesson or a drill speaks and takes its answers.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::Action;
use crate::app::learn::LearnAction;
use crate::tui::area::{LeftToRight, row, title_row};
use crate::tui::fit::wrapped;
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;
use crate::tui::widgets::panel::panel;

/// Longer lines than this are hard to read.
pub(super) const MAX_TEXT_WIDTH: u16 = 96;

pub(super) struct Teacher {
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

    /// The same under a quieter line, if there is room for both.
    pub(super) fn say_under(&self, before: &str, text: &str, surface: &mut Surface) {
        let mut lines = wrapped(before, self.text.width, surface.theme.muted);
        lines.extend(marked_up(text, self.text.width, surface.theme));
        if lines.len() > self.text.height.into() {
            return self.say(text, surface);
        }
        surface.put_lines(lines, self.text);
    }

    /// Buttons, each with its letter.
    pub(super) fn offer(&self, answers: &[(&str, Standing)], surface: &mut Surface) {
        let theme = surface.theme;
        let widths = answers.iter().map(|(text, _)| text.width() as u16 + 4);
        let spare = self.action.width.saturating_sub(widths.sum());
        let gap = (spare / answers.len() as u16).clamp(1, 3);
        let mut room = LeftToRight::new(self.action, gap);
        for (index, &(text, standing)) in answers.iter().enumerate() {
            let button = answer_button(char::from(b'a' + index as u8), text, standing, theme);
            let place = room.take(button.width());
            surface.put_button(button, place, Action::Learn(LearnAction::Pick(index)));
        }
    }

    /// What Enter does now, which a click does too.
    pub(super) fn prompt(&self, words: &str, surface: &mut Surface) {
        let line = Line::from(vec![
            key_cap("Enter", surface.theme),
            Span::styled(format!(" {words}"), surface.theme.value()),
        ]);
        let place = Rect { width: line.width() as u16, ..self.action }.intersection(self.action);
        surface.put_button(line, place, Action::Learn(LearnAction::Go));
    }
}

/// Its mark tells its standing even without colour.
fn answer_button(letter: char, text: &str, standing: Standing, theme: &Theme) -> Line<'static> {
    let mark = if standing == Standing::Wrong { '✗' } else { letter };
    let mark = if theme.has_colour() { format!(" {mark} ") } else { format!("{mark}) ") };
    let [mark_style, text_style] = match standing {
        Standing::Open => [theme.title().bg(theme.raised), theme.value().bg(theme.raised)],
        Standing::Focused => [theme.focus(), theme.focus()],
        Standing::Wrong => [theme.refusal(), Style::from(theme.faint)],
    };
    Line::from(vec![Span::styled(mark, mark_style), Span::styled(format!("{text} "), text_style)])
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

/// One line, with its spacing kept.
pub(super) fn figures_in_bright(text: &str, theme: &Theme) -> Line<'static> {
    let words = text.split_inclusive(' ');
    words.map(|word| Span::styled(word.to_owned(), word_style(word, theme))).collect()
}

fn word_style(word: &str, theme: &Theme) -> Style {
    if word.contains(['$', '%']) { theme.value() } else { Style::from(theme.text) }
}
