//! Dice files: one roll a line, typed by hand or exported from a spreadsheet.

use std::path::Path;

use anyhow::{Result, anyhow};

use super::{LARGE_FILE, Source};
use crate::engine::Roll;
use crate::notation::{self, Cursor};
use crate::words::quoted;

/// How many lines of titles and headers may stand before the first roll.
const PREAMBLE_LIMIT: usize = 10;

const SEPARATORS: [char; 3] = [',', ';', '|'];
const FACE_WORDS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];
const MONTHS: [&str; 6] = ["jan", "feb", "mar", "apr", "may", "jun"];

pub(crate) fn read(path: &Path) -> Result<Vec<Roll>> {
    parse(&Source::read(path, LARGE_FILE)?)
}

pub(crate) fn parse(source: &Source) -> Result<Vec<Roll>> {
    let (mut rolls, mut preamble, mut columns) = (Vec::new(), Vec::new(), None);
    for (number, line) in source.lines() {
        let line = line.trim_start();
        if line.chars().all(|c| SEPARATORS.contains(&c) || c == ' ' || c == '"') {
            continue;
        }
        let roll = match &columns {
            Some(columns) => roll_in(line, columns),
            None => plain_roll(line),
        };
        match roll {
            Ok(roll) => rolls.push(roll),
            Err(cause) if rolls.is_empty() && preamble.len() < PREAMBLE_LIMIT && is_title(line) => {
                columns = Columns::from_header(line).or(columns);
                preamble.push((number, cause, line));
            }
            // Exports that were joined end to end repeat their header.
            Err(_) if preamble.last().is_some_and(|&(.., header)| header == line) => {}
            Err(_) if is_date(line) => {
                let cause = "looks like a roll that a spreadsheet turned into a date; give each die its own column";
                return Err(source.error(number, format!("{} {cause}", quoted(line))));
            }
            Err(cause) => return Err(source.error(number, cause)),
        }
    }
    match preamble.first() {
        _ if !rolls.is_empty() => Ok(rolls),
        Some((number, cause, _)) => {
            Err(source.error(*number, format!("{cause}; the file holds no rolls")))
        }
        None => Err(anyhow!("{} holds no rolls; write one a line, such as 3-4", source.name())),
    }
}

fn plain_roll(line: &str) -> Result<Roll, String> {
    notation::roll(line).or_else(|cause| {
        let mut cursor = Cursor::new(line);
        if cursor.eat("roll") { notation::roll(cursor.rest()) } else { Err(cause) }
    })
}

/// Where a header row says that the dice are.
struct Columns {
    separator: Option<char>,
    dice: Vec<usize>,
    count: usize,
}

impl Columns {
    fn from_header(header: &str) -> Option<Self> {
        let header = header.to_lowercase();
        let separator = SEPARATORS.into_iter().find(|&separator| header.contains(separator));
        // Where spaces part the cells, `die 1` must still be one.
        let header = header.replace("die ", "die").replace("dice ", "dice").replace(" die", " Die");
        let names = cells(&header, separator);
        let matching = |test: &dyn Fn(&str) -> bool| -> Vec<_> {
            (0..names.len()).filter(|&column| test(&names[column].to_lowercase())).collect()
        };
        let is_tally =
            |name: &str| ["total", "sum", "result"].iter().any(|word| name.contains(word));
        let is_count = |name: &str| {
            matches!(name, "" | "n" | "no" | "no." | "id" | "index" | "number" | "roll" | "throw")
        };
        let is_die = |name: &str| {
            name.contains("die") || name.contains("dice") || matches!(name, "d1" | "d2")
        };
        let named = matching(&|name| is_die(name) && !is_tally(name));
        let others = matching(&|name| !is_tally(name) && !is_count(name));
        let in_one_cell = separator.is_some() && named.len() == 1 && others.len() == 1;
        let dice = if named.len() == 2 || in_one_cell { named } else { others };
        (in_one_cell || dice.len() == 2).then_some(Self { separator, dice, count: names.len() })
    }
}

fn cells(line: &str, separator: Option<char>) -> Vec<&str> {
    let Some(separator) = separator else {
        return line.split_whitespace().collect();
    };
    let mut in_quotes = false;
    let ends_cell = |c| {
        in_quotes ^= c == '"';
        c == separator && !in_quotes
    };
    line.split(ends_cell).map(|cell| cell.trim_matches([' ', '"'])).collect()
}

/// A row that doesn't fit the header is read by itself: the header may have been a title.
fn roll_in(line: &str, columns: &Columns) -> Result<Roll, String> {
    let cells = cells(line, columns.separator);
    let picked: Option<Vec<_>> =
        columns.dice.iter().map(|&column| cells.get(column).copied()).collect();
    match picked {
        Some(dice) if cells.len() == columns.count => notation::roll(&dice.join(" ")),
        _ => plain_roll(line),
    }
}

/// Whether a line is words, rather than a roll gone wrong.
fn is_title(line: &str) -> bool {
    let line = line.to_lowercase();
    let words: Vec<_> =
        line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_face =
        |word: &str| FACE_WORDS.contains(&word) || word.len() == 1 && word.parse::<u8>().is_ok();
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let botched = match words[..] {
        ["roll", ref rest @ ..] if !rest.is_empty() => rest.iter().all(is_number),
        [first, second] => is_face(first) || is_face(second) && first.len() == 1,
        [first, second, ..] => is_face(first) && is_face(second),
        [only] => only.starts_with(|c: char| c.is_ascii_digit()),
        [] => return true,
    };
    !botched && !is_date(&line) && !words.iter().all(is_number)
}

/// `4-Mar` or `Mar-04`, which is what a spreadsheet makes of `3-4`.
fn is_date(line: &str) -> bool {
    let line = line.to_lowercase();
    let parts: Vec<_> = line.trim_matches(['"', ',', ';']).split(['-', '/']).collect();
    parts.len() == 2 && parts.iter().any(|part| MONTHS.contains(part))
}
