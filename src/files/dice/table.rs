//! A table whose header names the columns that hold its rolls.

use csv::{ReaderBuilder, StringRecord};

use super::columns::Columns;
use super::error::{BadLine, Cause, offset};
use super::line::{self, Line, Number, is_one_of};
use super::list::push_cell;
use super::names::Name;
use super::rolls::{MAX_TITLES, Rolls};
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
    titles: Vec<&'a str>,
}

impl<'a> Header<'a> {
    /// Finds the last line above the first roll that has a name for rolls in it.
    pub(super) fn find(text: &'a str) -> Result<Option<Self>, BadLine<'a>> {
        let mut titles = Vec::new();
        let mut found: Option<Self> = None;
        let mut lines = text.lines().filter(|line| line.contains(char::is_alphanumeric)).peekable();
        while let Some(raw) = lines.next().filter(|_| titles.len() <= MAX_TITLES) {
            let next = lines.peek().copied().unwrap_or("");
            let is_comment = raw.trim_start().starts_with('#');
            if let Some(header) = Self::parse(raw, next).map_err(|cause| cause.at(raw))? {
                if found.as_ref().is_some_and(|found| found.columns.is_pair) {
                    break;
                }
                found = Some(Self { titles: titles.clone(), ..header });
            } else if !is_comment && (found.is_some() || starts_with_roll(raw)) {
                break;
            }
            if !is_comment {
                titles.push(raw);
            }
        }
        Ok(found)
    }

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
            let kinds: Vec<_> = names.iter().map(|name| Name::of(name)).collect();
            let is_other_comment = raw.starts_with('#') && commented.is_none();
            let has_number =
                names.iter().any(|name| has_digit(name) && !name.contains(char::is_alphabetic));
            let fits_next = split(next).len() == names.len();
            if names.len() < 2 || has_number || is_other_comment && !fits_next {
                continue;
            }
            // A title or a comment is made of words too, so these must show that they are names.
            let could_be_prose = delimiter == b' ' || commented.is_some();
            let columns = match Columns::of(&kinds) {
                Err(_) if could_be_prose && !fits_next => None,
                columns => columns?,
            };
            let Some(columns) = columns else {
                continue;
            };
            let is_plural = names[columns.rolls[0]].ends_with('s');
            let has_dice_name = kinds[0] == Name::Dice && names.len() == 2;
            let is_surely_names = match commented {
                Some(_) => fits_next && columns.is_pair,
                None => columns.is_pair || fits_next && !is_plural && !has_dice_name,
            };
            if !could_be_prose || is_surely_names {
                return Ok(Some(Self { line: raw, delimiter, names, columns, titles: Vec::new() }));
            }
        }
        Ok(None)
    }

    fn origin(&self) -> String {
        let names = self.columns.rolls.iter().map(|&index| printable(&self.names[index]));
        let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
        match &names[..] {
            [name] => format!("from column {name}"),
            [_, _] => format!("from columns {}", listed(&names)),
            _ => format!("from columns {} to {}", names[0], names[names.len() - 1]),
        }
    }
}

fn has_digit(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

fn starts_with_roll(raw: &str) -> bool {
    let plain = plain_text(raw);
    Line::parse(&plain).is_ok_and(|line| line.loose_words == 0 && !line.items.is_empty())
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

pub(super) fn read<'a>(text: &'a str, header: &Header<'a>) -> Result<Rolls<'a>, BadLine<'a>> {
    let body = &text[offset(text, header.line) + header.line.len()..];
    let has_hash_numbers = line::is_numbered_with_hashes(body);
    let mut rolls = Rolls::default();
    rolls.origin = Some(header.origin());
    for title in header.titles.iter().filter(|title| !title.starts_with("sep=")) {
        rolls.skip_title(title);
    }
    // Unused rows and sums may end a table, but a gap among the rolls is a lost roll.
    let mut gap = None;
    for (raw, mut cells, are_quotes_closed) in records(body, header.delimiter) {
        if !are_quotes_closed {
            return Err(Cause::OpenQuote.at(raw));
        }
        // This is a shortcut for the rows that large tables are made of.
        let is_all_numbers = cells.iter().all(|cell| Number::parse(cell).is_some());
        if is_all_numbers && cells.len() == header.names.len() && gap.is_none() {
            header.columns.push(&mut rolls, &cells, raw).map_err(|cause| cause.at(raw))?;
            continue;
        }
        if is_comment(raw, &cells, header, has_hash_numbers) {
            continue;
        }
        drop_comment(&mut cells, header);
        match classify(raw, &cells, header) {
            Row::Empty => continue,
            Row::Remark => rolls.skipped_lines += 1,
            Row::Unused => {
                gap.get_or_insert(raw);
                rolls.skipped_lines += 1;
            }
            Row::Rolls => {
                if let Some(gap) = gap {
                    return Err(Cause::MissingDice.at(gap));
                }
                push_row(&mut rolls, cells, header, raw).map_err(|cause| cause.at(raw))?;
            }
        }
    }
    Ok(rolls)
}

fn is_comment(raw: &str, cells: &[String], header: &Header, has_hash_numbers: bool) -> bool {
    let Some(rest) = raw.trim_start().strip_prefix('#') else {
        return false;
    };
    if rest.starts_with(|letter: char| letter.is_ascii_digit()) {
        let is_name = cells[0].contains(char::is_alphabetic) && cells.len() == header.names.len();
        return !(has_hash_numbers || is_name) || header.columns.rolls[0] == 0;
    }
    // Errors have other names in other languages, and a narrow cell is exported as `###`.
    let is_in_capitals = cells[0].len() > 1
        && !cells[0].contains(|letter: char| letter.is_lowercase() || letter == ' ');
    let is_error = is_in_capitals && cells.len() == header.names.len();
    !is_error && !line::is_spreadsheet_error(raw.trim_start())
}

/// A comment may start after the last cell that holds a roll.
fn drop_comment(cells: &mut Vec<String>, header: &Header) {
    let last_roll = header.columns.rolls[header.columns.rolls.len() - 1];
    let first = last_roll.max(header.columns.total.unwrap_or(0));
    for index in first..cells.len() {
        let kept = line::without_comment(&cells[index]).len();
        if kept < cells[index].len() && (kept > 0 || index > first) {
            cells[index].truncate(kept);
            cells.truncate(index + 1);
            return;
        }
    }
}

enum Row {
    Empty,
    /// A heading, a remark, or the header or a title over again.
    Remark,
    /// A row that has numbers but no roll.
    Unused,
    Rolls,
}

fn classify(raw: &str, cells: &[String], header: &Header) -> Row {
    let mut roll_cells = header.columns.rolls.iter().filter_map(|&index| cells.get(index));
    let is_summary = |first: &String| {
        first.starts_with(char::is_alphabetic)
            && is_one_of(first.trim_start_matches("Grand ").trim_end_matches(':'), SUMMARY_WORDS)
    };
    let total = header.columns.total.and_then(|index| cells.get(index)?.parse().ok());
    let has_total = matches!(total, Some(2..=12_u8));
    let filled: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
    let stops_at_roll = filled.len() > 1
        && filled.len() == header.columns.rolls[0]
        && !cells[filled.len() - 1].is_empty();
    let is_units = filled.iter().all(|cell| cell.starts_with('(') && !has_digit(cell));
    let is_heading = (header.delimiter == b' ' || filled.len() == 1)
        && raw.starts_with(char::is_uppercase)
        && Line::parse(raw).is_ok_and(|line| line.items.is_empty() && !line.has_call);
    if !raw.contains(|letter: char| letter.is_alphanumeric() || ('⚀'..='⚅').contains(&letter)) {
        Row::Empty
    } else if raw == header.line || header.titles.contains(&raw) || is_units || is_heading {
        Row::Remark
    } else if filled.first().is_some_and(|first| is_summary(first)) {
        Row::Unused
    } else if roll_cells.any(|cell| !cell.is_empty()) || has_total || cells.len() == 1 {
        Row::Rolls
    } else if filled.iter().any(|cell| Number::parse(cell).is_some()) || stops_at_roll {
        Row::Unused
    } else {
        Row::Remark
    }
}

fn push_row<'a>(
    rolls: &mut Rolls<'a>,
    mut cells: Vec<String>,
    header: &Header,
    raw: &'a str,
) -> Result<(), Cause> {
    let columns = &header.columns;
    let width = header.names.len();
    let last_roll = columns.rolls[columns.rolls.len() - 1];
    if columns.rolls.iter().filter_map(|&at| cells.get(at)).any(|cell| cell.starts_with('#')) {
        return Err(Cause::ErrorCell);
    }
    // A roll that was typed under an export, such as `3-4`, has no other cells.
    if cells.len() == 1 && Line::parse(&cells[0]).is_ok_and(|line| line.has_dice()) {
        return push_cell(rolls, &cells[0], raw);
    }
    while cells.len() > width && cells.last().is_some_and(String::is_empty) {
        cells.pop();
    }
    let runs_across = columns.rolls.len() > 2;
    if cells.len() > width {
        let is_number = |cell: &String| Number::parse(cell).is_some();
        if columns.rolls == [width - 1] {
            // The last column may hold a list whose commas were not quoted.
            let list = cells.split_off(width - 1).join(",");
            cells.push(list);
        } else if cells.len() == width + 1 && raw.starts_with('"') && header.delimiter == b' ' {
            // R writes a name before each row, and no heading for it.
            cells.remove(0);
        } else if runs_across || cells[width - 1..].iter().any(is_number) {
            return Err(Cause::LongRow);
        }
    }
    if cells.len() <= last_roll && !runs_across {
        return Err(Cause::ShortRow);
    }
    columns.push(rolls, &cells, raw)
}
