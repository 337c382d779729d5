//! Follows a player from sign-in, and divides the play into sittings.
//!
//! The latest sittings stay in memory, so a write that fails loses nothing if a later one works.

use std::io;

use anyhow::Result;
use jiff::Timestamp;

use super::sittings::{HistoryEnd, Sittings};
use super::transcript::Transcript;
use crate::engine::{Roll, Table};
use crate::files::{MEGABYTE, Source};
use crate::player::DiceOrigin;

/// A sitting that reaches either limit goes on as a new one.
const MAX_BYTES: usize = 15 * MEGABYTE as usize;
const MAX_ROLLS: u64 = 200_000;

const MAX_IN_MEMORY: usize = 4;

/// The default one keeps nothing on disk.
#[derive(Debug, Default)]
pub(crate) struct Recorder {
    pub(super) files: Option<Sittings>,
    /// Each has its number, and the current one is last.
    transcripts: Vec<(u32, Transcript)>,
    /// The files hold a roll that was taken back.
    pub(super) has_shrunk: bool,
}

impl Recorder {
    pub(super) fn new(files: Sittings) -> Self {
        Self { files: Some(files), ..Self::default() }
    }

    pub(crate) fn note_table(&mut self, table: &Table) {
        self.transcript_for(table).move_to(table);
    }

    pub(crate) fn note_roll(&mut self, before: &Table, roll: Roll, dice: DiceOrigin) {
        let transcript = self.transcript_for(before);
        transcript.move_to(before);
        transcript.roll(roll, dice);
    }

    /// A sitting that began after the roll goes with it.
    pub(crate) fn take_back_roll(&mut self, before: &Table) {
        while self.transcripts.pop_if(|(_, last)| last.rolls == 0).is_some() {}
        let Some((sitting, last)) = self.transcripts.last_mut() else {
            return;
        };
        last.take_back_roll(before);
        if let Some(files) = &mut self.files {
            let end = HistoryEnd { sitting: *sitting, bytes: last.text.len() as u64 };
            files.end = files.end.min(end);
            self.has_shrunk = true;
        }
    }

    pub(crate) fn last_with_rolls(&self) -> Result<Option<Source>> {
        if let Some((_, last)) = self.transcripts.iter().rfind(|(_, held)| held.rolls > 0) {
            return Source::new("the sitting", &last.text).map(Some);
        }
        let Some(files) = &self.files else {
            return Ok(None);
        };
        let mut sources = files.numbers().into_iter().rev().map(|number| files.read(number));
        let has_no_roll = |source: &Source| !source.text().contains("\nroll ");
        sources.find(|source| !source.as_ref().is_ok_and(has_no_roll)).transpose()
    }

    pub(super) fn end(&self) -> HistoryEnd {
        self.files.as_ref().map(|files| files.end).unwrap_or_default()
    }

    /// Brings the files up to date.
    pub(super) fn write(&mut self) -> io::Result<()> {
        let Some(files) = &mut self.files else {
            return Ok(());
        };
        if std::mem::take(&mut self.has_shrunk) {
            files.trim()?;
        }
        let mut played = self.transcripts.iter().filter(|(_, transcript)| transcript.has_play);
        played.try_for_each(|(number, transcript)| files.write(*number, &transcript.text))
    }

    fn transcript_for(&mut self, table: &Table) -> &mut Transcript {
        if let Some((_, current)) = self.transcripts.last_mut()
            && current.table.rules() != table.rules()
        {
            // A player changes table with nothing at stake, whatever has been bet since.
            current.move_to(&current.table.with_bets_down());
            self.transcripts.pop_if(|(_, left)| !left.has_play);
            if self.transcripts.last().is_none_or(|(_, last)| last.table.rules() != table.rules()) {
                self.begin(table.with_bets_down());
            }
        }
        match self.transcripts.last() {
            None => self.begin(table.clone()),
            Some((_, full)) if full.text.len() >= MAX_BYTES || full.rolls >= MAX_ROLLS => {
                self.begin(full.table.clone());
            }
            Some(_) => {}
        }
        let current = self.transcripts.len() - 1;
        &mut self.transcripts[current].1
    }

    fn begin(&mut self, table: Table) {
        let last_number = self.transcripts.last().map_or(self.end().sitting, |(number, _)| *number);
        if self.transcripts.len() == MAX_IN_MEMORY {
            self.transcripts.remove(0);
        }
        let transcript = Transcript::new(&table, Timestamp::now());
        self.transcripts.push((last_number.saturating_add(1), transcript));
    }
}
