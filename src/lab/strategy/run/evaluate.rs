//! Works out tests and formulas.

use std::ops::Range;

use super::{Fraction, LastRoll, Ranges};
use crate::engine::{Money, Shooter, Table};
use crate::lab::strategy::code::{Cell, Test};
use crate::lab::strategy::formula::{Formula, Linear, LinearInput};
use crate::lab::strategy::memory::{Memory, position};

/// All that a strategy can see.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) table: &'a Table,
    pub(super) memory: &'a Memory,
    pub(super) lists: &'a Range<Cell>,
    pub(super) last: &'a LastRoll,
}

impl View<'_> {
    #[inline(always)]
    pub(super) fn holds(&self, test: &Test, ranges: &mut impl Ranges) -> bool {
        match test {
            Test::Up(bets) => !bets.and(self.table.layout().up()).is_empty(),
            Test::Settled(bets, how) => !self.last.settled(*bets, *how).is_empty(),
            Test::Faces(rolls) => {
                self.last.roll.is_some_and(|roll| rolls & (1 << roll.index()) != 0)
            }
            Test::NewShooter => self.table.shooter() == Shooter::New,
            Test::Sign(formula, relation) => self.value(formula, ranges).is(*relation, ranges),
        }
    }

    #[inline(always)]
    pub(super) fn value(&self, formula: &Formula, ranges: &mut impl Ranges) -> Fraction {
        match formula {
            Formula::Linear(linear) => self.linear(linear),
            _ => self.compound(formula, ranges),
        }
    }

    #[inline(never)]
    fn compound(&self, formula: &Formula, ranges: &mut impl Ranges) -> Fraction {
        match formula {
            Formula::Linear(linear) => self.linear(linear),
            Formula::Chain(first, rest) => {
                let mut result = self.value(first, ranges);
                for (operator, operand) in rest {
                    result = result.apply(*operator, self.value(operand, ranges), ranges);
                }
                result
            }
            Formula::Item(list, index) => {
                let items = self.memory.items(self.lists, *list);
                let index = self.value(index, ranges).into_number(ranges);
                Fraction::fixed(items.get(position(index, items.len())).copied().unwrap_or(0))
            }
        }
    }

    #[inline(always)]
    pub(super) fn linear(&self, linear: &Linear) -> Fraction {
        let mut numerator = linear.constant;
        if linear.slope != 0 {
            numerator += i128::from(linear.slope) * i128::from(self.table.cash().narrow());
        }
        for (input, factor) in &linear.terms {
            let value = match input {
                LinearInput::Cell(cell) => self.memory.0[*cell],
                other => self.input(other),
            };
            numerator += i128::from(*factor) * i128::from(value);
        }
        Fraction { numerator, slope: linear.slope.into(), denominator: linear.denominator.into() }
    }

    fn input(&self, input: &LinearInput) -> i64 {
        let up = self.table.layout().up();
        match *input {
            LinearInput::Cell(cell) => self.memory.0[cell],
            LinearInput::OnTable => self.table.on_table().narrow(),
            LinearInput::LastNet => self.last.results.net.narrow(),
            LinearInput::Stakes(bets) => {
                bets.and(up).iter().map(|bet| self.table.stake(bet)).sum::<Money>().narrow()
            }
            LinearInput::Count(bets) => bets.and(up).len().into(),
            LinearInput::Settled(bets, how) => {
                self.last.results.change_on(self.last.settled(bets, how)).narrow()
            }
            LinearInput::Sum(list) => {
                let items = self.memory.items(self.lists, list);
                items.iter().copied().fold(0, i64::saturating_add)
            }
        }
    }
}
