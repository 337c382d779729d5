//! Carries out the app's effects on the world outside it: the saves and the clock.

use jiff::Timestamp;

use super::lab::services::LabServices;
use crate::app::{Claim, Reply, Saved};
use crate::learn::Progress;
use crate::player::{LogEntry, Name, Player};
use crate::saves::{Found, InUse, Roster, SaveFile, Store};
use crate::strategy::Library;

pub(crate) struct Services {
    /// `None` saves nothing.
    store: Option<Store>,
    /// The file of the name last claimed.
    slot: Option<SaveFile>,
    pub(super) lab: LabServices,
}

impl Services {
    pub(crate) fn new(store: Option<Store>) -> Self {
        Self { store, slot: None, lab: LabServices::default() }
    }

    /// With the folder of the player's own strategies.
    pub(crate) fn with_library(mut self, library: Option<Library>) -> Self {
        self.lab.library = library;
        self
    }

    pub(super) fn players(&self) -> Roster {
        self.store.as_ref().map(Store::roster).unwrap_or_default()
    }

    pub(super) fn claim(&mut self, name: Name) -> Claim {
        self.release();
        let found = match self.store.as_ref().map(|store| store.claim(&name)) {
            None => Found::Nobody,
            Some(Ok((slot, found))) => {
                self.slot = Some(slot);
                found
            }
            Some(Err(refusal)) if refusal.is::<InUse>() => return Claim::InUse,
            Some(Err(problem)) => return Claim::Failed(problem.to_string()),
        };
        Claim::Granted { name, found, now: Timestamp::now() }
    }

    pub(super) fn save(&mut self, player: &Player, log: &[LogEntry]) -> Saved {
        let Some(slot) = &mut self.slot else {
            return Saved::Never;
        };
        match slot.save(player, log) {
            Ok(()) if slot.saves_without_lock() => Saved::Unlocked,
            Ok(()) => Saved::Safely,
            Err(error) => {
                let text = error.to_string().to_lowercase();
                let cause = text.split_once(" (os error").map_or(&*text, |(cause, _)| cause);
                Saved::Failed(cause.to_owned())
            }
        }
    }

    pub(crate) fn load_progress(&self) -> Reply {
        let stored = self.store.as_ref().map_or(Ok(Progress::default()), Store::load_progress);
        Reply::Progress(stored.map_err(|problem| format!("{problem:#}")))
    }

    pub(super) fn save_progress(&self, progress: Progress) -> Reply {
        Reply::Progress(match &self.store {
            Some(store) => store.save_progress(progress).map_err(|problem| format!("{problem:#}")),
            None => Ok(progress),
        })
    }

    pub(super) fn release(&mut self) {
        self.slot = None;
    }
}
