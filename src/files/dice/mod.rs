//! Dice logs: JSON, a table whose header names its rolls, or else a list.
//!
//! A line that may hold a roll is read or refused, never skipped in silence.

mod columns;
mod error;
mod json;
mod line;
mod list;
mod names;
mod rolls;
mod table;

#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Result, anyhow, bail};

use self::error::{BadLine, Cause, line_number};
use self::rolls::Rolls;
use self::table::Header;
use super::source::{LARGE_FILE, MEGABYTE, read_text};
use crate::engine::Roll;

/// JSON has no such limit, since it is often written on one line.
const MAX_LINE_BYTES: usize = MEGABYTE as usize;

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
    /// The faces are stand-ins for totals. This names the first one, as the start of an error.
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
    let (name, text) = read_text(path, LARGE_FILE)?;
    parse(&name, &text)
}

/// The text is not yet plain, because a curly quote in a CSV cell or a JSON string is no quote mark.
pub(super) fn parse(name: &str, text: &str) -> Result<DiceLog> {
    let place = |part: &str| format!("{name}:{}", line_number(text, part));
    let found = find_rolls(text).map_err(|bad| anyhow!("{}: {bad}", place(bad.text)))?;
    let faces = match found.first_total() {
        Some((line, total)) => Faces::Unknown(format!("{}: `{total}`", place(line))),
        None => Faces::Known,
    };
    let note = found.note().map(|note| format!("{name}: {note}"));
    let rolls = found.into_vec();
    if rolls.is_empty() {
        bail!("{name} holds no rolls; write one a line, such as 3-4, or {}", error::NAME_COLUMNS);
    }
    Ok(DiceLog { rolls, faces, note })
}

fn find_rolls(text: &str) -> Result<Rolls<'_>, BadLine<'_>> {
    if let Some(json) = json::after_comments(text) {
        return json::read(json);
    }
    if let Some(line) = text.lines().find(|line| line.len() > MAX_LINE_BYTES) {
        return Err(Cause::LongLine.at(line));
    }
    match Header::find(text)? {
        Some(header) => table::read(text, &header),
        None => list::read(text),
    }
}
