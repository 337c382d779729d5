//! Foresees how much work a walk will be, so that one that is too much is refused at once.
//!
//! Work is counted in states times rolls.

use super::attempt::{Attempt, Effort, NoFigures};

/// A walk may be heading for this much work at most.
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

pub(super) struct Budget {
    done: f64,
    /// It holds what `done` was before the first roll, and after each until the walk was approved.
    history: Vec<f64>,
    is_approved: bool,
}

impl Budget {
    pub(super) fn new() -> Self {
        Self { done: 0.0, history: vec![0.0], is_approved: false }
    }

    pub(super) fn is_approved(&self) -> bool {
        self.is_approved
    }

    pub(super) fn add_roll(&mut self, work: f64) {
        self.done += work;
        if !self.is_approved {
            self.history.push(self.done);
        }
    }

    /// Fails if the walk may not go on.
    pub(super) fn check(
        &mut self,
        rolls_left: f64,
        cache_bytes: usize,
        attempt: Attempt,
    ) -> Result<(), NoFigures> {
        if self.is_approved {
            return if self.done > WORK_TO_GIVE_UP { Err(NoFigures::TooLarge) } else { Ok(()) };
        }
        let [.., before, done] = self.history[..] else {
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
        let halfway = self.history[self.history.len() / 2];
        let power = (done / halfway).log2().max(1.0);
        let rolls = self.history.len() - 1;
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
