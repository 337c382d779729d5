//! House rules by name or from a TOML file.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Error, Result, bail};
use toml::{Spanned, Value};

use super::{SMALL_FILE, Source, plain_text};
use crate::engine::Rules;
use crate::text::{printable, quoted, suggestion};

/// This is far more than there are rules.
const MAX_LINES: usize = 1000;

const PRESETS: [(&str, &str); 6] = [
    ("vegas", include_str!("../../assets/rules/vegas.toml")),
    ("reno", include_str!("../../assets/rules/reno.toml")),
    ("atlantic-city", include_str!("../../assets/rules/atlantic-city.toml")),
    ("tight", include_str!("../../assets/rules/tight.toml")),
    ("strip", include_str!("../../assets/rules/strip.toml")),
    ("crapless", include_str!("../../assets/rules/crapless.toml")),
];

/// Loads a preset, or else a file, which is looked for in `folder` before the current one.
pub(crate) fn load(name: &str, folder: &Path) -> Result<Rules> {
    let key = name.to_lowercase().replace([' ', '_'], "-");
    if let Some((name, text)) = PRESETS.iter().find(|(preset, _)| *preset == key) {
        return parse(&Source::new(name, text)?);
    }
    for path in [folder.join(name), name.into()] {
        if path.exists() {
            return parse(&Source::read(&path, SMALL_FILE)?);
        }
    }
    let names = PRESETS.map(|(name, _)| name);
    let hint = suggestion(name, names);
    bail!(
        "{} is not a rule file or a preset{hint}; the presets are {}",
        quoted(name),
        names.join(", ")
    )
}

/// The default comes first.
pub(crate) fn presets() -> Vec<(&'static str, Rules)> {
    let mut presets = Vec::new();
    for (name, _) in PRESETS {
        if let Ok(rules) = load(name, Path::new("")) {
            presets.push((name, rules));
        }
    }
    presets
}

pub(crate) fn preset_name(rules: &Rules) -> Option<&'static str> {
    presets().into_iter().find(|(_, preset)| preset == rules).map(|(name, _)| name)
}

pub(crate) fn name(rules: &Rules) -> &'static str {
    preset_name(rules).unwrap_or("custom")
}

/// Applies some `KEY=VALUE` settings. Of two for one key, the later counts.
pub(crate) fn changed(mut rules: Rules, settings: &[String]) -> Result<Rules> {
    for setting in settings {
        let setting = plain_text(setting);
        let Some((key, value)) = setting.split_once('=') else {
            bail!("{} needs a key and a value, as in odds=10", quoted(&setting));
        };
        rules = rules.with_unchecked_limits(key, unquoted(value))?;
    }
    Ok(rules.checked()?)
}

pub(super) fn unquoted(text: &str) -> &str {
    text.trim_matches([' ', '\t', '"', '\''])
}

pub(crate) fn parse(source: &Source) -> Result<Rules> {
    let text = source.text().to_ascii_lowercase();
    if let Some((line, _)) = source.lines().nth(MAX_LINES) {
        let cause = format!("a rule file is limited to {MAX_LINES} lines, apart from comments");
        return Err(source.error(line, cause));
    }
    let table: BTreeMap<Spanned<String>, Spanned<Value>> =
        toml::from_str(&text).map_err(|error| syntax_error(source, &error))?;
    if table.is_empty() {
        bail!(
            "{} sets no rule; write one such as `minimum = 10`, or use the preset `vegas`",
            source.name()
        );
    }
    // They are set in the file's order, so that the first bad line is the one named.
    let mut settings: Vec<_> = table.iter().collect();
    settings.sort_by_key(|(key, _)| key.span().start);
    let mut builder = Builder::from(Rules::default());
    for (key, value) in settings {
        // As a float, `5.000` would be five, and may have meant five thousand.
        let value = match value.get_ref() {
            Value::Float(_) => text[value.span()].replace('_', ""),
            value => written(value),
        };
        builder.set(source, line_at(&text, key.span().start), key.get_ref(), &value)?;
    }
    builder.finish(source)
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

fn syntax_error(source: &Source, error: &toml::de::Error) -> Error {
    let offset = error.span().map_or(0, |span| span.start);
    let number = line_at(source.text().trim_end(), offset);
    let line = source.lines().find(|&(other, _)| other == number).map_or("", |(_, line)| line);
    source.error(number, syntax_cause(line, error.message()))
}

/// Says why a line is not TOML, in the terms of the rules where it is close enough to tell.
fn syntax_cause(line: &str, toml_says: &str) -> String {
    let is_value = |value: &str| {
        toml::from_str::<toml::Table>(&format!("key = {value}").to_lowercase()).is_ok()
    };
    match line.split_once('=').map(|(key, value)| (key.trim(), value.trim())) {
        Some((key, value)) if !is_value(value) && !value.contains(['"', '\'']) => {
            match Rules::default().with_unchecked_limits(key, value) {
                Ok(_) => printable(&format!("this value needs quotes: {key} = \"{value}\"")),
                Err(error) => error.to_string(),
            }
        }
        _ => printable(&format!("{toml_says}; write each rule once, as `minimum = 10`")),
    }
}

fn written(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => number.to_string(),
        Value::Boolean(flag) => flag.to_string(),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(written).collect::<Vec<_>>().join(", "))
        }
        Value::Datetime(_) | Value::Table(_) => format!("a {}", value.type_str()),
    }
}

/// Rules under construction from numbered lines.
pub(super) struct Builder {
    rules: Rules,
    /// Where the limits began to contradict each other. A later line may fix that.
    conflict_line: Option<usize>,
}

impl From<Rules> for Builder {
    fn from(rules: Rules) -> Self {
        Self { rules, conflict_line: None }
    }
}

impl Builder {
    pub(super) fn set(
        &mut self,
        source: &Source,
        line: usize,
        key: &str,
        value: &str,
    ) -> Result<()> {
        self.rules = self
            .rules
            .with_unchecked_limits(key, value)
            .map_err(|error| source.error(line, error))?;
        if self.rules.checked().is_ok() {
            self.conflict_line = None;
        } else {
            self.conflict_line.get_or_insert(line);
        }
        Ok(())
    }

    pub(super) fn finish(self, source: &Source) -> Result<Rules> {
        self.rules.checked().map_err(|error| source.error(self.conflict_line.unwrap_or(1), error))
    }
}
