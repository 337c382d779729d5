//! The limits of one attempt at exact figures, and the ways in which it can fail.

use crate::sim::cache::{Cache, StepQuery};
use crate::sim::memory_limit::affordable;
use crate::sim::monitor::Monitor;
use crate::sim::statistics::Detail;

/// A cache may hold this much, and so may the states beside it.
const MAX_BYTES: usize = 192 << 20;

/// At first the cache gets only this part of that. It fills in a moment, so that a refusal comes
/// at once.
const FIRST_CACHE_DIVISOR: usize = 3;
const QUICK_CACHE_DIVISOR: usize = 64;

/// How hard to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sim) enum Effort {
    /// It takes no longer than someone at a screen would wait.
    Quick,
    /// It goes only far enough to tell whether `Full` would be refused.
    Probe,
    Full,
}

/// Why there are no figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoFigures {
    TooLarge,
    /// Some trials go on for ever.
    Endless,
    /// A cancel, an error of the strategy or the end of a probe stopped the work.
    Stopped,
}

#[derive(Clone, Copy)]
pub(super) struct Attempt<'a> {
    pub(super) effort: Effort,
    pub(super) bytes: usize,
    pub(super) detail: Detail,
    monitor: &'a Monitor,
}

impl<'a> Attempt<'a> {
    pub(super) fn new(effort: Effort, detail: Detail, monitor: &'a Monitor) -> Self {
        Self { effort, bytes: affordable(MAX_BYTES), detail, monitor }
    }

    pub(super) fn first_cache_bytes(&self) -> usize {
        match self.effort {
            Effort::Quick => self.bytes / QUICK_CACHE_DIVISOR,
            Effort::Probe | Effort::Full => self.bytes / FIRST_CACHE_DIVISOR,
        }
    }

    pub(super) fn check_cancelled(&self) -> Result<(), NoFigures> {
        if self.monitor.is_cancelled() { Err(NoFigures::Stopped) } else { Ok(()) }
    }
}

/// Gives the index of the step that answers a query. An error stays in the cache's position.
pub(super) fn step_index(cache: &mut Cache, query: StepQuery) -> Result<usize, NoFigures> {
    let index = cache.find(query).or_else(|| cache.learn(query, |_| true).ok());
    if cache.position.error.is_some() {
        return Err(NoFigures::Stopped);
    }
    index.ok_or(NoFigures::TooLarge)
}

/// Chances may take half of the bytes.
pub(super) fn room_for_chances(bytes: usize) -> usize {
    bytes / 2 / size_of::<f64>()
}
