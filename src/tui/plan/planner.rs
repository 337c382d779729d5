//! Works on one question at a time, on a thread of its own, so that the screen never waits.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crate::plan::{Plan, Question};
use crate::sim::Monitor;

/// Dropping it cancels the work.
pub(in crate::tui) struct Planner {
    monitor: Arc<Monitor>,
    thread: Option<JoinHandle<anyhow::Result<Plan>>>,
}

impl Planner {
    pub(in crate::tui) fn start(question: Question) -> Self {
        let monitor = Arc::new(Monitor::default());
        let shared = Arc::clone(&monitor);
        let thread = thread::Builder::new().spawn(move || question.answer(&shared)).ok();
        Self { monitor, thread }
    }

    pub(in crate::tui) fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits if the work is not finished.
    pub(in crate::tui) fn answer(mut self) -> Result<Arc<Plan>, String> {
        match self.thread.take().map(JoinHandle::join) {
            Some(Ok(answer)) => answer.map(Arc::new).map_err(|why| format!("{why:#}")),
            _ => Err("the plan could not be worked out".to_owned()),
        }
    }
}

impl Drop for Planner {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}
