//! Works out tests and formulas.

use std::ops::Range;

use super::{Fraction, LastRoll, Ranges, Untracked};
use crate::engine::{Money, Shooter, Table};
use crate::strategy::code::{Cell, Test};
use crate::strategy::formula::{Formula, Linear, LinearInput};
use crate::strategy::memory::Memory;
use crate::strategy::number::Number;
use crate::strategy::run_error::Cause;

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
    pub(super) fn holds(&self, test: &Test, ranges: &mut impl Ranges) -> Result<bool, Cause> {
        Ok(match test {
            Test::Up(bets) => !bets.and(self.table.layout().up()).is_empty(),
            Test::Settled(bets, how) => !self.last.settled(*bets, *how).is_empty(),
            Test::Faces(rolls) => {
                self.last.roll.is_some_and(|roll| rolls & (1 << roll.index()) != 0)
            }
            Test::NewShooter => self.table.shooter() == Shooter::New,
            Test::Sign { formula, relation, .. } => {
                self.value(formula, ranges)?.is(*relation, ranges)
            }
        })
    }

    #[inline(always)]
    pub(super) fn value(
        &self,
        formula: &Formula,
        ranges: &mut impl Ranges,
    ) -> Result<Fraction, Cause> {
        match formula {
            Formula::Linear(linear) => Ok(self.linear(linear, ranges)),
            _ => self.compound(formula, ranges),
        }
    }

    #[inline(never)]
    fn compound(&self, formula: &Formula, ranges: &mut impl Ranges) -> Result<Fraction, Cause> {
        match formula {
            Formula::Linear(linear) => Ok(self.linear(linear, ranges)),
            Formula::Chain(first, rest) => {
                let mut result = self.value(first, ranges)?;
                for (operator, operand) in rest {
                    result = result.apply(*operator, self.value(operand, ranges)?, ranges)?;
                }
                Ok(result)
            }
            Formula::Item(list, index) => {
                let index = self.value(index, ranges)?.into_number(ranges);
                Ok(self.memory.item(self.lists, *list, index)?.into())
            }
        }
    }

    #[inline(always)]
    fn linear(&self, linear: &Linear, ranges: &mut impl Ranges) -> Fraction {
        self.linear_with(linear, |cell, _| self.memory.0[cell], ranges)
    }

    /// `read` gives the number in a cell, from the cell and the factor that it has.
    #[inline(always)]
    pub(super) fn linear_with(
        &self,
        linear: &Linear,
        read: impl Fn(Cell, i64) -> Number,
        ranges: &mut impl Ranges,
    ) -> Fraction {
        let term = |&(input, factor): &(LinearInput, i64)| match input {
            LinearInput::Cell(cell) => (read(cell, factor), i128::from(factor)),
            other => (self.input(other), i128::from(factor)),
        };
        let mut numerator = linear.constant;
        if linear.slope != 0 {
            numerator += i128::from(linear.slope) * i128::from(self.table.cash().narrow());
        }
        let mut has_fractions = false;
        for (number, factor) in linear.terms.iter().map(term) {
            numerator += factor * i128::from(number.hundredths);
            has_fractions |= number.numerator != 0;
        }
        let denominator = linear.denominator.into();
        let sum = Fraction { numerator, slope: linear.slope.into(), denominator };
        if has_fractions { with_fractions(sum, linear.terms.iter().map(term), ranges) } else { sum }
    }

    fn input(&self, input: LinearInput) -> Number {
        let up = self.table.layout().up();
        Number::from_hundredths(match input {
            LinearInput::Cell(cell) => return self.memory.0[cell],
            LinearInput::Sum(list) => return sum(self.memory.items(self.lists, list)),
            LinearInput::OnTable => self.table.on_table().narrow(),
            LinearInput::LastNet => self.last.results.net.narrow(),
            LinearInput::Stakes(bets) => {
                bets.and(up).iter().map(|bet| self.table.stake(bet)).sum::<Money>().narrow()
            }
            LinearInput::Count(bets) => bets.and(up).len().into(),
            LinearInput::Settled(bets, how) => {
                self.last.results.change_on(self.last.settled(bets, how)).narrow()
            }
        })
    }
}

/// Adds what each term has beyond its whole hundredths, over the denominator of the sum.
#[inline(never)]
fn with_fractions(
    mut sum: Fraction,
    terms: impl Iterator<Item = (Number, i128)>,
    ranges: &mut impl Ranges,
) -> Fraction {
    let common_denominator = sum.denominator;
    for (number, factor) in terms.filter(|(number, _)| number.numerator != 0) {
        let numerator = factor * i128::from(number.numerator);
        let denominator = common_denominator * i128::from(number.denominator);
        sum = sum.add(Fraction { numerator, slope: 0, denominator }, ranges);
    }
    sum
}

fn sum(items: &[Number]) -> Number {
    let hundredths = items.iter().map(|item| i128::from(item.hundredths)).sum();
    let whole = Fraction { numerator: hundredths, slope: 0, denominator: 1 };
    with_fractions(whole, items.iter().map(|&item| (item, 1)), &mut Untracked).nearest_number()
}
