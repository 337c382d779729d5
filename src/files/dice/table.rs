//! A table whose header names the columns that hold its rolls.

use csv::{ReaderBuilder, StringRecord};

use super::columns::Columns;
use super::error::Cause;
use super::line::{self, Line, Number, has_digit, is_one_of};
use super::names::Name;
use super::rolls::{MAX_TITLES, Rolls, offset};
use crate::files::plain_text;
use crate::text::{listed, printable};

const DELIMITERS: [u8; 5] = *b"\t;|, ";

/// A row with one of these sums up the table.
const SUMMARY_WORDS: &str = "total totals sum average mean count";

pub(super) struct Header<'a> {
    line: &'a str,
    delimiter: u8,
    names: Vec<String>,
    columns: Columns,
    titles: Vec<String>,
}

/// Finds the last line above the first roll that has a name for rolls in it.
pub(super) fn find_header<'a>(
    text: &'a str,
    rolls: &mut Rolls<'a>,
) -> Result<Option<Header<'a>>, Cause> {
    let mut titles = Vec::new();
    let mut found: Option<Header> = None;
    let mut lines = text.lines().filter(|line| line.contains(char::is_alphanumeric)).peekable();
    while let Some(raw) = lines.next().filter(|_| titles.len() <= MAX_TITLES) {
        rolls.line = raw;
        let is_comment = raw.trim_start().starts_with('#');
        let is_roll = |line: Line| line.loose_words == 0 && !line.items.is_empty();
        match Header::parse(raw, lines.peek().unwrap_or(&""))? {
            Some(_) if found.as_ref().is_some_and(|found| found.columns.is_pair) => break,
            Some(header) => found = Some(Header { titles: titles.clone(), ..header }),
            None if is_comment => {}
            None if found.is_some() || Line::parse(&plain_text(raw)).is_ok_and(is_roll) => break,
            None => {}
        }
        if !is_comment && !raw.starts_with("sep=") {
            titles.push(raw.to_owned());
        }
    }
    Ok(found)
}

impl<'a> Header<'a> {
    fn parse(raw: &'a str, next: &str) -> Result<Option<Self>, Cause> {
        // NumPy and gnuplot write the header as a comment.
        let commented = raw.strip_prefix("# ").filter(|_| !next.starts_with('#'));
        for delimiter in DELIMITERS.into_iter().filter(|&byte| raw.as_bytes().contains(&byte)) {
            let split = |line| records(line, delimiter).next().map_or(Vec::new(), |row| row.1);
            let mut names = split(commented.unwrap_or(raw));
            if delimiter == b' ' {
                names = joined_names(names);
            }
            if let Some(at) = names.iter().position(|name| name.contains(" # ")) {
                names.truncate(at + 1);
                names[at] = line::without_comment(&names[at]).to_owned();
            }
            let fits_next = split(next).len() == names.len();
            let is_number = |name: &String| has_digit(name) && !name.contains(char::is_alphabetic);
            if names.len() < 2 || names.iter().any(is_number) || raw.starts_with('#') && !fits_next
            {
                continue;
            }
            let kinds: Vec<_> = names.iter().map(|name| Name::of(name)).collect();
            let columns = match Columns::of(&kinds) {
                Ok(Some(columns)) => columns,
                Err(cause) if delimiter != b' ' || fits_next => return Err(cause),
                _ => continue,
            };
            // A comment or a title such as `Dice rolls` is made of words too.
            let is_title = !fits_next
                || names[columns.rolls[0]].ends_with('s')
                || matches!(kinds[..], [Name::Dice, _]);
            if columns.is_pair || commented.is_none() && !(delimiter == b' ' && is_title) {
                return Ok(Some(Self { line: raw, delimiter, names, columns, titles: Vec::new() }));
            }
        }
        Ok(None)
    }

    pub(super) fn read_rows(&self, text: &'a str, rolls: &mut Rolls<'a>) -> Result<(), Cause> {
        let body = &text[offset(text, self.line) + self.line.len()..];
        let has_hash_numbers = line::is_numbered_with_hashes(body);
        rolls.origin = self.origin();
        rolls.titles = self.titles.clone();
        // Unused rows and sums may end a table, but a gap among the rolls is a lost roll.
        let mut gap = None;
        for (raw, mut cells, are_quotes_closed) in records(body, self.delimiter) {
            rolls.line = raw;
            if !are_quotes_closed {
                return Err(Cause::OpenQuote);
            }
            match (self.classify(raw, &mut cells, has_hash_numbers), gap) {
                (Row::Empty, _) => {}
                (Row::Remark, _) => rolls.skipped_lines += 1,
                (Row::Unused, _) => {
                    gap.get_or_insert(raw);
                    rolls.skipped_lines += 1;
                }
                (Row::Rolls, None) => self.push_row(rolls, &cells)?,
                (Row::Rolls, Some(gap)) => {
                    rolls.line = gap;
                    return Err(Cause::MissingDice);
                }
            }
        }
        Ok(())
    }

    fn origin(&self) -> String {
        let names = self.columns.rolls.iter().map(|&index| printable(&self.names[index]));
        let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
        match &names[..] {
            [name] => format!(" from column {name}"),
            [first, _, .., last] => format!(" from columns {first} to {last}"),
            _ => format!(" from columns {}", listed(&names)),
        }
    }

    /// It also takes any comment off the cells.
    fn classify(&self, raw: &str, cells: &mut Vec<String>, has_hash_numbers: bool) -> Row {
        // This is a shortcut for the rows that large tables are made of.
        if cells.len() == self.names.len() && cells.iter().all(|cell| Number::parse(cell).is_some())
        {
            return Row::Rolls;
        }
        let is_ink = |letter: char| letter.is_alphanumeric() || ('⚀'..='⚅').contains(&letter);
        if !raw.contains(is_ink) || self.is_comment(raw, cells, has_hash_numbers) {
            return Row::Empty;
        }
        self.drop_comment(cells);
        let Columns { rolls, total, .. } = &self.columns;
        let filled: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
        let is_repeated = raw == self.line || self.titles.iter().any(|title| title == raw);
        let is_units = filled.iter().all(|cell| cell.starts_with('(') && !has_digit(cell));
        let is_heading = (self.delimiter == b' ' || filled.len() == 1)
            && raw.starts_with(char::is_uppercase)
            && Line::parse(raw).is_ok_and(|line| line.items.is_empty() && !line.has_call);
        let label = filled.first().map_or("", |first| first.trim_start_matches("Grand "));
        let has_roll = rolls.iter().filter_map(|&at| cells.get(at)).any(|cell| !cell.is_empty());
        let has_total = matches!(total.and_then(|at| cells.get(at)?.parse().ok()), Some(2..=12_u8));
        let stops_at_roll =
            filled.len() > 1 && filled.len() == rolls[0] && !cells[filled.len() - 1].is_empty();
        if is_repeated || is_units || is_heading {
            Row::Remark
        } else if is_one_of(label.trim_end_matches(':'), SUMMARY_WORDS) {
            Row::Unused
        } else if has_roll || has_total || cells.len() == 1 {
            Row::Rolls
        } else if filled.iter().any(|cell| Number::parse(cell).is_some()) || stops_at_roll {
            Row::Unused
        } else {
            Row::Remark
        }
    }

    fn is_comment(&self, raw: &str, cells: &[String], has_hash_numbers: bool) -> bool {
        let Some(rest) = raw.trim_start().strip_prefix('#') else {
            return false;
        };
        let is_whole_row = cells.len() == self.names.len();
        if line::starts_with_digit(rest) {
            let is_name = is_whole_row && cells[0].contains(char::is_alphabetic);
            return !(has_hash_numbers || is_name) || self.columns.rolls[0] == 0;
        }
        // Errors have other names in other languages, and a narrow cell is exported as `###`.
        let is_in_capitals = cells[0].len() > 1
            && !cells[0].contains(|letter: char| letter.is_lowercase() || letter == ' ');
        !(is_whole_row && is_in_capitals || line::is_spreadsheet_error(raw.trim_start()))
    }

    /// A comment may start after the last cell that holds a roll.
    fn drop_comment(&self, cells: &mut Vec<String>) {
        let first = *self.columns.rolls.iter().chain(&self.columns.total).max().unwrap_or(&0);
        for index in first..cells.len() {
            let kept = line::without_comment(&cells[index]).len();
            if kept < cells[index].len() && (kept > 0 || index > first) {
                cells[index].truncate(kept);
                return cells.truncate(index + 1);
            }
        }
    }

    fn push_row(&self, rolls: &mut Rolls, cells: &[String]) -> Result<(), Cause> {
        let columns = &self.columns.rolls;
        let width = self.names.len();
        let runs_across = columns.len() > 2;
        // A note in the last column may have commas that were not quoted.
        let may_be_rolls =
            |cell: &String| Number::parse(cell).is_some() || columns.contains(&(width - 1));
        let is_long = cells.iter().skip(width).any(|cell| !cell.is_empty());
        if columns.iter().filter_map(|&at| cells.get(at)).any(|cell| cell.starts_with('#')) {
            Err(Cause::ErrorCell)
        } else if is_long && (runs_across || cells[width - 1..].iter().any(may_be_rolls)) {
            Err(Cause::LongRow)
        } else if cells.len() <= columns[if runs_across { 0 } else { columns.len() - 1 }] {
            Err(Cause::ShortRow)
        } else {
            self.columns.push(rolls, cells)
        }
    }
}

enum Row {
    Empty,
    /// It is a heading, a remark, or the header or a title over again.
    Remark,
    /// It has numbers, but no roll.
    Unused,
    Rolls,
}

/// Where spaces part the cells, `Die 1`, `Die A` and `Roll #` are still one name each.
fn joined_names(words: Vec<String>) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for word in words {
        let is_suffix = Number::parse(&word).is_some() || is_one_of(&word, "# a b one two");
        match names.last_mut() {
            Some(name) if is_suffix => *name += &format!(" {word}"),
            _ => names.push(word),
        }
    }
    names
}

/// Gives each row as it is written, with its cells as plain text and whether its quotes are closed.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (&str, Vec<String>, bool)> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = StringRecord::new();
    std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        // Rows of any length in valid UTF-8 give the reader nothing to fail on.
        reader.read_record(&mut record).ok().filter(|&has_row| has_row)?;
        let raw = text[start..reader.position().byte() as usize].trim_matches('\n');
        let is_closed = |cell: &str| {
            !cell.starts_with('\n') && raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
        };
        let are_closed = record.iter().filter(|cell| cell.contains('\n')).all(is_closed);
        let cells = record.iter().filter(|cell| delimiter != b' ' || !cell.is_empty());
        Some((raw, cells.map(plain_cell).collect(), are_closed))
    })
}

fn plain_cell(cell: &str) -> String {
    if cell.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return cell.to_owned();
    }
    plain_text(cell).trim_matches([' ', '\t', '"', '\'']).to_owned()
}
