//! Reads the conditions of a strategy.

use super::bets::{totals, totals_in};
use super::scope::{Phrases, Scope, is_at_digit};
use crate::engine::Totals;
use crate::lab::strategy::syntax::{
    Bets, Comparison, Condition, Fact, Settled, Value, Which, Wording,
};
use crate::notation::{Cursor, Fault};
use crate::words::suggestion;

const FACTS: Phrases<Fact> = &[
    (&["point is on", "point on", "point is not off"], Fact::PointOn),
    (&["point is off", "point off", "point is not on"], Fact::PointOff),
    (&["point set", "point was set"], Fact::PointSet),
    (&["point made", "point was made"], Fact::PointMade),
    (&["seven out"], Fact::SevenOut),
    (&["new shooter"], Fact::NewShooter),
    (&["roll is hard", "last roll is hard", "last roll was hard"], Fact::Hard),
    (&["roll is craps", "last roll is craps", "last roll was craps"], Fact::Craps),
    (&["won", "last roll won"], Fact::Won),
    (&["lost", "last roll lost"], Fact::Lost),
];

/// These give way to a counter.
const UNRESERVED_FACTS: Phrases<Fact> = &[
    (&["come out", "come out roll", "coming out"], Fact::PointOff),
    (&["pushed", "last roll pushed"], Fact::Pushed),
];

const STATES: Phrases<fn(Bets) -> Condition> = &[
    (&["won", "wins"], |bets| Condition::Settled(bets, Settled::Won)),
    (&["lost", "loses"], |bets| Condition::Settled(bets, Settled::Lost)),
    (&["pushed", "pushes"], |bets| Condition::Settled(bets, Settled::Pushed)),
    (&["would have won"], |bets| Condition::WouldHave(bets, Settled::Won)),
    (&["would have lost"], |bets| Condition::WouldHave(bets, Settled::Lost)),
    (&["would have pushed"], |bets| Condition::WouldHave(bets, Settled::Pushed)),
    (&["is up", "are up"], is_up),
    (&["is not up", "is down", "are not up", "are down"], |bets| negated(Condition::AnyUp(bets))),
];

const EMPTINESS: Phrases<Comparison> =
    &[(&["is empty"], Comparison::EQUAL), (&["is not empty"], Comparison::UNEQUAL)];

const COMPARISONS: Phrases<Comparison> = &[
    (&["=", "==", "is", "was"], Comparison::EQUAL),
    (&["!=", "≠", "is not", "was not"], Comparison::UNEQUAL),
    (&["<", "is under"], Comparison::UNDER),
    (&[">", "is over"], Comparison::OVER),
    (&["<=", "≤", "is at most"], Comparison::AT_MOST),
    (&[">=", "≥", "is at least"], Comparison::AT_LEAST),
];

impl Scope {
    pub(super) fn condition(&mut self, cursor: &mut Cursor) -> Result<Condition, Fault> {
        let mut alternatives = Vec::new();
        while alternatives.is_empty() || cursor.eat("or") {
            let mut parts = vec![self.test(cursor)?];
            while cursor.eat("and") {
                parts.push(self.test(cursor)?);
            }
            alternatives.push(joined(parts, Condition::All));
        }
        Ok(joined(alternatives, Condition::Any))
    }

    fn test(&mut self, cursor: &mut Cursor) -> Result<Condition, Fault> {
        let start = *cursor;
        if let Some(variable) = self.variable(cursor) {
            if self.is_list(variable)
                && let Some(comparison) = cursor.eat_longest(EMPTINESS)
            {
                let length = Value::Length(variable);
                return Ok(Condition::Compare(length, comparison, Value::Number(0)));
            }
        } else if cursor.eat("not") {
            return self.nested(cursor, Self::test).map(negated);
        } else if let Some(fact) = self.fact(cursor) {
            return Ok(Condition::Fact(fact));
        } else if cursor.eat("(") {
            // The bracket may hold a condition or start a sum. The reading that gets further wins.
            return self.bracketed(cursor, Self::condition, ")").or_else(|first| {
                *cursor = start;
                self.comparison(cursor)
                    .map_err(|second| if second.column > first.column { second } else { first })
            });
        } else if let Ok(Some(bets)) = self.bets_or_list(cursor, false)
            && let Some(state) = cursor.eat_longest(STATES)
        {
            return Ok(state(bets));
        }
        *cursor = start;
        self.comparison(cursor)
    }

    fn fact(&self, cursor: &mut Cursor) -> Option<Fact> {
        cursor.eat_longest(FACTS).or_else(|| self.eat_longest(cursor, UNRESERVED_FACTS))
    }

    fn comparison(&mut self, cursor: &mut Cursor) -> Result<Condition, Fault> {
        let left = self.value(cursor)?;
        let Some(comparison) = cursor.eat_longest(COMPARISONS) else {
            let hint = suggestion(cursor.word(), ["won", "lost", "pushed", "is", "made", "set"]);
            return Err(cursor.fault(format!(
                "expected a test such as `> 100`, `is 6`, `won` or `is up`{hint}"
            )));
        };
        if let Value::Total(which) = left
            && [Comparison::EQUAL, Comparison::UNEQUAL].contains(&comparison)
            && let Some(totals) = self.listed_totals(which, cursor)?
        {
            let among = Condition::Among(which, totals);
            return Ok(if comparison.equal { among } else { negated(among) });
        }
        Ok(Condition::Compare(left, comparison, self.value(cursor)?))
    }

    /// What follows `roll is`, if it is `6 or 8` or `inside`.
    fn listed_totals(&self, which: Which, cursor: &mut Cursor) -> Result<Option<Totals>, Fault> {
        if !is_at_digit(cursor) {
            return Ok(self.group_name(cursor).map(totals_in));
        }
        let totals = match which {
            Which::Roll => totals(cursor, |_| true, "a roll is 2 to 12")?,
            _ => totals(
                cursor,
                |total| total != 7,
                "the point is 4, 5, 6, 8, 9 or 10, or at a crapless table any total but 7",
            )?,
        };
        if cursor.rest().starts_with('-') {
            return Err(cursor
                .fault("list totals one by one, as in `4, 5 or 6`; for faces try `roll is hard`"));
        }
        Ok(Some(totals))
    }
}

fn is_up(bets: Bets) -> Condition {
    match bets.wording {
        Wording::Each | Wording::Group(_) | Wording::List => Condition::AllUp(bets),
        Wording::Plain | Wording::Bare => Condition::AnyUp(bets),
    }
}

fn negated(condition: Condition) -> Condition {
    Condition::Not(condition.into())
}

fn joined(mut parts: Vec<Condition>, join: fn(Vec<Condition>) -> Condition) -> Condition {
    if parts.len() == 1 { parts.remove(0) } else { join(parts) }
}
