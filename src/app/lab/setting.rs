//! The settings of an evening that the Lab screen can change.

use anyhow::{Context, Result, anyhow, ensure};

use crate::app::selection::cycled;
use crate::engine::{Money, Rules};
use crate::files::house;
use crate::strategy::{Length, Scenario, Settings};
use crate::text::{quoted, suggestion};

/// A watched trial is replayed whole within one key, so it can't be endless.
const MAX_HOURS: u64 = 100;

const HALF_HOUR_STEPS: [u64; 12] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 48, 100, 200];

/// The usual amounts are these, times a power of ten.
const CENT_STEPS: [i128; 6] = [100, 150, 200, 250, 300, 500];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Setting {
    #[default]
    Bankroll,
    Unit,
    Hours,
    StopWin,
    StopLoss,
    Table,
}

impl Setting {
    pub(crate) const ALL: [Self; 6] =
        [Self::Bankroll, Self::Unit, Self::Hours, Self::StopWin, Self::StopLoss, Self::Table];

    pub(super) fn stepped(
        self,
        mut scenario: Scenario,
        step: isize,
        tables: &[Rules],
    ) -> Result<Scenario> {
        match self {
            Self::Bankroll => scenario.bankroll = next_amount(scenario.bankroll, step),
            Self::Unit => scenario.unit = next_unit(scenario.unit, step, &scenario.rules),
            Self::Hours => {
                let usual = HALF_HOUR_STEPS.map(|halves| halves * scenario.pace / 2);
                scenario.rolls = scenario.rolls.map(|rolls| next_of(usual, rolls, step));
            }
            Self::StopWin => scenario.stop_win = next_stop(scenario.stop_win, step, &scenario),
            Self::StopLoss => scenario.stop_loss = next_stop(scenario.stop_loss, step, &scenario),
            Self::Table => scenario = at_table(scenario, cycled(tables, scenario.rules, step)),
        }
        checked(scenario)
    }

    pub(super) fn typed(self, mut scenario: Scenario, text: &str) -> Result<Scenario> {
        match self {
            Self::Bankroll => scenario.bankroll = text.parse()?,
            Self::Unit => scenario.unit = text.parse()?,
            Self::Hours => {
                let length = Length::parse_hours(text).ok();
                let length = length.context("type hours, such as 4, 2.5 or 2:30")?;
                scenario.rolls =
                    Settings { length: Some(length), ..Settings::default() }.scenario()?.rolls;
            }
            Self::StopWin => scenario.stop_win = typed_stop(text)?,
            Self::StopLoss => scenario.stop_loss = typed_stop(text)?,
            Self::Table => scenario = at_table(scenario, preset(text)?),
        }
        checked(scenario)
    }
}

/// Refuses what the lab refuses, and an evening too long for this screen.
pub(crate) fn checked(scenario: Scenario) -> Result<Scenario> {
    ensure!(
        scenario.rolls.is_some_and(|rolls| rolls <= MAX_HOURS * scenario.pace),
        "this screen plays up to {MAX_HOURS} hours; `craps simulate` plays more"
    );
    scenario.checked()
}

pub(super) fn at_table(scenario: Scenario, rules: Rules) -> Scenario {
    let bankroll = scenario.bankroll.min(Money::MAX_TYPED).max(rules.minimum);
    Scenario { rules, bankroll, unit: within_limits(scenario.unit, &rules), ..scenario }
}

pub(super) fn within_limits(unit: Money, rules: &Rules) -> Money {
    unit.min(rules.maximum.unwrap_or(Money::MAX_TYPED)).max(rules.minimum)
}

pub(super) fn next_unit(unit: Money, step: isize, rules: &Rules) -> Money {
    within_limits(next_amount(unit, step), rules)
}

fn next_amount(amount: Money, step: isize) -> Money {
    let cents = (0..=12).flat_map(|power| CENT_STEPS.map(|cents| cents * 10_i128.pow(power)));
    let whole_dollars = cents.filter(|cents| cents % 100 == 0).map(Money::from_cents);
    next_of(whole_dollars.filter(|&usual| usual <= Money::MAX_TYPED), amount, step)
}

/// The least stop is five units, and a step down from it turns the stop off.
fn next_stop(stop: Option<Money>, step: isize, scenario: &Scenario) -> Option<Money> {
    let least = scenario.unit.times(5).min(Money::MAX_TYPED);
    match stop {
        None => (step > 0).then_some(least),
        Some(stop) if step < 0 && stop <= least => None,
        Some(stop) => Some(next_amount(stop, step)),
    }
}

/// The usual values must rise. Past either end, the value stays as it is.
fn next_of<T: Ord + Copy>(usual: impl IntoIterator<Item = T>, now: T, step: isize) -> T {
    let mut usual = usual.into_iter();
    let next = match step {
        1.. => usual.find(|&value| value > now),
        _ => usual.take_while(|&value| value < now).last(),
    };
    next.unwrap_or(now)
}

fn typed_stop(text: &str) -> Result<Option<Money>> {
    if ["none", "no", "off"].iter().any(|word| text.eq_ignore_ascii_case(word)) {
        return Ok(None);
    }
    let amount: Money = text.parse()?;
    Ok((!amount.is_zero()).then_some(amount))
}

fn preset(text: &str) -> Result<Rules> {
    let wanted = text.to_lowercase().replace([' ', '_'], "-");
    let presets = house::presets();
    let found = presets.iter().find(|(name, _)| *name == wanted);
    found.map(|&(_, rules)| rules).ok_or_else(|| {
        let hint = suggestion(&wanted, presets.iter().map(|&(name, _)| name));
        anyhow!("there is no table called {}{hint}", quoted(text))
    })
}
