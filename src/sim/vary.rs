//! `--vary NAME=A,B,C`: the same strategies under several values of a setting.

use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use super::experiment::{Experiment, Label};
use crate::engine::{RULES, Rule};
use crate::files::house;
use crate::strategy::{Length, Settings, Strategy};
use crate::text::{count, grouped, printable, quoted, suggestion};

const MAX_COMBINATIONS: usize = 1000;

const FLAGS: [&str; 8] =
    ["rules", "bankroll", "unit", "rolls", "hours", "pace", "stop-win", "stop-loss"];

fn set_flag(flag: &str, text: &str, settings: &mut Settings) -> Result<()> {
    let stop = (!text.eq_ignore_ascii_case("none")).then(|| text.parse()).transpose();
    match flag {
        "rules" => settings.rules = house::load(text, Path::new(""))?,
        "bankroll" => settings.bankroll = Some(text.parse()?),
        "unit" => settings.unit = Some(text.parse()?),
        "rolls" => settings.length = Some(Length::parse_rolls(text).map_err(Error::msg)?),
        "hours" => settings.length = Some(Length::parse_hours(text).map_err(Error::msg)?),
        "pace" => settings.pace = Some(count(text).map_err(Error::msg)?),
        "stop-win" => settings.stop_win = stop?,
        "stop-loss" => settings.stop_loss = stop?,
        _ => bail!("{} can't be varied", quoted(flag)),
    }
    Ok(())
}

/// What is varied. They are applied in this order, so single rules go on top of a house.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Varied {
    Flag(&'static str),
    Rule(&'static str),
    Counter(String),
}

impl Varied {
    /// Reads a name such as `unit`, or one that says its kind, such as `counter.unit`.
    fn named(name: &str, strategies: &[Strategy]) -> Result<Self> {
        let (kind, bare) = name.split_once('.').unwrap_or(("", name));
        let counters: Vec<_> = strategies.iter().flat_map(Strategy::counter_names).collect();
        let flag = FLAGS.into_iter().find(|&flag| flag == bare.replace(['_', ' '], "-"));
        let rule = Rule::named(&bare.replace(['-', ' '], "_")).ok();
        let counter = counters.iter().find(|counter| counter.to_lowercase() == bare);
        let mut meanings = Vec::from_iter(flag.map(Self::Flag));
        meanings.extend(rule.map(|rule| Self::Rule(rule.key)));
        meanings.extend(counter.map(|&counter| Self::Counter(counter.to_owned())));
        meanings.retain(|meaning| meaning.full_name().starts_with(kind));
        match &meanings[..] {
            [] => Err(unknown(name, bare, counters)),
            [only] => Ok(only.clone()),
            [one, other, ..] => bail!(
                "{} could be two things; write {} or {}",
                quoted(name),
                one.full_name(),
                other.full_name()
            ),
        }
    }

    fn full_name(&self) -> String {
        match self {
            Self::Flag(flag) => format!("flag.{flag}"),
            Self::Rule(key) => format!("rule.{key}"),
            Self::Counter(name) => format!("counter.{name}"),
        }
    }
}

fn unknown(name: &str, bare: &str, counters: Vec<&str>) -> Error {
    if ["seed", "dice", "trials"].contains(&bare) {
        return anyhow!("every result is on the same dice, so {} can't be varied", quoted(bare));
    }
    let mut known = counters;
    known.extend(FLAGS);
    known.extend(RULES.iter().map(|rule| rule.key));
    anyhow!(
        "{} is not a house rule, a counter of these strategies or one of {}{}",
        quoted(name),
        FLAGS.join(", "),
        suggestion(bare, known)
    )
}

#[derive(Clone, Debug)]
pub(crate) struct Variation {
    name: String,
    varied: Varied,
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
            varied: Varied::named(&name, strategies).with_context(context)?,
            values: split_values(values).with_context(context)?,
            name,
        })
    }

    /// Gives the flag that it takes the place of, without the dashes.
    pub(crate) fn flag(&self) -> Option<&'static str> {
        match self.varied {
            Varied::Flag(flag) => Some(flag),
            _ => None,
        }
    }
}

/// Splits at the commas that are not within a list such as `[24, 249, 999]`.
fn split_values(text: &str) -> Result<Vec<String>> {
    let mut is_in_list = false;
    let is_separator = |c: char| {
        match c {
            '[' => is_in_list = true,
            ']' => is_in_list = false,
            _ => {}
        }
        c == ',' && !is_in_list
    };
    let values: Vec<_> = text.split(is_separator).map(|value| printable(value.trim())).collect();
    for value in &values {
        ensure!(!value.is_empty(), "a value is missing");
        // This is what is left of `1,000` or `1,050` after the split.
        let is_thousands = value.starts_with('0')
            && value.get(..3).is_some_and(|digits| digits.bytes().all(|c| c.is_ascii_digit()));
        ensure!(!is_thousands, "commas separate the values, so write 1000 for 1,000");
    }
    Ok(values)
}

/// Gives each strategy under each combination of values. The last variation changes fastest.
/// `rule_changes` go on top of each house that `rules` is varied over.
pub(crate) fn experiments(
    strategies: &[Strategy],
    settings: Settings,
    rule_changes: &[String],
    variations: &[Variation],
) -> Result<Vec<Experiment>> {
    let combinations = combinations(variations)?;
    let mut experiments = Vec::new();
    for strategy in strategies {
        for combination in &combinations {
            experiments.push(experiment(strategy.clone(), settings, rule_changes, combination)?);
        }
    }
    Ok(experiments)
}

type Chosen<'a> = (&'a Variation, &'a str);

fn combinations(variations: &[Variation]) -> Result<Vec<Vec<Chosen<'_>>>> {
    let mut combinations: Vec<Vec<Chosen>> = vec![Vec::new()];
    for (index, variation) in variations.iter().enumerate() {
        let is_repeated = variations[..index].iter().any(|other| other.varied == variation.varied);
        ensure!(
            !is_repeated,
            "--vary has {} twice; give all its values in one",
            quoted(&variation.name)
        );
        ensure!(
            combinations.len() * variation.values.len() <= MAX_COMBINATIONS,
            "--vary is limited to {} combinations of values",
            grouped(MAX_COMBINATIONS as u64)
        );
        let mut longer = Vec::new();
        for start in &combinations {
            for value in &variation.values {
                longer.push([&start[..], &[(variation, value.as_str())]].concat());
            }
        }
        combinations = longer;
    }
    Ok(combinations)
}

fn experiment(
    mut strategy: Strategy,
    mut settings: Settings,
    rule_changes: &[String],
    combination: &[Chosen],
) -> Result<Experiment> {
    let named = |&(variation, value): &Chosen| (variation.name.clone(), value.to_owned());
    let label =
        Label { strategy: strategy.name.clone(), varied: combination.iter().map(named).collect() };
    let mut in_order = combination.to_vec();
    in_order.sort_by_key(|&(variation, _)| &variation.varied);
    for (variation, value) in in_order {
        let context = || format!("--vary {}", quoted(&format!("{}={value}", variation.name)));
        match &variation.varied {
            Varied::Flag(flag) => set_flag(flag, value, &mut settings).with_context(context)?,
            Varied::Rule(key) => {
                settings.rules =
                    settings.rules.with_unchecked_limits(key, value).with_context(context)?;
            }
            Varied::Counter(name) => {
                strategy =
                    strategy.with_counter(name, value).with_context(context)?.unwrap_or(strategy);
            }
        }
        if variation.varied == Varied::Flag("rules") {
            settings.rules = house::changed(settings.rules, rule_changes).with_context(context)?;
        }
    }
    let scenario = match (settings.scenario(), label.variation()) {
        (Err(error), Some(variation)) => bail!("with {variation}, {error}"),
        (scenario, _) => scenario?,
    };
    Ok(Experiment { label, strategy, scenario })
}
