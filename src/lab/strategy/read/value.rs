//! Reads the values of a strategy.

use super::counts::COUNTS;
use super::number::{Commas, fine_share, is_at_number, signed_number};
use super::scope::{Phrases, Reader, Scope};
use crate::lab::strategy::syntax::{Operator, Reading, Settled, Shape, Value, Which};
use crate::notation::{self, Cursor, Fault};
use crate::words::{quoted, suggestion};

pub(super) const UNIT: &[&str] = &["u", "unit", "units"];

const READINGS: Phrases<Reading> = &[
    (UNIT, Reading::Unit),
    (&["bankroll"], Reading::Bankroll),
    (&["cash"], Reading::Cash),
    (&["profit"], Reading::Profit),
    (&["on table"], Reading::OnTable),
    (&["last net"], Reading::LastNet),
];

const SUMS: Phrases<Operator> = &[(&["+"], Operator::Plus), (&["-"], Operator::Minus)];

const PRODUCTS: Phrases<Operator> =
    &[(&["*"], Operator::Times), (&["/"], Operator::Over), (&["%", "mod"], Operator::Remainder)];

const FUNCTIONS: Phrases<Operator> = &[
    (&["min ("], Operator::Min),
    (&["max ("], Operator::Max),
    (&["abs ("], Operator::Distance),
    (&["remainder (", "mod ("], Operator::Remainder),
    (&["round ("], Operator::Round),
    (&["round up (", "ceil (", "ceiling ("], Operator::RoundUp),
    (&["round down (", "floor ("], Operator::RoundDown),
];

/// Each takes the list.
const LIST_PARTS: Phrases<fn(usize) -> Value> = &[
    (&["first of"], |list| Value::Item(list, Value::whole(1).into())),
    (&["last of"], |list| Value::Item(list, Value::Length(list).into())),
    (&["length of"], Value::Length),
    (&["sum of"], Value::Sum),
];

const RESULTS_BEFORE: Phrases<Settled> =
    &[(&["winnings of", "winnings on"], Settled::Won), (&["loss of", "loss on"], Settled::Lost)];

const RESULTS_AFTER: Phrases<Settled> =
    &[(&["winnings"], Settled::Won), (&["loss"], Settled::Lost)];

impl Scope {
    pub(super) fn value(&mut self, cursor: &mut Cursor) -> Result<Value, Fault> {
        self.chain(cursor, SUMS, |scope, cursor| scope.chain(cursor, PRODUCTS, Self::term))
    }

    fn chain(
        &mut self,
        cursor: &mut Cursor,
        operators: Phrases<Operator>,
        operand: Reader<Value>,
    ) -> Result<Value, Fault> {
        let first = operand(self, cursor)?;
        let mut rest = Vec::new();
        while let Some(operator) = cursor.eat_longest(operators) {
            rest.push((operator, operand(self, cursor)?));
        }
        Ok(if rest.is_empty() { first } else { Value::Chain(first.into(), rest) })
    }

    fn term(&mut self, cursor: &mut Cursor) -> Result<Value, Fault> {
        let value = self.atom(cursor)?;
        if cursor.eat_any(UNIT) {
            Ok(value.with(Operator::Times, Value::Reading(Reading::Unit)))
        } else if cursor.eat("% of") {
            let share = value.with(Operator::Over, Value::whole(100));
            Ok(share.with(Operator::Times, self.nested(cursor, Self::term)?))
        } else if is_at_percent(cursor) {
            Err(cursor.fault("say what it is a share of, as in `50% of bankroll`"))
        } else {
            Ok(value)
        }
    }

    fn atom(&mut self, cursor: &mut Cursor) -> Result<Value, Fault> {
        let start = *cursor;
        if let Some(variable) = self.variable(cursor).or_else(|| self.count(cursor)) {
            self.variable_value(variable, &start, cursor)
        } else if cursor.eat("(") {
            self.bracketed(cursor, Self::value, ")")
        } else if cursor.eat("-") {
            Ok(match self.nested(cursor, Self::atom)? {
                Value::Number(number) => Value::Number(-number),
                value => Value::Number(0).with(Operator::Minus, value),
            })
        } else if let Some(share) = fine_share(cursor) {
            Ok(share)
        } else if is_at_number(cursor) {
            signed_number(cursor, self.commas).map(Value::Number)
        } else if let Some(which) = self.named_number(cursor) {
            Ok(Value::Total(which))
        } else if let Some(reading) = cursor.eat_longest(READINGS) {
            Ok(Value::Reading(reading))
        } else if let Some(function) = cursor.eat_longest(FUNCTIONS) {
            self.function(function, &start, cursor)
        } else if let Some(part) = cursor.eat_longest(LIST_PARTS) {
            self.list_name(cursor).map(part)
        } else if cursor.eat("item") {
            let (list, index) = self.item(cursor)?;
            Ok(Value::Item(list, index.into()))
        } else if cursor.eat("drawdown")
            && let Some(peak) = self.peak_profit()
        {
            Ok(Value::Counter(peak, None).with(Operator::Minus, Value::Reading(Reading::Profit)))
        } else {
            self.bets_value(cursor)
        }
    }

    fn bets_value(&mut self, cursor: &mut Cursor) -> Result<Value, Fault> {
        if let Some(settled) = cursor.eat_longest(RESULTS_BEFORE) {
            return Ok(Value::Result(self.required_bets(cursor, false)?, settled));
        } else if let Some(count) = self.bet_count(cursor) {
            return Ok(Value::Count(count));
        }
        let bets = self.bets(cursor, false)?.ok_or_else(|| self.unknown(cursor))?;
        Ok(match cursor.eat_longest(RESULTS_AFTER) {
            Some(settled) => Value::Result(bets, settled),
            None => Value::Stake(bets),
        })
    }

    fn variable_value(
        &mut self,
        variable: usize,
        start: &Cursor,
        cursor: &mut Cursor,
    ) -> Result<Value, Fault> {
        let name = self.variables[variable].name.clone();
        match self.variables[variable].shape {
            Shape::Single(_) => Ok(Value::Counter(variable, None)),
            Shape::PerNumber(_) => match self.counter_number(cursor)? {
                Some(which) => Ok(Value::Counter(variable, Some(which))),
                None => Err(start.fault(format!(
                    "`{name}` is counted for each number; say `{name} on 6` or `{name} on roll`"
                ))),
            },
            Shape::List(_) if cursor.eat("[") => {
                Ok(Value::Item(variable, self.bracketed(cursor, Self::value, "]")?.into()))
            }
            Shape::List(_) => Err(start.fault(format!(
                "`{name}` is a list; say `first of {name}`, `item 2 of {name}` or `length of {name}`"
            ))),
        }
    }

    /// What follows a counter that is for each number: `on roll`, `[6]`, or nothing in a loop.
    pub(super) fn counter_number(&mut self, cursor: &mut Cursor) -> Result<Option<Which>, Fault> {
        let has_bracket = cursor.eat("[");
        if !has_bracket && !cursor.eat_any(&["on", "of", "for"]) {
            return Ok(self.loop_name.as_ref().map(|_| Which::Current));
        }
        let column = cursor.column();
        let which = self.required_number(cursor)?;
        if let Which::Total(total) = which {
            self.counted_numbers.push((column, total));
        }
        if has_bracket && !cursor.eat("]") {
            return Err(cursor.fault("expected `]`"));
        }
        Ok(Some(which))
    }

    /// The list and the index of `item 2 of steps`, after its first word.
    pub(super) fn item(&mut self, cursor: &mut Cursor) -> Result<(usize, Value), Fault> {
        let index = self.nested(cursor, Self::value)?;
        if !cursor.eat("of") {
            return Err(cursor.fault("expected `of` and a list, as in `item 2 of steps`"));
        }
        Ok((self.list_name(cursor)?, index))
    }

    pub(super) fn list_name(&self, cursor: &mut Cursor) -> Result<usize, Fault> {
        let start = *cursor;
        let list = self.variable(cursor).filter(|&variable| self.is_list(variable));
        list.ok_or_else(|| {
            let remedy = "declare it first, as in `list steps = [1, 2, 3]`";
            if start.at_end() {
                return start.fault(format!("a list must follow; {remedy}"));
            }
            let hint = suggestion(start.word(), self.own_names());
            start.fault(format!("{} is not a list{hint}; {remedy}", quoted(start.word())))
        })
    }

    pub(super) fn is_list(&self, variable: usize) -> bool {
        matches!(self.variables[variable].shape, Shape::List(_))
    }

    fn function(
        &mut self,
        function: Operator,
        start: &Cursor,
        cursor: &mut Cursor,
    ) -> Result<Value, Fault> {
        let outside = std::mem::replace(&mut self.commas, Commas::Either);
        let arguments = self.bracketed(cursor, Self::arguments, ")");
        self.commas = outside;
        let mut rest = arguments?;
        let first = rest.remove(0);
        let usage = match (function, rest.len()) {
            (Operator::Min | Operator::Max, 0) => "two values or more, as in `min(cash, 5u)`",
            (Operator::Min | Operator::Max, _) => "",
            (Operator::Distance, 0) => return Ok(first.with(function, Value::Number(0))),
            (Operator::Distance, _) => "one value, as in `abs(profit)`",
            (_, 1) => "",
            (Operator::Remainder, _) => "two values, as in `remainder(rolls, 3)`",
            (_, 0) => return Ok(first.with(function, Value::whole(1))),
            _ => "a value and what to round it to, as in `round(cash / 20, 5)`",
        };
        if !usage.is_empty() {
            return Err(start.fault(format!("{} takes {usage}", quoted(start.word()))));
        }
        Ok(Value::Chain(first.into(), rest.into_iter().map(|value| (function, value)).collect()))
    }

    fn arguments(&mut self, cursor: &mut Cursor) -> Result<Vec<Value>, Fault> {
        let mut values = vec![self.value(cursor)?];
        while cursor.eat(",") {
            values.push(self.value(cursor)?);
        }
        Ok(values)
    }

    fn unknown(&self, cursor: &Cursor) -> Fault {
        let examples = "such as `10`, `2u`, `cash`, `profit`, a bet or a counter";
        if cursor.at_end() {
            return cursor.fault(format!("a value must follow, {examples}"));
        }
        let word = cursor.word();
        match word.to_lowercase().as_str() {
            "wins" | "losses" | "streak" => {
                return cursor.fault(format!(
                    "count that yourself: declare `counter {word} = 0`, and `set` it in an `if`"
                ));
            }
            "number" => return cursor.fault("`number` has a value only in `for each number`"),
            "min" | "round" | "abs" | "floor" | "ceil" => {
                return cursor.fault(format!("put what `{word}` works on in brackets"));
            }
            _ => {}
        }
        let readings = READINGS.iter().flat_map(|(words, _)| *words);
        let counts = COUNTS.iter().map(|(words, _)| &words[0]);
        let known = readings
            .chain(counts)
            .copied()
            .chain(["point", "roll", "drawdown", "on", "off", "up", "won", "lost", "max"])
            .chain(notation::bet_words())
            .chain(self.own_names());
        let hint = suggestion(word, known);
        cursor.fault(format!("{} is not a value{hint}; use one {examples}", quoted(word)))
    }
}

/// A `%` with no value after it can't ask for a remainder.
fn is_at_percent(cursor: &Cursor) -> bool {
    let mut after = *cursor;
    after.eat("%")
        && (after.at_end() || after.rest().starts_with(['*', '/', '+', ')', ';', ':', ',']))
}
