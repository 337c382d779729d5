//! What happens in the lab without a key: the worker answers, a watched trial moves on, or a
//! signal ends the game.

use std::time::{Duration, Instant};

use crate::app::lab::{LabAction, LabReply, WatchAction};
use crate::app::{Action, Reply};
use crate::sim::Worker;
use crate::strategy::{Library, Overwrite, SaveError};
use crate::tui::ui::Ui;

/// Answers are fetched and not sent, so that however fast they come, frames don't.
const FETCH_EVERY: Duration = Duration::from_millis(50);

/// Under the first name of its kind that is free.
fn rescue(library: &Library, text: &str) -> Result<String, SaveError> {
    let mut number = 1;
    loop {
        match library.save(&format!("rescued-{number}"), text, Overwrite::Never) {
            Err(SaveError::Exists(_)) => number += 1,
            result => return result,
        }
    }
}

impl Ui {
    /// A signal leaves no chance to ask about edits, so they are saved. Tells what became of each.
    pub(crate) fn rescue_edits(&self) -> Vec<String> {
        let Some(library) = self.services.lab.library.as_ref().filter(|_| !self.app.is_exiting)
        else {
            return Vec::new();
        };
        let folder = library.folder().display();
        let edited = self.app.lab.catalog.edited();
        let outcomes = edited.map(|source| match rescue(library, &source.text) {
            Ok(name) => format!("your edit of {} is saved as {name}, in {folder}", source.name),
            Err(why) => format!("your edit of {} is lost. {why}", source.name),
        });
        outcomes.collect()
    }

    /// Takes the worker's news, and moves a watched trial on if that is due.
    pub(in crate::tui) fn keep_up_with_lab(&mut self, now: Instant) {
        if let Some(answer) = self.services.lab.worker.as_ref().and_then(Worker::take) {
            let answer = answer.map(Box::new).map_err(|why| format!("{why:#}"));
            self.app.receive(Reply::Lab(LabReply::Answered(answer)));
        }
        let is_moving = self.motion.as_ref().is_some_and(|motion| motion.part(now).is_some());
        let Some((rest, action)) = self.next_watch_step().filter(|_| !is_moving) else {
            self.services.lab.resting_since = None;
            return;
        };
        if now >= *self.services.lab.resting_since.get_or_insert(now) + rest {
            self.services.lab.resting_since = Some(now);
            self.act(Action::Lab(LabAction::Watching(action)), now);
        }
    }

    /// `None` once the lab is done and nothing plays.
    pub(in crate::tui) fn time_to_lab_news(&self, now: Instant) -> Option<Duration> {
        let since = self.services.lab.resting_since.unwrap_or(now);
        let step = self.next_watch_step().map(|(rest, _)| (since + rest).duration_since(now));
        let fetch = self.app.lab.results.is_awaited().then_some(FETCH_EVERY);
        step.into_iter().chain(fetch).min()
    }

    /// A trial waits while it can't be seen.
    fn next_watch_step(&self) -> Option<(Duration, WatchAction)> {
        let is_seen = self.app.is_in_lab() && self.app.overlay.is_none() && self.drawn.is_playable;
        self.app.lab.watching().filter(|_| is_seen)?.next_step()
    }
}
