//! Many trials on seeded dice. Every experiment meets the same dice, on any number of threads.
//!
//! The threads take batches of trials until none are left, and then their tallies are merged.

use std::slice;

use anyhow::Result;

use super::batches::{Batches, Sampling};
use super::memory_limit::Allowance;
use super::monitor::Monitor;
use super::sampler::{Sampler, trial_length};
use super::shortcuts::Extremes;
use super::statistics::{Detail, Statistics};
use super::tally::{Tally, with_predicted_margin};
use super::thread_sample::{MAX_CACHES, ThreadSample};
use super::timeline;
use super::trial::{Runner, Trial};
use crate::sim::Experiment;

/// Batches are this much longer where each has to fill its caches afresh.
const FRESH_CACHE_FACTOR: u64 = 32;

/// Following the drawdown slows a cached roll by half. So it is followed in as many trials, from
/// the first, as take this many rolls, within bounds.
const DRAWDOWN_ROLLS: u64 = 8_000_000;
const MIN_DRAWDOWNS: u64 = 2000;
const MAX_DRAWDOWNS: u64 = 20_000;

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
    while let Some(numbers) = run.batches.take() {
        let Some(batch) = sampler.play(numbers.clone(), Extremes::Followed)? else {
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
    batches: Batches<'a>,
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
        let mut batches = Batches::new(sampling, longest, monitor);
        if subjects.len() > MAX_CACHES {
            let per_thread = sampling.trials.div_ceil(sampling.threads.max(1) as u64);
            batches.size = per_thread.clamp(batches.size, batches.size * FRESH_CACHE_FACTOR);
        }
        Ok(Self { subjects, monitor, batches, sampling })
    }

    fn on_threads(&self) -> Result<Vec<Statistics>> {
        let parts = self.batches.on_threads(|cache_bytes| {
            let mut sample = ThreadSample::new(self, cache_bytes);
            while let Some(numbers) = self.batches.take() {
                sample.play(numbers)?;
            }
            Ok(sample.into_tallies())
        })?;
        let mut parts = parts.into_iter();
        let mut totals = parts.next().unwrap_or_default();
        for tallies in parts {
            for (total, tally) in totals.iter_mut().zip(tallies) {
                total.merge(tally);
            }
        }
        Ok(self.figures(&totals))
    }

    pub(super) fn sampler(&self, subject: &'a Subject, cache_bytes: usize) -> Sampler<'a> {
        let cancelled = &self.monitor.cancelled;
        Sampler::new(&subject.runner, cache_bytes, self.sampling.seed, &subject.marks, cancelled)
    }

    /// There are none before the first trial.
    fn figures(&self, tallies: &[Tally]) -> Vec<Statistics> {
        let mut all = Vec::new();
        for (tally, subject) in tallies.iter().zip(&self.subjects) {
            let Subject { runner, marks, .. } = subject;
            let figures = tally.figures(runner, marks);
            all.extend(figures.map(|it| with_predicted_margin(it, runner, self.sampling.seed)));
        }
        all
    }
}
