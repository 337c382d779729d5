//! Many trials on seeded dice. Every entry meets the same dice, on any number of threads.

use std::mem::replace;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use anyhow::{Error, Result, anyhow};

use super::Approach;
use super::figures::Figures;
use super::memory_limit::Allowance;
use super::plan::Entry;
use super::sampler::{Halt, Sampler};
use super::tally::Tally;
use super::timeline::{self, SHORT_TRIAL};
use super::trial::{ENDLESS, Runner, Trial};
use crate::engine::Roll;
use crate::words::grouped;

/// Up to this many entries keep their caches side by side. More take turns at one cache.
const MOST_CACHES: usize = 16;

/// Timelines are left out for more entries than this.
pub(super) const MOST_TIMELINES: usize = 16;

/// About how many rolls a thread plays between looks at the others.
const BATCH_ROLLS: u64 = 1 << 20;
const MOST_BATCH_TRIALS: u64 = 4096;

/// Batches are this much longer where each has to fill its caches afresh.
const FRESH_CACHE_FACTOR: u64 = 32;

/// Adding up a sampler's activity waits until it has played this many rolls for each of its steps.
const ROLLS_PER_SUM: u64 = 64;

/// Following the drawdown slows a cached roll by half. So it is followed in as many trials, from
/// the first, as take this many rolls, within bounds.
const DRAWDOWN_ROLLS: u64 = 8_000_000;
const FEWEST_DRAWDOWNS: u64 = 2000;
const MOST_DRAWDOWNS: u64 = 20_000;

/// Trials that may be long are first tried out, to learn how long they are.
const MOST_TRYOUTS: u64 = 64;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sampling {
    pub(crate) seed: u64,
    pub(crate) trials: u64,
    pub(crate) threads: usize,
}

/// Lets another thread follow a run, and end it.
#[derive(Debug, Default)]
pub(crate) struct Watch {
    pub(crate) trials_done: AtomicU64,
    pub(crate) cancelled: Arc<AtomicBool>,
}

impl Watch {
    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

/// If cancelled, it gives the trials that were finished, or no figures if there are none.
pub(crate) fn sample(entries: &[Entry], sampling: Sampling, watch: &Watch) -> Result<Vec<Figures>> {
    let wants_timelines = entries.len() <= MOST_TIMELINES && sampling.trials > 1;
    Run::new(entries, sampling, wants_timelines, watch)?.on_threads()
}

/// One trial of each entry on the given dice.
pub(crate) fn on_dice(entries: &[Entry], dice: &[Roll]) -> Result<Vec<Figures>> {
    let mut first_net = None;
    let mut all = Vec::new();
    for (mut runner, entry) in Runner::for_each(entries)?.into_iter().zip(entries) {
        runner.limit_to(dice.len());
        let (trial, position) = runner.play(dice.iter().copied());
        let mut tally = Tally::new(&runner);
        tally.count(&trial, *first_net.get_or_insert(trial.net), &runner.plan);
        tally.count_drawdown(&trial);
        tally.activity = position.activity;
        tally.notes = position.notes;
        let figures = tally.figures(&runner, &[]);
        all.extend(figures.map(|figures| Figures { plan: entry.plan, ..figures }));
    }
    Ok(all)
}

/// Tells each trial of an entry with its number, in order, until the end or a cancel.
pub(crate) fn each_trial(
    entry: &Entry,
    approach: Approach,
    watch: &Watch,
    mut tell: impl FnMut(u64, &Trial) -> Result<()>,
) -> Result<()> {
    let sampling = match approach {
        Approach::Sample(sampling) => sampling,
        Approach::Dice(dice) => {
            let mut runner = Runner::new(entry, entry.strategy.compile(&entry.plan)?);
            runner.limit_to(dice.len());
            return tell(1, &runner.play(dice.iter().copied()).0);
        }
        Approach::Exact => return Ok(()),
    };
    let run = Run::new(std::slice::from_ref(entry), sampling, false, watch)?;
    let mut sampler = run.sampler(0, Allowance::for_threads(1).cache_bytes);
    for first in (1..=sampling.trials).step_by(run.batch_trials as usize) {
        let numbers = run.batch_from(first);
        let batch = match sampler.play(numbers.clone(), true) {
            Ok(batch) => batch,
            Err(Halt::Cancelled) => break,
            Err(Halt::Endless) => return Err(endless(&run.runners[0])),
        };
        numbers.zip(&batch.trials).try_for_each(|(number, trial)| tell(number, trial))?;
    }
    Ok(())
}

fn endless(runner: &Runner) -> Error {
    anyhow!(
        "a trial of {} was still going after {} rolls; give --rolls a number, or set nearer stops",
        runner.label,
        grouped(ENDLESS)
    )
}

/// What the threads of a run share.
pub(super) struct Run<'a> {
    runners: Vec<Runner>,
    /// For each runner, the rolls of its timeline.
    marks: Vec<Vec<u64>>,
    /// For each runner, the trials whose drawdown counts.
    drawdowns: Vec<u64>,
    batch_trials: u64,
    sampling: Sampling,
    watch: &'a Watch,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        entries: &[Entry],
        sampling: Sampling,
        wants_timelines: bool,
        watch: &'a Watch,
    ) -> Result<Self> {
        let runners = Runner::for_each(entries)?;
        let mut marks = Vec::new();
        let mut drawdowns = Vec::new();
        let mut longest = 1;
        for runner in &runners {
            let length = trial_length(runner, sampling, watch)?;
            longest = longest.max(length);
            drawdowns.push((DRAWDOWN_ROLLS / length).clamp(FEWEST_DRAWDOWNS, MOST_DRAWDOWNS));
            marks.push(if wants_timelines { timeline::marks(length) } else { Vec::new() });
        }
        let mut batch_trials = (BATCH_ROLLS / longest).clamp(2, MOST_BATCH_TRIALS);
        if runners.len() > MOST_CACHES {
            let share = sampling.trials.div_ceil(sampling.threads.max(1) as u64);
            batch_trials = share.clamp(batch_trials, batch_trials * FRESH_CACHE_FACTOR);
        }
        Ok(Self { runners, marks, drawdowns, batch_trials, sampling, watch })
    }

    pub(super) fn on_threads(&self) -> Result<Vec<Figures>> {
        let batches = self.sampling.trials.div_ceil(self.batch_trials);
        let allowance = Allowance::for_threads(batches.min(self.sampling.threads as u64) as usize);
        let next_trial = AtomicU64::new(1);
        let work = || self.take_batches(&next_trial, allowance.cache_bytes);
        thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..allowance.threads).filter_map(spawn).collect();
            let mut totals = work()?;
            for other in others {
                let tallies = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                totals.iter_mut().zip(tallies?).for_each(|(total, tally)| total.merge(tally));
            }
            Ok(self.figures(&totals))
        })
    }

    fn take_batches(&self, next_trial: &AtomicU64, cache_bytes: usize) -> Result<Vec<Tally>> {
        let mut share = Share::new(self, cache_bytes);
        loop {
            let numbers = self.batch_from(next_trial.fetch_add(self.batch_trials, Relaxed));
            if numbers.is_empty() {
                share.commit();
                return Ok(share.tallies);
            }
            match share.play(numbers) {
                Ok(true) => {}
                Ok(false) => return Ok(share.tallies),
                Err(error) => {
                    // The other threads then find nothing left to do.
                    next_trial.store(self.sampling.trials + 1, Relaxed);
                    return Err(error);
                }
            }
        }
    }

    fn batch_from(&self, first: u64) -> Range<u64> {
        first..(first + self.batch_trials).min(self.sampling.trials + 1)
    }

    fn sampler(&self, index: usize, cache_bytes: usize) -> Sampler<'_> {
        let runner = &self.runners[index];
        let marks = &self.marks[index];
        Sampler::new(runner, cache_bytes, self.sampling.seed, marks, &self.watch.cancelled)
    }

    fn figures(&self, tallies: &[Tally]) -> Vec<Figures> {
        let all = tallies.iter().zip(&self.runners).zip(&self.marks);
        all.filter_map(|((tally, runner), marks)| tally.figures(runner, marks)).collect()
    }
}

/// The rolls that nearly every trial is over within.
fn trial_length(runner: &Runner, sampling: Sampling, watch: &Watch) -> Result<u64> {
    let limit = runner.last_roll();
    if limit <= SHORT_TRIAL || sampling.trials == 1 {
        return Ok(limit);
    }
    let tryouts = (sampling.trials / 16).clamp(1, MOST_TRYOUTS);
    let mut sampler = Sampler::new(runner, 4 << 20, sampling.seed, &[], &watch.cancelled);
    match sampler.play(1..tryouts + 1, false) {
        Ok(batch) => {
            let longest = batch.trials.iter().map(|trial| trial.rolls_bet).fold(1, u64::max);
            let round = 10_u64.pow(longest.ilog10().saturating_sub(1));
            Ok(longest.next_multiple_of(round).min(limit))
        }
        Err(Halt::Cancelled) => Ok(limit),
        Err(Halt::Endless) => Err(endless(runner)),
    }
}

/// One thread's part of a run.
pub(super) struct Share<'a> {
    run: &'a Run<'a>,
    cache_bytes: usize,
    /// Empty if there are too many to keep.
    samplers: Vec<Sampler<'a>>,
    /// Whole trials, with their activity.
    tallies: Vec<Tally>,
    /// Trials whose activity is still in the samplers. A cancel mixes it with that of unfinished
    /// trials, and then these can't count.
    pending: Vec<Tally>,
    pending_rolls: u64,
}

impl<'a> Share<'a> {
    pub(super) fn new(run: &'a Run, cache_bytes: usize) -> Self {
        let count = run.runners.len();
        let kept = if count <= MOST_CACHES { count } else { 0 };
        let tallies: Vec<_> = run.runners.iter().map(Tally::new).collect();
        Self {
            run,
            cache_bytes,
            samplers: (0..kept).map(|index| run.sampler(index, cache_bytes / count)).collect(),
            pending: tallies.clone(),
            tallies,
            pending_rolls: 0,
        }
    }

    /// Plays these trials of every entry. Returns false if the run is cancelled.
    pub(super) fn play(&mut self, numbers: Range<u64>) -> Result<bool> {
        let mut first_nets = Vec::new();
        for (index, runner) in self.run.runners.iter().enumerate() {
            let drawdowns = self.run.drawdowns[index];
            let mut fresh = None;
            let sampler = match self.samplers.get_mut(index) {
                Some(kept) => kept,
                None => fresh.insert(self.run.sampler(index, self.cache_bytes)),
            };
            let batch = match sampler.play(numbers.clone(), numbers.start <= drawdowns) {
                Ok(batch) => batch,
                Err(Halt::Cancelled) => return Ok(false),
                Err(Halt::Endless) => return Err(endless(runner)),
            };
            if index == 0 {
                first_nets = batch.trials.iter().map(|trial| trial.net).collect();
            }
            let tally = &mut self.pending[index];
            for ((number, trial), &first_net) in numbers.clone().zip(&batch.trials).zip(&first_nets)
            {
                tally.count(trial, first_net, &runner.plan);
                if number <= drawdowns {
                    tally.count_drawdown(trial);
                }
                self.pending_rolls += trial.rolls;
            }
            tally.paths.extend(batch.paths);
            if let Some(mut sampler) = fresh {
                tally.activity.add(&sampler.activity(), 1);
                tally.notes.merge(sampler.notes());
            }
        }
        self.run.watch.trials_done.fetch_add(numbers.end - numbers.start, Relaxed);
        let size: u64 = self.samplers.iter().map(Sampler::size).sum();
        if self.pending_rolls >= size * ROLLS_PER_SUM || numbers.start == 1 {
            self.commit();
        }
        Ok(true)
    }

    fn commit(&mut self) {
        for (index, tally) in self.tallies.iter_mut().enumerate() {
            tally.merge(replace(&mut self.pending[index], Tally::new(&self.run.runners[index])));
            if let Some(sampler) = self.samplers.get_mut(index) {
                tally.activity = sampler.activity();
                tally.notes.merge(sampler.notes());
            }
        }
        self.pending_rolls = 0;
    }

    /// The figures of all the trials so far.
    pub(super) fn figures(&mut self) -> Vec<Figures> {
        self.commit();
        self.run.figures(&self.tallies)
    }
}
