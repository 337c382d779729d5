//! Works out tests and expressions.

use std::slice;

use super::interpreter::{Interpreter, RunResult};
use crate::engine::{Money, Shooter};
use crate::strategy::code::{Cell, Expression, Test};
use crate::strategy::fraction::Fraction;
use crate::strategy::ranges::Ranges;
use crate::text::{counted, quoted};

impl<R: Ranges, T> Interpreter<'_, R, T> {
    #[inline(always)]
    pub(super) fn holds(&mut self, test: &Test) -> RunResult<bool> {
        let (table, last) = (&self.position.table, &self.position.last_roll);
        Ok(match test {
            Test::Known(known) => *known,
            Test::AnyUp(bets) => !bets.and(table.layout().up()).is_empty(),
            Test::AnySettled(bets, how) => !bets.and(last.settled(*how)).is_empty(),
            Test::Faces(rolls) => last.roll.is_some_and(|roll| rolls & (1 << roll.index()) != 0),
            Test::NewShooter => table.shooter() == Shooter::New,
            Test::Counter(cell, relation, number) => {
                self.position.memory.cells[*cell].is(*relation, *number, self.ranges)
            }
            Test::Compare(left, relation, right) => {
                self.value(left)?.is(*relation, self.value(right)?, self.ranges)
            }
            Test::Not(inner) => self.any_is(false, slice::from_ref(inner))?,
            Test::ShortCircuit { stops_at, parts } => self.any_is(*stops_at, parts)? == *stops_at,
        })
    }

    fn any_is(&mut self, answer: bool, tests: &[Test]) -> RunResult<bool> {
        for test in tests {
            if self.holds(test)? == answer {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The commonest operands are read in place, which spares them a call.
    #[inline(always)]
    pub(super) fn value(&mut self, expression: &Expression) -> RunResult<Fraction> {
        match expression {
            Expression::Constant(number) => Ok(*number),
            Expression::Cell(cell) => Ok(self.position.memory.cells[*cell]),
            _ => self.evaluate(expression),
        }
    }

    fn evaluate(&mut self, expression: &Expression) -> RunResult<Fraction> {
        let (table, last) = (&self.position.table, &self.position.last_roll);
        Ok(match expression {
            Expression::Constant(_) | Expression::Cell(_) => self.value(expression)?,
            Expression::Cash => Fraction::from_cash(table.cash()),
            Expression::OnTable => Fraction::from_money(table.on_table()),
            Expression::LastNet => Fraction::from_money(last.net),
            Expression::Stakes(bets) => {
                let up = bets.and(table.layout().up());
                Fraction::from_money(up.iter().map(|bet| table.stake(bet)).sum())
            }
            Expression::CountUp(bets) => {
                Fraction::from_count(bets.and(table.layout().up()).len() as usize)
            }
            Expression::Settled(bets, how) => Fraction::from_money(last.total_on(*bets, *how)),
            Expression::Sum(list) => self.position.memory.sum(*list),
            Expression::Item(list, index) => {
                let place = self.place_in(*list, index)?;
                self.position.memory.lists[*list][place]
            }
            Expression::Chain(first, rest) => {
                let mut result = self.value(first)?;
                for (operator, operand) in rest {
                    result = result.apply(*operator, self.value(operand)?, self.ranges)?;
                }
                result
            }
        })
    }

    pub(super) fn money(&mut self, expression: &Expression) -> RunResult<Money> {
        let cents = self.value(expression)?.pinned(self.ranges).hundredths();
        Ok(Money::from_cents(cents.into()))
    }

    #[inline(never)]
    pub(super) fn place_in(&mut self, list: Cell, index: &Expression) -> RunResult<usize> {
        let index = self.value(index)?.stored(self.ranges);
        let memory = &self.position.memory;
        memory.place_in(list, index).ok_or_else(|| {
            no_such_item(self.program.list_name(list), index, memory.lists[list].len()).into()
        })
    }
}

fn no_such_item(name: &str, index: Fraction, length: usize) -> String {
    let list = quoted(name);
    if length == 0 {
        let test = quoted(&format!("{name} is empty"));
        return format!("the list {list} is empty, so it has no such item; test {test} first");
    }
    let cure = match index.as_integer() {
        None => "an index is a whole number, so use `round`".to_owned(),
        Some(..=0) => "items count from 1, so keep the index at 1 or more".to_owned(),
        Some(_) => format!(
            "it has {}, so keep the index within {}",
            counted(length as u64, "item"),
            quoted(&format!("length of {name}"))
        ),
    };
    format!("the list {list} has no item {index}; {cure}")
}
