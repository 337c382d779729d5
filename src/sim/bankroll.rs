//! How much to bring: the least sum that covers every bet of a strategy in most evenings.
//!
//! Each evening is played once with ample cash, and notes the most that it ever needed. The sum
//! for any risk is a quantile of those needs.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, ensure};

use super::approach::{Approach, play_dice};
use super::dice::TrialDice;
use super::exact::{self, Effort};
use super::experiment::{Experiment, Label};
use super::failure::optional;
use super::monitor::Monitor;
use super::sample::{Batches, Extreme, Sampler, Sampling, trial_length};
use super::statistics::{Basis, Detail};
use super::trial::{Ending, Runner, Trial};
use crate::engine::Money;
use crate::strategy::{LineRemark, Notes, Scenario, Skip};

/// No bankroll can be larger.
const AMPLE_CASH: Money = Money::MAX_TYPED;

const DEFAULT_RISKS: [f64; 9] = [0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5];
const NEIGHBOURS_EACH_SIDE: usize = 2;

const SAME_RISK: f64 = 1e-12;

/// A sample can't place a risk that it would meet in fewer trials than this.
const MIN_SHORT_TRIALS: f64 = 20.0;

/// These trials are played again from smaller bankrolls, to see whether their bets change.
const REPLAYED_TRIALS: u64 = 100;
const MAX_REPLAYED_ROLLS: usize = 1000;

/// Exact figures start from the answer of this sample, which is seldom off by a fiftieth.
const FIRST_GUESS: Sampling = Sampling { seed: 1, trials: 10_000, threads: 1 };
const GUESS_ERROR_DIVISOR: i64 = 50;

/// With no roll limit, the first budget is this many units, or this many times the stop-win.
const FIRST_BUDGET_UNITS: u32 = 200;
const FIRST_BUDGET_GOALS: u32 = 20;

/// The need of a trial that the table's limit ended, which no sum would have saved.
const UNLIMITED: i64 = i64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoSum {
    /// The bets depend on the cash, so each bankroll makes another strategy of it.
    FollowsCash,
    /// The table's limit ends more evenings than the risk allows.
    TableLimit,
    /// This much is too little, and more helps too little to go on.
    MoreThan(Money),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RequiredBankroll {
    /// The chance of running short that is accepted, from 0 to 1.
    pub(crate) risk: f64,
    pub(crate) bankroll: Result<Money, NoSum>,
    /// The chance of running short with that sum, or with the most if no sum is enough. It is
    /// unknown for bets that follow the cash.
    pub(crate) chance_short: Option<f64>,
    pub(crate) basis: Basis,
}

impl RequiredBankroll {
    pub(crate) fn is_rough(&self) -> bool {
        self.basis.trials().is_some_and(|trials| trials as f64 * self.risk < MIN_SHORT_TRIALS)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub(crate) label: Label,
    pub(crate) scenario: Scenario,
    pub(crate) need: RequiredBankroll,
    pub(crate) neighbours: Vec<RequiredBankroll>,
    /// The lines that did not work as written, even with ample cash.
    pub(crate) remarks: Vec<LineRemark>,
}

/// Finds how much to bring for a risk from 0 to 1.
///
/// A sample adds its trials to the monitor's count as it plays them. A cancel is an error.
pub(crate) fn advise(
    experiment: &Experiment,
    risk: f64,
    approach: Approach,
    monitor: &Monitor,
) -> Result<Advice> {
    let mut runner = with_bankroll(experiment, AMPLE_CASH)?;
    let (label, scenario) = (experiment.label.clone(), experiment.scenario);
    if follows_cash(experiment, &runner, approach)? {
        let basis = Basis::Sample { trials: 0, rolls: 0 };
        let bankroll = Err(NoSum::FollowsCash);
        let need = RequiredBankroll { risk, bankroll, chance_short: None, basis };
        return Ok(Advice { label, scenario, need, neighbours: Vec::new(), remarks: Vec::new() });
    }
    let needs = match approach {
        Approach::Sample(sampling) => sample_far_enough(&mut runner, risk, sampling, monitor)?,
        Approach::Exact => sample_far_enough(&mut runner, risk, FIRST_GUESS, monitor)?,
        Approach::Dice(dice) => {
            let (trial, position) = play_dice(&mut runner, dice)?;
            let mut needs = Needs { notes: position.notes, ..Needs::default() };
            needs.count(&trial);
            needs
        }
    };
    let budget = runner.budget.map_or(dollars(AMPLE_CASH), dollars);
    let mut need_for = |risk| {
        let sampled = needs.required(risk, budget, runner.scenario.rules.minimum);
        match approach {
            Approach::Exact => exactly(&mut runner, sampled, budget, monitor),
            _ => Ok((sampled, runner.program.remarks(&needs.notes))),
        }
    };
    let (need, remarks) = need_for(risk)?;
    let mut neighbours = Vec::new();
    for risk in neighbouring(risk) {
        // A neighbour that is too much for exact figures doesn't spoil the answer.
        neighbours.extend(optional(need_for(risk))?.map(|(need, _)| need));
    }
    neighbours.retain(|neighbour| !neighbour.is_rough());
    ensure!(!monitor.is_cancelled(), "interrupted");
    Ok(Advice { label, scenario, need, neighbours, remarks })
}

fn with_bankroll(experiment: &Experiment, bankroll: Money) -> Result<Runner> {
    let scenario = Scenario { bankroll: bankroll.min(AMPLE_CASH), ..experiment.scenario };
    Runner::of(&Experiment { scenario, ..experiment.clone() })
}

/// Whether trials bet otherwise than with ample cash, from a bankroll that covers their needs.
fn follows_cash(experiment: &Experiment, ample: &Runner, approach: Approach) -> Result<bool> {
    let seeded = |seed, number| TrialDice::new(seed, number).take(MAX_REPLAYED_ROLLS);
    let play = |runner: &Runner, number| {
        let (trial, position) = match approach {
            Approach::Dice(dice) => runner.play(dice.iter().copied()),
            _ => runner.play(seeded(FIRST_GUESS.seed, number)),
        };
        (trial, position.bet_totals)
    };
    let count = if matches!(approach, Approach::Dice(_)) { 1 } else { REPLAYED_TRIALS };
    let originals: Vec<_> = (1..=count).map(|number| play(ample, number)).collect();
    let mut needs: Vec<_> = originals.iter().map(|(trial, _)| trial.need).collect();
    needs.sort_unstable();
    let median = needs[needs.len() / 2];
    let largest = needs[needs.len() - 1];
    // The minimum is added so that no trial ends early for being bust.
    let Scenario { rules, bankroll, .. } = experiment.scenario;
    for (covered, spare) in [(median, rules.minimum), (largest, bankroll)] {
        let smaller = with_bankroll(experiment, Money::from_cents(covered.into()) + spare)?;
        for (number, original) in (1..).zip(&originals) {
            if original.0.need <= covered && play(&smaller, number) != *original {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// How many trials had each need, in whole dollars.
#[derive(Default)]
struct Needs {
    counts: BTreeMap<i64, u64>,
    rolls: u64,
    notes: Notes,
}

impl Needs {
    fn count(&mut self, trial: &Trial) {
        let need = match trial.ending {
            Some(Ending::TableLimit | Ending::Blocked) => UNLIMITED,
            _ => dollars(Money::from_cents(trial.need.into())),
        };
        *self.counts.entry(need).or_default() += 1;
        self.rolls += trial.rolls;
    }

    fn merged(mut self, other: Self) -> Self {
        for (need, count) in other.counts {
            *self.counts.entry(need).or_default() += count;
        }
        self.rolls += other.rolls;
        self.notes.merge(&other.notes);
        self
    }

    fn trials(&self) -> u64 {
        self.counts.values().sum()
    }

    fn chance_over(&self, sum: i64) -> f64 {
        let short: u64 = self.counts.range(sum + 1..).map(|(_, count)| count).sum();
        short as f64 / self.trials() as f64
    }

    /// No trial was followed past the budget, and no bankroll is under the minimum.
    fn required(&self, risk: f64, budget: i64, minimum: Money) -> RequiredBankroll {
        let trials = self.trials();
        let mut may_run_short = (trials as f64 * (risk + SAME_RISK)) as u64;
        let mut sum = 0;
        for (&need, &count) in self.counts.iter().rev() {
            sum = need.max(dollars(minimum));
            match may_run_short.checked_sub(count) {
                Some(fewer) => may_run_short = fewer,
                None => break,
            }
        }
        let bankroll = match sum {
            UNLIMITED => Err(NoSum::TableLimit),
            _ if sum > budget => Err(NoSum::MoreThan(Money::dollars(budget))),
            _ => Ok(Money::dollars(sum)),
        };
        let chance_short = Some(self.chance_over(sum.min(budget)));
        let basis = Basis::Sample { trials, rolls: self.rolls };
        RequiredBankroll { risk, bankroll, chance_short, basis }
    }
}

/// With no roll limit and no stop-loss, a losing trial would never end. So it is followed only up
/// to a budget, which is doubled for as long as that could bring the chance within the risk.
fn sample_far_enough(
    runner: &mut Runner,
    risk: f64,
    sampling: Sampling,
    monitor: &Monitor,
) -> Result<Needs> {
    let Scenario { rolls, stop_loss, stop_win, unit, .. } = runner.scenario;
    if rolls.is_some() || stop_loss.is_some() {
        return sample(runner, sampling, monitor);
    }
    let goal = stop_win.unwrap_or(Money::ZERO);
    let mut budget = unit.times(FIRST_BUDGET_UNITS).max(goal.times(FIRST_BUDGET_GOALS));
    loop {
        runner.budget = Some(budget.min(AMPLE_CASH));
        let needs = sample(runner, sampling, monitor)?;
        let short = needs.chance_over(dollars(budget));
        let last_gain = needs.chance_over(dollars(budget) / 2) - short;
        if short <= risk || short - 2.0 * last_gain > risk || budget >= AMPLE_CASH {
            return Ok(needs);
        }
        budget = budget.times(2);
    }
}

fn sample(runner: &Runner, sampling: Sampling, monitor: &Monitor) -> Result<Needs> {
    let batches = Batches::new(sampling, trial_length(runner, sampling, monitor)?, monitor);
    let parts = batches.on_threads(|cache_bytes| {
        let mut sampler = Sampler::new(runner, cache_bytes, sampling.seed, &[], monitor);
        let mut needs = Needs::default();
        while let Some(numbers) = batches.take()
            && let Some(batch) = sampler.play(numbers, Extreme::Need)?
        {
            batch.trials.iter().for_each(|trial| needs.count(trial));
            monitor.trials_done.fetch_add(batch.trials.len() as u64, Relaxed);
        }
        needs.notes.merge(sampler.notes());
        Ok(needs)
    })?;
    ensure!(!monitor.is_cancelled(), "interrupted");
    Ok(parts.into_iter().fold(Needs::default(), Needs::merged))
}

/// Exact figures keep no trial's history, so they give the chance of running short for one budget
/// at a time. That chance never rises with the budget, so the sampled sum is corrected by bisection.
fn exactly(
    runner: &mut Runner,
    sampled: RequiredBankroll,
    most: i64,
    monitor: &Monitor,
) -> Result<(RequiredBankroll, Vec<LineRemark>)> {
    let risk = sampled.risk;
    let mut too_little = dollars(runner.scenario.rules.minimum) - 1;
    let mut enough = None;
    let mut sum = sampled.bankroll.map_or(most, dollars);
    let mut leap = (sum / GUESS_ERROR_DIVISOR).max(1);
    loop {
        runner.budget = Some(Money::dollars(sum));
        let figures = exact::attempt(runner, Effort::Full, Detail::Totals, monitor)?;
        let figures = figures.context("interrupted")?;
        let at_limit = figures.chances.ruin();
        let short = figures.skips[Skip::Cash as usize] + at_limit;
        let answer = |bankroll| {
            let basis = figures.basis;
            (RequiredBankroll { risk, bankroll, chance_short: Some(short), basis }, figures.remarks)
        };
        if short <= risk {
            enough = Some((sum, answer(Ok(Money::dollars(sum)))));
        } else if at_limit > risk {
            return Ok(answer(Err(NoSum::TableLimit)));
        } else if sum == most {
            return Ok(answer(Err(NoSum::MoreThan(Money::dollars(most)))));
        } else {
            too_little = sum;
        }
        sum = match &enough {
            Some((least, answer)) if least - too_little == 1 => return Ok(answer.clone()),
            Some((least, _)) => too_little.midpoint(*least).max(least - leap),
            None => (sum + leap).min(most),
        };
        leap = (leap * 2).min(most);
    }
}

fn neighbouring(risk: f64) -> Vec<f64> {
    let below = DEFAULT_RISKS.partition_point(|&usual| usual < risk - SAME_RISK);
    let above = DEFAULT_RISKS.partition_point(|&usual| usual <= risk + SAME_RISK);
    let lower = &DEFAULT_RISKS[below.saturating_sub(NEIGHBOURS_EACH_SIDE)..below];
    let higher = DEFAULT_RISKS[above..].iter().take(NEIGHBOURS_EACH_SIDE);
    lower.iter().chain(higher).copied().collect()
}

fn dollars(amount: Money) -> i64 {
    (amount.round_up(Money::dollars(1)).cents() / 100) as i64
}
