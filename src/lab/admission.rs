//! What is worth a place in a sampler's cache, and whether the cache is worth having.
//!
//! Neither changes any figure: the cache and the engine give the same answers.

use super::cache::Cache;

/// Tells the positions that keep coming up from those that are seen once.
#[derive(Default)]
pub(super) struct Sightings(Vec<u8>);

impl Sightings {
    /// A cache takes in every position until it holds this much.
    pub(super) const FREE_BYTES: usize = 1 << 20;
    const SLOTS: usize = 1 << 19;
    const TO_ADMIT: u8 = 14;

    /// Counts a sighting. Positions may share a count, which only lets one in early.
    pub(super) fn admits(&mut self, hash: u32) -> bool {
        self.0.resize(Self::SLOTS, 0);
        let count = &mut self.0[(hash >> 8) as usize % Self::SLOTS];
        *count = (*count + 1) % Self::TO_ADMIT;
        *count == 0
    }
}

/// Gives up a cache that has outgrown the near memory and still misses most rolls, because a
/// look in far memory takes as long as the engine does.
#[derive(Default)]
pub(super) struct Upkeep {
    rolls: u64,
    misses: u64,
    misses_often: bool,
    is_given_up: bool,
}

impl Upkeep {
    const NEAR_BYTES: usize = 4 << 20;
    const ROLLS_TO_JUDGE_BY: u64 = 1 << 17;
    /// A miss in this many rolls is often.
    const OFTEN: u64 = 12;

    pub(super) fn is_given_up(&self) -> bool {
        self.is_given_up
    }

    pub(super) fn misses_often(&self) -> bool {
        self.misses_often
    }

    /// Counts rolls that had no shortcut.
    pub(super) fn count_misses(&mut self, rolls: u64) {
        self.misses += rolls;
    }

    #[inline]
    pub(super) fn count_trial(&mut self, rolls: u64, cache: &Cache) {
        self.rolls += rolls;
        if self.rolls >= Self::ROLLS_TO_JUDGE_BY {
            let is_large = cache.bytes() > Self::NEAR_BYTES || cache.is_full();
            self.is_given_up |= is_large && self.misses > self.rolls / 2;
            self.misses_often = self.misses > self.rolls / Self::OFTEN;
            self.rolls = 0;
            self.misses = 0;
        }
    }
}
