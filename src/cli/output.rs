//! Writes a command's results as lines, JSON or CSV, and its warnings on standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use clap::{ArgMatches, ValueEnum};
use serde::Serialize;
use serde_json::Value;

use super::ascii;
use crate::text::{listed, printable};

/// A pipe has no width, so a report takes the usual one.
const PIPE_WIDTH: usize = 80;
const MIN_WIDTH: usize = 40;

const FORMULA_STARTS: &str = "=+-@#＝＋－＠";

/// Spreadsheets read these in the user's language.
const BOOLEANS: &str =
    "true false wahr falsch vrai faux verdadero falso vero verdadeiro waar onwaar";

/// Any three letters or more of one count as the whole.
const DATE_WORDS: &str = "\
    january february march april may june july august september october november december \
    monday tuesday wednesday thursday friday saturday sunday \
    januar februar märz mai juni juli oktober dezember \
    janvier février mars avril juin juillet août septembre octobre novembre décembre \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre";

/// These may also stand beside the digits of a time, a date or an amount.
const NUMBER_WORDS: &str = "am pm st nd rd th e r rs kr fr zł us usd eur gbp chf cad aud";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    #[default]
    Table,
    Json,
    Csv,
}

impl Format {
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
    Ok(lines.iter().try_for_each(|line| writeln!(out, "{line}"))?)
}

pub(super) fn json(out: &mut dyn Write, value: &impl Serialize) -> Result<()> {
    Ok(writeln!(out, "{}", serde_json::to_string_pretty(value)?)?)
}

pub(super) fn report_csv(out: &mut dyn Write, mut results: Vec<Value>) -> Result<()> {
    keep_as_text(&mut results, "strategy");
    csv(out, &fields(&results[0]), &results)
}

/// Gives the fields of a record that fit in a cell.
pub(super) fn fields(record: &Value) -> Vec<&str> {
    let fields = record.as_object().into_iter().flatten();
    fields.filter(|(_, value)| !value.is_array()).map(|(name, _)| name.as_str()).collect()
}

pub(super) fn csv(out: &mut dyn Write, fields: &[&str], records: &[Value]) -> Result<()> {
    // It goes through a buffer, so that a closed pipe comes back as a plain I/O error.
    let mut writer = csv::Writer::from_writer(Vec::new());
    let cell = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    writer.write_record(fields)?;
    for record in records {
        writer.write_record(fields.iter().map(|&field| cell(&record[field])))?;
    }
    Ok(out.write_all(&writer.into_inner()?)?)
}

pub(super) fn keep_as_text(records: &mut [Value], field: &str) {
    for record in records {
        if let Value::String(text) = &mut record[field] {
            *text = as_text(text);
        }
    }
}

pub(super) fn as_text(text: &str) -> String {
    if would_convert(text) { format!("'{text}") } else { text.to_owned() }
}

/// Whether it would take the text for a formula, an error, a number, a date or a truth value.
fn would_convert(text: &str) -> bool {
    let text = text.trim().to_lowercase();
    let starts_badly = text.starts_with(|c: char| c.is_numeric() || FORMULA_STARTS.contains(c));
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let is_value = text.contains(char::is_numeric) && words.all(may_be_part_of_value);
    starts_badly || is_value || is_in(BOOLEANS, &text)
}

fn may_be_part_of_value(word: &str) -> bool {
    let is_date_word =
        word.len() >= 3 && DATE_WORDS.split(' ').any(|whole| whole.starts_with(word));
    word.is_empty() || is_date_word || is_in(NUMBER_WORDS, word)
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

static WARNS_IN_ASCII: AtomicBool = AtomicBool::new(false);

pub(super) fn warn(message: &str) {
    let mut line = printable(&message.replace('\n', " "));
    if WARNS_IN_ASCII.load(Relaxed) {
        line = ascii::text(&line);
    }
    // Standard error may be gone, and then there is nobody to tell.
    writeln!(io::stderr(), "craps: {line}").ok();
}

pub(super) fn warn_in_ascii() {
    WARNS_IN_ASCII.store(true, Relaxed);
}

/// Takes each flag with whether it was given, and names those that were in one line.
pub(super) fn warn_of_unused(flags: &[(&str, bool)], when: &str) {
    let given: Vec<_> =
        flags.iter().filter(|(_, is_given)| *is_given).map(|(flag, _)| flag).collect();
    if !given.is_empty() {
        let verb = if given.len() == 1 { "has" } else { "have" };
        warn(&format!("{} {verb} no effect {when}", listed(&given)));
    }
}
