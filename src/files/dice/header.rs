//! The lines that may be a table's header.

use std::cmp::Reverse;

use super::columns::Place;
use super::line::{Style, number, plain_roll};
use super::names::Name;
use super::pieces::{Piece, cut};
use super::reading::TITLE_LIMIT;
use super::rows::{DELIMITERS, Row, Rows, SPACES, spaced_names};
use super::titles::{self, Comments};

/// No dice log is wider, and a longer line is a list.
const MOST_COLUMNS: usize = 256;

pub(super) struct Header {
    /// 0 for a table that has none.
    pub(super) line: usize,
    pub(super) text: String,
    pub(super) delimiter: char,
    pub(super) titles: Vec<String>,
    /// It stands in a comment, so it counts only if it names both dice.
    pub(super) is_comment: bool,
}

impl Header {
    /// Whether a row has as many cells, give or take empty ones and a list in the last.
    pub(super) fn fits(&self, row: &Row) -> bool {
        let width = self.titles.len();
        let is_exact = row.len() >= width
            && (row.filled_len() <= width || row.cell(width - 1).contains(" # "));
        let named = self
            .titles
            .iter()
            .filter(|title| !matches!(Name::of(title), Name::Unknown | Name::Blank));
        let is_sure = self.delimiter != SPACES && named.count() >= 2;
        is_exact || is_sure && !self.is_comment && plain_roll(row.text.trim()).is_none()
    }

    /// Whether it is really the first row, with a roll where the others have theirs.
    pub(super) fn holds_roll(&self, place: &Place) -> bool {
        let &[column] = place.columns() else {
            return false;
        };
        let title = &self.titles[column];
        !is_range(title) && Style::of(place.kind()).read(title, &mut Vec::new()).is_ok()
    }

    pub(super) fn is_more_than_a_title(&self) -> bool {
        let names: Vec<_> = self.titles.iter().map(|title| Name::of(title)).collect();
        if self.delimiter == SPACES
            && (self.text.contains(['1', '2'])
                || names.contains(&Name::Dice)
                || names.contains(&Name::Unknown))
        {
            return false;
        }
        names.iter().any(|name| name.is_promising())
    }

    pub(super) fn is_repeated_by(&self, row: &Row) -> bool {
        self.line > 0 && row.text.trim().eq_ignore_ascii_case(self.text.trim())
    }

    /// R and pandas number the rows in a first column that has no title.
    pub(super) fn allow_for_row_names(&mut self, sample: &[Row]) {
        let first = sample.first().and_then(|row| number(row.cell(0))).unwrap_or(0).min(1);
        let is_numbered = |(count, row): (u32, &Row)| {
            row.filled_len() == self.titles.len() + 1 && number(row.cell(0)) == Some(count)
        };
        if self.line > 0 && sample.len() > 1 && (first..).zip(sample).all(is_numbered) {
            self.titles.insert(0, String::new());
        }
    }

    /// Better headers sort first.
    fn rank(&self) -> impl Ord + use<> {
        let names: Vec<_> = self.titles.iter().map(|title| Name::of(title)).collect();
        let count = |test: fn(Name) -> bool| names.iter().filter(|&&name| test(name)).count();
        let is_whole = count(|name| name != Name::Blank) >= 2 && !self.is_comment;
        let is_delimited = self.delimiter != SPACES;
        let names_dice = count(|name| name == Name::Dice) >= 2;
        let known = count(|name| !matches!(name, Name::Unknown | Name::Blank));
        Reverse((is_whole, is_delimited, names_dice, known, self.line))
    }
}

/// The likeliest first, and then the ways to be a table with no header.
pub(super) fn candidates(text: &str, comments: Comments) -> Vec<Header> {
    let mut headers = Vec::new();
    let mut titles_passed = 0;
    for (number, line) in (1..).zip(text.lines()) {
        if titles::is_blank(line) {
            continue;
        }
        let found = headers_in(number, line, comments);
        let written = comments.strip(line);
        let is_data = found.is_empty() && !titles::is_title(written);
        titles_passed += usize::from(!written.is_empty());
        if is_data || titles_passed > TITLE_LIMIT {
            break;
        }
        // Of many comments, only the last can be a header.
        if !found.is_empty() {
            headers.retain(|header: &Header| !header.is_comment);
        }
        headers.extend(found);
    }
    headers.sort_by_key(Header::rank);
    headers.dedup_by(|later, earlier| {
        let is_same = later.text == earlier.text && later.delimiter == earlier.delimiter;
        if is_same {
            earlier.line = earlier.line.min(later.line);
        }
        is_same
    });
    headers.extend(without_header(text, comments));
    headers
}

/// The line as a header, for each delimiter that it has.
fn headers_in(number: usize, line: &str, comments: Comments) -> Vec<Header> {
    let after_hash = line.trim_start().strip_prefix('#');
    let is_comment = after_hash.is_some_and(|rest| !rest.starts_with(DELIMITERS));
    let written = if is_comment { after_hash.unwrap_or(line) } else { line };
    let mut headers = Vec::new();
    for delimiter in DELIMITERS.into_iter().chain([SPACES]) {
        let titles = match delimiter {
            SPACES if written.trim().contains(DELIMITERS) => continue,
            SPACES => spaced_names(written),
            _ => {
                let mut row = Row::default();
                Rows::new(written, delimiter, comments).read(&mut row);
                row.cells().map(str::to_owned).collect()
            }
        };
        // pandas calls unnamed columns 0 and 1.
        let is_usable = titles == ["", "0", "1"] || !titles.iter().any(|title| is_value(title));
        if is_usable && (2..=MOST_COLUMNS).contains(&titles.len()) {
            let text = line.to_owned();
            headers.push(Header { line: number, text, delimiter, titles, is_comment });
        }
    }
    // One delimiter may leave whole values in the cells of another.
    let has_values = written.split(DELIMITERS).any(|cell| is_value(cell.trim_matches([' ', '"'])));
    if has_values && written != ",0,1" { Vec::new() } else { headers }
}

/// Whether a cell has a number that is not part of a name, as it is in `Die 1` or `2d6`.
fn is_value(cell: &str) -> bool {
    let small = cell.to_lowercase().replace("2d6", "dice").replace('_', " ");
    let mut previous = None;
    for piece in cut(&small) {
        let ends_name = matches!((previous, piece), (Some(Piece::Word(_)), Piece::Number(..)));
        if piece.has_digits() && !ends_name {
            return !is_range(cell);
        }
        previous = Some(piece);
    }
    number(cell).is_some() || titles::is_mangled_roll(cell)
}

/// `Die 1 (1-6)`.
fn is_range(title: &str) -> bool {
    (title.contains("1-6") || title.contains("2-12")) && Name::of(title).is_promising()
}

/// Columns with no titles, where most lines have the same number of cells.
fn without_header(text: &str, comments: Comments) -> Vec<Header> {
    let lines = text.lines().map(|line| comments.strip(line));
    let data: Vec<_> = lines.filter(|line| !titles::is_only_words(line)).collect();
    let plain = data.iter().filter(|line| plain_roll(line).is_some()).count();
    if data.len() < 2 || plain * 2 > data.len() {
        return Vec::new();
    }
    let mut headers = Vec::new();
    let middle = data[data.len() / 2];
    for delimiter in DELIMITERS.into_iter().chain([SPACES]) {
        let mut row = Row::default();
        Rows::new(middle, delimiter, comments).read(&mut row);
        if (2..=MOST_COLUMNS).contains(&row.len()) {
            let titles = vec![String::new(); row.len()];
            let text = String::new();
            headers.push(Header { line: 0, text, delimiter, titles, is_comment: false });
        }
    }
    headers
}
