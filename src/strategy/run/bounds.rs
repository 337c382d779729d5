//! A memory of which only the least and the most that each cell can hold is known.

use crate::strategy::Memory;
use crate::strategy::code::Cell;
use crate::strategy::formula::Formula;
use crate::strategy::number::Number;

/// A list's items are those in `low`, for as long as its length is known.
#[derive(Clone, PartialEq)]
pub(super) struct Bounds {
    pub(super) low: Memory,
    pub(super) high: Vec<Number>,
}

impl Bounds {
    pub(super) fn knows(&self, cell: Cell) -> bool {
        self.low.0[cell] == self.high[cell]
    }

    pub(super) fn knows_all_of(&self, formula: &Formula) -> bool {
        let mut knows_all = true;
        formula.visit_cells(&mut |cell| knows_all &= self.knows(cell));
        knows_all
    }

    pub(super) fn set(&mut self, cell: Cell, low: Number, high: Number) {
        self.low.0[cell] = low;
        self.high[cell] = high;
    }

    /// Grows to hold all that the other can.
    pub(super) fn take_in(&mut self, other: &Self) {
        for cell in 0..self.high.len() {
            self.low.0[cell] = self.low.0[cell].min(other.low.0[cell]);
            self.high[cell] = self.high[cell].max(other.high[cell]);
        }
    }

    /// Takes away each bound that has moved since `before`.
    pub(super) fn widen(&mut self, before: &Self) {
        for cell in 0..self.high.len() {
            if self.low.0[cell] < before.low.0[cell] {
                self.low.0[cell] = Number::from_hundredths(i64::MIN);
            }
            if self.high[cell] > before.high[cell] {
                self.high[cell] = Number::from_hundredths(i64::MAX);
            }
        }
    }
}

/// The bounds where two paths meet. `None` is a path that is never taken.
pub(super) fn joined(first: Option<Bounds>, second: Option<Bounds>) -> Option<Bounds> {
    match (first, second) {
        (Some(mut first), Some(second)) => {
            first.take_in(&second);
            Some(first)
        }
        (first, second) => first.or(second),
    }
}
