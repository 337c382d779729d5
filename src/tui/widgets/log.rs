//! The log. Only the rows in sight, and those scrolled past, are laid out.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::player::Entry;
use crate::tui::canvas::Canvas;
use crate::tui::theme::Theme;

/// Rolls stand in from their heading, and their words in from the dice.
const ROLL_INDENT: &str = " ";
const WRAP_INDENT: &str = "   ";

impl Canvas<'_> {
    /// `rule` is the row above, where a note says that the log is scrolled back.
    pub(in crate::tui) fn log(&mut self, area: Rect, rule: Rect) {
        let (theme, height) = (self.theme, usize::from(area.height));
        let newest_first = self
            .app
            .log()
            .iter()
            .rev()
            .flat_map(|entry| rows(entry, area.width.into(), theme).into_iter().rev());
        let rows: Vec<_> =
            newest_first.take(self.app.log_scroll.offset.saturating_add(height)).collect();
        let offset = rows.len().saturating_sub(height);
        self.lines(area, rows.into_iter().skip(offset).rev());
        self.drawn.log = Some((offset, height));
        self.more_below(rule, offset);
    }
}

/// Breaks between phrases, and within one only if it is wider than a row.
fn rows(entry: &Entry, width: usize, theme: &Theme) -> Vec<Line<'static>> {
    let mut rows = Vec::new();
    let lead =
        if entry.dice.is_empty() { String::new() } else { format!("{ROLL_INDENT}{} ", entry.dice) };
    let mut row = Line::from(lead);
    for (tone, phrase) in &entry.phrases {
        for piece in textwrap::wrap(phrase, width.saturating_sub(WRAP_INDENT.len()).max(1)) {
            let gap = if row.width() == 0 { "" } else { " " };
            if row.width() + gap.len() + piece.width() > width {
                rows.push(std::mem::replace(&mut row, Line::raw(WRAP_INDENT)));
            } else {
                row.push_span(gap);
            }
            row.push_span(Span::styled(piece.into_owned(), theme.tone(*tone)));
        }
    }
    rows.push(row);
    rows
}
