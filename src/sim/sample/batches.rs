//! Hands out the trials of a sample to threads, a batch at a time.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{panic, thread};

use anyhow::Result;

use crate::sim::failure::trial_number;
use crate::sim::memory_limit::Allowance;
use crate::sim::monitor::Monitor;

pub(crate) const DEFAULT_TRIALS: u64 = 100_000;

/// A thread plays about this many rolls before it takes another batch.
const BATCH_ROLLS: u64 = 1 << 21;
const MIN_BATCH_TRIALS: u64 = 2;
const MAX_BATCH_TRIALS: u64 = 4096;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sampling {
    pub(crate) seed: u64,
    pub(crate) trials: u64,
    pub(crate) threads: usize,
}

pub(in crate::sim) struct Batches<'a> {
    /// So many trials, from the first, are each a batch alone.
    pub(super) singles: u64,
    /// Every later batch has this many trials.
    pub(super) size: u64,
    taken: AtomicU64,
    sampling: Sampling,
    monitor: &'a Monitor,
}

impl<'a> Batches<'a> {
    /// `trial_length` is in rolls.
    pub(in crate::sim) fn new(sampling: Sampling, trial_length: u64, monitor: &'a Monitor) -> Self {
        let size = (BATCH_ROLLS / trial_length).clamp(MIN_BATCH_TRIALS, MAX_BATCH_TRIALS);
        Self { singles: 0, size, taken: AtomicU64::new(0), sampling, monitor }
    }

    /// Gives the numbers of the next trials, until there are no more or the run is cancelled.
    pub(in crate::sim) fn take(&self) -> Option<Range<u64>> {
        let start = |batch: u64| {
            1 + batch.min(self.singles) + batch.saturating_sub(self.singles) * self.size
        };
        let batch = self.taken.fetch_add(1, Relaxed);
        let numbers = start(batch)..start(batch + 1).min(self.sampling.trials + 1);
        (!numbers.is_empty() && !self.monitor.is_cancelled()).then_some(numbers)
    }

    /// Runs `work` on each thread, with the bytes that its caches may hold.
    pub(in crate::sim) fn on_threads<T: Send>(
        &self,
        work: impl Fn(usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let singles = self.singles.min(self.sampling.trials);
        let count = singles + (self.sampling.trials - singles).div_ceil(self.size);
        let allowance = Allowance::for_threads(count.min(self.sampling.threads as u64) as usize);
        // After an error, the other threads find nothing left to do.
        let stop = |_: &_| self.taken.store(count, Relaxed);
        let work = || work(allowance.cache_bytes).inspect_err(stop);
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
            results.into_iter().collect()
        })
    }
}
