//! Dice logs, as people keep them.
//!
//! A log is a *sheet*, which has columns, or else a *list*. Its first lines decide which, and every
//! line is then held to that. A line that may hold a roll is read or refused, never skipped.
//!
//! | Job | Files |
//! |---|---|
//! | Reading a sheet | `sheet`, `rows` |
//! | Finding its header and its dice | `search`, `header`, `columns`, `column`, `meaning` |
//! | Reading a list | `list`, `survey` |
//! | Reading one line or cell | `line`, `pairs`, `singles`, `numbers`, `tokens` |
//! | Knowing what holds no roll | `comments`, `titles`, `mangled` |

mod cause;
mod column;
mod columns;
mod comments;
mod findings;
mod header;
mod json;
mod line;
mod list;
mod mangled;
mod meaning;
mod numbers;
mod pairs;
mod rows;
mod search;
mod sheet;
mod singles;
mod survey;
mod titles;
mod tokens;

#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Result, anyhow, bail};

use self::cause::BadLine;
use self::comments::Comments;
use self::findings::Findings;
use self::header::Header;
use self::line::{Habits, RollFormat};
use super::{LARGE_FILE, Source};
use crate::engine::Roll;

/// How much of a file decides its shape.
const SAMPLE_LINES: usize = 1000;
const SAMPLE_BYTES: usize = 256 * 1024;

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
    let json = json::as_lines(source)?;
    let text = json.as_ref().map_or(source.text(), |json| &json.text);
    let place_of = |line: usize| match &json {
        Some(json) => format!("{name}: item {}", json.item_at(line)),
        None => format!("{name}:{line}"),
    };
    let findings = read_text(text).map_err(|bad| anyhow!("{}: {bad}", place_of(bad.line)))?;
    if findings.rolls.is_empty() {
        bail!("{name} holds no rolls; write one a line, such as 3-4");
    }
    let faces = match findings.first_total() {
        Some((line, total)) => Faces::Unknown(format!("{}: `{total}`", place_of(line))),
        None => Faces::Known,
    };
    let note = findings.note().map(|note| format!("{name}: {note}"));
    Ok(DiceLog { rolls: findings.rolls, faces, note })
}

fn read_text(text: &str) -> Result<Findings, BadLine> {
    let start = start_of(text);
    let comments = Comments::of(start);
    let is_plain = survey::is_plain_list(start, comments);
    let mut headers = header::candidates(start, comments);
    if is_plain {
        headers.retain(Header::is_more_than_a_title);
    }
    if let Some(sheet) = search::find_sheet(headers, start, comments)? {
        return sheet.read(text);
    }
    let habits =
        if is_plain { Habits::of(RollFormat::Pairs) } else { survey::habits(start, comments)? };
    list::read(text, habits, comments)
}

/// The lines that decide the shape. Comments and empty lines don't count towards them.
fn start_of(text: &str) -> &str {
    let mut length = 0;
    let mut lines = 0;
    for line in text.split_inclusive('\n') {
        length += line.len();
        if !line.trim().is_empty() && !line.starts_with("# ") {
            lines += 1;
        }
        if lines == SAMPLE_LINES || length > SAMPLE_BYTES {
            break;
        }
    }
    &text[..length]
}
