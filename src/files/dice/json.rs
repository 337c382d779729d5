//! A log in JSON, rewritten as a table or a list for the other readers.

use anyhow::{Result, bail};
use serde_json::{Deserializer, Value};

use super::names::Name;
use crate::files::Source;

/// JSON takes many times its own size in memory.
const SIZE_LIMIT: usize = 32 << 20;

/// One line for each item.
pub(super) struct Lines {
    pub(super) text: String,
    pub(super) header_lines: usize,
}

/// `None` for other text, and for arrays that the list reader can read line by line.
pub(super) fn as_lines(source: &Source) -> Result<Option<Lines>> {
    let text = source.text().trim_start();
    let inside = text.trim_start_matches(['[', ' ', '\t', '\n']);
    let has_objects =
        inside.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let is_spread = text.starts_with("[\n") || text.starts_with("[[\n");
    if !has_objects && !is_spread {
        return Ok(None);
    }
    if text.len() > SIZE_LIMIT {
        bail!("{} is JSON, which is limited to {} MB", source.name(), SIZE_LIMIT >> 20);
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
    Ok(Some(match items.first() {
        Some(Value::Object(_)) => table(&items)?,
        _ => {
            let lines: Vec<_> = items.iter().map(cell).collect();
            Lines { text: lines.join("\n"), header_lines: 0 }
        }
    }))
}

/// Goes down through sessions and hands to the items that are rolls.
fn collect(value: Value, items: &mut Vec<Value>) -> Result<(), &'static str> {
    match value {
        Value::Array(values) => {
            for value in values {
                match &value {
                    Value::Array(inner) if !inner.iter().any(is_nested) => items.push(value),
                    _ => collect(value, items)?,
                }
            }
        }
        Value::Object(fields) if fields.iter().any(|(key, value)| holds_rolls(key, value)) => {
            let mut lists: Vec<_> =
                fields.into_iter().filter(|(key, value)| holds_rolls(key, value)).collect();
            if lists.iter().any(|(key, _)| Name::of(key).is_promising()) {
                lists.retain(|(key, _)| Name::of(key).is_promising());
                if lists.len() > 1 {
                    return Err("more than one list in this JSON is named for rolls; keep one");
                }
            }
            for (_, list) in lists {
                collect(list, items)?;
            }
        }
        item => items.push(item),
    }
    Ok(())
}

fn is_nested(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// A list of rolls, as against the two dice of one or the bets that were on it.
fn holds_rolls(key: &str, value: &Value) -> bool {
    let is_named = Name::of(key).is_promising();
    match value {
        Value::Array(values) if is_named => {
            values.len() != 2 || !values.iter().all(Value::is_number) || key.ends_with("olls")
        }
        Value::Array(values) => values.iter().any(has_rolls_within),
        Value::Object(fields) => fields.iter().any(|(key, value)| holds_rolls(key, value)),
        _ => false,
    }
}

fn has_rolls_within(value: &Value) -> bool {
    let is_roll =
        |(key, value): (&String, &Value)| Name::of(key) == Name::Dice || holds_rolls(key, value);
    value.is_array() || value.as_object().is_some_and(|fields| fields.iter().any(is_roll))
}

/// The first item's keys are the header. A last, empty column makes even one key a table.
fn table(items: &[Value]) -> Result<Lines> {
    let keys: Vec<_> = items[0].as_object().into_iter().flat_map(|fields| fields.keys()).collect();
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(keys.iter().map(|key| key.as_str()).chain(["note"]))?;
    for item in items {
        let cells: Vec<_> = keys.iter().map(|key| cell(&item[key])).collect();
        // An item with none of the keys must be refused, not passed over as an empty row.
        let is_strange = cells.iter().all(String::is_empty);
        let cells = if is_strange { vec![cell(item); keys.len()] } else { cells };
        writer.write_record(cells.iter().map(String::as_str).chain([""]))?;
    }
    Ok(Lines { text: String::from_utf8(writer.into_inner()?)?, header_lines: 1 })
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.replace(char::is_control, " "),
        other => other.to_string(),
    }
}
