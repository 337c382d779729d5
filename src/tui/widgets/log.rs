//! The log of rolls. Only the rows in sight are ever laid out, however long it is.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::describe::roll::log_line;
use crate::player::{LogEntry, Tone};
use crate::text::shortened;
use crate::tui::area::last_row;
use crate::tui::theme::Theme;

pub(crate) struct Log<'a> {
    pub(crate) entries: &'a [LogEntry],
    /// The offset counts rows back from the newest.
    pub(crate) offset: usize,
    pub(crate) theme: &'a Theme,
}

struct Row {
    dice: String,
    is_first: bool,
    phrases: Vec<(Tone, String)>,
}

impl Log<'_> {
    /// Returns the offset that it drew at, since it can't scroll past its start.
    pub(crate) fn draw(self, area: Rect, buffer: &mut Buffer) -> usize {
        let height = usize::from(area.height);
        let mut newest_first = Vec::new();
        for entry in self.entries.iter().rev() {
            if newest_first.len() >= self.offset + height {
                break;
            }
            newest_first.extend(rows_of(entry, area.width).into_iter().rev());
        }
        let offset = self.offset.min(newest_first.len().saturating_sub(height));
        let in_sight = newest_first.into_iter().skip(offset).take(height).rev();
        for (row, place) in in_sight.zip(area.rows()) {
            // The top row keeps its dice, so a roll never scrolls away under its own payouts.
            let has_dice = row.is_first || place.y == area.y;
            self.line(row, has_dice).render(place, buffer);
        }
        if offset > 0 {
            let more = Span::styled(format!(" ↓ {offset} more"), self.theme.title());
            Line::from(more).right_aligned().render(last_row(area), buffer);
        }
        offset
    }

    fn line(&self, row: Row, has_dice: bool) -> Line<'static> {
        let theme = self.theme;
        let mut line = Line::default();
        if !row.dice.is_empty() {
            let dice = if has_dice { row.dice } else { " ".repeat(row.dice.width()) };
            let mark = if has_dice && !row.is_first { " ↑" } else { "  " };
            line.push_span(Span::styled(dice + mark, theme.muted));
        }
        for (tone, text) in row.phrases {
            let style = match tone {
                Tone::Plain => Style::from(theme.text),
                Tone::Heading => theme.value(),
                Tone::Won => theme.won.into(),
                Tone::Lost => theme.lost.into(),
            };
            line.push_span(Span::styled(text + " ", style));
        }
        line
    }
}

/// Breaks an entry between its phrases, and inside one only if it is wider than a row.
fn rows_of(entry: &LogEntry, width: u16) -> Vec<Row> {
    let (dice, phrases) = log_line(entry);
    let indent = if dice.is_empty() { 0 } else { dice.width() + 2 };
    let room = usize::from(width).saturating_sub(indent).max(1);
    let mut rows = vec![Row { dice: dice.clone(), is_first: true, phrases: Vec::new() }];
    let mut used = 0;
    for (tone, phrase) in phrases {
        for piece in textwrap::wrap(&phrase, room) {
            if used > 0 && used + piece.width() > room {
                rows.push(Row { dice: dice.clone(), is_first: false, phrases: Vec::new() });
                used = 0;
            }
            used += piece.width() + 1;
            let last = rows.len() - 1;
            rows[last].phrases.push((tone, shortened(&piece, room)));
        }
    }
    rows
}
