//! What the lab's screens need of the world: the worker, the player's files, and a clock.

use std::time::Instant;
use std::{env, io};

use crate::app::lab::{LabEffect, LabReply};
use crate::sim::Worker;
use crate::strategy::{Library, SaveError};

#[derive(Default)]
pub(in crate::tui) struct LabServices {
    /// There is none without a home folder.
    pub(in crate::tui) library: Option<Library>,
    /// The first job starts it.
    pub(super) worker: Option<Worker>,
    /// The wait that `Lab::timer` asks for counts from here.
    pub(super) timer_start: Option<Instant>,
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
                self.worker.as_mut()?.cancel();
                None
            }
            LabEffect::RestartTimer => {
                self.timer_start = None;
                None
            }
            LabEffect::ListOwn => {
                let files = self.library.iter().flat_map(Library::entries);
                Some(LabReply::Listed(files.map(|file| (file.clone(), file.text())).collect()))
            }
            LabEffect::Create { name, text } => Some(LabReply::Saved(match &self.library {
                Some(library) => library.create(&name, &text),
                None => Err(io::Error::other("there is no home folder; set CRAPS_HOME").into()),
            })),
            LabEffect::Overwrite { file, text, last_read } => {
                Some(LabReply::Saved(file.overwrite(&text, last_read.as_deref()).map(|()| file)))
            }
        }
    }

    /// Falls back on the system's folder for temporary files, since this is the last chance.
    pub(super) fn rescue(&self, text: &str) -> Result<String, SaveError> {
        if let Some(Ok(path)) = self.library.as_ref().map(|library| library.rescue(text)) {
            return Ok(path);
        }
        let folder = format!("craps-{:08x}", rand::random::<u32>());
        Library::under(&env::temp_dir().join(folder)).rescue(text)
    }

    fn worker(&mut self) -> io::Result<&mut Worker> {
        let worker = self.worker.take().map_or_else(Worker::start, Ok)?;
        Ok(self.worker.insert(worker))
    }
}
