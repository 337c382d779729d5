//! How much to bring: the least whole-dollar bankroll that keeps ruin within a risk.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::Approach;
use super::exact::{self, Effort};
use super::figures::{Basis, Figures};
use super::plan::{Entry, Label, Plan};
use super::sample::{Run, Sampling, Watch, on_dice};
use super::trial::Runner;
use crate::engine::Money;

/// The risks that are shown around the one asked for.
const USUAL_RISKS: [f64; 9] = [0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5];
const NEIGHBOURS_EACH_SIDE: usize = 2;

/// A sample can't place a risk that it would meet fewer times than this.
const RUINS_TO_JUDGE: f64 = 20.0;

/// A small sample finds where to start the search.
const ROUGH: Sampling = Sampling { seed: 1, trials: 2000, threads: 1 };

/// The chance of ruin has dips, which are deeper the shorter the trials. Below an answer, the
/// search tries as many bankrolls as take this many rolls, in tenths of a unit.
const ROLLS_TO_LOOK_BELOW: u64 = 2400;
const LEAST_TRIES_BELOW: u64 = 12;

/// It gives up where ruin passes the risk by more than a dip could undo: twofold in trials of
/// this many rolls, and by less in longer ones.
const ROLLS_OF_A_DIP: f64 = 20.0;
const LEAST_DIP: f64 = 1.03;

const MOST_DOLLARS: i64 = (Money::TYPED_LIMIT.cents() / 100) as i64;

/// What one risk takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Need {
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

impl Need {
    /// Whether the sample is too small for a risk like this.
    pub(crate) fn is_rough(&self) -> bool {
        self.basis.trials().is_some_and(|trials| trials as f64 * self.risk < RUINS_TO_JUDGE)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub(crate) label: Label,
    pub(crate) plan: Plan,
    pub(crate) need: Need,
    /// In rising order of risk.
    pub(crate) neighbours: Vec<Need>,
}

/// `risk` runs from 0 to 1. A cancel is an error.
pub(crate) fn advise(
    entry: &Entry,
    risk: f64,
    approach: Approach,
    watch: &Watch,
) -> Result<Advice> {
    let mut rough = Search::rough(entry, watch);
    let mut search = Search::new(entry, |entry| match approach {
        Approach::Sample(sampling) => sampled(entry, sampling, watch),
        Approach::Dice(dice) => Ok(on_dice(entry, dice)?.pop()),
        Approach::Exact => computed(entry, Effort::Full, watch),
    });
    let need = search.improve(rough.guess(risk)?)?;
    let mut neighbours = Vec::new();
    for risk in neighbouring(risk) {
        if !(Need { risk, ..need }).is_rough() {
            // A neighbour that is too much for exact figures doesn't spoil the answer.
            neighbours.extend(search.improve(rough.guess(risk)?).ok());
        }
    }
    Ok(Advice { label: entry.label.clone(), plan: entry.plan, need, neighbours })
}

/// From a small sample, and so within moments.
pub(crate) fn rough_need(entry: &Entry, risk: f64, watch: &Watch) -> Result<Need> {
    let mut search = Search::rough(entry, watch);
    search.near(risk, dollars(entry.plan.bankroll))
}

/// Improves on a rough need: exactly if that is quick, and else with this sample.
pub(super) fn refined_need(
    entry: &Entry,
    rough: Need,
    sampling: Sampling,
    watch: &Watch,
) -> Result<Need> {
    let mut exact = Search::new(entry, |entry| computed(entry, Effort::Quick, watch));
    let mut sample = Search::new(entry, |entry| sampled(entry, sampling, watch));
    let need = exact.improve(rough);
    need.or_else(|_| sample.near_to(rough))
}

fn neighbouring(risk: f64) -> Vec<f64> {
    let below = USUAL_RISKS.partition_point(|&usual| usual < risk - 1e-12);
    let above = USUAL_RISKS.partition_point(|&usual| usual <= risk + 1e-12);
    let lower = &USUAL_RISKS[below.saturating_sub(NEIGHBOURS_EACH_SIDE)..below];
    let higher = USUAL_RISKS[above..].iter().take(NEIGHBOURS_EACH_SIDE);
    lower.iter().chain(higher).copied().collect()
}

fn sampled(entry: &[Entry], sampling: Sampling, watch: &Watch) -> Result<Option<Figures>> {
    let figures = Run::new(entry, sampling, false, watch)?.on_threads()?.pop();
    Ok(figures.filter(|_| !watch.is_cancelled()))
}

fn computed(entry: &[Entry], effort: Effort, watch: &Watch) -> Result<Option<Figures>> {
    exact::attempt(&Runner::for_each(entry)?[0], effort, false, watch)
}

fn dollars(amount: Money) -> i64 {
    (amount.round_up(Money::dollars(1)).cents() / 100) as i64
}

/// Gives the figures of a single entry, or `None` if it is cancelled.
type Measure<'a> = Box<dyn Fn(&[Entry]) -> Result<Option<Figures>> + 'a>;

struct Search<'a> {
    entry: [Entry; 1],
    measure: Measure<'a>,
    /// The chance of ruin for each bankroll tried, in dollars.
    known: BTreeMap<i64, (f64, Basis)>,
    /// The largest bankroll to try.
    most: i64,
}

impl<'a> Search<'a> {
    fn new(entry: &Entry, measure: impl Fn(&[Entry]) -> Result<Option<Figures>> + 'a) -> Self {
        Self {
            entry: [entry.clone()],
            measure: Box::new(measure),
            known: BTreeMap::new(),
            most: MOST_DOLLARS,
        }
    }

    fn rough(entry: &Entry, watch: &'a Watch) -> Self {
        Self::new(entry, |entry| sampled(entry, ROUGH, watch))
    }

    fn guess(&mut self, risk: f64) -> Result<Need> {
        let start = 10 * dollars(self.entry[0].plan.unit);
        self.near(risk, start)
    }

    /// Where a rough search found nothing enough, this only checks the largest that it tried.
    fn near_to(&mut self, rough: Need) -> Result<Need> {
        let guess = dollars(rough.tried);
        self.most = if rough.bankroll.is_some() { MOST_DOLLARS } else { guess };
        self.near(rough.risk, guess)
    }

    /// With no roll limit, more money mostly makes ruin take longer, and the trials with it. So
    /// the search ends where, far past the stops, doubling it did too little to go on.
    fn has_levelled_off(&mut self, risk: f64, smaller: i64, larger: i64) -> Result<bool> {
        let plan = self.entry[0].plan;
        let stops = [plan.stop_win, plan.stop_loss].into_iter().flatten();
        let far = stops.fold(plan.unit.times(100), |far, stop| far.max(stop.times(10)));
        if plan.rolls.is_some() || smaller < dollars(far) || larger < 2 * smaller {
            return Ok(false);
        }
        let ruin = self.ruin(larger)?;
        let gain = self.ruin(smaller)? - ruin;
        Ok(ruin - 2.0 * gain > risk)
    }

    /// A bankroll that is enough, where a dollar less is not.
    fn near(&mut self, risk: f64, guess: i64) -> Result<Need> {
        let mut enough = guess.clamp(self.lowest(), MOST_DOLLARS);
        let mut too_little = self.lowest() - 1;
        let mut leap = (enough / 32).max(1);
        while self.ruin(enough)? > risk {
            if enough >= self.most || self.has_levelled_off(risk, too_little, enough)? {
                return Ok(Need { bankroll: None, ..self.need(risk, enough) });
            }
            too_little = enough;
            enough = (enough + leap).min(MOST_DOLLARS);
            leap *= 4;
        }
        // Leaps down from the guess at first, and halves the gap once that is the smaller step.
        while enough - too_little > 1 {
            let middle = (enough - leap).max(too_little.midpoint(enough));
            leap = (leap * 4).min(MOST_DOLLARS);
            if self.ruin(middle)? > risk {
                too_little = middle;
            } else {
                enough = middle;
            }
        }
        Ok(self.need(risk, enough))
    }

    /// More money can be riskier, since it affords more bets. So this looks on below.
    fn improve(&mut self, rough: Need) -> Result<Need> {
        let risk = rough.risk;
        let mut need = self.near_to(rough)?;
        while let Some(bankroll) = need.bankroll
            && let Some(less) = self.enough_below(risk, dollars(bankroll))?
        {
            need = self.near(risk, less)?;
        }
        Ok(need)
    }

    fn enough_below(&mut self, risk: f64, bankroll: i64) -> Result<Option<i64>> {
        let plan = self.entry[0].plan;
        let rolls = plan.rolls.unwrap_or(u64::MAX).max(10);
        let step = (dollars(plan.unit) / 10).max(1);
        let tries = (ROLLS_TO_LOOK_BELOW / rolls).max(LEAST_TRIES_BELOW) as i64;
        let hopeless = risk * (1.0 + ROLLS_OF_A_DIP / rolls as f64).max(LEAST_DIP);
        let lowest = self.lowest();
        let below = (1..=tries).map(|steps| bankroll - steps * step);
        for less in below.take_while(|&less| less >= lowest) {
            match self.ruin(less)? {
                ruin if ruin <= risk => return Ok(Some(less)),
                ruin if ruin > hopeless => break,
                _ => {}
            }
        }
        Ok(None)
    }

    fn lowest(&self) -> i64 {
        dollars(self.entry[0].plan.rules.minimum)
    }

    fn ruin(&mut self, bankroll: i64) -> Result<f64> {
        if !self.known.contains_key(&bankroll) {
            self.entry[0].plan.bankroll = Money::dollars(bankroll);
            let figures = (self.measure)(&self.entry)?.context("interrupted")?;
            self.known.insert(bankroll, (figures.chances.ruin(), figures.basis));
        }
        Ok(self.known[&bankroll].0)
    }

    fn need(&self, risk: f64, bankroll: i64) -> Need {
        let (ruin, basis) = self.known[&bankroll];
        let tried = Money::dollars(bankroll);
        Need { risk, bankroll: Some(tried), tried, ruin, basis }
    }
}
