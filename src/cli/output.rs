//! Records as JSON or CSV, and warnings.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;
use clap::{ArgMatches, ValueEnum};
use serde_json::Value;

use super::{ascii, spreadsheet};
use crate::words::printable;

static WARNS_IN_ASCII: AtomicBool = AtomicBool::new(false);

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
        match (options.try_get_one("format"), options.try_get_one("json")) {
            (_, Ok(Some(true))) => Self::Json,
            (Ok(Some(&format)), _) => format,
            _ => Self::Table,
        }
    }
}

/// Writes one line to standard error, which may be gone.
pub(super) fn warn(message: &str) {
    let mut line = printable(&message.replace('\n', " "));
    if WARNS_IN_ASCII.load(Relaxed) {
        line = ascii::text(&line);
    }
    writeln!(io::stderr(), "craps: {line}").ok();
}

pub(super) fn warn_in_ascii() {
    WARNS_IN_ASCII.store(true, Relaxed);
}

pub(super) fn lines(out: &mut dyn Write, lines: &[String]) -> Result<()> {
    Ok(lines.iter().try_for_each(|line| writeln!(out, "{line}"))?)
}

pub(super) fn json(out: &mut dyn Write, value: &Value) -> Result<()> {
    Ok(writeln!(out, "{value:#}")?)
}

/// The fields of a record that fit in a cell.
pub(super) fn fields(record: &Value) -> Vec<&str> {
    let fields = record.as_object().into_iter().flatten();
    fields.filter(|(_, value)| !value.is_array()).map(|(name, _)| name.as_str()).collect()
}

pub(super) fn csv(out: &mut dyn Write, fields: &[&str], records: &[Value]) -> Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(fields)?;
    for record in records {
        writer.write_record(fields.iter().map(|&field| match &record[field] {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        }))?;
    }
    Ok(out.write_all(&writer.into_inner()?)?)
}

/// Marks a field of the user's own words as text, where a spreadsheet would take them for a
/// formula, a number or a date.
pub(super) fn keep_as_text(records: &mut [Value], field: &str) {
    for record in records {
        if let Value::String(text) = &mut record[field]
            && spreadsheet::would_convert(text)
        {
            text.insert(0, '\'');
        }
    }
}
