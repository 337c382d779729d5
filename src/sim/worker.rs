//! One thread that works on the latest job, however quickly the jobs change.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use anyhow::{Result, anyhow};

use super::job::{Answer, Job};
use super::monitor::Monitor;

/// None of its methods waits for the work. Dropping it ends the thread.
pub(crate) struct Worker {
    mailbox: Arc<Mailbox>,
}

impl Worker {
    /// `wake` is called on the worker's thread whenever there is something to [`Worker::take`].
    pub(crate) fn start(wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let mailbox = Arc::new(Mailbox::default());
        let for_thread = Arc::clone(&mailbox);
        thread::Builder::new().name("lab".to_owned()).spawn(move || work(&for_thread, &wake))?;
        Ok(Self { mailbox })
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
        self.mailbox.lock().answer.take()
    }

    fn replace(&self, job: Option<Job>) {
        let mut mail = self.mailbox.lock();
        mail.monitor.cancel();
        mail.monitor = Arc::default();
        mail.answer = None;
        mail.job = job;
        self.mailbox.changed.notify_one();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.mailbox.lock().is_closed = true;
        self.cancel();
    }
}

/// Where the two threads leave things for each other. Unlike a channel, it keeps only the latest.
#[derive(Default)]
struct Mailbox {
    mail: Mutex<Mail>,
    changed: Condvar,
}

#[derive(Default)]
struct Mail {
    /// One that has not been started on.
    job: Option<Job>,
    /// That of the latest job. An answer counts only while its job's monitor is not cancelled.
    monitor: Arc<Monitor>,
    answer: Option<Result<Answer>>,
    is_closed: bool,
}

impl Mailbox {
    fn lock(&self) -> MutexGuard<'_, Mail> {
        self.mail.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for one. `None` when there will be no more.
    fn next_job(&self) -> Option<(Job, Arc<Monitor>)> {
        let mut mail = self.lock();
        while mail.job.is_none() && !mail.is_closed {
            mail = self.changed.wait(mail).unwrap_or_else(PoisonError::into_inner);
        }
        let job = mail.job.take()?;
        Some((job, Arc::clone(&mail.monitor)))
    }
}

fn work(mailbox: &Mailbox, wake: &dyn Fn()) {
    while let Some((job, monitor)) = mailbox.next_job() {
        let hand_in = |answer| {
            let mut mail = mailbox.lock();
            if !monitor.is_cancelled() {
                mail.answer = Some(answer);
                drop(mail);
                wake();
            }
        };
        let run = || job.run(&monitor, |answer| hand_in(Ok(answer)));
        // A panic here would leave the screen waiting for ever.
        match catch_unwind(AssertUnwindSafe(run)) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => hand_in(Err(error)),
            Err(_) => hand_in(Err(anyhow!("the lab failed on these settings, which is a bug"))),
        }
    }
}
