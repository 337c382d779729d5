//! The most odds on the line that a bankroll carries for some hours.
//!
//! The plan, the coach, the course and the card all take their advice on odds from here.

use anyhow::Result;

use crate::engine::{Money, Rules};
use crate::sim::{self, Experiment, Monitor, Statistics};
use crate::strategy::{self, Length, Settings, Strategy};

pub(crate) const DEFAULT_RISK: f64 = 0.05;
pub(crate) const DEFAULT_HOURS: f64 = 3.0;

const COMMON_MINIMUMS: [i64; 9] = [100, 50, 25, 20, 15, 10, 5, 3, 1];

/// A shorter night is looked for to the nearest such part of an hour.
const HOURS_STEP: f64 = 0.25;

/// A way to bet the table minimum, which is one of the built-in strategies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    LineAlone,
    SingleOdds,
    DoubleOdds,
    FullOdds,
    /// It is only for comparison.
    PlaceSixAndEight,
}

impl Way {
    /// The ways on the line come first, from the least odds to the most.
    pub(crate) const ALL: [Self; 5] = [
        Self::LineAlone,
        Self::SingleOdds,
        Self::DoubleOdds,
        Self::FullOdds,
        Self::PlaceSixAndEight,
    ];

    pub(crate) fn load(self) -> Result<Strategy> {
        strategy::load(&format!("built-in:{}", self.strategy()))
    }

    pub(crate) fn strategy(self) -> &'static str {
        match self {
            Self::LineAlone => "pass",
            Self::SingleOdds => "pass-odds-1x",
            Self::DoubleOdds => "pass-odds-2x",
            Self::FullOdds => "pass-odds",
            Self::PlaceSixAndEight => "place-6-8",
        }
    }

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::LineAlone => "Pass line",
            Self::SingleOdds => "  with single odds",
            Self::DoubleOdds => "  with double odds",
            Self::FullOdds => "  with full odds",
            Self::PlaceSixAndEight => "Place 6 and 8",
        }
    }

    /// It completes "take …".
    pub(crate) fn odds(self) -> &'static str {
        match self {
            Self::LineAlone | Self::PlaceSixAndEight => "no odds",
            Self::SingleOdds => "single odds",
            Self::DoubleOdds => "double odds",
            Self::FullOdds => "full odds",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Night {
    pub(crate) rules: Rules,
    pub(crate) bankroll: Money,
    pub(crate) hours: f64,
    /// The chance of not lasting that is accepted, from 0 to 1.
    pub(crate) risk: f64,
}

#[derive(Debug)]
pub(crate) struct Lasting {
    pub(crate) night: Night,
    pub(crate) results: Vec<(Way, Statistics)>,
    /// There is none if even the line alone doesn't last.
    pub(crate) recommended: Option<Way>,
    /// If nothing lasts, the line alone would for these hours, or at this minimum.
    pub(crate) shorter_hours: Option<f64>,
    pub(crate) lower_minimum: Option<Money>,
}

impl Night {
    pub(crate) fn most_odds(self, monitor: &Monitor) -> Result<Option<Way>> {
        self.most_odds_by(|way| Ok(self.statistics(way, monitor)?.chances.ruin()))
    }

    fn most_odds_by(self, ruin: impl Fn(Way) -> Result<f64>) -> Result<Option<Way>> {
        for way in Way::ALL.into_iter().rev().filter(|&way| way != Way::PlaceSixAndEight) {
            if ruin(way)? <= self.risk {
                return Ok(Some(way));
            }
        }
        Ok(None)
    }

    pub(super) fn compare(self, monitor: &Monitor) -> Result<Lasting> {
        let result = |way| Ok((way, self.statistics(way, monitor)?));
        let results: Vec<_> = Way::ALL.into_iter().map(result).collect::<Result<_>>()?;
        let recommended = self.most_odds_by(|way| Ok(results[way as usize].1.chances.ruin()))?;
        let (shorter_hours, lower_minimum) = match recommended {
            Some(_) => (None, None),
            None => (self.longest_hours(monitor)?, self.highest_minimum(monitor)?),
        };
        Ok(Lasting { night: self, results, recommended, shorter_hours, lower_minimum })
    }

    fn lasts(self, way: Way, monitor: &Monitor) -> Result<bool> {
        Ok(self.statistics(way, monitor)?.chances.ruin() <= self.risk)
    }

    fn statistics(self, way: Way, monitor: &Monitor) -> Result<Statistics> {
        let settings = Settings {
            rules: self.rules,
            bankroll: Some(self.bankroll),
            unit: Some(self.rules.minimum),
            length: Some(Length::Hours(self.hours)),
            ..Settings::default()
        };
        sim::quick_statistics(&Experiment::new(way.load()?, settings.scenario()?), monitor)
    }

    /// A longer night never lasts more often, so the search can halve.
    fn longest_hours(self, monitor: &Monitor) -> Result<Option<f64>> {
        let hours = |steps: u64| steps as f64 * HOURS_STEP;
        let (mut lasting, mut too_long) = (0, (self.hours / HOURS_STEP).ceil() as u64);
        while too_long - lasting > 1 {
            let middle = lasting.midpoint(too_long);
            if (Self { hours: hours(middle), ..self }).lasts(Way::LineAlone, monitor)? {
                lasting = middle;
            } else {
                too_long = middle;
            }
        }
        Ok((lasting > 0).then(|| hours(lasting)))
    }

    fn highest_minimum(self, monitor: &Monitor) -> Result<Option<Money>> {
        let lower = COMMON_MINIMUMS.map(Money::dollars).into_iter();
        for minimum in lower.filter(|&minimum| minimum < self.rules.minimum) {
            let mut cheaper = self;
            cheaper.rules.minimum = minimum;
            if cheaper.lasts(Way::LineAlone, monitor)? {
                return Ok(Some(minimum));
            }
        }
        Ok(None)
    }
}
