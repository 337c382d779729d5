//! Carries out the app's effects on the saves and the lab, and gives back the replies.

use std::io;

use jiff::Timestamp;

use super::lab::services::LabServices;
use super::plan::Planner;
use crate::app::{Claim, Effect, Reply, Saved};
use crate::learn::Progress;
use crate::player::{LogEntry, Name, Player};
use crate::saves::{Found, InUse, Recorder, SaveFile, Store};
use crate::strategy::Library;

pub(crate) struct Services {
    /// With `None`, nothing is saved.
    store: Option<Store>,
    /// This holds the lock on the name last claimed.
    file: Option<SaveFile>,
    /// With no file, the play is kept only for the review.
    unsaved: Recorder,
    /// The app last had this from the file, so any difference is its own change.
    progress: Progress,
    pub(super) lab: LabServices,
    pub(super) planner: Option<Planner>,
}

impl Services {
    pub(crate) fn new(store: Option<Store>) -> Self {
        Self {
            store,
            file: None,
            unsaved: Recorder::default(),
            progress: Progress::default(),
            lab: LabServices::default(),
            planner: None,
        }
    }

    pub(crate) fn with_library(mut self, library: Option<Library>) -> Self {
        self.lab.library = library;
        self
    }

    pub(super) fn perform(&mut self, effect: Effect) -> Option<Reply> {
        Some(match effect {
            Effect::ListPlayers => {
                Reply::Players(self.store.as_ref().map(Store::roster).unwrap_or_default())
            }
            Effect::Claim(name) => Reply::Claimed(self.claim(name)),
            Effect::NoteRoll(table, roll, dice) => {
                self.recorder().note_roll(&table, roll, dice);
                return None;
            }
            Effect::TakeBackRoll(table) => {
                self.recorder().take_back_roll(&table);
                return None;
            }
            Effect::Save(player, log) => Reply::Saved(self.save(&player, &log)),
            Effect::ReadLastSitting => Reply::Sitting(self.recorder().last_with_rolls()),
            Effect::Release => {
                self.file = None;
                Reply::Released
            }
            Effect::Lab(effect) => Reply::Lab(self.lab.perform(effect)?),
            Effect::Plan(question) => {
                self.planner = question.map(|question| Planner::start(*question));
                return None;
            }
            Effect::SaveProgress(progress) => self.save_progress(progress),
            Effect::Show(_) => return None,
        })
    }

    fn recorder(&mut self) -> &mut Recorder {
        self.file.as_mut().map_or(&mut self.unsaved, |file| &mut file.recorder)
    }

    fn claim(&mut self, name: Name) -> Claim {
        self.unsaved = Recorder::default();
        self.file = None;
        let found = match self.store.as_ref().map(|store| store.claim(&name)) {
            None => Found::Nobody,
            Some(Ok((file, found))) => {
                self.file = Some(file);
                found
            }
            Some(Err(refusal)) if refusal.is::<InUse>() => return Claim::InUse,
            Some(Err(problem)) => return Claim::Failed(problem.to_string()),
        };
        Claim::Granted { name, found, now: Timestamp::now() }
    }

    fn save(&mut self, player: &Player, log: &[LogEntry]) -> Saved {
        let Some(file) = &mut self.file else {
            self.unsaved.note_table(&player.table);
            return Saved::Never;
        };
        match (file.save(player, log), &file.history_error) {
            (Err(error), _) => Saved::Failed(cause_of(&error)),
            (Ok(()), Some(error)) => Saved::WithoutHistory(cause_of(error)),
            (Ok(()), None) if file.saves_without_lock() => Saved::Unlocked,
            (Ok(()), None) => Saved::Safely,
        }
    }

    pub(crate) fn load_progress(&mut self) -> Reply {
        let stored = self.store.as_ref().map_or(Ok(Progress::default()), Store::load_progress);
        self.reply_with(stored)
    }

    fn save_progress(&mut self, progress: Progress) -> Reply {
        let stored = match &self.store {
            Some(store) => store.save_progress(&self.progress, progress),
            None => Ok(progress),
        };
        self.reply_with(stored)
    }

    fn reply_with(&mut self, stored: anyhow::Result<Progress>) -> Reply {
        if let Ok(progress) = &stored {
            self.progress = progress.clone();
        }
        Reply::Progress(stored.map_err(|problem| format!("{problem:#}")))
    }
}

fn cause_of(error: &io::Error) -> String {
    let text = error.to_string().to_lowercase();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}
