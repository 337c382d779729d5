//! Figures without sampling: the probability of every position and bankroll.
//!
//! With a roll limit, `walk` carries the probabilities forward roll by roll. With none, `chain`
//! solves for how often each state is visited. Both follow the cache's steps.

mod budget;
mod chain;
mod equations;
mod ledger;
mod net_chances;
mod refusal;
mod walk;

pub(crate) use equations::{Equations, Flow};

use anyhow::{Result, anyhow, ensure};

use super::cache::{Cache, StepQuery};
use super::failure::{FailedTrial, TrialError};
use super::memory_limit::affordable;
use super::monitor::Monitor;
use super::statistics::{Detail, Statistics};
use super::trial::Runner;
use crate::sim::Experiment;

/// What a cache and the states beside it may each hold.
const MAX_BYTES: usize = 192 << 20;

/// At first the cache gets only this part of that: small enough to fill in a moment, so that a
/// refusal comes at once.
const FIRST_CACHE_DIVISOR: usize = 3;
const QUICK_CACHE_DIVISOR: usize = 64;

/// The rolls that are played to find a trial with an error that is known to be there.
const ROLLS_TO_FIND_ERROR: u64 = 10_000_000;

/// The rolls that are played to find an error that lies beyond the states that there is room for.
const ROLLS_BEFORE_REFUSAL: u64 = 10_000;

/// How hard to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    /// No more than someone at a screen would wait for.
    Quick,
    /// Only as far as it takes to tell whether `Full` would be refused.
    Probe,
    Full,
}

/// Why there are no figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum NoFigures {
    TooLarge,
    /// A probe ended with no sign that it is too large.
    Promising,
    /// Some trials go on for ever.
    Endless,
    /// Some trials meet an error of the strategy.
    Failed,
    Cancelled,
}

/// How far an attempt got.
struct AttemptResult {
    figures: Result<Statistics, NoFigures>,
    /// How many bankrolls it had to tell apart, for a refusal to name.
    bankrolls: usize,
}

/// The limits of one attempt.
#[derive(Clone, Copy)]
struct Attempt<'a> {
    effort: Effort,
    bytes: usize,
    detail: Detail,
    monitor: &'a Monitor,
}

/// There are none after a cancel.
pub(super) fn figures(
    experiments: &[Experiment],
    detail: Detail,
    monitor: &Monitor,
) -> Result<Vec<Statistics>> {
    let runners = Runner::all(experiments)?;
    // No experiment is worked at for long while a later one may still be refused.
    let first_effort = if runners.len() == 1 { Effort::Full } else { Effort::Probe };
    let mut first_tries = Vec::new();
    for runner in &runners {
        first_tries.push(attempt(runner, first_effort, detail, monitor)?);
    }
    let mut all = Vec::new();
    for (runner, figures) in runners.iter().zip(first_tries) {
        match figures {
            Some(figures) => all.push(figures),
            None => all.extend(attempt(runner, Effort::Full, detail, monitor)?),
        }
    }
    if monitor.is_cancelled() {
        return Ok(Vec::new());
    }
    let first = all.first().map_or(0.0, |figures| figures.net.mean);
    for figures in &mut all {
        figures.difference.mean = figures.net.mean - first;
    }
    Ok(all)
}

/// `None` if it was cancelled, or if a probe wasn't enough.
pub(super) fn attempt(
    runner: &Runner,
    effort: Effort,
    detail: Detail,
    monitor: &Monitor,
) -> Result<Option<Statistics>> {
    ensure!(
        runner.scenario.rolls.is_some() || runner.scenario.stop_win.is_some(),
        "--exact with --rolls none needs a --stop-win, or else the bankroll has no bound"
    );
    let attempt = Attempt { effort, bytes: affordable(MAX_BYTES), detail, monitor };
    let mut cache = Cache::new(runner, attempt.first_cache_bytes());
    let outcome = match runner.scenario.rolls {
        Some(_) => walk::solve(&mut cache, attempt),
        None => chain::solve(&mut cache, attempt),
    };
    if let Some(error) = cache.position.error.take() {
        let example = TrialError::search(runner, ROLLS_TO_FIND_ERROR, monitor);
        return Err(example.unwrap_or(TrialError::new(runner, *error, FailedTrial::Rare)).into());
    }
    match outcome.figures {
        Ok(figures) => Ok(Some(figures)),
        Err(NoFigures::Promising | NoFigures::Cancelled | NoFigures::Failed) => Ok(None),
        Err(NoFigures::TooLarge) => match TrialError::search(runner, ROLLS_BEFORE_REFUSAL, monitor)
        {
            Some(error) => Err(error.into()),
            None => Err(refusal::explained(&cache, outcome.bankrolls)),
        },
        Err(NoFigures::Endless) => {
            Err(anyhow!("some trials of {} would never end; give --rolls a number", runner.label))
        }
    }
}

/// The index of the step that answers a query. An error stays in the cache's position.
fn step_index(cache: &mut Cache, query: StepQuery) -> Result<usize, NoFigures> {
    let index = cache.find_or_learn(query).ok_or(NoFigures::TooLarge)?;
    if cache.position.error.is_some() { Err(NoFigures::Failed) } else { Ok(index) }
}

/// How many chances fit in half of so many bytes.
fn room_for_chances(bytes: usize) -> usize {
    bytes / 2 / size_of::<f64>()
}

impl Attempt<'_> {
    fn first_cache_bytes(&self) -> usize {
        match self.effort {
            Effort::Quick => self.bytes / QUICK_CACHE_DIVISOR,
            Effort::Probe | Effort::Full => self.bytes / FIRST_CACHE_DIVISOR,
        }
    }

    fn check_cancelled(&self) -> Result<(), NoFigures> {
        if self.monitor.is_cancelled() { Err(NoFigures::Cancelled) } else { Ok(()) }
    }
}
