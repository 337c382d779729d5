//! `--vary NAME=A,B,C`: the same strategies under several values of a setting.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::Strategy;
use super::plan::{Entry, Label, Length, Settings};
use crate::engine::{Money, RULES, Rule};
use crate::files::house;
use crate::words::{count, grouped, printable, quoted, suggestion};

/// The most combinations of values.
const MOST_VARIANTS: usize = 1000;

type SetFlag = fn(&mut Settings, &str) -> Result<()>;

/// The flags that can be varied. `rules` is first, so that single rules are set on top of it.
const FLAGS: [(&str, SetFlag); 8] = [
    ("rules", |to, text| house::load(text, Path::new("")).map(|rules| to.rules = rules)),
    ("bankroll", |to, text| amount(text).map(|amount| to.bankroll = Some(amount))),
    ("unit", |to, text| amount(text).map(|amount| to.unit = Some(amount))),
    ("rolls", |to, text| read(Length::parse_rolls(text)).map(|length| to.length = Some(length))),
    ("hours", |to, text| read(Length::parse_hours(text)).map(|length| to.length = Some(length))),
    ("pace", |to, text| read(count(text)).map(|pace| to.pace = Some(pace))),
    ("stop-win", |to, text| stop(text).map(|stop| to.stop_win = stop)),
    ("stop-loss", |to, text| stop(text).map(|stop| to.stop_loss = stop)),
];

fn read<T>(result: Result<T, String>) -> Result<T> {
    result.map_err(anyhow::Error::msg)
}

fn amount(text: &str) -> Result<Money> {
    Ok(text.parse()?)
}

fn stop(text: &str) -> Result<Option<Money>> {
    if text.eq_ignore_ascii_case("none") { Ok(None) } else { amount(text).map(Some) }
}

/// What is varied. Variations are applied in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    /// Its place in [`FLAGS`].
    Flag(usize),
    Rule(&'static str),
    Counter(String),
}

impl Subject {
    /// Its name, in the form that can mean nothing else.
    fn full_name(&self) -> String {
        match self {
            Self::Flag(index) => format!("flag.{}", FLAGS[*index].0),
            Self::Rule(key) => format!("rule.{key}"),
            Self::Counter(name) => format!("counter.{name}"),
        }
    }
}

/// One setting, and the values to try.
#[derive(Clone, Debug)]
pub(crate) struct Variation {
    name: String,
    subject: Subject,
    values: Vec<String>,
}

impl Variation {
    pub(crate) fn parse(text: &str, strategies: &[Strategy]) -> Result<Self> {
        let context = || format!("--vary {}", quoted(text));
        let (name, values) = text
            .split_once('=')
            .context("write a name and its values, as in --vary unit=5,10,25")
            .with_context(context)?;
        let name = printable(name.trim().trim_start_matches("--")).to_lowercase();
        Ok(Self {
            subject: subject(&name, strategies).with_context(context)?,
            values: split_values(values).with_context(context)?,
            name,
        })
    }

    /// The flag that it takes the place of, without the dashes.
    pub(crate) fn flag(&self) -> Option<&'static str> {
        match self.subject {
            Subject::Flag(index) => Some(FLAGS[index].0),
            _ => None,
        }
    }

    fn apply(&self, value: &str, settings: &mut Settings, strategy: &mut Strategy) -> Result<()> {
        match &self.subject {
            Subject::Flag(index) => FLAGS[*index].1(settings, value)?,
            Subject::Rule(key) => {
                settings.rules = settings.rules.with_unchecked_limits(key, value)?
            }
            Subject::Counter(name) => {
                if let Some(changed) = strategy.with_counter(name, value)? {
                    *strategy = changed;
                }
            }
        }
        Ok(())
    }
}

fn subject(name: &str, strategies: &[Strategy]) -> Result<Subject> {
    let (kind, bare) = name.split_once('.').unwrap_or(("", name));
    let counters = || strategies.iter().flat_map(Strategy::counter_names);
    let flag = FLAGS.iter().position(|&(flag, _)| flag == bare.replace(['_', ' '], "-"));
    let rule = Rule::named(&bare.replace(['-', ' '], "_")).ok();
    let counter = counters().find(|counter| counter.to_lowercase() == bare);
    let meanings = [
        flag.map(Subject::Flag),
        rule.map(|rule| Subject::Rule(rule.key)),
        counter.map(|name| Subject::Counter(name.to_owned())),
    ];
    let is_meant = |subject: &Subject| subject.full_name().starts_with(kind);
    match &meanings.into_iter().flatten().filter(is_meant).collect::<Vec<_>>()[..] {
        [only] => Ok(only.clone()),
        [one, other, ..] => bail!(
            "{} could be two things; write {} or {}",
            quoted(name),
            one.full_name(),
            other.full_name()
        ),
        [] if ["seed", "dice", "trials"].contains(&bare) => {
            bail!("every result is on the same dice, so {} can't be varied", quoted(bare))
        }
        [] => {
            let flags = FLAGS.map(|(flag, _)| flag);
            let known = flags.into_iter().chain(RULES.iter().map(|rule| rule.key));
            let hint = suggestion(bare, counters().chain(known.map(|name| -> &str { name })));
            Err(anyhow!(
                "{} is not a house rule, a counter of these strategies or one of {}{hint}",
                quoted(name),
                flags.join(", ")
            ))
        }
    }
}

/// Splits at the commas that are not within a list such as `[24, 249, 999]`.
fn split_values(text: &str) -> Result<Vec<String>> {
    let mut is_in_list = false;
    let is_separator = |c: char| {
        is_in_list = (is_in_list || c == '[') && c != ']';
        c == ',' && !is_in_list
    };
    let values: Vec<_> = text.split(is_separator).map(|value| printable(value.trim())).collect();
    for value in &values {
        ensure!(!value.is_empty(), "a value is missing");
        let is_thousands = value.starts_with('0')
            && value.get(..3).is_some_and(|digits| digits.bytes().all(|c| c.is_ascii_digit()));
        ensure!(!is_thousands, "commas separate the values, so write 1000 for 1,000");
    }
    Ok(values)
}

/// Each strategy under each combination of values. The last variation changes fastest.
/// `rule_changes` go on top of each house that `rules` is varied over.
pub(crate) fn entries(
    strategies: &[Strategy],
    settings: Settings,
    rule_changes: &[String],
    variations: &[Variation],
) -> Result<Vec<Entry>> {
    let mut combinations: Vec<Vec<(&Variation, &str)>> = vec![Vec::new()];
    for (index, variation) in variations.iter().enumerate() {
        let is_repeated =
            variations[..index].iter().any(|other| other.subject == variation.subject);
        ensure!(
            !is_repeated,
            "--vary has {} twice; give all its values in one",
            quoted(&variation.name)
        );
        ensure!(
            combinations.len() * variation.values.len() <= MOST_VARIANTS,
            "--vary is limited to {} combinations of values",
            grouped(MOST_VARIANTS as u64)
        );
        let mut longer = Vec::new();
        for start in &combinations {
            for value in &variation.values {
                longer.push([&start[..], &[(variation, value.as_str())]].concat());
            }
        }
        combinations = longer;
    }
    let mut entries = Vec::new();
    for strategy in strategies {
        for combination in &combinations {
            entries.push(entry(strategy.clone(), settings, rule_changes, combination)?);
        }
    }
    Ok(entries)
}

fn entry(
    mut strategy: Strategy,
    mut settings: Settings,
    rule_changes: &[String],
    combination: &[(&Variation, &str)],
) -> Result<Entry> {
    let named =
        |&(variation, value): &(&Variation, &str)| (variation.name.clone(), value.to_owned());
    let label =
        Label { strategy: strategy.name.clone(), varied: combination.iter().map(named).collect() };
    let mut in_order = combination.to_vec();
    in_order.sort_by_key(|&(variation, _)| &variation.subject);
    for (variation, value) in in_order {
        let context = || format!("--vary {}", quoted(&format!("{}={value}", variation.name)));
        variation.apply(value, &mut settings, &mut strategy).with_context(context)?;
        if variation.flag() == Some("rules") {
            settings.rules = house::changed(settings.rules, rule_changes).with_context(context)?;
        }
    }
    let plan = match settings.plan() {
        Err(error) if !combination.is_empty() => bail!("with {}, {error}", label.variation()),
        plan => plan?,
    };
    Ok(Entry { label, strategy, plan })
}
