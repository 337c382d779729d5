//! The rolls read so far, and an account of what was taken and what was skipped.

use super::line::RollFormat;
use crate::engine::Roll;
use crate::words::{counted, quoted};

/// How many lines of titles and headers may stand before the first roll.
pub(super) const TITLE_LIMIT: usize = 10;

pub(super) struct Findings {
    pub(super) rolls: Vec<Roll>,
    /// Where the rolls stand, such as "from column Dice". A plain list has nothing to say.
    pub(super) origin: Option<String>,
    /// The lines skipped before the first roll.
    pub(super) titles: Vec<String>,
    /// The first of those that could pass for a roll.
    doubtful_title: Option<String>,
    /// How many lines were skipped after the first roll.
    others_skipped: u64,
    first_roll_line: Option<usize>,
    format: RollFormat,
}

impl Findings {
    pub(super) fn new(format: RollFormat) -> Self {
        Self {
            rolls: Vec::new(),
            origin: None,
            titles: Vec::new(),
            doubtful_title: None,
            others_skipped: 0,
            first_roll_line: None,
            format,
        }
    }

    pub(super) fn found_rolls_on(&mut self, line: usize) {
        if !self.rolls.is_empty() {
            self.first_roll_line.get_or_insert(line);
        }
    }

    /// In a log of totals, the line of the first one, and its value.
    pub(super) fn first_total(&self) -> Option<(usize, u8)> {
        if self.format != RollFormat::Totals {
            return None;
        }
        Some((self.first_roll_line?, self.rolls.first()?.total()))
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

    /// Has the note quote a title that could pass for a roll.
    pub(super) fn doubt(&mut self, title: &str) {
        self.doubtful_title.get_or_insert_with(|| quoted(title));
    }

    /// Exports that were joined end to end repeat their titles.
    pub(super) fn repeats_a_title(&self, text: &str) -> bool {
        !self.rolls.is_empty() && self.titles.iter().any(|title| title == text.trim())
    }

    /// `120 rolls from column Dice; 1 title line skipped`, or `None` if all was plain.
    pub(super) fn note(&self) -> Option<String> {
        let mut details = String::new();
        if let Some(origin) = &self.origin {
            details += &format!(" {origin}");
        }
        match self.format {
            RollFormat::Pairs => {}
            RollFormat::Packed => details += ", each two digits read as the two dice",
            RollFormat::Totals => details += ", read as totals alone",
        }
        if !self.titles.is_empty() {
            details += &format!("; {} skipped", counted(self.titles.len() as u64, "title line"));
        }
        if let Some(title) = &self.doubtful_title {
            details += &format!(", taking {title} for a title and not a roll");
        }
        if self.others_skipped > 0 {
            details += &format!("; {} with no roll skipped", counted(self.others_skipped, "line"));
        }
        if details.is_empty() {
            return None;
        }
        Some(counted(self.rolls.len() as u64, "roll") + &details)
    }
}
