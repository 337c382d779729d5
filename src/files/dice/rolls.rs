//! The rolls read so far, and an account of what was skipped.

use super::error::Cause;
use super::line::{Item, Number, has_digit, is_date_like_dice};
use crate::engine::Roll;
use crate::text::{counted, quoted};

pub(super) const MAX_TITLES: usize = 10;

/// How a log writes its rolls. It keeps to one way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    Dice,
    Packed,
    Totals,
}

#[derive(Default)]
pub(super) struct Rolls<'a> {
    pub(super) rolls: Vec<Roll>,
    /// An error is blamed on this slice of the log, so a reader sets it as it goes.
    pub(super) line: &'a str,
    pub(super) first_line: &'a str,
    /// This is open while there are only 11s and 12s, which are totals and packed dice alike.
    notation: Option<Notation>,
    pub(super) titles: Vec<String>,
    /// It says where the rolls stand, as in " from column Dice".
    pub(super) origin: String,
    pub(super) skipped_lines: u64,
    pub(super) skipped_events: u64,
}

impl Rolls<'_> {
    pub(super) fn count(&self) -> usize {
        self.rolls.len()
    }

    pub(super) fn push(&mut self, item: Item) -> Result<(), Cause> {
        if self.rolls.is_empty() {
            self.first_line = self.line;
        }
        match item {
            Item::Dice(first, second) => {
                let roll = roll_of(first.value(), second.value())?;
                if self.has_only_totals() {
                    return Err(Cause::DiceAmongTotals);
                }
                self.notation.get_or_insert(Notation::Dice);
                self.rolls.push(roll);
                Ok(())
            }
            Item::Number(number) => self.push_number(number),
        }
    }

    fn push_number(&mut self, number: Number) -> Result<(), Cause> {
        match (self.notation, number.value()) {
            (Some(Notation::Packed), _) | (None, 13..) => return self.push_packed(number),
            (Some(Notation::Dice), 13..) => return Err(Cause::StrayNumber),
            (Some(Notation::Dice), 2..) => return Err(Cause::TotalAmongDice),
            (None, 11 | 12) => {}
            _ => self.notation = Some(Notation::Totals),
        }
        self.rolls.push(stand_in(number.value())?);
        Ok(())
    }

    fn push_packed(&mut self, number: Number) -> Result<(), Cause> {
        if self.notation.replace(Notation::Packed).is_none() {
            for roll in &mut self.rolls {
                *roll = roll_of(1, u32::from(roll.total()) - 10)?;
            }
        }
        for digits in number.0.as_bytes().chunks(2) {
            let roll = match digits {
                [first, second] => Roll::new(first - b'0', second - b'0'),
                _ => None,
            };
            self.rolls.push(roll.ok_or(Cause::BadPacked)?);
        }
        Ok(())
    }

    pub(super) fn has_only_totals(&self) -> bool {
        !self.rolls.is_empty() && matches!(self.notation, None | Some(Notation::Totals))
    }

    /// Holds the last roll to a total that the log gives beside it.
    pub(super) fn check_total(&self, total: u32) -> Result<(), Cause> {
        match self.rolls.last() {
            Some(roll) if u32::from(roll.total()) == total => Ok(()),
            _ => Err(Cause::BadSum),
        }
    }

    /// Says `120 rolls from column Dice; 1 title line skipped`, unless all was plain.
    pub(super) fn note(&self) -> Option<String> {
        let mut details = self.origin.clone();
        if self.has_only_totals() {
            details += ", read as totals alone";
        } else if self.notation == Some(Notation::Packed) {
            details += ", each two digits read as the two dice";
        }
        if !self.titles.is_empty() {
            details += &format!("; {} skipped", counted(self.titles.len() as u64, "title line"));
        }
        if let Some(title) = self.titles.iter().find(|title| could_be_roll(title)) {
            details += &format!(", taking {} for a title and not a roll", quoted(title));
        }
        for (count, noun) in [(self.skipped_lines, "line"), (self.skipped_events, "event")] {
            if count > 0 {
                details += &format!("; {} with no roll skipped", counted(count, noun));
            }
        }
        (!details.is_empty()).then(|| counted(self.count() as u64, "roll") + &details)
    }
}

pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn could_be_roll(title: &str) -> bool {
    let is_pair = |part: &[u8]| matches!(part, [b'1'..=b'6', b'-' | b'/', b'1'..=b'6']);
    let has_pair = title.split([' ', ',']).any(|word| is_pair(word.as_bytes()));
    has_pair || is_date_like_dice(title) || has_digit(title) && !title.contains([' ', '-', '/'])
}

fn roll_of(first: u32, second: u32) -> Result<Roll, Cause> {
    let face = |value| u8::try_from(value).map_err(|_| Cause::BadFace);
    Roll::new(face(first)?, face(second)?).ok_or(Cause::BadFace)
}

/// Takes the two faces furthest apart, so that no hardway is made up.
fn stand_in(total: u32) -> Result<Roll, Cause> {
    let low = total.saturating_sub(6).max(1);
    roll_of(low, total.saturating_sub(low)).map_err(|_| Cause::BadTotal)
}
