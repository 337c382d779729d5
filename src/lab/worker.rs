//! One thread that works on the latest job, however quickly the jobs change.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use anyhow::{Result, anyhow};

use super::job::{Answer, Job};
use super::sample::Watch;

#[derive(Default)]
struct Desk {
    waiting: Option<Job>,
    /// That of the latest job. An answer counts only while its job's watch is not cancelled.
    watch: Arc<Watch>,
    answer: Option<Result<Answer>>,
    is_closed: bool,
}

#[derive(Default)]
struct Shared {
    desk: Mutex<Desk>,
    changed: Condvar,
}

impl Shared {
    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.desk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for one. `None` when there will be no more.
    fn next_job(&self) -> Option<(Job, Arc<Watch>)> {
        let is_idle = |desk: &mut Desk| desk.waiting.is_none() && !desk.is_closed;
        let desk = self.changed.wait_while(self.desk(), is_idle);
        let mut desk = desk.unwrap_or_else(PoisonError::into_inner);
        Some((desk.waiting.take()?, Arc::clone(&desk.watch)))
    }
}

/// None of its methods waits for the work. Dropping it ends the thread.
pub(crate) struct Worker(Arc<Shared>);

impl Worker {
    /// `wake` is called on the worker's thread whenever there is something to [`Worker::take`].
    pub(crate) fn start(wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let shared = Arc::<Shared>::default();
        let theirs = Arc::clone(&shared);
        thread::Builder::new().name("lab".to_owned()).spawn(move || work(&theirs, &wake))?;
        Ok(Self(shared))
    }

    /// Takes the place of any earlier job, of which nothing more is heard.
    pub(crate) fn ask(&self, job: Job) {
        self.replace(Some(job));
    }

    pub(crate) fn cancel(&self) {
        self.replace(None);
    }

    /// The best answer since the last call. An error is the last word on its job.
    pub(crate) fn take(&self) -> Option<Result<Answer>> {
        self.0.desk().answer.take()
    }

    fn replace(&self, job: Option<Job>) {
        let mut desk = self.0.desk();
        desk.watch.cancelled.store(true, Relaxed);
        desk.watch = Arc::default();
        desk.answer = None;
        desk.waiting = job;
        self.0.changed.notify_one();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.desk().is_closed = true;
        self.cancel();
    }
}

fn work(shared: &Shared, wake: &dyn Fn()) {
    while let Some((job, watch)) = shared.next_job() {
        let hand_in = |answer| {
            let mut desk = shared.desk();
            if !watch.is_cancelled() {
                desk.answer = Some(answer);
                drop(desk);
                wake();
            }
        };
        match catch_unwind(AssertUnwindSafe(|| job.run(&watch, |answer| hand_in(Ok(answer))))) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => hand_in(Err(error)),
            Err(_) => hand_in(Err(anyhow!("the lab failed on these settings, which is a bug"))),
        }
    }
}
