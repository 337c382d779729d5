//! Works out conditions and values, and notes how far they depend on the player's money.

use std::cmp::Ordering;

use super::Strategy;
use super::syntax::{Bets, Condition, Fact, Operator, Reading, Start, Value};
use crate::engine::{Bet, BetSet, Event, Money, Point, Roll, Shooter, Table};
use crate::lab::Plan;

/// Values saturate here, so that any product of two fits.
const VALUE_LIMIT: i128 = 1_000_000_000_000_000_000;

const ONE: i128 = 100;

/// What the last roll did.
#[derive(Clone, Debug, Default)]
pub(crate) struct LastRoll {
    pub(crate) roll: Option<Roll>,
    pub(crate) net: Money,
    /// The point that it was rolled against.
    point: Option<Point>,
    won: BetSet,
    lost: BetSet,
    puck: Option<Event>,
}

impl LastRoll {
    pub(crate) fn of(roll: Roll, point: Option<Point>) -> Self {
        Self { roll: Some(roll), point, ..Self::default() }
    }

    pub(crate) fn begin(&mut self, roll: Roll, point: Option<Point>) {
        *self = Self::of(roll, point);
    }

    pub(crate) fn note(&mut self, event: Event) {
        self.net += event.net();
        // `come won` holds wherever the come bet had travelled to.
        let mark = |bets: &mut BetSet, bet: Bet| {
            bets.set(bet, true);
            bets.set(bet.origin(), true);
        };
        match event {
            Event::Won { bet, .. } => mark(&mut self.won, bet),
            Event::Lost { bet, .. } => mark(&mut self.lost, bet),
            Event::PointSet(_) | Event::PointMade(_) | Event::SevenOut => self.puck = Some(event),
            _ => {}
        }
    }
}

/// How much less or more cash the player could have had, with every choice still the same.
///
/// This is what lets one cached step serve a whole range of bankrolls.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slack {
    pub(crate) below: i128,
    pub(crate) above: i128,
}

impl Slack {
    pub(crate) const ANY: Self = Self { below: i64::MAX as i128, above: i64::MAX as i128 };
    const NONE: Self = Self { below: 0, above: 0 };

    /// Whether an amount that moves with the cash has reached a threshold.
    pub(crate) fn reaches(&mut self, amount: Money, threshold: Money) -> bool {
        self.is_not_negative(Linear { now: (amount - threshold).cents(), slope: 1 })
    }

    fn is_not_negative(&mut self, value: Linear) -> bool {
        let holds = value.now >= 0;
        if value.slope != 0 {
            let distance = if holds { value.now } else { -value.now - 1 };
            let side = if holds == (value.slope > 0) { &mut self.below } else { &mut self.above };
            *side = (*side).min(distance / value.slope.abs());
        }
        holds
    }
}

/// A value, and how much it moves for each cent of cash.
#[derive(Clone, Copy)]
struct Linear {
    now: i128,
    slope: i128,
}

impl Linear {
    fn fixed(now: i128) -> Self {
        Self { now, slope: 0 }
    }

    fn plus(self, other: Self, sign: i128) -> Self {
        Self { now: self.now + sign * other.now, slope: self.slope + sign * other.slope }
    }
}

impl Strategy {
    /// The counters at the start of a trial, in hundredths.
    pub(crate) fn first_counters(&self, plan: &Plan) -> Vec<i64> {
        let scale = |in_units| if in_units { plan.unit.cents() } else { ONE };
        let value = |start: &Start| i128::from(start.number) * scale(start.in_units) / ONE;
        self.counters
            .iter()
            .map(|start| value(start).clamp(-VALUE_LIMIT, VALUE_LIMIT) as i64)
            .collect()
    }
}

/// All that a strategy can see and change between two rolls.
pub(crate) struct Situation<'a> {
    pub(crate) table: &'a mut Table,
    pub(crate) counters: &'a mut [i64],
    pub(crate) last: &'a LastRoll,
    pub(crate) plan: &'a Plan,
    pub(crate) slack: &'a mut Slack,
}

impl Situation<'_> {
    pub(super) fn select(&self, bets: Bets) -> BetSet {
        bets.given(self.table.point())
    }

    pub(super) fn up(&self, bets: Bets) -> BetSet {
        self.select(bets).and(self.table.layout().up())
    }

    pub(super) fn holds(&mut self, condition: &Condition) -> bool {
        match condition {
            Condition::Any(parts) => parts.iter().any(|part| self.holds(part)),
            Condition::All(parts) => parts.iter().all(|part| self.holds(part)),
            Condition::Not(inner) => !self.holds(inner),
            Condition::Fact(fact) => self.is_so(*fact),
            Condition::PointIn(totals) => {
                self.table.point().is_some_and(|it| totals.contains(it.total()))
            }
            Condition::RollIn(totals) => {
                self.last.roll.is_some_and(|it| totals.contains(it.total()))
            }
            Condition::Up(bets) => !self.up(*bets).is_empty(),
            Condition::Won(bets) => !bets.given(self.last.point).and(self.last.won).is_empty(),
            Condition::Lost(bets) => !bets.given(self.last.point).and(self.last.lost).is_empty(),
            Condition::Compare(left, orders, right) => {
                let difference = self.linear(left).plus(self.linear(right), -1);
                let [less, equal, greater] = [Ordering::Less, Ordering::Equal, Ordering::Greater]
                    .map(|it| orders.contains(&it));
                // Ask only what the answer turns on, to keep the slack wide.
                if less != equal && !self.slack.is_not_negative(difference) {
                    less
                } else if greater != equal
                    && self.slack.is_not_negative(difference.plus(Linear::fixed(1), -1))
                {
                    greater
                } else {
                    equal
                }
            }
        }
    }

    fn is_so(&self, fact: Fact) -> bool {
        let last = self.last;
        match fact {
            Fact::PointOn => self.table.point().is_some(),
            Fact::PointOff => self.table.point().is_none(),
            Fact::PointSet => matches!(last.puck, Some(Event::PointSet(_))),
            Fact::PointMade => matches!(last.puck, Some(Event::PointMade(_))),
            Fact::SevenOut => last.puck == Some(Event::SevenOut),
            Fact::NewShooter => self.table.shooter() == Shooter::New,
            Fact::Hard => {
                last.roll.is_some_and(|roll| roll.is_pair() && Point::new(roll.total()).is_some())
            }
            Fact::Craps => last.roll.is_some_and(Roll::is_craps),
            Fact::Won => last.net > Money::ZERO,
            Fact::Lost => last.net < Money::ZERO,
        }
    }

    /// A value for use as a number, which leaves no slack if it depends on the cash.
    pub(super) fn number(&mut self, value: &Value) -> i64 {
        let value = self.linear(value);
        self.pinned(value) as i64
    }

    fn pinned(&mut self, value: Linear) -> i128 {
        if value.slope != 0 {
            *self.slack = Slack::NONE;
        }
        value.now.clamp(-VALUE_LIMIT, VALUE_LIMIT)
    }

    fn linear(&mut self, value: &Value) -> Linear {
        Linear::fixed(match value {
            Value::Number(number) => (*number).into(),
            Value::Counter(index) => self.counters[*index].into(),
            Value::Stake(bets) => {
                self.up(*bets).iter().map(|bet| self.table.stake(bet)).sum::<Money>().cents()
            }
            Value::Count(bets) => ONE * i128::from(bets.and(self.table.layout().up()).len()),
            Value::Reading(reading) => return self.read(*reading),
            Value::Chain(first, rest) => {
                let mut result = self.linear(first);
                for (operator, operand) in rest {
                    let operand = self.linear(operand);
                    result = self.apply(result, *operator, operand);
                }
                return result;
            }
        })
    }

    fn apply(&mut self, left: Linear, operator: Operator, right: Linear) -> Linear {
        let result = match operator {
            Operator::Plus => return left.plus(right, 1),
            Operator::Minus => return left.plus(right, -1),
            Operator::Times => self.pinned(left) * self.pinned(right) / ONE,
            Operator::Over => {
                (self.pinned(left) * ONE).checked_div(self.pinned(right)).unwrap_or(0)
            }
        };
        Linear::fixed(result.clamp(-VALUE_LIMIT, VALUE_LIMIT))
    }

    fn read(&self, reading: Reading) -> Linear {
        let total = |total: Option<u8>| ONE * i128::from(total.unwrap_or(0));
        let now = match reading {
            Reading::Unit => self.plan.unit.cents(),
            Reading::Bankroll => self.plan.bankroll.cents(),
            Reading::Cash => self.table.cash().cents(),
            Reading::Profit => (self.table.worth() - self.plan.bankroll).cents(),
            Reading::OnTable => self.table.on_table().cents(),
            Reading::LastNet => self.last.net.cents(),
            Reading::Point => total(self.table.point().map(Point::total)),
            Reading::Roll => total(self.last.roll.map(Roll::total)),
        };
        Linear { now, slope: matches!(reading, Reading::Cash | Reading::Profit).into() }
    }
}
