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

use self::error::{Cause, NAME_COLUMNS};
use self::rolls::{Rolls, offset};
use super::source::{LARGE_FILE, MEGABYTE, plain_text, read_text};
use crate::engine::Roll;
use crate::text::quoted;

/// JSON has no such limit, since it is often written on one line.
const MAX_LINE_BYTES: usize = MEGABYTE as usize;

#[derive(Debug)]
pub(crate) struct DiceLog {
    pub(crate) rolls: Vec<Roll>,
    /// If the faces are only stand-ins for totals, this names the first, as the start of an error.
    pub(crate) first_total: Option<String>,
    /// It says what was taken, if the file was not plain.
    pub(crate) note: Option<String>,
}

impl DiceLog {
    /// Refuses a log of totals. The reason follows a "but": "the game shows both dice".
    pub(crate) fn require_faces(&self, reason: &str) -> Result<()> {
        match &self.first_total {
            Some(total) => Err(anyhow!("{total} is only a total, but {reason}")),
            None => Ok(()),
        }
    }
}

pub(crate) fn read(path: &Path) -> Result<DiceLog> {
    let (name, text) = read_text(path, LARGE_FILE)?;
    parse(&name, &text)
}

/// The text is not yet plain, because a curly quote in a CSV cell or a JSON string is no quote mark.
pub(super) fn parse(name: &str, text: &str) -> Result<DiceLog> {
    let place = |part| format!("{name}:{}", text[..offset(text, part)].matches('\n').count() + 1);
    let mut found = Rolls::default();
    if let Err(cause) = find_rolls(text, &mut found) {
        let line = plain_text(found.line.trim()).replace('\n', " ");
        let may_be_wrong_column = matches!(cause, Cause::NoRoll | Cause::BadTotal)
            && found.origin.starts_with(" from column ");
        let taken = format!(" (the rolls were taken{})", found.origin);
        let taken = if may_be_wrong_column { taken.as_str() } else { "" };
        bail!("{}: {} {cause}{taken}", place(found.line), quoted(&line));
    }
    let Some(first) = found.rolls.first() else {
        bail!("{name} holds no rolls; write one a line, such as 3-4, or {NAME_COLUMNS}");
    };
    let first_total = || format!("{}: `{}`", place(found.first_line), first.total());
    let first_total = found.has_only_totals().then(first_total);
    let note = found.note().map(|note| format!("{name}: {note}"));
    Ok(DiceLog { rolls: found.rolls, first_total, note })
}

fn find_rolls<'a>(text: &'a str, rolls: &mut Rolls<'a>) -> Result<(), Cause> {
    if let Some(json) = json::after_comments(text) {
        return json::read(json, rolls);
    }
    if let Some(line) = text.lines().find(|line| line.len() > MAX_LINE_BYTES) {
        rolls.line = line;
        return Err(Cause::LongLine);
    }
    match table::find_header(text, rolls)? {
        Some(header) => header.read_rows(text, rolls),
        None => list::read(text, rolls),
    }
}
