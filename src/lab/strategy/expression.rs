//! Reads the conditions and values of a strategy.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::syntax::{Bets, Condition, Fact, Operator, Reading, Value};
use crate::engine::{Bet, Point, Totals};
use crate::notation::{self, Cursor, Fault};
use crate::words::{quoted, suggestion};

/// How deep blocks may go, and how deep brackets and `not`s.
pub(super) const NESTING_LIMIT: usize = 32;

type Phrases<T> = &'static [(&'static [&'static str], T)];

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

pub(super) const UNIT: &[&str] = &["u", "unit", "units"];

const READINGS: Phrases<Reading> = &[
    (UNIT, Reading::Unit),
    (&["bankroll"], Reading::Bankroll),
    (&["cash"], Reading::Cash),
    (&["profit"], Reading::Profit),
    (&["on table"], Reading::OnTable),
    (&["last net"], Reading::LastNet),
    (&["point"], Reading::Point),
    (&["roll", "last roll"], Reading::Roll),
];

const EQUAL: &[Ordering] = &[Equal];
const UNEQUAL: &[Ordering] = &[Less, Greater];

const COMPARISONS: Phrases<&[Ordering]> = &[
    (&["=", "==", "is", "was"], EQUAL),
    (&["!=", "≠", "is not", "was not"], UNEQUAL),
    (&["<", "is under"], &[Less]),
    (&[">", "is over"], &[Greater]),
    (&["<=", "≤", "is at most"], &[Less, Equal]),
    (&[">=", "≥", "is at least"], &[Greater, Equal]),
];

/// What the reader knows of the file so far.
#[derive(Default)]
pub(super) struct Scope {
    pub(super) counters: Vec<String>,
    pub(super) sees_faces: bool,
    depth: usize,
}

impl Scope {
    pub(super) fn is_taken(&self, name: &str) -> bool {
        let cursor = Cursor::new(name);
        let is_all = |read: fn(&mut Cursor) -> bool| {
            let mut cursor = cursor;
            read(&mut cursor) && cursor.at_end()
        };
        self.counter(&mut { cursor }).is_some()
            || is_all(|it| it.eat_longest(FACTS).is_some() || it.eat_longest(READINGS).is_some())
            || is_all(|it| {
                it.eat_any(&[
                    "and", "or", "not", "is", "then", "max", "full", "x", "to", "at", "by", "for",
                    "each", "any", "bet",
                ])
            })
            || is_all(|it| notation::target(it, false) != Ok(None))
    }

    pub(super) fn counter(&self, cursor: &mut Cursor) -> Option<usize> {
        let name = identifier(cursor);
        let index = self.counters.iter().position(|known| *known == name.to_lowercase())?;
        cursor.advance(name.len());
        Some(index)
    }

    /// The bets of the notation, and `place point` for the one on the point.
    pub(super) fn bets(
        &mut self,
        cursor: &mut Cursor,
        amount_follows: bool,
    ) -> Result<Option<Bets>, Fault> {
        let mut after = *cursor;
        let on_point =
            notation::family(&mut after).filter(|_| after.eat_any(&["point", "the point"]));
        let bets = if let Some(set) = on_point {
            *cursor = after;
            Some(Bets { set, on_point: true })
        } else {
            notation::target(cursor, amount_follows)?
                .map(|bets| Bets { set: bets.bets(), on_point: false })
        };
        self.sees_faces |= bets.is_some_and(|bets| bets.set.iter().any(Bet::depends_on_faces));
        Ok(bets)
    }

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
        if self.counter(&mut { start }).is_some() {
            return self.comparison(cursor);
        } else if cursor.eat("not") {
            return self.nested(cursor, Self::test).map(negated);
        } else if let Some(fact) = cursor.eat_longest(FACTS) {
            self.sees_faces |= fact == Fact::Hard;
            return Ok(Condition::Fact(fact));
        } else if cursor.eat("(") {
            // The bracket may hold a condition or start a sum. The reading that gets further wins.
            return self.bracketed(cursor, Self::condition).or_else(|first| {
                *cursor = start;
                self.comparison(cursor)
                    .map_err(|second| if second.column > first.column { second } else { first })
            });
        }
        if let Ok(Some(bets)) = self.bets(cursor, false) {
            let states: Phrases<fn(Bets) -> Condition> = &[
                (&["won", "wins"], Condition::Won),
                (&["lost", "loses"], Condition::Lost),
                (&["is up"], Condition::Up),
                (&["is not up", "is down"], |bets| negated(Condition::Up(bets))),
            ];
            if let Some(state) = cursor.eat_longest(states) {
                return Ok(state(bets));
            }
        }
        *cursor = start;
        self.comparison(cursor)
    }

    fn comparison(&mut self, cursor: &mut Cursor) -> Result<Condition, Fault> {
        let left = self.value(cursor)?;
        let Some(orders) = cursor.eat_longest(COMPARISONS) else {
            let hint = suggestion(cursor.word(), ["won", "lost", "is", "made", "set"]);
            return Err(cursor.fault(format!(
                "expected a test such as `> 100`, `is 6`, `won` or `is up`{hint}"
            )));
        };
        let is_list = [EQUAL, UNEQUAL].contains(&orders)
            && cursor.rest().starts_with(|c: char| c.is_ascii_digit());
        let among = match left {
            Value::Reading(Reading::Point) if is_list => Condition::PointIn(totals(
                cursor,
                |it| Point::new(it).is_some(),
                "the point is 4, 5, 6, 8, 9 or 10",
            )?),
            Value::Reading(Reading::Roll) if is_list => {
                Condition::RollIn(totals(cursor, |it| (2..=12).contains(&it), "a roll is 2 to 12")?)
            }
            _ => return Ok(Condition::Compare(left, orders, self.value(cursor)?)),
        };
        if cursor.rest().starts_with('-') {
            return Err(cursor
                .fault("list totals one by one, as in `4, 5 or 6`; for faces try `roll is hard`"));
        }
        Ok(if orders == EQUAL { among } else { negated(among) })
    }

    pub(super) fn value(&mut self, cursor: &mut Cursor) -> Result<Value, Fault> {
        self.chain(
            cursor,
            &[(&["+"], Operator::Plus), (&["-"], Operator::Minus)],
            |scope, cursor| {
                scope.chain(
                    cursor,
                    &[(&["*"], Operator::Times), (&["/"], Operator::Over)],
                    Self::term,
                )
            },
        )
    }

    fn chain(
        &mut self,
        cursor: &mut Cursor,
        operators: Phrases<Operator>,
        operand: Reader<Value>,
    ) -> Result<Value, Fault> {
        let (first, mut rest) = (operand(self, cursor)?, Vec::new());
        while let Some(operator) = cursor.eat_longest(operators) {
            rest.push((operator, operand(self, cursor)?));
        }
        Ok(if rest.is_empty() { first } else { Value::Chain(first.into(), rest) })
    }

    fn term(&mut self, cursor: &mut Cursor) -> Result<Value, Fault> {
        let value = self.atom(cursor)?;
        let in_units = cursor.eat_any(UNIT);
        Ok(if in_units {
            Value::Chain(value.into(), vec![(Operator::Times, Value::Reading(Reading::Unit))])
        } else {
            value
        })
    }

    fn atom(&mut self, cursor: &mut Cursor) -> Result<Value, Fault> {
        if let Some(counter) = self.counter(cursor) {
            Ok(Value::Counter(counter))
        } else if cursor.eat("(") {
            self.bracketed(cursor, Self::value)
        } else if cursor.eat("-") {
            Ok(match self.nested(cursor, Self::atom)? {
                Value::Number(number) => Value::Number(-number),
                value => Value::Chain(Value::Number(0).into(), vec![(Operator::Minus, value)]),
            })
        } else if cursor.rest().starts_with(|c: char| c.is_ascii_digit() || c == '$' || c == '.') {
            signed_number(cursor).map(Value::Number)
        } else if let Some(reading) = cursor.eat_longest(READINGS) {
            Ok(Value::Reading(reading))
        } else if let Some(count) = bet_count(cursor) {
            Ok(count)
        } else {
            self.bets(cursor, false)?.map(Value::Stake).ok_or_else(|| self.unknown(cursor))
        }
    }

    fn unknown(&self, cursor: &Cursor) -> Fault {
        let examples = "such as `10`, `2u`, `cash`, `profit`, a bet or a counter";
        if cursor.at_end() {
            return cursor.fault(format!("a value must follow, {examples}"));
        }
        let known = READINGS
            .iter()
            .flat_map(|(words, _)| *words)
            .copied()
            .chain(["on", "off", "up", "won", "lost", "max"]);
        let known =
            known.chain(notation::bet_words()).chain(self.counters.iter().map(String::as_str));
        let word = cursor.word();
        if ["rolls", "wins", "losses", "streak", "shooters"].contains(&&*word.to_lowercase()) {
            return cursor.fault(format!(
                "count that yourself: declare `counter {word} = 0`, and `set` it in an `if`"
            ));
        }
        cursor.fault(format!(
            "{} is not a value{}; use one {examples}",
            quoted(word),
            suggestion(word, known)
        ))
    }

    fn bracketed<T>(&mut self, cursor: &mut Cursor, read: Reader<T>) -> Result<T, Fault> {
        let inside = self.nested(cursor, read)?;
        if cursor.eat(")") { Ok(inside) } else { Err(cursor.fault("expected `)`")) }
    }

    fn nested<T>(&mut self, cursor: &mut Cursor, read: Reader<T>) -> Result<T, Fault> {
        if self.depth == NESTING_LIMIT {
            return Err(too_deep(cursor));
        }
        self.depth += 1;
        let inside = read(self, cursor);
        self.depth -= 1;
        inside
    }
}

type Reader<T> = fn(&mut Scope, &mut Cursor) -> Result<T, Fault>;

pub(super) fn too_deep(cursor: &Cursor) -> Fault {
    cursor.fault(format!("nesting is limited to {NESTING_LIMIT} levels"))
}

/// The name that stands here, or nothing.
pub(super) fn identifier<'a>(cursor: &Cursor<'a>) -> &'a str {
    let name = cursor.peek_while(|c| c.is_alphanumeric() || c == '_');
    if name.starts_with(char::is_alphabetic) { name } else { "" }
}

/// A number in hundredths, written in any way that money can be.
pub(super) fn signed_number(cursor: &mut Cursor) -> Result<i64, Fault> {
    let sign = if cursor.eat("-") { -1 } else { 1 };
    cursor.eat("$");
    let text = cursor
        .peek_while(|c| c.is_ascii_digit() || ".,' \t".contains(c))
        .trim_end_matches([' ', '\t', ',']);
    let number = cursor.amount(text)?;
    cursor.advance(text.len());
    cursor.eat("$");
    Ok(sign * number.cents() as i64)
}

/// `come bets`, `place bets`: how many of that kind are up.
fn bet_count(cursor: &mut Cursor) -> Option<Value> {
    let mut after = *cursor;
    let numbered = notation::family(&mut after).filter(|_| after.eat("bets"))?;
    *cursor = after;
    Some(Value::Count(numbered.iter().flat_map(|bet| [bet, bet.origin()]).collect()))
}

/// `6`, `6 or 8`, `4, 5 or 6`.
fn totals(cursor: &mut Cursor, possible: fn(u8) -> bool, allowed: &str) -> Result<Totals, Fault> {
    let mut totals = Totals::default();
    loop {
        let digits = cursor.peek_while(|c| c.is_ascii_digit());
        totals = totals.with(
            digits.parse().ok().filter(|&it| possible(it)).ok_or_else(|| cursor.fault(allowed))?,
        );
        cursor.advance(digits.len());
        let mut after = *cursor;
        if !after.eat_any(&[", or", ",", "or"])
            || !after.rest().starts_with(|c: char| c.is_ascii_digit())
        {
            return Ok(totals);
        }
        *cursor = after;
    }
}

fn negated(condition: Condition) -> Condition {
    Condition::Not(condition.into())
}

fn joined(mut parts: Vec<Condition>, join: fn(Vec<Condition>) -> Condition) -> Condition {
    if parts.len() == 1 { parts.remove(0) } else { join(parts) }
}
