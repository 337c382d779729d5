//! Compiles values, and works out which bets and numbers a line means in this situation.

use super::Compiler;
use crate::engine::{Bet, BetSet};
use crate::language::Context;
use crate::language::syntax::{Bets, Decimal, MoneyWord, NumberRef, Operator, Value};
use crate::strategy::Scenario;
use crate::strategy::formula::{Formula, Linear, LinearInput, ONE};
use crate::strategy::run::Fraction;

impl Compiler<'_> {
    /// What `point`, `roll` and the like stand for in this situation.
    pub(super) fn context(&self) -> Context {
        Context {
            point: self.situation.table.point(),
            roll: self.situation.total,
            loop_number: self.loop_number,
            own_bets: self.strategy.bets,
        }
    }

    /// Gives 0 if there is no such number now.
    pub(super) fn total(&self, number: NumberRef) -> u8 {
        self.context().total(number)
    }

    /// The bets that are meant now, of those that the table has.
    pub(super) fn select(&self, bets: &Bets) -> BetSet {
        self.offered(bets.select(&self.context()))
    }

    /// The same for the last roll. In `place point won`, the point is the one that it was thrown
    /// against.
    pub(super) fn select_before_roll(&self, bets: &Bets) -> BetSet {
        self.offered(bets.select(&Context { point: self.situation.point_before, ..self.context() }))
    }

    pub(super) fn offered(&self, bets: BetSet) -> BetSet {
        bets.iter().filter(|&bet| self.scenario.rules.offers(bet)).collect()
    }

    /// Where the money of those bets lies.
    pub(super) fn spots(&self, bets: &Bets) -> BetSet {
        self.select(bets).iter().map(Bet::spot).collect()
    }

    pub(super) fn formula(&self, value: &Value) -> Formula {
        let input = |input: LinearInput| Formula::from(Linear::of(input, 1));
        let on_bets =
            |bets: BetSet, formula| if bets.is_empty() { Formula::constant(0) } else { formula };
        let first_cell = |variable: usize| self.cells.of_variable[variable].start;
        match value {
            Value::Number(_) | Value::Dollars(_) => constant(value, self.scenario),
            Value::Money(money) => self.money(*money).into(),
            Value::Total(which) => Formula::constant(i64::from(self.total(*which)) * ONE),
            // A built-in count that the file never mentions has no cell.
            Value::Counter(variable, _) if self.cells.of_variable[*variable].is_empty() => {
                Formula::constant(0)
            }
            Value::Counter(variable, None) | Value::Length(variable) => {
                input(LinearInput::Cell(first_cell(*variable)))
            }
            Value::Counter(variable, Some(which)) => {
                let cell = self.cells.on_number(*variable, self.total(*which));
                cell.map_or(Formula::constant(0), |cell| input(LinearInput::Cell(cell)))
            }
            Value::Stake(bets) => {
                let bets = self.spots(bets);
                on_bets(bets, input(LinearInput::Stakes(bets)))
            }
            Value::Count(bets) => Linear::of(LinearInput::Count(self.spots(bets)), ONE).into(),
            Value::Settled(bets, how) => {
                let bets = self.situation.may_have_settled(self.select_before_roll(bets), *how);
                on_bets(bets, input(LinearInput::Settled(bets, *how)))
            }
            Value::Sum(list) => input(LinearInput::Sum(first_cell(*list))),
            Value::Item(list, index) => {
                Formula::Item(first_cell(*list), self.formula(index).into())
            }
            Value::Chain(first, rest) => {
                let mut formula = self.formula(first);
                for (operator, operand) in rest {
                    formula = formula.apply(*operator, self.formula(operand));
                }
                formula
            }
        }
    }

    fn money(&self, money: MoneyWord) -> Linear {
        match money {
            MoneyWord::Unit => Linear::constant(self.scenario.unit.cents()),
            MoneyWord::Bankroll => Linear::constant(self.scenario.bankroll.cents()),
            MoneyWord::Cash => Linear::cash(),
            MoneyWord::Profit => {
                Linear { constant: -self.scenario.bankroll.cents(), ..Linear::balance() }
            }
            MoneyWord::OnTable => Linear::of(LinearInput::OnTable, 1),
            MoneyWord::LastNet => Linear::of(LinearInput::LastNet, 1),
        }
    }
}

/// Compiles a literal or a first value, which is made of numbers and the unit.
pub(super) fn constant(value: &Value, scenario: &Scenario) -> Formula {
    match (value.as_dollars(), value) {
        (Some(dollars), _) => Formula::constant(dollars.cents()),
        (None, &Value::Number(Decimal(parts))) => {
            Formula::constant(parts).apply(Operator::Over, Formula::constant(Decimal::ONE))
        }
        (None, Value::Chain(first, rest)) => {
            let apply = |left: Formula, (operator, right): &_| {
                left.apply(*operator, constant(right, scenario))
            };
            rest.iter().fold(constant(first, scenario), apply)
        }
        (None, _) => Formula::constant(scenario.unit.cents()),
    }
}

/// The value of a formula that reads nothing.
pub(super) fn known(formula: &Formula) -> Option<Fraction> {
    let linear = formula.as_linear().filter(|linear| linear.is_constant())?;
    Some(Fraction { numerator: linear.constant, slope: 0, denominator: linear.denominator.into() })
}
