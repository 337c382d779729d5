//! Cuts a sheet's text into rows and cells.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::comments::Comments;

pub(super) const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// Stands for any run of spaces, in a sheet that is lined up by eye.
pub(super) const SPACES: char = ' ';

#[derive(Clone, Default)]
pub(super) struct SheetRow<'a> {
    pub(super) line: usize,
    /// As it is written.
    pub(super) text: &'a str,
    cells: StringRecord,
}

impl SheetRow<'_> {
    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    /// Empty past the end of the row.
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim_matches([' ', '\t', '"', '\''])
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|column| self.cell(column))
    }

    /// The number of cells up to the last that isn't empty.
    pub(super) fn filled_len(&self) -> usize {
        (0..self.len()).rfind(|&column| !self.cell(column).is_empty()).map_or(0, |last| last + 1)
    }

    /// A cell and all after it, as for `Kim,6,8,7` under `Shooter,Rolls`.
    pub(super) fn rest_from(&self, column: usize) -> Cow<'_, str> {
        if self.filled_len() <= column + 1 {
            return self.cell(column).into();
        }
        let rest: Vec<_> = self.cells().take(self.filled_len()).skip(column).collect();
        rest.join(", ").into()
    }

    /// Mends `[2, 4]` where it was written without quotes, and so cut in two.
    fn join_brackets(&mut self) {
        let mut cells: Vec<String> = Vec::new();
        for cell in &self.cells {
            match cells.last_mut() {
                Some(open)
                    if is_half(open, &['(', '[', '"']) && is_half(cell, &[')', ']', '"']) =>
                {
                    *open = format!("{open},{cell}");
                }
                _ => cells.push(cell.to_owned()),
            }
        }
        self.cells = cells.into();
    }
}

/// Whether a cell is one digit, with one of these brackets on one side only.
fn is_half(cell: &str, brackets: &[char]) -> bool {
    let cell = cell.trim();
    let digit = cell.trim_matches(brackets);
    let is_whole = cell.starts_with(brackets) && cell.ends_with(brackets);
    matches!(digit.as_bytes(), [b'0'..=b'9']) && cell.contains(brackets) && !is_whole
}

pub(super) struct RowReader<'a> {
    text: &'a str,
    delimiter: char,
    comments: Comments,
    reader: Reader<Cursor<&'a str>>,
    /// Where the next row starts.
    offset: usize,
    line: usize,
}

/// The cells of a text that is one line.
pub(super) fn cells_of(line: &str, delimiter: char, comments: Comments) -> Vec<String> {
    let mut row = SheetRow::default();
    RowReader::new(line, delimiter, comments).read(&mut row);
    row.cells().map(str::to_owned).collect()
}

impl<'a> RowReader<'a> {
    pub(super) fn new(text: &'a str, delimiter: char, comments: Comments) -> Self {
        let reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter as u8)
            .from_reader(Cursor::new(text));
        Self { text, delimiter, comments, reader, offset: 0, line: 1 }
    }

    /// Fills in the next row that isn't an empty line, and tells whether there was one.
    /// Using one row again and again saves an allocation for each.
    pub(super) fn read(&mut self, row: &mut SheetRow<'a>) -> bool {
        let rest = self.text[self.offset..].trim_start_matches('\n');
        let start = self.text.len() - rest.len();
        let first_line = rest.split('\n').next().unwrap_or_default();
        row.line = self.line + (start - self.offset);
        row.text = first_line;
        if rest.is_empty() {
            return false;
        }
        if self.delimiter == SPACES {
            row.cells = self.comments.strip(first_line).split_whitespace().collect();
        } else {
            self.read_record(start, row);
        }
        if self.delimiter == ',' && row.text.contains(['(', '[', '"']) {
            row.join_brackets();
        }
        self.offset = start + row.text.len();
        self.line = row.line;
        if row.text.len() > first_line.len() {
            self.line += row.text.matches('\n').count();
        }
        true
    }

    /// A quoted cell may run over several lines, but a stray quote must not swallow rows.
    fn read_record(&mut self, start: usize, row: &mut SheetRow<'a>) {
        let is_read = self.reader.read_record(&mut row.cells).unwrap_or(false);
        let end = usize::try_from(self.reader.position().byte()).unwrap_or(usize::MAX);
        let record = self.text.get(start..end).unwrap_or_default().trim_end_matches('\n');
        let is_one_line = record.len() == row.text.len();
        if is_read && is_one_line {
            return;
        }
        if is_read && self.is_well_quoted(record, row) {
            row.text = record;
            return;
        }
        // The quote was stray: take the first line alone, and go on after it.
        row.cells = row.text.split(self.delimiter).collect();
        let mut next = Position::new();
        next.set_byte((start + row.text.len()) as u64);
        // Moving within a string can't fail.
        self.reader.seek_raw(SeekFrom::Start(next.byte()), next).ok();
    }

    fn is_well_quoted(&self, record: &str, row: &SheetRow) -> bool {
        let is_quoted = |cell: &str| {
            let is_ditto_mark =
                cell.starts_with(['\n', self.delimiter]) && cell.ends_with(['\n', self.delimiter]);
            !is_ditto_mark && record.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
        };
        let mut long_cells = row.cells.iter().filter(|cell| cell.contains('\n'));
        long_cells.all(is_quoted) && !self.comments.is_whole_line(row.text)
    }
}
