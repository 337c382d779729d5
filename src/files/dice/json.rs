//! A log in JSON, rewritten as a sheet or a list for the other readers.

use anyhow::{Result, bail};
use serde_json::{Deserializer, Value};

use super::meaning::ColumnMeaning;
use crate::files::{MEGABYTE, Source};

/// JSON takes many times its own size in memory.
const MOST_MEGABYTES: u64 = 32;

type Fields = serde_json::Map<String, Value>;

/// One line for each item.
pub(super) struct JsonLines {
    pub(super) text: String,
    header_lines: usize,
}

impl JsonLines {
    /// Both count from 1.
    pub(super) fn item_at(&self, line: usize) -> usize {
        line.saturating_sub(self.header_lines).max(1)
    }
}

/// `None` for other text, and for arrays that the list reader can read line by line.
pub(super) fn as_lines(source: &Source) -> Result<Option<JsonLines>> {
    let text = source.text().trim_start();
    let inside = text.trim_start_matches(['[', ' ', '\t', '\n']);
    let has_objects =
        inside.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let has_one_item_a_line = text.starts_with("[\n") || text.starts_with("[[\n");
    if !has_objects && !has_one_item_a_line {
        return Ok(None);
    }
    if text.len() as u64 > MOST_MEGABYTES * MEGABYTE {
        bail!("{} is JSON, which is limited to {MOST_MEGABYTES} MB", source.name());
    }
    let mut items = Vec::new();
    for value in Deserializer::from_str(source.text()).into_iter() {
        match value {
            Ok(value) => collect(value, &mut items).map_err(|cause| source.error(1, cause))?,
            Err(error) if has_objects => {
                return Err(source.error(error.line(), format!("this JSON is broken: {error}")));
            }
            Err(_) => return Ok(None),
        }
    }
    if let Some(Value::Object(first)) = items.first() {
        let keys: Vec<_> = first.keys().map(String::as_str).collect();
        return Ok(Some(JsonLines { text: as_sheet(&keys, &items)?, header_lines: 1 }));
    }
    let lines: Vec<_> = items.iter().map(cell).collect();
    Ok(Some(JsonLines { text: lines.join("\n"), header_lines: 0 }))
}

/// Goes down through sessions and hands to the items that are rolls.
fn collect(value: Value, items: &mut Vec<Value>) -> Result<(), &'static str> {
    match value {
        Value::Array(values) => {
            for value in values {
                let is_flat_list = value.as_array().is_some_and(|list| !list.iter().any(is_nested));
                if is_flat_list {
                    items.push(value);
                } else {
                    collect(value, items)?;
                }
            }
        }
        Value::Object(fields) if has_list_of_rolls(&fields) => {
            for list in lists_of_rolls(fields)?.into_values() {
                collect(list, items)?;
            }
        }
        item => items.push(item),
    }
    Ok(())
}

/// The one field that is named for rolls, or else all that hold any.
fn lists_of_rolls(mut fields: Fields) -> Result<Fields, &'static str> {
    fields.retain(|key, value| holds_rolls(key, value));
    let is_named = |key: &String| ColumnMeaning::of(key).suggests_rolls();
    match fields.keys().filter(|key| is_named(key)).count() {
        0 => {}
        1 => fields.retain(|key, _| is_named(key)),
        _ => return Err("more than one list in this JSON is named for rolls; keep one"),
    }
    Ok(fields)
}

fn has_list_of_rolls(fields: &Fields) -> bool {
    fields.iter().any(|(key, value)| holds_rolls(key, value))
}

fn is_nested(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// A list of rolls, as against the two dice of one or the bets that were on it.
fn holds_rolls(key: &str, value: &Value) -> bool {
    match value {
        Value::Array(values) if ColumnMeaning::of(key).suggests_rolls() => {
            let is_two_numbers = values.len() == 2 && values.iter().all(Value::is_number);
            !is_two_numbers || key.to_lowercase().ends_with("rolls")
        }
        Value::Array(values) => values.iter().any(has_rolls_within),
        Value::Object(fields) => has_list_of_rolls(fields),
        _ => false,
    }
}

fn has_rolls_within(value: &Value) -> bool {
    match value {
        Value::Array(_) => true,
        Value::Object(fields) => {
            has_list_of_rolls(fields)
                || fields.keys().any(|key| ColumnMeaning::of(key) == ColumnMeaning::Dice)
        }
        _ => false,
    }
}

/// The keys are the header. A last, empty column makes a sheet even of one key.
fn as_sheet(keys: &[&str], items: &[Value]) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(keys.iter().chain(&["note"]))?;
    for item in items {
        let mut cells: Vec<_> = keys.iter().map(|key| cell(&item[key])).collect();
        // An item with none of the keys must be refused, not passed over as an empty row.
        if cells.iter().all(String::is_empty) {
            cells.fill(cell(item));
        }
        cells.push(String::new());
        writer.write_record(cells)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.replace(char::is_control, " "),
        other => other.to_string(),
    }
}
