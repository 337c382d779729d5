//! Compiles values and conditions, working out all that the moment settles.

use super::Compiler;
use crate::engine::{Bet, BetSet, Event, Point, Roll};
use crate::lab::strategy::code::Test;
use crate::lab::strategy::formula::{Formula, Input, Linear, ONE};
use crate::lab::strategy::run::{Fraction, Untracked};
use crate::lab::strategy::syntax::{
    Bets, Comparison, Condition, Fact, Operator, Reading, Settled, Value, Which,
};

/// A condition with nothing left in it that is known beforehand, unless all of it is.
pub(super) enum Check {
    Known(bool),
    Test(Test),
    Not(Box<Check>),
    /// `All` if a false part decides it, `Any` if a true one does.
    Parts {
        decided_by: bool,
        parts: Vec<Check>,
    },
}

impl Check {
    fn joined(decided_by: bool, checks: impl Iterator<Item = Self>) -> Self {
        let mut parts = Vec::new();
        for check in checks {
            match check {
                Self::Known(known) if known == decided_by => return check,
                Self::Known(_) => {}
                _ => parts.push(check),
            }
        }
        if parts.is_empty() { Self::Known(!decided_by) } else { Self::Parts { decided_by, parts } }
    }

    fn on_bets(bets: BetSet, test: impl Fn(BetSet) -> Test) -> Self {
        if bets.is_empty() { Self::Known(false) } else { Self::Test(test(bets)) }
    }
}

impl Compiler<'_> {
    /// 0 if there is no such number now.
    pub(super) fn total(&self, which: Which) -> u8 {
        self.total_at(which, self.moment.table.point())
    }

    fn total_at(&self, which: Which, point: Option<Point>) -> u8 {
        match which {
            Which::Total(total) => total,
            Which::Point => point.map_or(0, Point::total),
            Which::Roll => self.moment.total,
            Which::Current => self.current,
        }
    }

    /// The bets that are meant now, of those that the table has.
    pub(super) fn select(&self, bets: &Bets) -> BetSet {
        self.select_at(bets, self.moment.table.point())
    }

    fn select_at(&self, bets: &Bets, point: Option<Point>) -> BetSet {
        let is_meant = |bet: &Bet| {
            let is_on = |&which: &Which| {
                bet.number().map(Point::total) == Some(self.total_at(which, point))
            };
            self.plan.rules.offers(*bet)
                && bets.only.as_ref().is_none_or(is_on)
                && !bets.except.iter().any(is_on)
        };
        bets.set.iter().filter(is_meant).collect()
    }

    /// Where the money of those bets lies.
    pub(super) fn spots(&self, bets: &Bets) -> BetSet {
        self.select(bets).iter().map(Bet::spot).collect()
    }

    /// In `place point won`, the point is the one that the roll was thrown against.
    fn settled(&self, bets: &Bets, how: Settled) -> BetSet {
        self.moment.may_have_settled(self.select_at(bets, self.moment.before), how)
    }

    pub(super) fn was_settled(&self, bets: BetSet, how: Settled) -> Check {
        Check::on_bets(self.moment.may_have_settled(bets, how), |bets| Test::Settled(bets, how))
    }

    pub(super) fn check(&self, condition: &Condition) -> Check {
        match condition {
            Condition::Any(parts) => Check::joined(true, parts.iter().map(|part| self.check(part))),
            Condition::All(parts) => {
                Check::joined(false, parts.iter().map(|part| self.check(part)))
            }
            Condition::Not(inner) => match self.check(inner) {
                Check::Known(known) => Check::Known(!known),
                check => Check::Not(check.into()),
            },
            Condition::Fact(fact) => self.fact(*fact),
            Condition::Among(which, totals) => Check::Known(totals.contains(self.total(*which))),
            Condition::AnyUp(bets) => Check::on_bets(self.spots(bets), Test::Up),
            Condition::AllUp(bets) => {
                let is_up = |bet| Check::Test(Test::Up(BetSet::from_iter([bet])));
                Check::joined(false, self.spots(bets).iter().map(is_up))
            }
            Condition::Settled(bets, how) => {
                self.was_settled(self.select_at(bets, self.moment.before), *how)
            }
            Condition::WouldHave(bets, how) => {
                let bets = self.select_at(bets, self.moment.before);
                self.roll_is(|roll| {
                    bets.iter().any(|bet| self.moment.would_settle(bet, roll, *how))
                })
            }
            Condition::Compare(left, sign, right) => {
                compared(self.formula(left).apply(Operator::Minus, self.formula(right)), *sign)
            }
        }
    }

    fn fact(&self, fact: Fact) -> Check {
        let puck = self.moment.puck;
        let last_net = || Linear::of(Input::LastNet, 1).into();
        match fact {
            Fact::PointOn => Check::Known(self.moment.table.point().is_some()),
            Fact::PointOff => Check::Known(self.moment.table.point().is_none()),
            Fact::PointSet => Check::Known(matches!(puck, Some(Event::PointSet(_)))),
            Fact::PointMade => Check::Known(matches!(puck, Some(Event::PointMade(_)))),
            Fact::SevenOut => Check::Known(puck == Some(Event::SevenOut)),
            Fact::NewShooter => {
                self.moment.has_new_shooter().map_or(Check::Test(Test::NewShooter), Check::Known)
            }
            Fact::Hard => self.roll_is(|roll| roll.is_pair() && Point::new(roll.total()).is_some()),
            Fact::Craps => self.roll_is(Roll::is_craps),
            Fact::Won => compared(last_net(), Comparison::OVER),
            Fact::Lost => compared(last_net(), Comparison::UNDER),
            Fact::Pushed => self.was_settled(self.plan.rules.bets().collect(), Settled::Pushed),
        }
    }

    fn roll_is(&self, test: impl Fn(Roll) -> bool) -> Check {
        let passing = self.moment.rolls().filter(|&roll| test(roll));
        let rolls = passing.fold(0_u64, |rolls, roll| rolls | 1 << roll.index());
        match rolls.count_ones() as usize {
            0 => Check::Known(false),
            count if count == self.moment.rolls().count() => Check::Known(true),
            _ => Check::Test(Test::Faces(rolls)),
        }
    }

    pub(super) fn formula(&self, value: &Value) -> Formula {
        let input = |input: Input| Formula::from(Linear::of(input, 1));
        let on_bets =
            |bets: BetSet, formula| if bets.is_empty() { Formula::constant(0) } else { formula };
        let first_cell = |variable: usize| self.cells.of[variable].start;
        match value {
            Value::Number(number) => Formula::constant(*number),
            Value::Reading(reading) => self.reading(*reading).into(),
            Value::Total(which) => Formula::constant(i64::from(self.total(*which)) * ONE),
            Value::Counter(variable, _) if self.cells.of[*variable].is_empty() => {
                Formula::constant(0)
            }
            Value::Counter(variable, None) | Value::Length(variable) => {
                input(Input::Cell(first_cell(*variable)))
            }
            Value::Counter(variable, Some(which)) => {
                let cell = self.cells.on_number(*variable, self.total(*which));
                cell.map_or(Formula::constant(0), |cell| input(Input::Cell(cell)))
            }
            Value::Stake(bets) => {
                let bets = self.spots(bets);
                on_bets(bets, input(Input::Stakes(bets)))
            }
            Value::Count(bets) => {
                Linear::of(Input::Count(bets.iter().map(Bet::spot).collect()), ONE).into()
            }
            Value::Result(bets, how) => {
                let bets = self.settled(bets, *how);
                on_bets(bets, input(Input::Result(bets, *how)))
            }
            Value::Sum(list) => input(Input::Sum(first_cell(*list))),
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

    fn reading(&self, reading: Reading) -> Linear {
        match reading {
            Reading::Unit => Linear::constant(self.plan.unit.cents()),
            Reading::Bankroll => Linear::constant(self.plan.bankroll.cents()),
            Reading::Cash => Linear::cash(),
            Reading::Profit => Linear { constant: -self.plan.bankroll.cents(), ..Linear::worth() },
            Reading::OnTable => Linear::of(Input::OnTable, 1),
            Reading::LastNet => Linear::of(Input::LastNet, 1),
        }
    }
}

pub(super) fn known(formula: &Formula) -> Option<Fraction> {
    let linear = formula.as_linear().filter(|linear| linear.is_constant())?;
    Some(Fraction { above: linear.constant, slope: 0, below: linear.divisor.into() })
}

fn compared(difference: Formula, sign: Comparison) -> Check {
    match known(&difference) {
        Some(difference) => Check::Known(difference.is(sign, &mut Untracked)),
        None => Check::Test(Test::Sign(difference, sign)),
    }
}
