//! The rolls read so far, and an account of what was skipped.

use super::error::Cause;
use super::line::{Item, Number};
use crate::engine::Roll;
use crate::text::{counted, quoted};

/// This many lines of titles may stand above the header or the first roll.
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
    rolls: Vec<Roll>,
    /// This is open while there are only 11s and 12s, which are totals and packed dice alike.
    notation: Option<Notation>,
    first_line: Option<&'a str>,
    titles: Vec<String>,
    /// The first title that could pass for a roll.
    pub(super) doubtful_title: Option<String>,
    /// Where the rolls stand, such as "from column Dice".
    pub(super) origin: Option<String>,
    pub(super) skipped_lines: u64,
    pub(super) skipped_events: u64,
}

impl<'a> Rolls<'a> {
    pub(super) fn count(&self) -> usize {
        self.rolls.len()
    }

    pub(super) fn titles(&self) -> &[String] {
        &self.titles
    }

    pub(super) fn push(&mut self, item: Item, line: &'a str) -> Result<(), Cause> {
        self.first_line.get_or_insert(line);
        match item {
            Item::Dice(first, second) => {
                self.push_as(Notation::Dice, roll_of(first.value(), second.value())?)
            }
            Item::Number(number) => self.push_number(number),
        }
    }

    fn push_number(&mut self, number: Number) -> Result<(), Cause> {
        let is_eleven_or_twelve = matches!(number.value(), 11 | 12);
        match self.notation {
            None if is_eleven_or_twelve => self.rolls.push(stand_in(number.value())?),
            Some(Notation::Packed) => self.push_packed(number)?,
            None if number.value() > 12 => self.push_packed(number)?,
            Some(Notation::Dice) if number.value() > 12 => return Err(Cause::StrayNumber),
            _ => self.push_as(Notation::Totals, stand_in(number.value())?)?,
        }
        Ok(())
    }

    fn push_packed(&mut self, number: Number) -> Result<(), Cause> {
        if self.notation.replace(Notation::Packed).is_none() {
            for roll in &mut self.rolls {
                *roll = roll_of(1, u32::from(roll.total()) - 10)?;
            }
        }
        for digits in number.digits().as_bytes().chunks(2) {
            let roll = match digits {
                [first, second] => Roll::new(first - b'0', second - b'0'),
                _ => None,
            };
            self.rolls.push(roll.ok_or(Cause::BadPacked)?);
        }
        Ok(())
    }

    fn push_as(&mut self, notation: Notation, roll: Roll) -> Result<(), Cause> {
        match (self.notation(), notation) {
            (Some(Notation::Totals), Notation::Dice) => return Err(Cause::DiceAmongTotals),
            (Some(Notation::Dice), Notation::Totals) => return Err(Cause::TotalAmongDice),
            _ => {}
        }
        self.notation.get_or_insert(notation);
        self.rolls.push(roll);
        Ok(())
    }

    fn notation(&self) -> Option<Notation> {
        self.notation.or(self.rolls.first().map(|_| Notation::Totals))
    }

    /// Holds the last roll to a total that the log gives beside it.
    pub(super) fn check_total(&self, total: u32) -> Result<(), Cause> {
        match self.rolls.last() {
            Some(roll) if u32::from(roll.total()) == total => Ok(()),
            _ => Err(Cause::BadSum),
        }
    }

    pub(super) fn skip_title(&mut self, title: &str) {
        self.titles.push(title.to_owned());
    }

    /// Gives the first total and its line, if the log holds only totals.
    pub(super) fn first_total(&self) -> Option<(&'a str, u8)> {
        let first = self.first_line.zip(self.rolls.first().map(|roll| roll.total()));
        first.filter(|_| self.notation() == Some(Notation::Totals))
    }

    /// Says `120 rolls from column Dice; 1 title line skipped`, unless all was plain.
    pub(super) fn note(&self) -> Option<String> {
        let mut details = String::new();
        if let Some(origin) = &self.origin {
            details += &format!(" {origin}");
        }
        match self.notation() {
            Some(Notation::Packed) => details += ", each two digits read as the two dice",
            Some(Notation::Totals) => details += ", read as totals alone",
            _ => {}
        }
        if !self.titles.is_empty() {
            details += &format!("; {} skipped", counted(self.titles.len() as u64, "title line"));
        }
        if let Some(title) = &self.doubtful_title {
            details += &format!(", taking {} for a title and not a roll", quoted(title));
        }
        for (count, noun) in [(self.skipped_lines, "line"), (self.skipped_events, "event")] {
            if count > 0 {
                details += &format!("; {} with no roll skipped", counted(count, noun));
            }
        }
        (!details.is_empty()).then(|| counted(self.count() as u64, "roll") + &details)
    }

    pub(super) fn into_vec(self) -> Vec<Roll> {
        self.rolls
    }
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
