//! Writes a command's results as lines, JSON or CSV.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use clap::{ArgMatches, ValueEnum};
use serde::Serialize;
use serde_json::Value;

use super::spreadsheet;

/// A pipe has no width, so a report takes the usual one.
const PIPE_WIDTH: usize = 80;
const MIN_WIDTH: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    #[default]
    Table,
    Json,
    Csv,
}

impl Format {
    /// What the subcommand's `--format` or `--json` asks for, if it has either.
    pub(super) fn chosen(matches: &ArgMatches) -> Self {
        let Some((_, options)) = matches.subcommand() else {
            return Self::Table;
        };
        if let Ok(Some(true)) = options.try_get_one("json") {
            return Self::Json;
        }
        match options.try_get_one("format") {
            Ok(Some(&format)) => format,
            _ => Self::Table,
        }
    }
}

/// Gives `None` if the output doesn't go to a terminal that knows its size.
pub(super) fn terminal_width() -> Option<usize> {
    if !io::stdout().is_terminal() {
        return None;
    }
    let (columns, _) = crossterm::terminal::size().ok()?;
    (columns > 0).then_some(usize::from(columns).max(MIN_WIDTH))
}

pub(super) fn report_width() -> usize {
    terminal_width().unwrap_or(PIPE_WIDTH)
}

pub(super) fn lines(out: &mut dyn Write, lines: &[String]) -> Result<()> {
    for line in lines {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

pub(super) fn json(out: &mut dyn Write, value: &impl Serialize) -> Result<()> {
    Ok(writeln!(out, "{}", serde_json::to_string_pretty(value)?)?)
}

/// Each result is a row, without its lists.
pub(super) fn report_csv(out: &mut dyn Write, results: &[impl Serialize]) -> Result<()> {
    let mut rows = results.iter().map(serde_json::to_value).collect::<Result<Vec<_>, _>>()?;
    keep_as_text(&mut rows, "strategy");
    csv(out, &fields(&rows[0]), &rows)
}

/// Gives the fields of a record that fit in a cell.
pub(super) fn fields(record: &Value) -> Vec<&str> {
    let mut fields = Vec::new();
    for (name, value) in record.as_object().into_iter().flatten() {
        if !value.is_array() {
            fields.push(name.as_str());
        }
    }
    fields
}

pub(super) fn csv(out: &mut dyn Write, fields: &[&str], records: &[Value]) -> Result<()> {
    // It goes through a buffer, so that a closed pipe comes back as a plain I/O error.
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(fields)?;
    for record in records {
        writer.write_record(fields.iter().map(|&field| cell(&record[field])))?;
    }
    Ok(out.write_all(&writer.into_inner()?)?)
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Keeps a field of the user's own words as text in a spreadsheet.
pub(super) fn keep_as_text(records: &mut [Value], field: &str) {
    for record in records {
        if let Value::String(text) = &mut record[field] {
            *text = spreadsheet::as_text(text);
        }
    }
}
