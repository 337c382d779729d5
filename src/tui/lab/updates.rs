//! What happens in the lab without a key: the worker answers, a timer runs out, or the game ends.

use std::time::{Duration, Instant};

use crate::app::lab::{LabAction, LabReply};
use crate::app::{Action, Reply};
use crate::sim::Worker;
use crate::tui::ui::Ui;

/// Answers are fetched and not sent, so that however fast they come, frames don't.
const FETCH_EVERY: Duration = Duration::from_millis(50);

impl Ui {
    /// Saves every edit that the player has neither saved nor given up, and says where each is.
    pub(crate) fn rescue_edits(&self) -> Vec<String> {
        let edited = self.app.lab.comparison.catalog.edited();
        let outcomes = edited.map(|source| match self.services.lab.rescue(&source.text) {
            Ok(path) => format!("your edit of {} is saved as {path}", source.name),
            Err(why) => format!("your edit of {} is lost. {why}", source.name),
        });
        outcomes.collect()
    }

    pub(in crate::tui) fn keep_up_with_lab(&mut self, now: Instant) {
        if let Some(answer) = self.services.lab.worker.as_mut().and_then(Worker::take) {
            let answer = answer.map(Box::new).map_err(|why| format!("{why:#}"));
            self.app.receive(Reply::Lab(LabReply::Answered(answer)));
        }
        let is_moving = self.motion.as_ref().is_some_and(|motion| motion.part(now).is_some());
        let Some((wait, action)) = self.lab_timer().filter(|_| !is_moving) else {
            self.services.lab.timer_start = None;
            return;
        };
        if now >= *self.services.lab.timer_start.get_or_insert(now) + wait {
            self.services.lab.timer_start = Some(now);
            self.act(Action::Lab(action), now);
        }
    }

    pub(in crate::tui) fn time_to_lab_news(&self, now: Instant) -> Option<Duration> {
        let start = self.services.lab.timer_start.unwrap_or(now);
        let timer = self.lab_timer().map(|(wait, _)| (start + wait).duration_since(now));
        let fetch = self.app.lab.comparison.is_working().then_some(FETCH_EVERY);
        timer.into_iter().chain(fetch).min()
    }

    /// The timer waits while the lab can't be seen.
    fn lab_timer(&self) -> Option<(Duration, LabAction)> {
        let is_seen = self.app.is_in_lab() && self.app.overlay.is_none() && self.drawn.is_playable;
        self.app.lab.timer().filter(|_| is_seen)
    }
}
