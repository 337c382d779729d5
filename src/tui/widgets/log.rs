//! The log of rolls lays out only the rows in sight, however long it is.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::describe::roll::{Grouping, log_line};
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

impl Log<'_> {
    /// Returns the offset that it drew at, since it can't scroll past its start.
    pub(crate) fn draw(self, area: Rect, buffer: &mut Buffer) -> usize {
        let height = usize::from(area.height);
        let last_roll = self.entries.iter().rposition(|entry| entry.rolled().is_some());
        let (older, latest) = self.entries.split_at(last_roll.unwrap_or(self.entries.len()));
        let mut newest_first = self.latest_rows(latest, area);
        newest_first.reverse();
        for entry in older.iter().rev() {
            let rows = self.rows(entry, Grouping::Hops, area.width);
            // Under the call, the tail of an older roll would read as part of the last one.
            let needed = if self.offset == 0 && last_roll.is_some() { rows.len() } else { 1 };
            if newest_first.len() + needed > self.offset + height {
                break;
            }
            newest_first.extend(rows.into_iter().rev());
        }
        let offset = self.offset.min(newest_first.len().saturating_sub(height));
        let in_sight = newest_first.into_iter().skip(offset).take(height).rev();
        for (row, place) in in_sight.zip(area.rows()) {
            row.render(place, buffer);
        }
        if offset > 0 {
            let more = Span::styled(format!(" ↓ {offset} more"), self.theme.title());
            Line::from(more).right_aligned().render(last_row(area), buffer);
        }
        offset
    }

    /// Groups the last roll's bets until it fits, unless the player scrolls to read them all.
    /// The entries after it get the rows that it leaves.
    fn latest_rows(&self, entries: &[LogEntry], area: Rect) -> Vec<Line<'static>> {
        let height = if self.offset == 0 { area.height.into() } else { usize::MAX };
        let fullest_that_fits = |entry| {
            let [fuller @ .., briefest] = Grouping::ALL.map(|by| self.rows(entry, by, area.width));
            fuller.into_iter().find(|rows| rows.len() <= height).unwrap_or(briefest)
        };
        entries.iter().flat_map(fullest_that_fits).take(height).map(Stylize::bold).collect()
    }

    /// Breaks an entry between its phrases, and inside one only if it is wider than a row.
    fn rows(&self, entry: &LogEntry, grouping: Grouping, width: u16) -> Vec<Line<'static>> {
        let theme = self.theme;
        let (dice, phrases) = log_line(entry, grouping);
        let indent = if dice.is_empty() { 0 } else { dice.width() + 2 };
        let room = usize::from(width).saturating_sub(indent).max(1);
        let mut rows = Vec::new();
        let mut row = Line::from(Span::styled(format!("{dice:indent$}"), theme.muted));
        for (tone, phrase) in phrases {
            let style = match tone {
                Tone::Plain => Style::from(theme.text),
                Tone::Heading => theme.value(),
                Tone::Won => theme.won.into(),
                Tone::Lost => theme.lost.into(),
            };
            for piece in textwrap::wrap(&phrase, room) {
                if row.width() > indent && row.width() + piece.width() > width.into() {
                    rows.push(row);
                    row = Line::raw(" ".repeat(indent));
                }
                row.push_span(Span::styled(shortened(&piece, room) + " ", style));
            }
        }
        rows.push(row);
        rows
    }
}
