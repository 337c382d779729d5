//! The limits of one attempt at exact figures, and the ways in which it can fail.

use crate::sim::cache::{Cache, NewPosition, StepQuery};
use crate::sim::memory_limit::affordable;
use crate::sim::monitor::Monitor;
use crate::sim::statistics::Detail;

/// A cache may hold this much, and so may the states beside it.
const MAX_BYTES: usize = 192 << 20;

/// A walk may be heading for this much work at most. Work is counted in states times rolls.
const MAX_WORK: f64 = 2e9;
const MAX_QUICK_WORK: f64 = 6e7;

/// Until this much work is done, the last roll says too little about where it is heading.
const WORK_TO_WARM_UP: f64 = 1e7;

/// After this much work, a walk is refused or approved.
const WORK_TO_DECIDE: f64 = 1e8;

/// The forecast at that point is rough, so it may pass the limit by this factor.
const FORECAST_LEEWAY: f64 = 2.0;

/// A cache is taken to grow with the rolls, but by no more than this factor.
const MAX_CACHE_GROWTH: f64 = 3.0;

/// An approved walk is given up at this much work, after all.
const WORK_TO_GIVE_UP: f64 = 10.0 * MAX_WORK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sim) enum Effort {
    /// It takes no longer than someone at a screen would wait.
    Quick,
    /// It goes only far enough to tell whether `Full` would be refused.
    Probe,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoFigures {
    TooLarge,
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

    /// At first the cache gets only a part. That fills in a moment, so that a refusal comes at once.
    pub(super) fn first_cache_bytes(&self) -> usize {
        self.bytes / if self.effort == Effort::Quick { 64 } else { 3 }
    }

    pub(super) fn check_cancelled(&self) -> Result<(), NoFigures> {
        if self.monitor.is_cancelled() { Err(NoFigures::Stopped) } else { Ok(()) }
    }
}

/// Gives the index of the step that answers a query. An error stays in the cache's position.
pub(super) fn step_index(cache: &mut Cache, query: StepQuery) -> Result<usize, NoFigures> {
    let index = cache.find(query).or_else(|| cache.learn(query, NewPosition::Add));
    if cache.position.error.is_some() {
        return Err(NoFigures::Stopped);
    }
    index.ok_or(NoFigures::TooLarge)
}

pub(super) fn room_for_chances(bytes: usize) -> usize {
    bytes / 2 / size_of::<f64>()
}

/// It foresees how much work a walk will be, so that one that is too much is refused at once.
#[derive(Default)]
pub(super) struct Budget {
    done: f64,
    /// It holds what `done` was before each roll, until the walk was approved.
    history: Vec<f64>,
    pub(super) is_approved: bool,
}

impl Budget {
    pub(super) fn add_roll(&mut self, work: f64) {
        if !self.is_approved {
            self.history.push(self.done);
        }
        self.done += work;
    }

    pub(super) fn check(
        &mut self,
        rolls_left: f64,
        cache_bytes: usize,
        attempt: Attempt,
    ) -> Result<(), NoFigures> {
        if self.is_approved {
            return if self.done > WORK_TO_GIVE_UP { Err(NoFigures::TooLarge) } else { Ok(()) };
        }
        let done = self.done;
        let Some(before) = self.history.last() else {
            return Ok(());
        };
        let limit = if attempt.effort == Effort::Quick { MAX_QUICK_WORK } else { MAX_WORK };
        let at_this_rate = done + (done - before) * rolls_left;
        if done > WORK_TO_WARM_UP && at_this_rate > limit {
            return Err(NoFigures::TooLarge);
        }
        if done < WORK_TO_DECIDE {
            return Ok(());
        }

        // The work is taken to go on growing by the same power of the rolls as in its later half.
        let rolls = self.history.len();
        let halfway = self.history.get(rolls.div_ceil(2)).unwrap_or(&done);
        let power = (done / halfway).log2().max(1.0);
        let growth = 1.0 + rolls_left / rolls as f64;
        let work_in_all = done * growth.powf(power);
        let bytes_in_all = cache_bytes as f64 * growth.min(MAX_CACHE_GROWTH);
        if work_in_all > FORECAST_LEEWAY * limit || bytes_in_all > attempt.bytes as f64 {
            return Err(NoFigures::TooLarge);
        }
        if attempt.effort == Effort::Probe {
            return Err(NoFigures::Stopped);
        }
        self.is_approved = true;
        Ok(())
    }
}
