//! One thread's part of a sample: its batches of every experiment, added up in tallies.

use std::mem;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;

use super::failure::{TrialError, trial_number};
use super::sample::{SampleRun, Subject};
use super::sampler::{Batch, Sampler};
use super::shortcuts::Extremes;
use super::tally::Tally;

/// Up to this many experiments keep their caches side by side. More take turns at one cache.
pub(super) const MAX_CACHES: usize = 16;

/// Adding up a sampler's bets waits until it has played this many rolls for each of its steps.
const ROLLS_PER_SUM: u64 = 64;

pub(super) struct ThreadSample<'a> {
    run: &'a SampleRun<'a>,
    cache_bytes: usize,
    /// One for each experiment, or none if there are too many to keep.
    samplers: Vec<Sampler<'a>>,
    /// Whole trials, with their bet totals.
    tallies: Vec<Tally>,
    /// Trials whose bet totals are still in the samplers.
    pending: Vec<Tally>,
    pending_rolls: u64,
    /// A cancel has mixed the bets of unfinished trials in, so the pending ones can't count.
    is_cut_short: bool,
}

impl<'a> ThreadSample<'a> {
    pub(super) fn new(run: &'a SampleRun, cache_bytes: usize) -> Self {
        let count = run.subjects.len();
        let mut samplers = Vec::new();
        let mut tallies = Vec::new();
        for subject in &run.subjects {
            tallies.push(Tally::new(&subject.runner));
            if count <= MAX_CACHES {
                samplers.push(run.sampler(subject, cache_bytes / count));
            }
        }
        let pending = tallies.clone();
        Self { run, cache_bytes, samplers, tallies, pending, pending_rolls: 0, is_cut_short: false }
    }

    /// Plays the trials with these numbers, of every experiment, unless the run is cancelled.
    pub(super) fn play(&mut self, numbers: Range<u64>) -> Result<()> {
        let mut first_nets = Vec::new();
        let mut errors = Vec::new();
        for (index, subject) in self.run.subjects.iter().enumerate() {
            let batch = match self.play_one(index, numbers.clone()) {
                Ok(Some(_)) if !errors.is_empty() => continue,
                Ok(Some(batch)) => batch,
                Ok(None) => {
                    self.is_cut_short = true;
                    return Ok(());
                }
                // A later experiment may fail in an earlier trial.
                Err(error) if error.is::<TrialError>() => {
                    errors.push(error);
                    continue;
                }
                Err(error) => return Err(error),
            };
            if index == 0 {
                first_nets = batch.trials.iter().map(|trial| trial.net).collect();
            }
            self.pending_rolls += batch.trials.iter().map(|trial| trial.rolls).sum::<u64>();
            count(batch, &first_nets, subject, &mut self.pending[index]);
        }
        if let Some(error) = errors.into_iter().min_by_key(trial_number) {
            return Err(error);
        }
        self.run.monitor.trials_done.fetch_add(numbers.end - numbers.start, Relaxed);
        let size: u64 = self.samplers.iter().map(Sampler::size).sum();
        // The first batch doesn't wait, so that an early cancel has something to report.
        if self.pending_rolls >= size * ROLLS_PER_SUM || numbers.start == 1 {
            self.commit();
        }
        Ok(())
    }

    /// The trials of one experiment. `None` if the run is cancelled.
    fn play_one(&mut self, index: usize, numbers: Range<u64>) -> Result<Option<Batch>> {
        let subject = &self.run.subjects[index];
        let extremes = if numbers.start <= subject.drawdown_trials {
            Extremes::Followed
        } else {
            Extremes::Ignored
        };
        if let Some(kept) = self.samplers.get_mut(index) {
            return kept.play(numbers, extremes);
        }
        let mut fresh = self.run.sampler(subject, self.cache_bytes);
        let batch = fresh.play(numbers, extremes)?;
        self.pending[index].add_betting(&fresh.bet_totals(), fresh.notes());
        Ok(batch)
    }

    /// Moves the pending trials into the tallies.
    fn commit(&mut self) {
        if self.is_cut_short {
            return;
        }
        for (index, tally) in self.tallies.iter_mut().enumerate() {
            let empty = Tally::new(&self.run.subjects[index].runner);
            tally.merge(mem::replace(&mut self.pending[index], empty));
            if let Some(sampler) = self.samplers.get_mut(index) {
                // A sampler's totals are of all its trials, so they replace the earlier ones.
                tally.bet_totals = sampler.bet_totals();
                tally.notes.merge(sampler.notes());
            }
        }
        self.pending_rolls = 0;
    }

    pub(super) fn into_tallies(mut self) -> Vec<Tally> {
        self.commit();
        self.tallies
    }
}

/// `first_nets` are those of the first experiment in the same trials.
fn count(batch: Batch, first_nets: &[i64], subject: &Subject, tally: &mut Tally) {
    for (place, trial) in batch.trials.iter().enumerate() {
        tally.count(trial, first_nets[place], &subject.runner.scenario);
        if batch.first + place as u64 <= subject.drawdown_trials {
            tally.count_drawdown(trial);
        }
    }
    tally.trajectories.extend(batch.trajectories);
}
