//! How much memory the caches may take.

use std::hint::black_box;

/// All the caches of a run may hold this much between them.
const MAX_BYTES: usize = 192 << 20;

/// More than this for one thread would no longer be quicker than the engine.
const MAX_THREAD_BYTES: usize = 96 << 20;

/// An allocator and a stack may set this much address space aside for a thread.
const THREAD_SPACE: usize = 72 << 20;

const SPARE: usize = 24 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Allowance {
    pub(super) threads: usize,
    pub(super) cache_bytes: usize,
}

impl Allowance {
    /// Takes no more than the system will give, because a refusal later on would abort the program.
    pub(super) fn for_threads(wanted: usize) -> Self {
        let bytes_each = |threads: usize| (MAX_BYTES / threads).min(MAX_THREAD_BYTES);
        let mut threads = wanted.max(1);
        while threads > 1 && !has_room(threads * bytes_each(threads), threads) {
            threads /= 2;
        }
        Self { threads, cache_bytes: affordable(bytes_each(threads)) }
    }
}

pub(super) fn affordable(wanted: usize) -> usize {
    let mut bytes = wanted;
    while bytes > 0 && !has_room(bytes, 1) {
        bytes /= 2;
    }
    bytes
}

/// Asks for the memory and gives it back untouched. A growing vector takes up to thrice its length.
fn has_room(bytes: usize, threads: usize) -> bool {
    let for_other_threads = (threads - 1).saturating_mul(THREAD_SPACE);
    let space = for_other_threads.saturating_add(3 * bytes + SPARE);
    let mut probe = Vec::<u8>::new();
    let is_granted = probe.try_reserve_exact(space).is_ok();
    // Without this, the compiler drops the request.
    black_box(probe);
    is_granted
}
