//! What is worth a place in a sampler's cache, and whether the cache is worth having.
//!
//! Neither changes any figure, because the cache and the engine give the same answers.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::sim::cache::Cache;

/// A cache takes in every position until it holds this much.
const UNFILTERED_BYTES: usize = 1 << 20;
const SIGHTINGS_TO_ADMIT: u8 = 14;
const FILTER_SLOTS: usize = 1 << 19;

const PROCESSOR_CACHE_BYTES: usize = 4 << 20;
const ROLLS_TO_JUDGE_BY: u64 = 1 << 17;

/// Tells the positions that keep coming up from those that are seen once.
#[derive(Default)]
pub(super) struct FrequencyFilter {
    pub(super) sightings: Vec<u8>,
}

impl FrequencyFilter {
    /// Counts a sighting. Positions may share a count, which only lets one in early.
    pub(super) fn admits(&mut self, key: &[i64], cache_bytes: usize) -> bool {
        if cache_bytes < UNFILTERED_BYTES {
            return true;
        }
        self.sightings.resize(FILTER_SLOTS, 0);
        let count = &mut self.sightings[FxBuildHasher.hash_one(key) as usize % FILTER_SLOTS];
        *count = (*count + 1) % SIGHTINGS_TO_ADMIT;
        *count == 0
    }
}

/// How many of the latest rolls the cache did not know.
#[derive(Default)]
pub(super) struct MissRate {
    rolls: u64,
    pub(super) misses: u64,
    /// The cache has outgrown the processor's own and still misses most rolls. It is then given
    /// up, because a look in main memory takes as long as the engine does.
    pub(super) is_hopeless: bool,
}

impl MissRate {
    pub(super) fn count_trial(&mut self, rolls: u64, cache: &Cache) {
        self.rolls += rolls;
        if self.rolls >= ROLLS_TO_JUDGE_BY {
            let is_large = cache.bytes() > PROCESSOR_CACHE_BYTES || cache.is_full();
            self.is_hopeless |= is_large && self.misses > self.rolls / 2;
            self.rolls = 0;
            self.misses = 0;
        }
    }
}
