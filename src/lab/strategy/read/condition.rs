//! Reads the conditions of a strategy.

use super::advice;
use super::scope::{Phrases, Scope};
use super::totals::{box_number, total, totals_in, totals_with_or};
use crate::engine::{Kind, Totals};
use crate::lab::strategy::syntax::{
    Bets, Condition, GameFact, Phrasing, Relation, Settled, Value, Which,
};
use crate::notation::{self, Cursor, Fault, Follows};
use crate::words::suggestion;

const FACTS: Phrases<GameFact> = &[
    (&["point is on", "point on", "point is not off"], GameFact::PointOn),
    (&["point is off", "point off", "point is not on"], GameFact::PointOff),
    (&["point set", "point was set"], GameFact::PointSet),
    (&["point made", "point was made"], GameFact::PointMade),
    (&["seven out"], GameFact::SevenOut),
    (&["new shooter"], GameFact::NewShooter),
    (&["roll is hard", "last roll is hard", "last roll was hard"], GameFact::Hard),
    (&["roll is craps", "last roll is craps", "last roll was craps"], GameFact::Craps),
    (&["won", "last roll won"], GameFact::Won),
    (&["lost", "last roll lost"], GameFact::Lost),
];

/// These give way to a counter.
const UNRESERVED_FACTS: Phrases<GameFact> = &[
    (&["come out", "come out roll", "coming out"], GameFact::PointOff),
    (&["pushed", "last roll pushed"], GameFact::Pushed),
];

const STATES: Phrases<fn(Bets) -> Condition> = &[
    (&["won", "wins", "hit", "hits"], |bets| Condition::Settled(bets, Settled::Won)),
    (&["lost", "loses"], |bets| Condition::Settled(bets, Settled::Lost)),
    (&["pushed", "pushes"], |bets| Condition::Settled(bets, Settled::Pushed)),
    (&["would have won"], |bets| Condition::WouldHave(bets, Settled::Won)),
    (&["would have lost"], |bets| Condition::WouldHave(bets, Settled::Lost)),
    (&["would have pushed"], |bets| Condition::WouldHave(bets, Settled::Pushed)),
    (&["is up", "are up"], is_up),
    (&["is not up", "is down", "are not up", "are down"], |bets| negated(Condition::AnyUp(bets))),
];

const EMPTINESS: Phrases<Relation> =
    &[(&["is empty"], Relation::EQUAL), (&["is not empty"], Relation::UNEQUAL)];

const RELATIONS: Phrases<Relation> = &[
    (&["=", "==", "is", "was"], Relation::EQUAL),
    (&["!=", "≠", "is not", "was not"], Relation::UNEQUAL),
    (&["<", "is under"], Relation::UNDER),
    (&[">", "is over"], Relation::OVER),
    (&["<=", "≤", "is at most"], Relation::AT_MOST),
    (&[">=", "≥", "is at least"], Relation::AT_LEAST),
];

impl Scope {
    pub(super) fn condition(&mut self, cursor: &mut Cursor) -> Result<Condition, Fault> {
        let mut alternatives = vec![self.tests_with_and(cursor)?];
        while cursor.eat("or") {
            alternatives.push(self.tests_with_and(cursor)?);
        }
        Ok(joined(alternatives, Condition::Any))
    }

    /// `and` binds tighter than `or`.
    fn tests_with_and(&mut self, cursor: &mut Cursor) -> Result<Condition, Fault> {
        let mut parts = vec![self.test(cursor)?];
        while cursor.eat("and") {
            parts.push(self.test(cursor)?);
        }
        Ok(joined(parts, Condition::All))
    }

    /// What none of the special forms takes is a comparison of two values.
    fn test(&mut self, cursor: &mut Cursor) -> Result<Condition, Fault> {
        let start = *cursor;
        self.eat(cursor, &["the"]);
        if let Some(variable) = self.variable(cursor) {
            if self.is_list(variable)
                && let Some(relation) = cursor.eat_longest(EMPTINESS)
            {
                let length = Value::Length(variable);
                return Ok(Condition::Compare(length, relation, Value::Number(0)));
            }
        } else if cursor.eat("not") {
            return self.nested(cursor, Self::test).map(negated);
        } else if let Some(fact) = self.fact(cursor) {
            return Ok(Condition::Fact(fact));
        } else if cursor.is_at("(") {
            return self.bracketed_test(cursor);
        } else if let Ok(Some(bets)) = self.bets_or_list(cursor, Follows::NoAmount)
            && let Some(state) = cursor.eat_longest(STATES)
        {
            return Ok(state(bets));
        }
        *cursor = start;
        self.comparison(cursor).map_err(|fault| advice::for_a_test(&start).unwrap_or(fault))
    }

    /// The bracket may hold a condition or start a sum. If neither, the fault further on is given.
    fn bracketed_test(&mut self, cursor: &mut Cursor) -> Result<Condition, Fault> {
        let start = *cursor;
        cursor.eat("(");
        let as_condition = match self.bracketed(cursor, Self::condition, ")") {
            Ok(condition) => return Ok(condition),
            Err(fault) => fault,
        };
        *cursor = start;
        match self.comparison(cursor) {
            Err(as_sum) if as_sum.column <= as_condition.column => Err(as_condition),
            comparison => comparison,
        }
    }

    fn fact(&self, cursor: &mut Cursor) -> Option<GameFact> {
        cursor.eat_longest(FACTS).or_else(|| self.eat_longest(cursor, UNRESERVED_FACTS))
    }

    fn comparison(&mut self, cursor: &mut Cursor) -> Result<Condition, Fault> {
        let left = self.value(cursor)?;
        let relation = cursor.eat_longest(RELATIONS).ok_or_else(|| missing_test(cursor))?;
        if let Value::Total(which) = left
            && [Relation::EQUAL, Relation::UNEQUAL].contains(&relation)
            && let Some(is_among) = self.among(which, cursor)?
        {
            return Ok(if relation.equal { is_among } else { negated(is_among) });
        }
        Ok(Condition::Compare(left, relation, self.value(cursor)?))
    }

    /// What follows `roll is` or `point is`, if it names totals.
    fn among(&mut self, which: Which, cursor: &mut Cursor) -> Result<Option<Condition>, Fault> {
        if let Some(totals) = self.listed_totals(which, cursor)? {
            return Ok(Some(Condition::Among(which, totals)));
        }
        if !self.is_at_variable(cursor)
            && let Some(number) = notation::number_word(cursor)
        {
            return Ok(Some(Condition::Among(which, Totals::default().with(number.total()))));
        }
        // In `roll is field` and `roll is not craps`, the bet stands for its totals, not its stake.
        let mut after = *cursor;
        if which == Which::Roll
            && let Ok(Value::Stake(bets)) = self.value(&mut after)
            && bets.set.iter().all(|bet| matches!(bet.kind(), Kind::Field | Kind::OneRoll))
        {
            *cursor = after;
            return Ok(Some(Condition::WouldHave(bets, Settled::Won)));
        }
        Ok(None)
    }

    /// `6 or 8`, or `inside`.
    fn listed_totals(&self, which: Which, cursor: &mut Cursor) -> Result<Option<Totals>, Fault> {
        if !cursor.is_at_digit() {
            return Ok(self.group_name(cursor).map(totals_in));
        }
        let totals = match which {
            Which::Roll => totals_with_or(cursor, total, "a roll is 2 to 12")?,
            _ => totals_with_or(
                cursor,
                box_number,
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

fn missing_test(cursor: &Cursor) -> Fault {
    if let Some(advice) = cursor.advice(advice::FOR_A_COMPARISON) {
        return advice;
    }
    let hint = suggestion(cursor.word(), ["won", "lost", "pushed", "is", "made", "set"]);
    cursor.fault(format!("expected a test such as `> 100`, `is 6`, `won` or `is up`{hint}"))
}

fn is_up(bets: Bets) -> Condition {
    match bets.phrasing {
        Phrasing::Each | Phrasing::Group(_) | Phrasing::List => Condition::AllUp(bets),
        Phrasing::Plain | Phrasing::Bare => Condition::AnyUp(bets),
    }
}

fn negated(condition: Condition) -> Condition {
    Condition::Not(condition.into())
}

fn joined(mut parts: Vec<Condition>, join: fn(Vec<Condition>) -> Condition) -> Condition {
    if parts.len() == 1 { parts.remove(0) } else { join(parts) }
}
