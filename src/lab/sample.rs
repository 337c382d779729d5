//! Many trials on seeded dice, as fast as the cache allows.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use super::dice::TrialDice;
use super::figures::Figures;
use super::sampler::Sampler;
use super::tally::Tally;
use super::trial::{Runner, Trial};
use super::{Plan, Strategy};
use crate::engine::Roll;
use crate::engine::odds::Edges;

/// What the caches of one thread may hold between them.
const CACHE_BYTES: usize = 48 << 20;

/// About how many rolls a thread plays between looks at the others.
const BATCH_ROLLS: u64 = 1 << 20;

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

/// Plays every strategy on the same dice. If cancelled, gives the trials that were finished.
pub(crate) fn sample(
    strategies: &[Strategy],
    plan: &Plan,
    sampling: Sampling,
    watch: &Watch,
) -> Vec<Figures> {
    figures(strategies, &tallies(strategies, plan, sampling, watch, CACHE_BYTES))
}

/// One trial of each strategy on the given dice.
pub(crate) fn on_dice(strategies: &[Strategy], plan: &Plan, dice: &[Roll]) -> Vec<Figures> {
    let (edges, mut first_net) = (Edges::new(plan.rules), None);
    let play = |strategy| {
        let mut tally = Tally::default();
        let trial = Runner { strategy, plan, edges: &edges }.play(
            dice.iter().copied(),
            &mut tally.activity,
            &mut (),
        );
        tally.count(&trial, *first_net.get_or_insert(trial.net), plan);
        tally
    };
    figures(strategies, &strategies.iter().map(play).collect::<Vec<_>>())
}

fn figures(strategies: &[Strategy], tallies: &[Tally]) -> Vec<Figures> {
    strategies
        .iter()
        .zip(tallies)
        .filter_map(|(strategy, tally)| tally.figures(&strategy.name))
        .collect()
}

pub(super) fn tallies(
    strategies: &[Strategy],
    plan: &Plan,
    sampling: Sampling,
    watch: &Watch,
    cache_bytes: usize,
) -> Vec<Tally> {
    let batch = (BATCH_ROLLS / plan.rolls.unwrap_or(u64::MAX)).clamp(1, 4096);
    let (edges, next_trial) = (Edges::new(plan.rules), AtomicU64::new(0));
    let work = || {
        let sampler = |strategy| {
            Sampler::new(
                Runner { strategy, plan, edges: &edges },
                cache_bytes / strategies.len(),
                &watch.cancelled,
            )
        };
        let mut samplers: Vec<_> = strategies.iter().map(sampler).collect();
        let mut tallies = vec![Tally::default(); strategies.len()];
        loop {
            let first = next_trial.fetch_add(batch, Relaxed);
            let numbers = first..sampling.trials.min(first + batch);
            let play = |sampler: &mut Sampler| {
                numbers
                    .clone()
                    .map(|trial| sampler.play(TrialDice::new(sampling.seed, trial)))
                    .collect()
            };
            let results: Vec<Vec<Trial>> = samplers.iter_mut().map(play).collect();
            // A cancelled batch may hold half a trial, so none of it counts.
            if numbers.is_empty() || watch.cancelled.load(Relaxed) {
                return tallies;
            }
            for ((tally, sampler), trials) in tallies.iter_mut().zip(&mut samplers).zip(&results) {
                sampler.hand_over(&mut tally.activity);
                trials
                    .iter()
                    .zip(&results[0])
                    .for_each(|(trial, first)| tally.count(trial, first.net, plan));
            }
            watch.trials_done.fetch_add(numbers.end - first, Relaxed);
        }
    };
    let threads = sampling.trials.div_ceil(batch).min(sampling.threads as u64);
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let helpers: Vec<_> = (1..threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut totals = work();
        for helper in helpers {
            let tallies = helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            totals.iter_mut().zip(tallies).for_each(|(total, tally)| total.merge(tally));
        }
        totals
    })
}
