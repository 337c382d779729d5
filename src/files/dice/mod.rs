//! Dice logs, as people keep them.
//!
//! The shape of a file is decided once, from its first lines, and every line is then held to it.
//! A line that may hold a roll is read or refused, never skipped.

mod columns;
mod header;
mod json;
mod line;
mod list;
mod names;
mod pieces;
mod reading;
mod rows;
mod table;
mod titles;

#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Result, anyhow, bail};

use self::reading::{Fault, Reading};
use super::{LARGE_FILE, Source};
use crate::engine::Roll;

/// How much of a file decides the shape.
const SAMPLE_LINES: usize = 1000;
const SAMPLE_BYTES: usize = 1 << 18;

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
    parse(&Source::read_list(path, LARGE_FILE)?)
}

pub(crate) fn parse(source: &Source) -> Result<DiceLog> {
    let name = source.name();
    let from_json = json::as_lines(source)?;
    let place = |line: usize| match &from_json {
        Some(json) => format!("{name}: item {}", line.saturating_sub(json.header_lines).max(1)),
        None => format!("{name}:{line}"),
    };
    let text = from_json.as_ref().map_or(source.text(), |json| &json.text);
    let reading = match read_text(text) {
        Ok(reading) => reading,
        Err(Fault { line, cause }) => bail!("{}: {cause}", place(line)),
    };
    if reading.rolls.is_empty() {
        bail!("{name} holds no rolls; write one a line, such as 3-4");
    }
    let faces = match &reading.first_total {
        Some((line, total)) => Faces::Unknown(format!("{}: `{total}`", place(*line))),
        None => Faces::Known,
    };
    let note = reading.note().map(|note| format!("{name}: {note}"));
    Ok(DiceLog { rolls: reading.rolls, faces, note })
}

fn read_text(text: &str) -> Result<Reading, Fault> {
    let start = start_of(text);
    let comments = titles::Comments::of(start);
    let is_plain = list::is_plain(start, comments);
    let mut headers = header::candidates(start, comments);
    if is_plain {
        headers.retain(header::Header::is_more_than_a_title);
    }
    match table::Table::find(headers, start, comments)? {
        Some(table) => table.read(text),
        None if is_plain => list::read(text, line::Style::of(line::Kind::Pairs), comments),
        None => list::read(text, list::style_of(start, comments)?, comments),
    }
}

/// The lines that decide the shape. Comments and empty lines don't count towards them.
fn start_of(text: &str) -> &str {
    let mut length = 0;
    let mut lines = 0;
    for line in text.split_inclusive('\n') {
        length += line.len();
        let is_remark = line.trim().is_empty() || line.starts_with("# ");
        lines += usize::from(!is_remark);
        if lines == SAMPLE_LINES || length > SAMPLE_BYTES {
            break;
        }
    }
    &text[..length]
}
