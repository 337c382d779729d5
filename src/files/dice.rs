//! Dice files: one roll a line, typed by hand or exported from a spreadsheet.

use std::path::Path;

use anyhow::{Result, anyhow};

use super::columns::{Columns, SEPARATORS};
use super::{LARGE_FILE, Source};
use crate::engine::Roll;
use crate::notation::{self, Cursor};
use crate::words::quoted;

/// How many lines of titles and headers may stand before the first roll.
const PREAMBLE_LIMIT: usize = 10;

const FACE_WORDS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];
const MONTHS: [&str; 6] = ["jan", "feb", "mar", "apr", "may", "jun"];

/// What follows the `#` of a spreadsheet's error cell, which must not pass for a comment.
const ERROR_CELLS: [&str; 6] = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!"];

/// The rolls of a dice file.
#[derive(Debug)]
pub(crate) struct DiceLog {
    pub(crate) rolls: Vec<Roll>,
    pub(crate) faces: Faces,
    /// What was taken, if the file was not plain.
    pub(crate) note: Option<String>,
}

/// Whether a log says what each die showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Faces {
    Known,
    /// Only totals are sure. This says where the first one stands, as the start of an error.
    Unknown(String),
}

impl DiceLog {
    /// Refuses a log of totals. The reason follows a "but": "the game shows both dice".
    pub(crate) fn require_faces(&self, reason: &str) -> Result<()> {
        match &self.faces {
            Faces::Known => Ok(()),
            Faces::Unknown(place) => Err(anyhow!("{place} is only a total, but {reason}")),
        }
    }
}

pub(crate) fn read(path: &Path) -> Result<DiceLog> {
    let rolls = parse(&Source::read(path, LARGE_FILE)?)?;
    Ok(DiceLog { rolls, faces: Faces::Known, note: None })
}

pub(crate) fn parse(source: &Source) -> Result<Vec<Roll>> {
    let (mut rolls, mut preamble, mut columns) = (Vec::new(), Vec::new(), None::<Columns>);
    for (number, whole) in (1..).zip(source.text().lines()) {
        let line = without_comment(whole, rolls.is_empty());
        if line.chars().all(|c| SEPARATORS.contains(&c) || c == ' ' || c == '"') {
            continue;
        }
        match columns
            .as_ref()
            .and_then(|columns| columns.roll_in(line))
            .unwrap_or_else(|| plain_roll(line.trim()))
        {
            Ok(roll) => rolls.push(roll),
            Err(cause) if rolls.is_empty() && preamble.len() < PREAMBLE_LIMIT && is_title(line) => {
                // A row of units or notes under the header doesn't replace it.
                let headers = columns.into_iter().chain(Columns::from_header(line));
                columns = headers.max_by_key(Columns::names_the_dice);
                preamble.push((number, cause, line));
            }
            // Exports that were joined end to end repeat their header.
            Err(_) if preamble.last().is_some_and(|&(.., header)| header == whole) => {}
            Err(_) if is_mangled_roll(line) => {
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

/// A `#` starts no comment where it is an error cell, or a header's name for the roll's number.
fn without_comment(line: &str, may_be_header: bool) -> &str {
    let Some((before, after)) = line.split_once('#') else {
        return line;
    };
    let ends_cell = after.trim_start_matches('"').starts_with(SEPARATORS);
    let is_header = may_be_header
        && ends_cell
        && Columns::from_header(line).is_some_and(|it| it.names_the_dice());
    if is_header || ERROR_CELLS.iter().any(|cell| after.starts_with(cell)) { line } else { before }
}

fn plain_roll(line: &str) -> Result<Roll, String> {
    notation::roll(line).or_else(|cause| {
        let mut cursor = Cursor::new(line);
        if cursor.eat("roll") { notation::roll(cursor.rest()) } else { Err(cause) }
    })
}

/// Whether a line is words or a date, rather than a roll gone wrong.
fn is_title(line: &str) -> bool {
    let lower = line.to_lowercase();
    let words: Vec<_> =
        lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_face = |word: &str| FACE_WORDS.contains(&word) || word.len() == 1 && is_number(&word);
    let is_year = |word: &&str| word.len() == 4 && is_number(word);
    let is_botched = match words[..] {
        [] => false,
        ["roll" | "hard" | "easy", ref rest @ ..] if !rest.is_empty() => rest.iter().all(is_number),
        [_, _, _, ..] if words.iter().any(is_year) && !line.contains(SEPARATORS) => false,
        [only] => only.starts_with(|c: char| c.is_ascii_digit()),
        [first, second] if is_face(first) || is_face(second) && first.len() == 1 => true,
        [first, second, ..] if is_face(first) && is_face(second) => true,
        [first, .., last] => is_face(first) && is_face(last) || words.iter().all(is_number),
    };
    let has_die = line.contains(SEPARATORS)
        && lower.split(SEPARATORS).any(|cell| is_face(cell.trim_matches([' ', '"'])));
    let is_call = notation::bet(line).is_ok() && words != ["craps"];
    !is_botched
        && !is_call
        && !has_die
        && !is_mangled_roll(line)
        && !ERROR_CELLS.iter().any(|cell| line.contains(cell))
}

/// `4-Mar` or `Mar-04`, which is what a spreadsheet makes of `3-4`.
fn is_mangled_roll(line: &str) -> bool {
    let line = line.to_lowercase();
    let parts: Vec<_> = line.trim().trim_matches(['"', ',', ';']).split(['-', '/']).collect();
    parts.len() == 2 && parts.iter().any(|part| MONTHS.contains(part))
}
