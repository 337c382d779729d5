//! The lines that may be a sheet's header.

use std::cmp::Reverse;

use super::comments::Comments;
use super::findings::TITLE_LIMIT;
use super::mangled::is_mangled_roll;
use super::meaning::ColumnMeaning;
use super::numbers::{is_number, is_plain_roll, whole_number};
use super::rows::{DELIMITERS, SPACES, SheetRow, cells_of};
use super::titles;
use super::tokens::{Token, tokens};

/// No dice log is wider, and a longer line is a list.
const MOST_COLUMNS: usize = 256;

/// What pandas writes over two columns that have no names.
const PANDAS_HEADER: &str = ",0,1";

pub(super) struct Header {
    /// 0 for a sheet that has none, whose names are all empty.
    pub(super) line: usize,
    pub(super) text: String,
    pub(super) delimiter: char,
    pub(super) names: Vec<String>,
    /// It stands in a comment, so it counts only if it names both dice.
    pub(super) is_comment: bool,
}

impl Header {
    fn missing(delimiter: char, width: usize) -> Self {
        let names = vec![String::new(); width];
        Self { line: 0, text: String::new(), delimiter, names, is_comment: false }
    }

    pub(super) fn is_missing(&self) -> bool {
        self.line == 0
    }

    pub(super) fn is_spaced(&self) -> bool {
        self.delimiter == SPACES
    }

    pub(super) fn width(&self) -> usize {
        self.names.len()
    }

    fn count(&self, test: impl Fn(ColumnMeaning) -> bool) -> usize {
        self.names.iter().filter(|name| test(ColumnMeaning::of(name))).count()
    }

    /// Whether a row is as wide, apart from empty cells and a comment. Under a line that can only
    /// be a header, any row fits but a plain roll.
    pub(super) fn fits(&self, row: &SheetRow) -> bool {
        let width = self.width();
        let overflows = row.filled_len() > width && !row.cell(width - 1).contains(" # ");
        if row.len() >= width && !overflows {
            return true;
        }
        let is_sure =
            !self.is_spaced() && !self.is_comment && self.count(ColumnMeaning::is_known) >= 2;
        is_sure && !is_plain_roll(row.text.trim())
    }

    /// Whether it may give plain rolls another meaning, as `Roll,Total` does to `1,6`.
    pub(super) fn is_more_than_a_title(&self) -> bool {
        // `Dice roll`, `My rolls` and `Roll 1 Roll 2` are titles.
        let is_phrase = self.text.contains(['1', '2'])
            || self
                .count(|meaning| matches!(meaning, ColumnMeaning::Dice | ColumnMeaning::Unknown))
                > 0;
        self.count(ColumnMeaning::suggests_rolls) > 0 && !(self.is_spaced() && is_phrase)
    }

    pub(super) fn is_repeated_by(&self, row: &SheetRow) -> bool {
        !self.is_missing() && row.text.trim().eq_ignore_ascii_case(self.text.trim())
    }

    /// R and pandas number the rows in a first column that has no name.
    pub(super) fn allow_for_row_numbers(&mut self, rows: &[SheetRow]) {
        if self.is_missing() || rows.len() < 2 {
            return;
        }
        let first = whole_number(rows[0].cell(0)).unwrap_or(0).min(1);
        let are_numbered = (first..).zip(rows).all(|(number, row)| {
            row.filled_len() == self.width() + 1 && whole_number(row.cell(0)) == Some(number)
        });
        if are_numbered {
            self.names.insert(0, String::new());
        }
    }

    /// Higher for a likelier header. Each part counts only where those before it are equal.
    fn rank(&self) -> (bool, bool, bool, usize, usize) {
        let is_whole =
            self.count(|meaning| meaning != ColumnMeaning::Blank) >= 2 && !self.is_comment;
        let names_dice = self.count(|meaning| meaning == ColumnMeaning::Dice) >= 2;
        (is_whole, !self.is_spaced(), names_dice, self.count(ColumnMeaning::is_known), self.line)
    }
}

/// The likeliest first, and then the ways to be a sheet with no header.
pub(super) fn candidates(text: &str, comments: Comments) -> Vec<Header> {
    let mut headers = above_first_roll(text, comments);
    headers.sort_by_key(|header| Reverse(header.rank()));
    // Of a header that is written twice, the first counts.
    headers.dedup_by(|dropped, kept| {
        let is_same = dropped.text == kept.text && dropped.delimiter == kept.delimiter;
        if is_same {
            kept.line = kept.line.min(dropped.line);
        }
        is_same
    });
    headers.extend(missing_headers(text, comments));
    headers
}

fn above_first_roll(text: &str, comments: Comments) -> Vec<Header> {
    let mut headers: Vec<Header> = Vec::new();
    let mut lines_passed = 0;
    for (number, line) in (1..).zip(text.lines()) {
        if titles::is_blank(line) {
            continue;
        }
        let found = readings_of(number, line, comments);
        let written = comments.strip(line);
        if !written.is_empty() {
            lines_passed += 1;
        }
        let is_roll = found.is_empty() && !titles::is_title(written);
        if is_roll || lines_passed > TITLE_LIMIT {
            break;
        }
        // Of many comments, only the last can be a header.
        if !found.is_empty() {
            headers.retain(|header| !header.is_comment);
        }
        headers.extend(found);
    }
    headers
}

/// A line as a header, for each delimiter that it has.
fn readings_of(number: usize, line: &str, comments: Comments) -> Vec<Header> {
    // The `#` of `#,Die 1,Die 2` is a column's name.
    let comment = line.trim_start().strip_prefix('#').filter(|rest| !rest.starts_with(DELIMITERS));
    let is_comment = comment.is_some();
    let written = comment.unwrap_or(line);
    // One delimiter may leave whole values in the cells of another.
    let has_values = written.split(DELIMITERS).any(|cell| is_value(cell.trim_matches([' ', '"'])));
    if has_values && written != PANDAS_HEADER {
        return Vec::new();
    }
    let mut headers = Vec::new();
    for delimiter in DELIMITERS.into_iter().chain([SPACES]) {
        let names = match delimiter {
            SPACES if written.trim().contains(DELIMITERS) => continue,
            SPACES => spaced_names(written),
            _ => cells_of(written, delimiter, comments),
        };
        let are_names = written == PANDAS_HEADER || !names.iter().any(|name| is_value(name));
        if are_names && (2..=MOST_COLUMNS).contains(&names.len()) {
            let text = line.to_owned();
            headers.push(Header { line: number, text, delimiter, names, is_comment });
        }
    }
    headers
}

/// Where spaces part the cells, `Die 1` and `Roll #` must each still be one.
fn spaced_names(line: &str) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for word in line.split_whitespace() {
        match names.last_mut() {
            Some(name) if continues_name(name, word) => *name = format!("{name} {word}"),
            _ => names.push(word.trim_matches('"').to_owned()),
        }
    }
    names
}

fn continues_name(name: &str, word: &str) -> bool {
    let name = name.to_lowercase();
    match word.to_lowercase().as_str() {
        "1" | "2" | "#" | "#1" | "#2" => true,
        "a" | "b" | "one" | "two" => ["die", "dice"].contains(&name.as_str()),
        "no" | "no." => ["roll", "throw", "game", "hand", "shooter"].contains(&name.as_str()),
        _ => false,
    }
}

/// Whether a cell has a number that is not part of a name, as it is in `Die 1`, `die_1` or `2d6`.
fn is_value(cell: &str) -> bool {
    let lower = cell.to_lowercase().replace("2d6", "dice").replace('_', " ");
    let mut follows_word = false;
    for token in tokens(&lower) {
        let ends_name = follows_word && matches!(token, Token::Number(..));
        if token.has_digits() && !ends_name {
            return !is_name_with_range(cell);
        }
        follows_word = token.is_word();
    }
    is_number(cell) || is_mangled_roll(cell)
}

/// `Die 1 (1-6)`.
pub(super) fn is_name_with_range(cell: &str) -> bool {
    (cell.contains("1-6") || cell.contains("2-12")) && ColumnMeaning::of(cell).suggests_rolls()
}

/// One for each delimiter in a line from the middle of the text, unless most lines are plain rolls.
fn missing_headers(text: &str, comments: Comments) -> Vec<Header> {
    let mut lines: Vec<_> = text.lines().map(|line| comments.strip(line)).collect();
    lines.retain(|line| !titles::is_only_words(line));
    let plain_count = lines.iter().filter(|line| is_plain_roll(line)).count();
    if lines.len() < 2 || plain_count * 2 > lines.len() {
        return Vec::new();
    }
    let middle = lines[lines.len() / 2];
    let mut headers = Vec::new();
    for delimiter in DELIMITERS.into_iter().chain([SPACES]) {
        let width = cells_of(middle, delimiter, comments).len();
        if (2..=MOST_COLUMNS).contains(&width) {
            headers.push(Header::missing(delimiter, width));
        }
    }
    headers
}
