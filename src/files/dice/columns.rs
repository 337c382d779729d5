//! Choosing columns by their names, and taking a row's rolls from them.

use std::collections::BTreeSet;

use super::error::Cause;
use super::line::{Item, Number};
use super::list::push_cell;
use super::names::Name;
use super::rolls::Rolls;

/// Which cells of a row, or fields of an object, hold its rolls.
pub(super) struct Columns {
    pub(super) rolls: Vec<usize>,
    pub(super) is_pair: bool,
    pub(super) total: Option<usize>,
    /// Columns such as `Roll` that were passed over. Where one gives both dice, those are taken.
    lesser: Vec<usize>,
}

impl Columns {
    pub(super) fn of(names: &[Name]) -> Result<Option<Self>, Cause> {
        let named = |kind: Name| -> Vec<_> {
            (0..names.len()).filter(|&index| names[index] == kind).collect()
        };
        // `Red` or `Roll 1` means nothing without a second of its kind.
        let is_usable = |name: &Name| *name > Name::NumberedRoll || named(*name).len() > 1;
        let kinds: BTreeSet<_> =
            names.iter().copied().filter(|&name| name <= Name::Outcome).collect();
        let Some(kind) = kinds.into_iter().find(is_usable) else {
            return Ok(None);
        };
        let mut rolls = named(kind);
        // A spreadsheet exports one heading over two columns as the name and a blank.
        let next = rolls[0] + 1;
        if kind == Name::Dice && next + 1 < names.len() && names[next] == Name::Blank {
            rolls.push(next);
        }
        let is_pair = match (kind, rolls.len()) {
            (Name::Die | Name::NumberedRoll | Name::Dice, 2) => true,
            (Name::NumberedRoll, _) | (_, 1) => false,
            _ => return Err(Cause::UnclearColumns),
        };
        if names.len() == 2 && names.contains(&Name::Count) && kind == Name::Total {
            return Err(Cause::Tally);
        }
        let is_one_roll = is_pair || rolls.len() == 1;
        let total = named(Name::Total).first().copied().filter(|_| is_one_roll);
        let is_lesser =
            |at: &usize| kind >= Name::Total && names[*at] <= Name::Outcome && *at != rolls[0];
        Ok(Some(Self {
            lesser: (0..names.len()).filter(is_lesser).collect(),
            rolls,
            is_pair,
            total,
        }))
    }

    pub(super) fn push(&self, rolls: &mut Rolls, cells: &[String]) -> Result<(), Cause> {
        let cell = |index: &usize| cells.get(*index).map_or("", String::as_str);
        let is_dice = |text: &&str| matches!(text.as_bytes(), [b'1'..=b'6', b'-', b'1'..=b'6']);
        let count = rolls.count();
        let first_two = [0, 1].map(|index| self.rolls.get(index).map_or("", cell));
        let total = self.total.as_ref().map(cell).and_then(Number::parse);
        if let (["", ""], Some(total)) = (first_two, total) {
            rolls.push(Item::Number(total))?;
        } else if self.is_pair && !is_dice(&first_two[0]) {
            let [first, second] = first_two.map(|die| Number::parse(die).ok_or(Cause::MissingDie));
            rolls.push(Item::Dice(first?, second?))?;
        } else if let Some(dice) = self.lesser.iter().map(cell).find(is_dice) {
            push_cell(rolls, dice)?;
        } else {
            for text in self.rolls.iter().map(cell).filter(|text| !text.is_empty()) {
                push_cell(rolls, text)?;
            }
        }
        match total {
            Some(total) if rolls.count() == count + 1 => rolls.check_total(total.value()),
            _ => Ok(()),
        }
    }
}
