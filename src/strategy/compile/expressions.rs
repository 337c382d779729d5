//! Compiles values and conditions, and folds whatever the situation makes constant.

use super::compiler::Compiler;
use crate::engine::{Bet, BetSet, Event, Money, Point, Roll, Shooter};
use crate::language::Context;
use crate::language::syntax::{
    Bets, Condition, Decimal, Fact, MoneyWord, Operator, Relation, Settled, Value,
};
use crate::strategy::code::{Expression, Test};
use crate::strategy::fraction::Fraction;
use crate::strategy::last_roll::is_name_for;
use crate::strategy::ranges::Untracked;
use crate::strategy::scenario::Scenario;
use crate::strategy::situation::settlement;

const ZERO: Expression = Expression::Constant(Fraction::ZERO);

impl Compiler<'_> {
    pub(super) fn expression(&self, value: &Value) -> Expression {
        let first_cell = |variable: &usize| self.cells_of[*variable].start;
        match value {
            Value::Number(_) | Value::Dollars(_) => constant(value, self.scenario),
            Value::Money(word) => self.money_word(*word),
            Value::Total(number) => {
                Expression::Constant(Fraction::from_count(self.total(*number).into()))
            }
            Value::Counter(variable, number) => {
                self.cells(*variable, *number).next().map_or(ZERO, Expression::Cell)
            }
            Value::Stake(bets) => Expression::Stakes(self.spots(bets)),
            Value::Count(bets) => Expression::CountUp(self.spots(bets)),
            Value::Settled(bets, how) => {
                Expression::Settled(self.may_have_settled(bets, *how), *how)
            }
            Value::Length(list) => Expression::Cell(first_cell(list)),
            Value::Sum(list) => Expression::Sum(first_cell(list)),
            Value::Item(list, index) => {
                Expression::Item(first_cell(list), self.expression(index).into())
            }
            Value::Chain(first, rest) => chain(first, rest, |value| self.expression(value)),
        }
    }

    fn money_word(&self, word: MoneyWord) -> Expression {
        match word {
            MoneyWord::Unit => money(self.scenario.unit),
            MoneyWord::Bankroll => money(self.scenario.bankroll),
            MoneyWord::Cash => Expression::Cash,
            MoneyWord::OnTable => Expression::OnTable,
            MoneyWord::LastNet => Expression::LastNet,
            MoneyWord::Profit => {
                let bankroll = money(self.scenario.bankroll);
                let rest = [(Operator::Plus, Expression::OnTable), (Operator::Minus, bankroll)];
                Expression::Chain(Expression::Cash.into(), rest.into())
            }
        }
    }

    pub(super) fn test(&self, condition: &Condition) -> Test {
        match condition {
            Condition::Any(parts) => short_circuit(true, parts.iter().map(|it| self.test(it))),
            Condition::All(parts) => short_circuit(false, parts.iter().map(|it| self.test(it))),
            Condition::Not(inner) => match self.test(inner) {
                Test::Known(known) => Test::Known(!known),
                test => Test::Not(test.into()),
            },
            Condition::Fact(fact) => self.fact(*fact),
            Condition::Among(number, totals) => Test::Known(totals.contains(self.total(*number))),
            Condition::AnyUp(bets) if self.spots(bets).is_empty() => Test::Known(false),
            Condition::AnyUp(bets) => Test::AnyUp(self.spots(bets)),
            Condition::AllUp(bets) => {
                let bets = self.spots(bets);
                let all = Expression::Constant(Fraction::from_count(bets.len() as usize));
                Test::Compare(Expression::CountUp(bets), Relation::EQUAL, all)
            }
            Condition::Settled(bets, how) => any_settled(self.may_have_settled(bets, *how), *how),
            Condition::WouldHave(bets, how) => {
                let (rules, point) = (&self.scenario.rules, self.situation.point_before);
                let bets = self.select_before_roll(bets);
                self.roll_is(|roll| {
                    bets.iter().any(|bet| settlement(rules, point, bet, roll) == Some(*how))
                })
            }
            Condition::Compare(left, relation, right) => {
                match (self.expression(left), self.expression(right)) {
                    (Expression::Constant(left), Expression::Constant(right)) => {
                        Test::Known(left.is(*relation, right, &mut Untracked))
                    }
                    (Expression::Cell(cell), Expression::Constant(number)) => {
                        Test::Counter(cell, *relation, number)
                    }
                    (Expression::Constant(number), Expression::Cell(cell)) => {
                        Test::Counter(cell, relation.reversed(), number)
                    }
                    (left, right) => Test::Compare(left, *relation, right),
                }
            }
        }
    }

    fn fact(&self, fact: Fact) -> Test {
        let situation = self.situation;
        let puck = situation.puck_event;
        match fact {
            Fact::PointOn => Test::Known(situation.table.point().is_some()),
            Fact::PointOff => Test::Known(situation.table.point().is_none()),
            Fact::PointSet => Test::Known(matches!(puck, Some(Event::PointSet(_)))),
            Fact::PointMade => Test::Known(matches!(puck, Some(Event::PointMade(_)))),
            Fact::SevenOut => Test::Known(puck == Some(Event::SevenOut)),
            // Before its first roll, a strategy may be joining a game.
            Fact::NewShooter if !situation.follows_roll() => Test::NewShooter,
            Fact::NewShooter => Test::Known(situation.table.shooter() == Shooter::New),
            Fact::Hard => self.roll_is(|roll| roll.is_pair() && Point::new(roll.total()).is_some()),
            Fact::Won => Test::Compare(Expression::LastNet, Relation::OVER, ZERO),
            Fact::Lost => Test::Compare(Expression::LastNet, Relation::UNDER, ZERO),
            Fact::Pushed => {
                any_settled(situation.may_have_settled(Settled::Pushed), Settled::Pushed)
            }
        }
    }

    fn roll_is(&self, test: impl Fn(Roll) -> bool) -> Test {
        let rolls = Roll::making(self.situation.total);
        let passing = rolls.clone().filter(|&roll| test(roll));
        match passing.clone().count() {
            0 => Test::Known(false),
            count if count == rolls.count() => Test::Known(true),
            _ => Test::Faces(passing.map(|roll| 1 << roll.index()).sum()),
        }
    }

    fn spots(&self, bets: &Bets) -> BetSet {
        self.select(bets).iter().map(Bet::spot).collect()
    }

    /// In `place point won`, the point is the one that the roll was thrown against.
    fn select_before_roll(&self, bets: &Bets) -> BetSet {
        let context = Context { point: self.situation.point_before, ..self.context() };
        bets.select(&context).and(self.situation.offered_bets)
    }

    fn may_have_settled(&self, bets: &Bets, how: Settled) -> BetSet {
        let named = self.select_before_roll(bets);
        let candidates = self.situation.may_have_settled(how).iter();
        candidates.filter(|&settled| named.iter().any(|bet| is_name_for(bet, settled))).collect()
    }
}

pub(super) fn first_value(value: &Value, scenario: &Scenario) -> Fraction {
    match constant(value, scenario) {
        Expression::Constant(number) => number.stored(&mut Untracked),
        _ => Fraction::ZERO,
    }
}

/// Compiles a value that is made only of numbers and the unit.
fn constant(value: &Value, scenario: &Scenario) -> Expression {
    match value {
        Value::Number(Decimal(parts)) => {
            Expression::Constant(Fraction::from_ratio(*parts, Decimal::ONE))
        }
        Value::Dollars(dollars) => money(*dollars),
        Value::Chain(first, rest) => chain(first, rest, |value| constant(value, scenario)),
        _ => money(scenario.unit),
    }
}

fn money(amount: Money) -> Expression {
    Expression::Constant(Fraction::from_money(amount))
}

fn chain(
    first: &Value,
    rest: &[(Operator, Value)],
    compile: impl Fn(&Value) -> Expression,
) -> Expression {
    let mut first = compile(first);
    let mut unfolded = Vec::new();
    for (operator, operand) in rest {
        let operand = compile(operand);
        // A division by zero is left for the run, which may never come to it.
        if unfolded.is_empty()
            && let (Expression::Constant(left), Expression::Constant(right)) = (&first, &operand)
            && let Ok(result) = left.apply(*operator, *right, &mut Untracked)
        {
            first = Expression::Constant(result.in_lowest_terms());
        } else {
            unfolded.push((*operator, operand));
        }
    }
    if unfolded.is_empty() { first } else { Expression::Chain(first.into(), unfolded.into()) }
}

fn any_settled(bets: BetSet, how: Settled) -> Test {
    if bets.is_empty() { Test::Known(false) } else { Test::AnySettled(bets, how) }
}

fn short_circuit(stops_at: bool, tests: impl Iterator<Item = Test>) -> Test {
    let mut parts = Vec::new();
    for test in tests.filter(|test| *test != Test::Known(!stops_at)) {
        let stops_here = test == Test::Known(stops_at);
        // Even when the answer is known, the parts before it must raise their errors.
        if stops_here && !parts.iter().any(Test::may_fail) {
            return test;
        }
        parts.push(test);
        if stops_here {
            break;
        }
    }
    match parts.len() {
        0 => Test::Known(!stops_at),
        1 => parts.remove(0),
        _ => Test::ShortCircuit { stops_at, parts: parts.into() },
    }
}
