//! Many trials on seeded dice. Every experiment meets the same dice, on any number of threads.
//!
//! The threads take batches of trials until none are left, and then their tallies are merged.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{panic, slice, thread};

use anyhow::Result;

use super::failure::trial_number;
use super::memory_limit::Allowance;
use super::monitor::Monitor;
use super::sampler::Sampler;
use super::shortcuts::Drawdowns;
use super::statistics::{Detail, Statistics};
use super::tally::Tally;
use super::thread_sample::{MAX_CACHES, ThreadSample};
use super::timeline::{self, SHORT_TRIAL};
use super::trial::{Runner, Trial};
use crate::sim::Experiment;

pub(crate) const DEFAULT_TRIALS: u64 = 100_000;

/// About how many rolls a thread plays before it takes another batch.
const BATCH_ROLLS: u64 = 1 << 20;
const MIN_BATCH_TRIALS: u64 = 2;
const MAX_BATCH_TRIALS: u64 = 4096;

/// Batches are this much longer where each has to fill its caches afresh.
const FRESH_CACHE_FACTOR: u64 = 32;

/// Following the drawdown slows a cached roll by half. So it is followed in as many trials, from
/// the first, as take this many rolls, within bounds.
const DRAWDOWN_ROLLS: u64 = 8_000_000;
const MIN_DRAWDOWNS: u64 = 2000;
const MAX_DRAWDOWNS: u64 = 20_000;

/// Trials that may be long are first tried out, to learn how long they are.
const TRIALS_PER_TRYOUT: u64 = 16;
const MAX_TRYOUTS: u64 = 64;
const TRYOUT_CACHE_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sampling {
    pub(crate) seed: u64,
    pub(crate) trials: u64,
    pub(crate) threads: usize,
}

/// If cancelled, it gives the trials that were finished, or no figures if there are none.
pub(super) fn figures(
    experiments: &[Experiment],
    sampling: Sampling,
    detail: Detail,
    monitor: &Monitor,
) -> Result<Vec<Statistics>> {
    SampleRun::new(experiments, sampling, detail, monitor)?.on_threads()
}

/// Tells each trial with its number, in order, until the end or a cancel.
pub(super) fn each_trial(
    experiment: &Experiment,
    sampling: Sampling,
    monitor: &Monitor,
    mut tell: impl FnMut(u64, &Trial) -> Result<()>,
) -> Result<()> {
    let run = SampleRun::new(slice::from_ref(experiment), sampling, Detail::Drawdown, monitor)?;
    let mut sampler = run.sampler(&run.subjects[0], Allowance::for_threads(1).cache_bytes);
    for first in (1..=sampling.trials).step_by(run.batch_trials as usize) {
        let numbers = run.batch_from(first);
        let Some(batch) = sampler.play(numbers.clone(), Drawdowns::Followed)? else {
            break;
        };
        for (number, trial) in numbers.zip(&batch.trials) {
            tell(number, trial)?;
        }
    }
    Ok(())
}

/// An experiment that is ready to be sampled.
pub(super) struct Subject {
    pub(super) runner: Runner,
    /// The rolls at which its timeline has a checkpoint.
    marks: Vec<u64>,
    /// The trials, from the first, whose drawdown counts.
    pub(super) drawdown_trials: u64,
}

impl Subject {
    /// `length` is the rolls that nearly every trial is over within.
    fn new(runner: Runner, length: u64, detail: Detail) -> Self {
        let mut subject = Self { runner, marks: Vec::new(), drawdown_trials: 0 };
        if detail >= Detail::Drawdown {
            subject.drawdown_trials = (DRAWDOWN_ROLLS / length).clamp(MIN_DRAWDOWNS, MAX_DRAWDOWNS);
        }
        if detail >= Detail::Timeline {
            subject.marks = timeline::marks(length);
        }
        subject
    }
}

/// What the threads of a run share.
pub(super) struct SampleRun<'a> {
    pub(super) subjects: Vec<Subject>,
    pub(super) monitor: &'a Monitor,
    batch_trials: u64,
    sampling: Sampling,
}

impl<'a> SampleRun<'a> {
    pub(super) fn new(
        experiments: &[Experiment],
        sampling: Sampling,
        mut detail: Detail,
        monitor: &'a Monitor,
    ) -> Result<Self> {
        if sampling.trials == 1 {
            // A timeline shows how trials differ.
            detail = detail.min(Detail::Drawdown);
        }
        let mut subjects = Vec::new();
        let mut longest = 1;
        for runner in Runner::all(experiments)? {
            let length = trial_length(&runner, sampling, monitor)?;
            longest = longest.max(length);
            subjects.push(Subject::new(runner, length, detail));
        }
        let mut batch_trials = (BATCH_ROLLS / longest).clamp(MIN_BATCH_TRIALS, MAX_BATCH_TRIALS);
        if subjects.len() > MAX_CACHES {
            let per_thread = sampling.trials.div_ceil(sampling.threads.max(1) as u64);
            batch_trials = per_thread.clamp(batch_trials, batch_trials * FRESH_CACHE_FACTOR);
        }
        Ok(Self { subjects, monitor, batch_trials, sampling })
    }

    fn on_threads(&self) -> Result<Vec<Statistics>> {
        let batches = self.sampling.trials.div_ceil(self.batch_trials);
        let useful_threads = batches.min(self.sampling.threads as u64) as usize;
        let allowance = Allowance::for_threads(useful_threads);
        let next_trial = AtomicU64::new(1);
        let work = || self.take_batches(&next_trial, allowance.cache_bytes);
        thread::scope(|scope| {
            let mut others = Vec::new();
            for _ in 1..allowance.threads {
                // If the system refuses a thread, the others do its share.
                others.extend(thread::Builder::new().spawn_scoped(scope, work).ok());
            }
            let mut results = vec![work()];
            for other in others {
                results.push(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
            }
            // Batches are taken in order and always finished, so no earlier trial can have failed.
            results.sort_by_key(|result| result.as_ref().err().map(trial_number));
            let results: Vec<_> = results.into_iter().collect::<Result<_>>()?;
            let mut results = results.into_iter();
            let mut totals = results.next().unwrap_or_default();
            for tallies in results {
                for (total, tally) in totals.iter_mut().zip(tallies) {
                    total.merge(tally);
                }
            }
            Ok(self.figures(&totals))
        })
    }

    /// The work of one thread. It gives a tally for each experiment.
    fn take_batches(&self, next_trial: &AtomicU64, cache_bytes: usize) -> Result<Vec<Tally>> {
        let mut sample = ThreadSample::new(self, cache_bytes);
        while !self.monitor.is_cancelled() {
            let numbers = self.batch_from(next_trial.fetch_add(self.batch_trials, Relaxed));
            if numbers.is_empty() {
                break;
            }
            if let Err(error) = sample.play(numbers) {
                // The other threads then find nothing left to do.
                next_trial.store(self.sampling.trials + 1, Relaxed);
                return Err(error);
            }
        }
        Ok(sample.into_tallies())
    }

    /// The numbers of the trials in a batch.
    fn batch_from(&self, first: u64) -> Range<u64> {
        first..(first + self.batch_trials).min(self.sampling.trials + 1)
    }

    pub(super) fn sampler(&self, subject: &'a Subject, cache_bytes: usize) -> Sampler<'a> {
        let cancelled = &self.monitor.cancelled;
        Sampler::new(&subject.runner, cache_bytes, self.sampling.seed, &subject.marks, cancelled)
    }

    /// There are none before the first trial.
    pub(super) fn figures(&self, tallies: &[Tally]) -> Vec<Statistics> {
        let mut all = Vec::new();
        for (tally, subject) in tallies.iter().zip(&self.subjects) {
            all.extend(tally.figures(&subject.runner, &subject.marks));
        }
        all
    }
}

/// The rolls that nearly every trial is over within.
fn trial_length(runner: &Runner, sampling: Sampling, monitor: &Monitor) -> Result<u64> {
    let limit = runner.last_roll();
    if limit <= SHORT_TRIAL || sampling.trials == 1 {
        return Ok(limit);
    }
    let tryouts = (sampling.trials / TRIALS_PER_TRYOUT).clamp(1, MAX_TRYOUTS);
    let mut sampler =
        Sampler::new(runner, TRYOUT_CACHE_BYTES, sampling.seed, &[], &monitor.cancelled);
    let Some(batch) = sampler.play(1..tryouts + 1, Drawdowns::Ignored)? else {
        return Ok(limit);
    };
    let longest = batch.trials.iter().map(|trial| trial.rolls_bet).fold(1, u64::max);
    // Rounded up to two significant digits, for the axis of a chart.
    let round_number = 10_u64.pow(longest.ilog10().saturating_sub(1));
    Ok(longest.next_multiple_of(round_number).min(limit))
}
