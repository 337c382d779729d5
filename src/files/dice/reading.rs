//! The rolls read so far, and an account of what was taken and left.

use super::line::Kind;
use crate::engine::Roll;
use crate::words::{counted, quoted};

/// How many lines of titles and headers may stand before the first roll.
pub(super) const TITLE_LIMIT: usize = 10;

#[derive(Debug)]
pub(super) struct Fault {
    pub(super) line: usize,
    pub(super) cause: String,
}

impl Fault {
    pub(super) fn new(line: usize, text: &str, cause: &str) -> Self {
        Self { line, cause: format!("{} {cause}", quoted(&text.trim().replace('\n', " "))) }
    }
}

pub(super) struct Reading {
    pub(super) rolls: Vec<Roll>,
    /// In a log of totals, the first one and its line.
    pub(super) first_total: Option<(usize, u8)>,
    /// Where the rolls stand, such as "from column Dice". A plain list has nothing to say.
    pub(super) origin: Option<String>,
    /// The lines skipped before the first roll.
    pub(super) titles: Vec<String>,
    /// How many were skipped after it.
    pub(super) others_skipped: u64,
    kind: Kind,
    doubtful_title: Option<String>,
}

impl Reading {
    pub(super) fn new(kind: Kind) -> Self {
        Self {
            rolls: Vec::new(),
            first_total: None,
            origin: None,
            titles: Vec::new(),
            others_skipped: 0,
            doubtful_title: None,
            kind,
        }
    }

    /// Call after each line that gave rolls.
    pub(super) fn took(&mut self, line: usize) {
        if self.kind == Kind::Totals && self.first_total.is_none() {
            self.first_total = self.rolls.first().map(|roll| (line, roll.total()));
        }
    }

    pub(super) fn has_room_for_title(&self) -> bool {
        self.rolls.is_empty() && self.titles.len() < TITLE_LIMIT
    }

    pub(super) fn skip(&mut self, text: &str) {
        if self.has_room_for_title() {
            self.titles.push(text.trim().to_owned());
        } else {
            self.others_skipped += 1;
        }
    }

    /// Notes a title that could be a roll, for the note to quote.
    pub(super) fn doubt(&mut self, title: &str) {
        self.doubtful_title.get_or_insert_with(|| quoted(title));
    }

    /// Exports that were joined end to end repeat their titles.
    pub(super) fn repeats_a_title(&self, text: &str) -> bool {
        !self.rolls.is_empty() && self.titles.iter().any(|title| title == text.trim())
    }

    /// `120 rolls from column Dice; 1 title line skipped`, or `None` if all was plain.
    pub(super) fn note(&self) -> Option<String> {
        let mut taken = counted(self.rolls.len() as u64, "roll");
        let plain_length = taken.len();
        if let Some(origin) = &self.origin {
            taken += &format!(" {origin}");
        }
        match self.kind {
            Kind::Pairs => {}
            Kind::Packed => taken += ", each two digits read as the two dice",
            Kind::Totals => taken += ", read as totals alone",
        }
        if !self.titles.is_empty() {
            taken += &format!("; {} skipped", counted(self.titles.len() as u64, "title line"));
        }
        if let Some(title) = &self.doubtful_title {
            taken += &format!(", taking {title} for a title and not a roll");
        }
        if self.others_skipped > 0 {
            taken += &format!("; {} with no roll skipped", counted(self.others_skipped, "line"));
        }
        (taken.len() > plain_length).then_some(taken)
    }
}
