//! The terms of a trial: as someone asks for them, and with the defaults filled in.

use anyhow::{Result, ensure};

use crate::engine::{Money, Rules};
use crate::text::{self, grouped};

/// A busy table keeps this pace.
pub(crate) const ROLLS_AN_HOUR: u64 = 100;

const DEFAULT_UNIT: Money = Money::dollars(10);
const DEFAULT_BANKROLL_UNITS: u32 = 100;
const DEFAULT_ROLLS: u64 = 200;
const MAX_HOURS: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scenario {
    pub(crate) rules: Rules,
    pub(crate) bankroll: Money,
    pub(crate) unit: Money,
    /// With `None`, betting goes on until a stop, ruin or the end of a dice file.
    pub(crate) rolls: Option<u64>,
    pub(crate) pace: u64,
    pub(crate) stop_win: Option<Money>,
    pub(crate) stop_loss: Option<Money>,
}

impl Scenario {
    /// Gives two hours at a table, with a bankroll of a hundred units.
    pub(crate) fn usual(rules: Rules) -> Self {
        let most = rules.maximum.unwrap_or(Money::MAX_TYPED);
        let unit = DEFAULT_UNIT.clamp(rules.minimum, most);
        Self {
            rules,
            bankroll: unit.times(DEFAULT_BANKROLL_UNITS).min(Money::MAX_TYPED),
            unit,
            rolls: Some(DEFAULT_ROLLS),
            pace: ROLLS_AN_HOUR,
            stop_win: None,
            stop_loss: None,
        }
    }

    pub(crate) fn checked(self) -> Result<Self> {
        let Self { bankroll, unit, .. } = self;
        let minimum = self.rules.minimum;
        ensure!(unit >= minimum, "the unit, {unit}, is under the table minimum of {minimum}");
        ensure!(
            bankroll >= minimum,
            "the bankroll, {bankroll}, is under the table minimum of {minimum}"
        );
        ensure!(bankroll <= Money::MAX_TYPED, "the bankroll is limited to {}", Money::MAX_TYPED);
        if let Some(maximum) = self.rules.maximum {
            ensure!(unit <= maximum, "the unit, {unit}, is over the table maximum of {maximum}");
        }
        ensure!(
            self.stop_win != Some(Money::ZERO) && self.stop_loss != Some(Money::ZERO),
            "a stop must be more than $0.00"
        );
        Ok(self)
    }

    pub(crate) fn hours_for(&self, rolls: f64) -> f64 {
        rolls / self.pace as f64
    }

    pub(crate) fn is_bust(&self, net: Money) -> bool {
        self.bankroll + net < self.rules.minimum
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Length {
    Rolls(u64),
    Hours(f64),
    Unlimited,
}

impl Length {
    pub(crate) fn parse_rolls(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::Unlimited);
        }
        text::count(text).map(Self::Rolls).map_err(|allowed| allowed + ", or `none`")
    }

    /// Reads `4`, `2.5`, `2,5`, `2:30` or `4h`.
    pub(crate) fn parse_hours(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase();
        let suffixes = ["hours", "hour", "hrs", "hr", "h"];
        let number = suffixes.iter().find_map(|suffix| text.strip_suffix(suffix));
        let number = number.unwrap_or(&text).trim();
        match number_of_hours(number) {
            Some(hours) if hours > 0.0 && hours <= MAX_HOURS => Ok(Self::Hours(hours)),
            _ => {
                let most = grouped(MAX_HOURS as u64);
                Err(format!("it must be hours, such as 4, 2.5 or 2:30, over 0 and at most {most}"))
            }
        }
    }

    fn rolls(self, pace: u64) -> Result<Option<u64>> {
        match self {
            Self::Rolls(rolls) => Ok(Some(rolls)),
            Self::Unlimited => Ok(None),
            Self::Hours(hours) => {
                let rolls = (hours * pace as f64).round() as u64;
                ensure!(rolls > 0, "{hours} hours at {pace} rolls an hour is less than one roll");
                Ok(Some(rolls))
            }
        }
    }
}

fn number_of_hours(text: &str) -> Option<f64> {
    if let Some((hours, minutes)) = text.split_once(':') {
        let past = minutes.parse::<u8>().ok().filter(|&past| minutes.len() == 2 && past < 60)?;
        return Some(f64::from(hours.parse::<u32>().ok()?) + f64::from(past) / 60.0);
    }
    // The comma in `1,000` marks thousands, and the one in `2,5` is a decimal point.
    let has_thousands = text.split_once(',').is_some_and(|(_, rest)| rest.len() >= 3);
    if has_thousands {
        return text::count(text).ok().map(|hours| hours as f64);
    }
    text.replace(',', ".").parse().ok()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    pub(crate) rules: Rules,
    pub(crate) bankroll: Option<Money>,
    pub(crate) unit: Option<Money>,
    pub(crate) length: Option<Length>,
    pub(crate) pace: Option<u64>,
    pub(crate) stop_win: Option<Money>,
    pub(crate) stop_loss: Option<Money>,
}

impl Settings {
    pub(crate) fn scenario(&self) -> Result<Scenario> {
        let usual = Scenario::usual(self.rules.checked()?);
        let pace = self.pace.unwrap_or(usual.pace);
        let rolls = match self.length {
            Some(length) => length.rolls(pace)?,
            None => usual.rolls,
        };
        let scenario = Scenario {
            rules: self.rules,
            bankroll: self.bankroll.unwrap_or(usual.bankroll),
            unit: self.unit.unwrap_or(usual.unit),
            rolls,
            pace,
            stop_win: self.stop_win,
            stop_loss: self.stop_loss,
        };
        scenario.checked()
    }
}
