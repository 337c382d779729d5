//! How much to bring: the least whole-dollar bankroll that keeps ruin within a risk.
//!
//! A small sample gives a first guess. From there the search measures one bankroll after another:
//! it leaps until it has one that is enough and one that is not, and then halves the gap.

use std::collections::BTreeMap;
use std::slice;

use anyhow::{Context, Result, ensure};

use super::exact::{self, Effort};
use super::failure::{TrialError, optional};
use super::monitor::Monitor;
use super::sample::{self, Sampling};
use super::statistics::{Basis, Detail, Statistics};
use super::trial::Runner;
use super::{Approach, dice_file};
use crate::engine::{Money, Roll};
use crate::sim::{Experiment, Label};
use crate::strategy::{LineRemark, Scenario};

/// The risks that are shown around the one asked for.
const DEFAULT_RISKS: [f64; 9] = [0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5];
const NEIGHBOURS_EACH_SIDE: usize = 2;

/// Two risks that are this close differ only by rounding.
const SAME_RISK: f64 = 1e-12;

/// A sample can't place a risk that it would meet fewer times than this.
const RUINS_TO_JUDGE: f64 = 20.0;

/// A small sample finds where to start the search.
const ROUGH: Sampling = Sampling { seed: 1, trials: 2000, threads: 1 };
const FIRST_GUESS_UNITS: i64 = 10;

/// The first leap is this part of the guess, and each is so many times the one before.
const FIRST_LEAP_DIVISOR: i64 = 32;
const LEAP_GROWTH: i64 = 4;

/// Ruin can be said to level off only past this many units, and this many times the stops.
const FAR_UNITS: u32 = 100;
const FAR_STOPS: u32 = 10;

/// The chance of ruin has dips, which are deeper the shorter the trials. Below an answer, the
/// search tries as many bankrolls as take this many rolls, in tenths of a unit.
const ROLLS_TO_LOOK_BELOW: u64 = 2400;
const MIN_TRIES_BELOW: u64 = 12;
const MAX_TRIES_BELOW: u64 = 240;
const TRIES_PER_UNIT: i64 = 10;

/// It gives up where ruin passes the risk by more than a dip could undo: twofold in trials of
/// this many rolls, and by less in longer ones.
const ROLLS_OF_A_DIP: f64 = 20.0;
const MIN_DIP: f64 = 1.03;
const DEEPEST_DIP: f64 = 3.0;

const MAX_DOLLARS: i64 = (Money::MAX_TYPED.cents() / 100) as i64;

/// What one risk takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RequiredBankroll {
    /// The chance of ruin that is accepted, from 0 to 1.
    pub(crate) risk: f64,
    /// `None` if no bankroll is enough.
    pub(crate) bankroll: Option<Money>,
    /// That bankroll, or else the largest that was tried.
    pub(crate) tried: Money,
    /// The chance of ruin with it.
    pub(crate) ruin: f64,
    pub(crate) basis: Basis,
}

impl RequiredBankroll {
    /// Whether the sample is too small for a risk like this.
    pub(crate) fn is_rough(&self) -> bool {
        !can_judge(self.basis, self.risk)
    }
}

fn can_judge(basis: Basis, risk: f64) -> bool {
    basis.trials().is_none_or(|trials| trials as f64 * risk >= RUINS_TO_JUDGE)
}

/// The need for the risk that was asked about, and for the usual risks around it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub(crate) label: Label,
    pub(crate) scenario: Scenario,
    pub(crate) need: RequiredBankroll,
    /// In rising order of risk.
    pub(crate) neighbours: Vec<RequiredBankroll>,
    /// The lines that did not work as written, with the bankroll that was found.
    pub(crate) remarks: Vec<LineRemark>,
}

/// `risk` runs from 0 to 1. A cancel is an error.
pub(crate) fn advise(
    experiment: &Experiment,
    risk: f64,
    approach: Approach,
    monitor: &Monitor,
) -> Result<Advice> {
    let mut rough = Search::new(experiment, Measure::Sample(ROUGH), monitor);
    let measure = match approach {
        Approach::Sample(sampling) => Measure::Sample(sampling),
        Approach::Dice(dice) => Measure::Dice(dice),
        Approach::Exact => Measure::Exact(Effort::Full),
    };
    let mut search = Search::new(experiment, measure, monitor);
    let mut guess = |risk: f64, search: &mut Search| match rough.guess(risk) {
        // An error on other dice is none of the file's.
        Err(_) if matches!(measure, Measure::Dice(_)) => search.guess(risk),
        guess => guess,
    };
    let first_guess = guess(risk, &mut search)?;
    let need = search.improve(first_guess)?;
    let remarks = search.figures(dollars(need.tried))?.remarks;
    let mut neighbours = Vec::new();
    for risk in neighbouring(risk) {
        if can_judge(need.basis, risk) {
            // A neighbour that is too much for exact figures doesn't spoil the answer.
            let guess = guess(risk, &mut search)?;
            neighbours.extend(optional(search.improve(guess))?);
        }
    }
    Ok(Advice {
        label: experiment.label.clone(),
        scenario: experiment.scenario,
        need,
        neighbours,
        remarks,
    })
}

/// From a small sample, and so within moments.
pub(crate) fn rough_need(
    experiment: &Experiment,
    risk: f64,
    monitor: &Monitor,
) -> Result<RequiredBankroll> {
    let mut search = Search::new(experiment, Measure::Sample(ROUGH), monitor);
    search.near(risk, dollars(experiment.scenario.bankroll))
}

/// Improves on a rough need: exactly if that is quick, and else with this sample.
pub(super) fn refined_need(
    experiment: &Experiment,
    rough: RequiredBankroll,
    sampling: Sampling,
    monitor: &Monitor,
) -> Result<RequiredBankroll> {
    let exact = Search::new(experiment, Measure::Exact(Effort::Quick), monitor).improve(rough);
    match optional(exact)? {
        Some(need) => Ok(need),
        None => Search::new(experiment, Measure::Sample(sampling), monitor).check(rough),
    }
}

fn neighbouring(risk: f64) -> Vec<f64> {
    let below = DEFAULT_RISKS.partition_point(|&usual| usual < risk - SAME_RISK);
    let above = DEFAULT_RISKS.partition_point(|&usual| usual <= risk + SAME_RISK);
    let lower = &DEFAULT_RISKS[below.saturating_sub(NEIGHBOURS_EACH_SIDE)..below];
    let higher = DEFAULT_RISKS[above..].iter().take(NEIGHBOURS_EACH_SIDE);
    lower.iter().chain(higher).copied().collect()
}

/// Rounded up.
fn dollars(amount: Money) -> i64 {
    (amount.round_up(Money::dollars(1)).cents() / 100) as i64
}

/// How a search finds the chance of ruin.
#[derive(Clone, Copy)]
enum Measure<'a> {
    Sample(Sampling),
    Dice(&'a [Roll]),
    Exact(Effort),
}

impl Measure<'_> {
    /// A cancel is an error.
    fn figures(self, experiment: &Experiment, monitor: &Monitor) -> Result<Statistics> {
        let only = slice::from_ref(experiment);
        let figures = match self {
            Self::Sample(sampling) => {
                sample::figures(only, sampling, Detail::Endings, monitor)?.pop()
            }
            Self::Dice(dice) => dice_file::figures(only, dice)?.pop(),
            Self::Exact(effort) => {
                exact::attempt(&Runner::of(experiment)?, effort, Detail::Endings, monitor)?
            }
        };
        ensure!(!monitor.is_cancelled(), "interrupted");
        figures.context("interrupted")
    }
}

/// Its bankrolls are in whole dollars.
struct Search<'a> {
    /// Its bankroll is the one that was measured last.
    experiment: Experiment,
    measure: Measure<'a>,
    monitor: &'a Monitor,
    /// The chance of ruin for each bankroll tried.
    known: BTreeMap<i64, (f64, Basis)>,
    /// The largest bankroll to try.
    most: i64,
}

impl<'a> Search<'a> {
    fn new(experiment: &Experiment, measure: Measure<'a>, monitor: &'a Monitor) -> Self {
        let experiment = experiment.clone();
        Self { experiment, measure, monitor, known: BTreeMap::new(), most: MAX_DOLLARS }
    }

    fn guess(&mut self, risk: f64) -> Result<RequiredBankroll> {
        self.near(risk, FIRST_GUESS_UNITS * dollars(self.experiment.scenario.unit))
    }

    /// More money can be riskier, since it affords more bets. So this looks on below.
    fn improve(&mut self, rough: RequiredBankroll) -> Result<RequiredBankroll> {
        let risk = rough.risk;
        let mut need = self.check(rough)?;
        while let Some(bankroll) = need.bankroll
            && let Some(less) = self.enough_below(risk, dollars(bankroll))?
        {
            need = self.near(risk, less)?;
        }
        Ok(need)
    }

    /// Searches again from a rough need. If nothing was enough, it goes no higher than that did.
    fn check(&mut self, rough: RequiredBankroll) -> Result<RequiredBankroll> {
        let guess = dollars(rough.tried);
        self.most = if rough.bankroll.is_some() { MAX_DOLLARS } else { guess };
        self.near(rough.risk, guess)
    }

    /// A bankroll that is enough, where a dollar less is not.
    fn near(&mut self, risk: f64, guess: i64) -> Result<RequiredBankroll> {
        let mut enough = guess.clamp(self.lowest(), MAX_DOLLARS);
        let mut too_little = self.lowest() - 1;
        let mut leap = (enough / FIRST_LEAP_DIVISOR).max(1);
        while self.ruin(enough)? > risk {
            if enough >= self.most || self.has_levelled_off(risk, too_little, enough)? {
                return Ok(RequiredBankroll { bankroll: None, ..self.need(risk, enough) });
            }
            too_little = enough;
            enough = (enough + leap).min(MAX_DOLLARS);
            leap *= LEAP_GROWTH;
        }
        // Leaps down from the guess at first, and halves the gap once that is the smaller step.
        while enough - too_little > 1 {
            let middle = (enough - leap).max(too_little.midpoint(enough));
            leap = (leap * LEAP_GROWTH).min(MAX_DOLLARS);
            if self.ruin(middle)? > risk {
                too_little = middle;
            } else {
                enough = middle;
            }
        }
        Ok(self.need(risk, enough))
    }

    /// With no roll limit, more money mostly makes ruin take longer, and the trials with it. So
    /// the search ends where, far past the stops, doubling it did too little to go on.
    fn has_levelled_off(&mut self, risk: f64, smaller: i64, larger: i64) -> Result<bool> {
        let scenario = self.experiment.scenario;
        let farthest_stop = scenario.stop_win.max(scenario.stop_loss).unwrap_or(Money::ZERO);
        let far = scenario.unit.times(FAR_UNITS).max(farthest_stop.times(FAR_STOPS));
        if scenario.rolls.is_some() || smaller < dollars(far) || larger < 2 * smaller {
            return Ok(false);
        }
        let ruin = self.ruin(larger)?;
        let gain = self.ruin(smaller)? - ruin;
        Ok(ruin - 2.0 * gain > risk)
    }

    /// The first bankroll in a dip under this one that is enough, if there is one.
    fn enough_below(&mut self, risk: f64, bankroll: i64) -> Result<Option<i64>> {
        let scenario = self.experiment.scenario;
        let rolls = scenario.rolls.unwrap_or(u64::MAX);
        let tries = (ROLLS_TO_LOOK_BELOW / rolls).clamp(MIN_TRIES_BELOW, MAX_TRIES_BELOW);
        let dip = (1.0 + ROLLS_OF_A_DIP / rolls as f64).clamp(MIN_DIP, DEEPEST_DIP);
        let step = (dollars(scenario.unit) / TRIES_PER_UNIT).max(1);
        for steps in 1..=tries as i64 {
            let less = bankroll - steps * step;
            if less < self.lowest() {
                break;
            }
            let ruin = self.ruin(less)?;
            if ruin <= risk {
                return Ok(Some(less));
            }
            if ruin > risk * dip {
                break;
            }
        }
        Ok(None)
    }

    fn lowest(&self) -> i64 {
        dollars(self.experiment.scenario.rules.minimum)
    }

    fn ruin(&mut self, bankroll: i64) -> Result<f64> {
        if let Some(&(ruin, _)) = self.known.get(&bankroll) {
            return Ok(ruin);
        }
        let figures = self.figures(bankroll)?;
        let ruin = figures.chances.ruin();
        self.known.insert(bankroll, (ruin, figures.basis));
        Ok(ruin)
    }

    fn figures(&mut self, bankroll: i64) -> Result<Statistics> {
        self.experiment.scenario.bankroll = Money::dollars(bankroll);
        self.measure.figures(&self.experiment, self.monitor).map_err(|mut error| {
            if let Some(error) = error.downcast_mut::<TrialError>() {
                error.bankroll = Some(self.experiment.scenario.bankroll);
            }
            error
        })
    }

    /// For a bankroll that has been measured.
    fn need(&self, risk: f64, bankroll: i64) -> RequiredBankroll {
        let (ruin, basis) = self.known[&bankroll];
        let tried = Money::dollars(bankroll);
        RequiredBankroll { risk, bankroll: Some(tried), tried, ruin, basis }
    }
}
