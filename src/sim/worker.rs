//! One thread that works on the latest job, however quickly the jobs change.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::{io, thread};

use anyhow::{Result, anyhow};

use super::job::{Answer, Job};
use super::monitor::Monitor;

/// An answer is given again once the work has come this much further.
const PROGRESS_STEP: f64 = 0.01;

/// None of its methods waits for the work. Dropping it ends the thread.
pub(crate) struct Worker {
    queue: mpsc::Sender<Arc<Task>>,
    latest: Option<Arc<Task>>,
    last_answer: Option<Answer>,
}

struct Task {
    job: Job,
    monitor: Monitor,
    /// Each answer takes the place of one that has not been fetched.
    answer: Mutex<Option<Result<Answer>>>,
}

impl Worker {
    pub(crate) fn start() -> io::Result<Self> {
        let (queue, tasks) = mpsc::channel::<Arc<Task>>();
        let work = move || {
            for task in tasks.iter().filter(|task| !task.monitor.is_cancelled()) {
                task.run();
            }
        };
        thread::Builder::new().name("lab".to_owned()).spawn(work)?;
        Ok(Self { queue, latest: None, last_answer: None })
    }

    /// Takes the place of any earlier job, of which nothing more is heard.
    pub(crate) fn ask(&mut self, job: Job) {
        self.cancel();
        let task = Arc::new(Task { job, monitor: Monitor::default(), answer: Mutex::default() });
        self.latest = Some(Arc::clone(&task));
        // The thread catches panics, so it lives as long as the queue does.
        self.queue.send(task).ok();
    }

    pub(crate) fn cancel(&mut self) {
        self.last_answer = None;
        if let Some(task) = self.latest.take() {
            task.monitor.cancel();
        }
    }

    /// Gives a better answer than the last, or the same with more progress. An error is final.
    pub(crate) fn take(&mut self) -> Option<Result<Answer>> {
        let task = self.latest.as_ref()?;
        let progress = task.job.progress(&task.monitor);
        if let Some(answer) = task.answer.lock().ok()?.take() {
            self.last_answer = answer.as_ref().ok().cloned();
            return Some(answer);
        }
        let answer = self.last_answer.as_mut()?;
        if progress < answer.progress + PROGRESS_STEP {
            return None;
        }
        answer.progress = progress;
        Some(Ok(answer.clone()))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl Task {
    fn run(&self) {
        let hand_in = |answer| {
            if let Ok(mut slot) = self.answer.lock() {
                *slot = Some(answer);
            }
        };
        let run = || self.job.run(&self.monitor, |answer| hand_in(Ok(answer)));
        // A panic here would leave the screen waiting for ever.
        match catch_unwind(AssertUnwindSafe(run)) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => hand_in(Err(error)),
            Err(_) => hand_in(Err(anyhow!("the lab failed on these settings, which is a bug"))),
        }
    }
}
