//! What is worth a place in a sampler's cache, and whether the cache is worth having.
//!
//! Neither changes any figure: the cache and the engine give the same answers.

use super::cache::Cache;

/// Tells the positions that keep coming up from those that are seen once.
#[derive(Default)]
pub(super) struct FrequencyFilter(Vec<u8>);

impl FrequencyFilter {
    /// A cache takes in every position until it holds this much.
    pub(super) const FREE_BYTES: usize = 1 << 20;
    const COUNTS: usize = 1 << 19;
    const SIGHTINGS_TO_ADMIT: u8 = 14;

    /// Counts a sighting. Positions may share a count, which only lets one in early.
    pub(super) fn admits(&mut self, hash: u32) -> bool {
        self.0.resize(Self::COUNTS, 0);
        let count = &mut self.0[(hash >> 8) as usize % Self::COUNTS];
        // It starts again from zero on the sighting that admits.
        *count = (*count + 1) % Self::SIGHTINGS_TO_ADMIT;
        *count == 0
    }
}

/// How many of the latest rolls had no shortcut.
#[derive(Default)]
pub(super) struct MissRate {
    rolls: u64,
    misses: u64,
    is_high: bool,
    is_hopeless: bool,
}

impl MissRate {
    const PROCESSOR_CACHE_BYTES: usize = 4 << 20;
    const ROLLS_TO_JUDGE_BY: u64 = 1 << 17;
    /// The rate is high if more than one in this many rolls misses.
    const HIGH_ONE_IN: u64 = 12;

    /// The cache has outgrown the processor's own and still misses most rolls. It is then given
    /// up, because a look in main memory takes as long as the engine does.
    pub(super) fn is_hopeless(&self) -> bool {
        self.is_hopeless
    }

    pub(super) fn is_high(&self) -> bool {
        self.is_high
    }

    /// Counts rolls that had no shortcut.
    pub(super) fn count_misses(&mut self, rolls: u64) {
        self.misses += rolls;
    }

    #[inline]
    pub(super) fn count_trial(&mut self, rolls: u64, cache: &Cache) {
        self.rolls += rolls;
        if self.rolls >= Self::ROLLS_TO_JUDGE_BY {
            let is_large = cache.bytes() > Self::PROCESSOR_CACHE_BYTES || cache.is_full();
            self.is_hopeless |= is_large && self.misses > self.rolls / 2;
            self.is_high = self.misses > self.rolls / Self::HIGH_ONE_IN;
            self.rolls = 0;
            self.misses = 0;
        }
    }
}
