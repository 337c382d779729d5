//! How one thread follows the work of others, and ends it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

#[derive(Debug, Default)]
pub(crate) struct Monitor {
    pub(crate) trials_done: AtomicU64,
    /// It has an `Arc` of its own, so that a signal handler can hold it.
    pub(crate) cancelled: Arc<AtomicBool>,
}

impl Monitor {
    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}
