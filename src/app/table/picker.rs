//! An open list of choices at the table.

use super::action::{PickerKind, TableAction};
use crate::app::selection::{Direction, cycled_index};

#[derive(Clone)]
pub(crate) struct Choice {
    /// One character picks a choice, or the two faces of a hop.
    pub(crate) keys: String,
    pub(crate) label: String,
    pub(crate) action: TableAction,
}

impl Choice {
    pub(super) fn new(keys: impl ToString, label: impl ToString, action: TableAction) -> Self {
        Self { keys: keys.to_string(), label: label.to_string(), action }
    }
}

#[derive(Clone)]
pub(crate) struct Picker {
    pub(crate) kind: PickerKind,
    pub(crate) choices: Vec<Choice>,
    pub(crate) selected: usize,
    /// The first face of a hop waits here for the second.
    pub(crate) typed: Option<char>,
}

impl Picker {
    pub(crate) fn rows(&self) -> usize {
        let columns = match self.kind {
            PickerKind::Hops => 4,
            PickerKind::Spot if self.choices.len() > 16 => 2,
            _ => 1,
        };
        self.choices.len().div_ceil(columns)
    }

    /// Returns the action of the choice that this one picks, if it picks any.
    pub(super) fn act(&mut self, action: TableAction) -> Option<TableAction> {
        let index = match action {
            TableAction::PickerStep(direction) => {
                self.step(direction);
                return None;
            }
            TableAction::PickerKey(key) => self.type_key(key)?,
            TableAction::Pick(index) => index,
            _ => self.selected,
        };
        Some(self.choices.get(index)?.action)
    }

    fn step(&mut self, direction: Direction) {
        let count = self.choices.len();
        self.selected = match direction {
            Direction::Up => cycled_index(Some(self.selected), -1, count),
            Direction::Down => cycled_index(Some(self.selected), 1, count),
            Direction::Left => self.selected.checked_sub(self.rows()).unwrap_or(self.selected),
            Direction::Right if self.rows() == count => self.selected,
            Direction::Right => (self.selected + self.rows()).min(count - 1),
        };
        self.typed = None;
    }

    /// Finds the choice that this key completes. A hop's faces may come in either order.
    fn type_key(&mut self, key: char) -> Option<usize> {
        let mut typed: Vec<char> = self.typed.take().into_iter().chain([key]).collect();
        typed.sort_unstable();
        let typed: String = typed.into_iter().collect();
        let picked = self.choices.iter().position(|choice| choice.keys == typed);
        if picked.is_none() && typed.len() == 1 {
            let first = self.choices.iter().position(|choice| choice.keys.starts_with(key))?;
            self.selected = first;
            self.typed = Some(key);
        }
        picked
    }
}
