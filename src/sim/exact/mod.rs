//! Figures without sampling: the probability of every position and bankroll.
//!
//! With a roll limit, `walk` carries the probabilities forward roll by roll. With none, `chain`
//! solves for how often each state is visited. Both follow the cache's steps, and this folder
//! imports nothing of `sample` or `report`.

mod attempt;
mod chain;
mod equations;
mod ledger;
mod walk;

pub(crate) use equations::{Equations, Flow};

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Error, Result, anyhow, ensure};
use rustc_hash::FxHashSet;

use self::attempt::{Attempt, NoFigures};
use super::cache::Cache;
use super::experiment::Experiment;
use super::failure::{FailedTrial, TrialError};
use super::monitor::Monitor;
use super::statistics::{Detail, Statistics};
use super::trial::Runner;
use crate::engine::Money;
use crate::text::{counted, grouped, listed, quoted};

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
            Err(error.map_or_else(|| too_large(&cache, bankrolls), Into::into))
        }
        Err(NoFigures::Endless) => {
            Err(anyhow!("some trials of {} would never end; give --rolls a number", runner.label))
        }
    }
}

/// Counters are looked at in only so many memories, to keep the refusal quick.
const MAX_MEMORIES: usize = 20_000;
const MAX_COUNTERS: usize = 3;

/// Fewer layouts or bankrolls than this are not the cause.
const MANY: usize = 50;

/// Names what made the states multiply, from what the cache holds by then.
fn too_large(cache: &Cache, bankrolls: usize) -> Error {
    let runner = cache.runner;
    let mut memories = FxHashSet::default();
    let mut layouts = FxHashSet::default();
    for number in 0..cache.positions.len() {
        let (memory, layout) = cache.positions.memory_and_table(number);
        layouts.insert(layout);
        // A closing position has no memory.
        if !memory.is_empty() && memories.len() < MAX_MEMORIES {
            memories.insert(memory);
        }
    }

    let mut causes = Vec::new();
    if let Some(line) = runner.program.follows_cash() {
        causes.push(format!("line {line} makes its bets follow the cash"));
    }
    for (name, values) in busiest_counters(cache, &memories) {
        causes.push(format!("{} takes {} values", quoted(&name), grouped(values as u64)));
    }
    if layouts.len() >= MANY {
        causes.push(format!("its bets lie in {} ways", grouped(layouts.len() as u64)));
    }
    if bankrolls >= MANY || causes.is_empty() {
        causes.push(format!("the bankroll takes {}", counted(bankrolls as u64, "value")));
    }
    let (length, remedy) = match runner.scenario.rolls {
        Some(rolls) => (format!("over {}", counted(rolls, "roll")), "use fewer --rolls"),
        None => ("between the stops".to_owned(), "set nearer stops or a larger --unit"),
    };
    anyhow!(
        "{} has too many states for --exact {length}: so far {}; \
         {remedy}, or drop --exact to sample it",
        runner.label,
        listed(&causes)
    )
}

fn busiest_counters(cache: &Cache, memories: &FxHashSet<&[i64]>) -> Vec<(String, usize)> {
    let mut values: BTreeMap<String, FxHashSet<String>> = BTreeMap::new();
    let mut memory = cache.runner.program.first_memory();
    for words in memories {
        memory.unpack(words, Money::ZERO);
        for (name, value) in cache.runner.program.counters(&memory) {
            values.entry(name).or_default().insert(value);
        }
    }
    let mut counters: Vec<_> = values.into_iter().map(|(name, seen)| (name, seen.len())).collect();
    counters.retain(|&(_, values)| values > 1);
    counters.sort_by_key(|&(_, values)| Reverse(values));
    counters.truncate(MAX_COUNTERS);
    counters
}
