//! Figures without sampling: the probability of every position and bankroll.
//!
//! With a roll limit, `walk` carries the probabilities forward roll by roll. With none, `chain`
//! solves for how often each state is visited. Both follow the cache's steps, and this folder
//! imports nothing of `sample` or `report`.

mod attempt;
mod chain;
mod equations;
mod ledger;
mod refusal;
mod walk;

pub(crate) use equations::{Equations, Flow};

use anyhow::{Result, anyhow, ensure};

use self::attempt::{Attempt, NoFigures};
use super::cache::Cache;
use super::experiment::Experiment;
use super::failure::{FailedTrial, TrialError};
use super::monitor::Monitor;
use super::statistics::{Detail, Statistics};
use super::trial::Runner;

pub(super) use attempt::Effort;

/// So many rolls are played to find a trial with an error that is known to be there.
const ROLLS_TO_FIND_ERROR: u64 = 10_000_000;

/// An error may lie beyond the states that there is room for, so some rolls come before a refusal.
const ROLLS_BEFORE_REFUSAL: u64 = 10_000;

/// Gives no figures after a cancel.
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

/// Gives `None` if it was cancelled, or if a probe found no reason to refuse.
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
    let attempt = Attempt::new(effort, detail, monitor);
    let mut cache = Cache::new(runner, attempt.first_cache_bytes());
    let solve = if runner.scenario.rolls.is_some() { walk::solve } else { chain::solve };
    let mut bankrolls = 0;
    let figures = solve(&mut cache, attempt, &mut bankrolls);
    if let Some(error) = cache.position.error.take() {
        let example = TrialError::search(runner, ROLLS_TO_FIND_ERROR, monitor);
        return Err(example.unwrap_or(TrialError::new(runner, *error, FailedTrial::Rare)).into());
    }
    match figures {
        Ok(figures) => Ok(Some(figures)),
        Err(NoFigures::Stopped) => Ok(None),
        Err(NoFigures::TooLarge) => {
            let error = TrialError::search(runner, ROLLS_BEFORE_REFUSAL, monitor);
            Err(error.map_or_else(|| refusal::explained(&cache, bankrolls), Into::into))
        }
        Err(NoFigures::Endless) => {
            Err(anyhow!("some trials of {} would never end; give --rolls a number", runner.label))
        }
    }
}
