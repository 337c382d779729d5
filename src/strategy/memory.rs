//! What a strategy carries from roll to roll.

use std::iter;
use std::ops::Range;

use super::code::Cell;
use super::fraction::Fraction;
use super::ranges::Untracked;
use crate::engine::Money;
use crate::language::MAX_LIST_LENGTH;

/// The first cells hold the lengths of the lists, and the rest hold the counters.
///
/// A cell that no bet or error depends on never changes, which spares the cache many states.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Memory {
    pub(super) cells: Vec<Fraction>,
    pub(super) lists: Vec<Vec<Fraction>>,
}

impl Memory {
    /// Adds the words that [`Memory::unpack`] reads. They leave out the player's balance.
    pub(crate) fn pack(&self, balance: Money, words: &mut Vec<i64>) {
        let balance = balance.narrow();
        for numbers in iter::once(&self.cells).chain(&self.lists) {
            numbers.iter().for_each(|number| number.pack(balance, words));
        }
    }

    /// Takes the values of another memory of the same program, for a player with this balance.
    pub(crate) fn unpack(&mut self, words: &[i64], balance: Money) {
        let balance = balance.narrow();
        let mut words = words.iter().copied();
        let mut numbers = iter::from_fn(|| Fraction::unpack(&mut words, balance));
        for (cell, number) in self.cells.iter_mut().zip(&mut numbers) {
            *cell = number;
        }
        for (list, length) in self.lists.iter_mut().zip(&self.cells) {
            list.clear();
            list.extend(numbers.by_ref().take(length.as_integer().unwrap_or(0) as usize));
        }
    }

    /// Gives the items of a list, or else what a counter's cells hold.
    pub(super) fn values(&self, cells: &Range<Cell>) -> &[Fraction] {
        let list = self.lists.get(cells.start).filter(|_| !cells.is_empty());
        list.map_or(&self.cells[cells.clone()], Vec::as_slice)
    }

    /// Returns `None` if there are too many values, or too few.
    pub(super) fn set_values(&mut self, cells: &Range<Cell>, values: Vec<Fraction>) -> Option<()> {
        match self.lists.get_mut(cells.start).filter(|_| !cells.is_empty()) {
            Some(list) => (values.len() <= MAX_LIST_LENGTH).then(|| {
                self.cells[cells.start] = Fraction::from_count(values.len());
                *list = values;
            }),
            None => (values.len() == cells.len())
                .then(|| self.cells[cells.clone()].copy_from_slice(&values)),
        }
    }

    pub(super) fn sum(&self, list: Cell) -> Fraction {
        self.lists[list].iter().fold(Fraction::ZERO, |sum, &item| sum.plus(item, &mut Untracked))
    }

    /// Turns the language's index, which counts from 1, into a place in the list.
    pub(super) fn place_in(&self, list: Cell, index: Fraction) -> Option<usize> {
        let place = usize::try_from(index.as_integer()? - 1).ok()?;
        (place < self.lists[list].len()).then_some(place)
    }
}
