//! Samples several experiments together, a batch of each in turn, and merges the threads' tallies.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;

use super::batches::{Batches, Sampling};
use super::sampler::{Batch, Sampler};
use super::shortcuts::Extreme;
use crate::sim::experiment::Experiment;
use crate::sim::failure::{TrialError, trial_number};
use crate::sim::memory_limit::Allowance;
use crate::sim::monitor::Monitor;
use crate::sim::statistics::{Detail, Statistics};
use crate::sim::tally::{MAX_REPLAYED_ROLLS, MIN_REPLAYED_TRIALS, Tally};
use crate::sim::timeline::{self, SHORT_TRIAL};
use crate::sim::trial::{Runner, Trial};

/// Up to this many experiments keep their caches side by side. More fill one afresh for each
/// batch, to stay within the memory, and their batches are so many times longer.
const MAX_CACHES: usize = 16;
const FRESH_CACHE_FACTOR: u64 = 32;

/// Following the drawdown slows a cached roll. So it is followed in as many trials, from the
/// first, as take this many rolls, within bounds.
const DRAWDOWN_ROLLS: u64 = 8_000_000;
const MIN_DRAWDOWN_TRIALS: u64 = 2000;
const MAX_DRAWDOWN_TRIALS: u64 = 20_000;

/// Trials that may be long are first tried out, to learn how long they are.
const TRIALS_PER_TRYOUT: u64 = 16;
const MAX_TRYOUTS: u64 = 64;
const TRYOUT_CACHE_BYTES: usize = 4 << 20;

/// An experiment that is ready to be sampled.
struct Subject {
    runner: Runner,
    /// Nearly every trial is over within this many rolls.
    length: u64,
    /// Its timeline has a checkpoint at each of these rolls.
    marks: Vec<u64>,
}

impl Subject {
    fn drawdown_trials(&self) -> u64 {
        (DRAWDOWN_ROLLS / self.length).clamp(MIN_DRAWDOWN_TRIALS, MAX_DRAWDOWN_TRIALS)
    }

    /// `first_nets` are those of the first experiment in the same trials.
    fn tally(&self, batch: Batch, first_nets: &[i64], sampler: &Sampler) -> Tally {
        let mut tally = Tally::new(&self.runner);
        let last_with_drawdown = self.drawdown_trials();
        for (place, trial) in batch.trials.iter().enumerate() {
            tally.count(trial, first_nets[place], &self.runner.scenario);
            if batch.first_number + place as u64 <= last_with_drawdown {
                tally.count_drawdown(trial);
            }
        }
        tally.add_betting(&batch.bet_totals, sampler.notes());
        if batch.trials.len() == 1 {
            tally.predictions.insert(batch.first_number, batch.bet_totals.predicted);
        }
        tally.trajectories = batch.trajectories;
        tally
    }
}

/// After a cancel it gives the trials that were finished, or no figures if there are none.
pub(in crate::sim) fn figures(
    experiments: &[Experiment],
    sampling: Sampling,
    detail: Detail,
    monitor: &Monitor,
) -> Result<Vec<Statistics>> {
    // A timeline shows how trials differ, so one trial has none.
    let has_timeline = detail == Detail::Timeline && sampling.trials > 1;
    let mut subjects = Vec::new();
    for runner in Runner::all(experiments)? {
        let length = trial_length(&runner, sampling, monitor)?;
        let marks = if has_timeline { timeline::marks(length) } else { Vec::new() };
        subjects.push(Subject { runner, length, marks });
    }
    let longest = subjects.iter().map(|subject| subject.length).fold(1, u64::max);
    let mut batches = Batches::new(sampling, longest, monitor);
    // Trials this long would be slow to play again for the spread of their predictions.
    if longest > MAX_REPLAYED_ROLLS / MIN_REPLAYED_TRIALS {
        batches.singles = MIN_REPLAYED_TRIALS;
    }
    if subjects.len() > MAX_CACHES {
        let per_thread = sampling.trials.div_ceil(sampling.threads.max(1) as u64);
        batches.size = per_thread.clamp(batches.size, batches.size * FRESH_CACHE_FACTOR);
    }
    let no_tallies = || subjects.iter().map(|subject| Tally::new(&subject.runner)).collect();
    let parts = batches.on_threads(|cache_bytes| {
        let seed = sampling.seed;
        let mut thread = SampleThread { samplers: Vec::new(), cache_bytes, seed, monitor };
        let mut tallies: Vec<_> = no_tallies();
        while let Some(numbers) = batches.take() {
            merge(&mut tallies, thread.play(&subjects, numbers)?);
        }
        Ok(tallies)
    })?;
    let mut tallies: Vec<_> = no_tallies();
    for part in parts {
        merge(&mut tallies, part);
    }
    let figures = subjects.iter().zip(tallies).filter_map(|(subject, tally)| {
        let figures = tally.figures(&subject.runner, &subject.marks)?;
        Some(tally.with_predicted_margin(figures, &subject.runner, sampling.seed))
    });
    Ok(figures.collect())
}

fn merge(totals: &mut [Tally], tallies: Vec<Tally>) {
    for (total, tally) in totals.iter_mut().zip(tallies) {
        total.merge(tally);
    }
}

/// What one thread keeps from batch to batch.
struct SampleThread<'a> {
    samplers: Vec<Sampler<'a>>,
    cache_bytes: usize,
    seed: u64,
    monitor: &'a Monitor,
}

impl<'a> SampleThread<'a> {
    /// Gives a tally of these trials for each experiment, or for none if the run is cancelled.
    fn play(&mut self, subjects: &'a [Subject], numbers: Range<u64>) -> Result<Vec<Tally>> {
        let mut tallies = Vec::new();
        let mut errors = Vec::new();
        let mut first_nets = Vec::new();
        for (index, subject) in subjects.iter().enumerate() {
            let has_drawdown = numbers.start <= subject.drawdown_trials();
            let extreme = if has_drawdown { Extreme::Drawdown } else { Extreme::Neither };
            let sampler = self.sampler(subjects, index);
            match sampler.play(numbers.clone(), extreme) {
                Ok(Some(batch)) => {
                    if first_nets.is_empty() {
                        first_nets = batch.trials.iter().map(|trial| trial.net).collect();
                    }
                    tallies.push(subject.tally(batch, &first_nets, sampler));
                }
                Ok(None) => return Ok(Vec::new()),
                // A later experiment may fail in an earlier trial.
                Err(error) if error.is::<TrialError>() => errors.push(error),
                Err(error) => return Err(error),
            }
        }
        if let Some(error) = errors.into_iter().min_by_key(trial_number) {
            return Err(error);
        }
        self.monitor.trials_done.fetch_add(numbers.end - numbers.start, Relaxed);
        Ok(tallies)
    }

    fn sampler(&mut self, subjects: &'a [Subject], index: usize) -> &mut Sampler<'a> {
        let mut caches = subjects.len();
        if caches > MAX_CACHES {
            self.samplers.clear();
            caches = 1;
        }
        if self.samplers.len() < caches {
            let Subject { runner, marks, .. } = &subjects[index];
            let bytes = self.cache_bytes / caches;
            self.samplers.push(Sampler::new(runner, bytes, self.seed, marks, self.monitor));
        }
        &mut self.samplers[index % caches]
    }
}

/// Tells each trial with its number, in order, until the end or a cancel.
pub(in crate::sim) fn each_trial(
    experiment: &Experiment,
    sampling: Sampling,
    monitor: &Monitor,
    mut tell: impl FnMut(u64, &Trial) -> Result<()>,
) -> Result<()> {
    let runner = Runner::of(experiment)?;
    let batches = Batches::new(sampling, trial_length(&runner, sampling, monitor)?, monitor);
    let cache_bytes = Allowance::for_threads(1).cache_bytes;
    let mut sampler = Sampler::new(&runner, cache_bytes, sampling.seed, &[], monitor);
    while let Some(numbers) = batches.take()
        && let Some(batch) = sampler.play(numbers.clone(), Extreme::Drawdown)?
    {
        for (number, trial) in numbers.zip(&batch.trials) {
            tell(number, trial)?;
        }
    }
    Ok(())
}

/// Finds how many rolls nearly every trial is over within.
pub(in crate::sim) fn trial_length(
    runner: &Runner,
    sampling: Sampling,
    monitor: &Monitor,
) -> Result<u64> {
    let limit = runner.last_roll();
    if limit <= SHORT_TRIAL || sampling.trials == 1 {
        return Ok(limit);
    }
    let tryouts = (sampling.trials / TRIALS_PER_TRYOUT).clamp(1, MAX_TRYOUTS);
    let mut sampler = Sampler::new(runner, TRYOUT_CACHE_BYTES, sampling.seed, &[], monitor);
    let Some(batch) = sampler.play(1..tryouts + 1, Extreme::Neither)? else {
        return Ok(limit);
    };
    let longest = batch.trials.iter().map(|trial| trial.rolls_bet).fold(1, u64::max);
    // The axis of a chart looks better with only two significant digits.
    let round_number = 10_u64.pow(longest.ilog10().saturating_sub(1));
    Ok(longest.next_multiple_of(round_number).min(limit))
}
