//! What is worth a place in a sampler's cache, and whether the cache is worth having.
//!
//! Neither changes any figure, because the cache and the engine give the same answers.

use crate::sim::cache::{Cache, NewPosition, StepQuery};

/// A cache takes in every position until it holds this much.
const UNFILTERED_BYTES: usize = 2 << 20;
const MISSES_TO_ADMIT: u8 = 10;

const PROCESSOR_CACHE_BYTES: usize = 4 << 20;
const ROLLS_TO_JUDGE_BY: u64 = 1 << 17;

/// Tells the rolls that keep coming up from those that are seen once.
#[derive(Default)]
pub(super) struct Admission {
    pub(super) misses_by_link: Vec<u8>,
}

impl Admission {
    /// Counts a roll that the cache did not know. Gives its new step, if it is worth one.
    ///
    /// A step to a known position costs little, so it is learned at its link's first miss. A new
    /// position brings a whole row of links, so it waits for more misses.
    #[cold]
    pub(super) fn learn(&mut self, query: StepQuery, cache: &mut Cache) -> Option<usize> {
        self.misses_by_link.resize(cache.link_count(), 0);
        let misses = &mut self.misses_by_link[query.link()];
        *misses = (*misses + 1) % MISSES_TO_ADMIT;
        match *misses {
            _ if cache.bytes() < UNFILTERED_BYTES => cache.learn(query, NewPosition::Add),
            0 => cache.learn(query, NewPosition::Add),
            1 => cache.learn(query, NewPosition::TurnAway),
            _ => None,
        }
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
