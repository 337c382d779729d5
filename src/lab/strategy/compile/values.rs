//! Compiles values, and works out which bets and numbers a line means in this situation.

use super::Compiler;
use crate::engine::{Bet, BetSet, Point};
use crate::lab::strategy::formula::{Formula, Linear, LinearInput, ONE};
use crate::lab::strategy::run::Fraction;
use crate::lab::strategy::syntax::{Bets, MoneyValue, Value, Which};

impl Compiler<'_> {
    /// 0 if there is no such number now.
    pub(super) fn total(&self, which: Which) -> u8 {
        self.total_at(which, self.situation.table.point())
    }

    fn total_at(&self, which: Which, point: Option<Point>) -> u8 {
        match which {
            Which::Total(total) => total,
            Which::Point => point.map_or(0, Point::total),
            Which::Roll => self.situation.total,
            Which::Current => self.loop_number,
        }
    }

    /// The bets that are meant now, of those that the table has.
    pub(super) fn select(&self, bets: &Bets) -> BetSet {
        self.select_at(bets, self.situation.table.point())
    }

    /// The same for the last roll. In `place point won`, the point is the one that it was thrown
    /// against.
    pub(super) fn select_before_roll(&self, bets: &Bets) -> BetSet {
        self.select_at(bets, self.situation.point_before)
    }

    fn select_at(&self, bets: &Bets, point: Option<Point>) -> BetSet {
        let mut selected = BetSet::default();
        for bet in bets.set.iter() {
            let number = bet.number().map(Point::total);
            let is_on = |which: &Which| number == Some(self.total_at(*which, point));
            let is_named = bets.only.as_ref().is_none_or(is_on);
            let is_excepted = bets.except.iter().any(is_on);
            selected.set(bet, self.plan.rules.offers(bet) && is_named && !is_excepted);
        }
        selected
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
            Value::Number(number) => Formula::constant(*number),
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
            Value::Count(bets) => {
                Linear::of(LinearInput::Count(bets.iter().map(Bet::spot).collect()), ONE).into()
            }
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

    fn money(&self, money: MoneyValue) -> Linear {
        match money {
            MoneyValue::Unit => Linear::constant(self.plan.unit.cents()),
            MoneyValue::Bankroll => Linear::constant(self.plan.bankroll.cents()),
            MoneyValue::Cash => Linear::cash(),
            MoneyValue::Profit => {
                Linear { constant: -self.plan.bankroll.cents(), ..Linear::balance() }
            }
            MoneyValue::OnTable => Linear::of(LinearInput::OnTable, 1),
            MoneyValue::LastNet => Linear::of(LinearInput::LastNet, 1),
        }
    }
}

/// The value of a formula that reads nothing.
pub(super) fn known(formula: &Formula) -> Option<Fraction> {
    let linear = formula.as_linear().filter(|linear| linear.is_constant())?;
    Some(Fraction { numerator: linear.constant, slope: 0, denominator: linear.denominator.into() })
}
