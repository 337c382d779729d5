//! The text of a strategy: numbered, coloured and wrapped, with its marks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthChar;

use crate::language;
use crate::text::is_unprintable;
use crate::tui::theme::Theme;

/// This is a line and a character in it, both counted from 0.
pub(crate) type TextPlace = (usize, usize);

pub(crate) struct Listing<'a> {
    pub(crate) lines: Vec<&'a str>,
    /// These lines are pointed at. They count from 1.
    pub(crate) lit: &'a [usize],
    pub(crate) mistake: Option<language::Span>,
    /// This place is always in sight.
    pub(crate) focus: TextPlace,
    pub(crate) theme: &'a Theme,
}

#[derive(Default)]
pub(crate) struct ListingLayout {
    /// So many rows are scrolled away above it.
    pub(crate) offset: usize,
    pub(crate) focus: Option<Position>,
    /// Each area leads to a place in the text. Later ones lie on top.
    pub(crate) places: Vec<(Rect, TextPlace)>,
}

struct Row {
    line: usize,
    start: usize,
    end: usize,
}

impl Listing<'_> {
    /// Scrolls as little from `offset` as brings the focus into sight.
    pub(crate) fn draw(&self, area: Rect, offset: usize, buffer: &mut Buffer) -> ListingLayout {
        let digits = self.lines.len().to_string().len().max(2);
        let gutter = digits as u16 + 2;
        if area.width < gutter + 4 || area.height == 0 {
            return ListingLayout::default();
        }
        let rows = self.rows(usize::from(area.width - gutter));
        let height = usize::from(area.height);
        let focus_row = rows.iter().rposition(|row| (row.line, row.start) <= self.focus);
        let focus_row = focus_row.unwrap_or(0);
        let offset = offset.min(rows.len().saturating_sub(height));
        let offset = offset.clamp((focus_row + 1).saturating_sub(height), focus_row);

        let mut layout = ListingLayout { offset, ..ListingLayout::default() };
        for (row, place) in rows[offset..].iter().zip(area.rows()) {
            if self.lit.contains(&(row.line + 1)) {
                buffer.set_style(place, Style::new().bg(self.theme.raised));
            }
            if row.start == 0 {
                self.number(row.line, digits).render(place, buffer);
            }
            layout.places.push((place, (row.line, row.end - 1)));
            layout.places.push((Rect { width: gutter, ..place }, (row.line, row.start)));
            self.draw_row(row, Position::new(place.x + gutter, place.y), &mut layout, buffer);
        }
        layout
    }

    fn number(&self, line: usize, digits: usize) -> Span<'static> {
        let (mark, style) = if self.mistake.is_some_and(|span| span.line == line + 1) {
            ('✗', self.theme.refusal())
        } else if self.lit.contains(&(line + 1)) {
            ('▶', self.theme.title())
        } else {
            (' ', self.theme.faint.into())
        };
        Span::styled(format!("{mark}{:digits$}", line + 1), style)
    }

    fn draw_row(
        &self,
        row: &Row,
        mut at: Position,
        layout: &mut ListingLayout,
        buffer: &mut Buffer,
    ) {
        let characters = shown(self.lines[row.line]);
        let styles = self.styles(row.line, &characters);
        for index in row.start..row.end {
            let width = characters[index].width().unwrap_or(1) as u16;
            buffer.set_string(at.x, at.y, characters[index].to_string(), styles[index]);
            layout.places.push((Rect::new(at.x, at.y, width, 1), (row.line, index)));
            if (row.line, index) == self.focus {
                layout.focus = Some(at);
            }
            at.x += width;
        }
    }

    fn rows(&self, width: usize) -> Vec<Row> {
        let mut rows = Vec::new();
        for (line, text) in self.lines.iter().enumerate() {
            // Most lines are short, and a long text is laid out again after every key.
            if text.len() < width {
                rows.push(Row { line, start: 0, end: text.chars().count() + 1 });
                continue;
            }
            let characters = shown(text);
            let mut start = 0;
            while start < characters.len() {
                let rest = &characters[start..];
                let mut used = 0;
                let overflow = rest.iter().position(|character| {
                    used += character.width().unwrap_or(1);
                    used > width
                });
                let length = overflow.map_or(rest.len(), |most| {
                    rest[..most].iter().rposition(|&c| c == ' ').map_or(most, |space| space + 1)
                });
                rows.push(Row { line, start, end: start + length });
                start += length;
            }
        }
        rows
    }

    fn styles(&self, line: usize, characters: &[char]) -> Vec<Style> {
        let theme = self.theme;
        let comment = characters.iter().position(|&c| c == '#').unwrap_or(characters.len());
        let mut styles = Vec::new();
        let mut starts_action = true;
        for word in characters[..comment].split_inclusive(|&c| c == ' ') {
            let style = match word[0] {
                '$' | '0'..='9' => Style::from(theme.gold),
                _ if starts_action => theme.value(),
                _ => Style::from(theme.text),
            };
            styles.extend(word.iter().map(|_| style));
            if let Some(last) = word.iter().rfind(|&&c| c != ' ') {
                starts_action = matches!(last, ':' | ';');
            }
        }
        styles.resize(characters.len(), Style::from(theme.muted).italic());
        if let Some(span) = self.mistake.filter(|span| span.line == line + 1) {
            let start = (span.column - 1).min(characters.len() - 1);
            let end = (start + span.width.max(1)).min(characters.len());
            styles[start..end].fill(theme.warning());
        }
        styles
    }
}

/// Keeps one character for each of the line's, and adds a space for the cursor.
fn shown(line: &str) -> Vec<char> {
    let visible = |character| if is_unprintable(character) { ' ' } else { character };
    line.chars().map(visible).chain([' ']).collect()
}
