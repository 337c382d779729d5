//! What the lab's screens need of the world: the worker, the player's files, and a clock.

use std::io;
use std::time::Instant;

use crate::app::lab::{LabEffect, LabReply, OwnFile};
use crate::sim::Worker;
use crate::strategy::{Library, NamedStrategy};

#[derive(Default)]
pub(in crate::tui) struct LabServices {
    /// `None` if there is no home folder.
    pub(in crate::tui) library: Option<Library>,
    /// Started by the first job.
    pub(super) worker: Option<Worker>,
    /// Since when a watched trial has shown its picture.
    pub(super) resting_since: Option<Instant>,
}

impl LabServices {
    pub(in crate::tui) fn perform(&mut self, effect: LabEffect) -> Option<LabReply> {
        match effect {
            LabEffect::Run(job) => match self.worker() {
                Ok(worker) => {
                    worker.ask(*job);
                    None
                }
                Err(why) => Some(LabReply::Answered(Err(format!("no thread can start: {why}")))),
            },
            LabEffect::Stop => {
                self.worker.as_ref()?.cancel();
                None
            }
            LabEffect::ListOwn => {
                let entries = self.library.iter().flat_map(Library::entries);
                Some(LabReply::Listed(entries.map(own_file).collect()))
            }
            LabEffect::Save { name, text, overwrite } => {
                Some(LabReply::Saved(match &self.library {
                    Some(library) => library.save(&name, &text, overwrite),
                    None => Err(io::Error::other("there is no home folder; set CRAPS_HOME").into()),
                }))
            }
        }
    }

    fn worker(&mut self) -> io::Result<&Worker> {
        let worker = self.worker.take().map_or_else(|| Worker::start(|| {}), Ok)?;
        Ok(self.worker.insert(worker))
    }
}

fn own_file(entry: NamedStrategy) -> OwnFile {
    let text = entry.source().map(|source| source.text().to_owned());
    OwnFile { name: entry.name, text: text.map_err(|why| format!("{why:#}")) }
}
