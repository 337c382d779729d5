//! Reads values: a sum of products of terms, with an `atom` at the heart of each term.

use super::advice;
use super::counts::COUNTS;
use super::number::{Commas, is_at_number, long_decimal, signed_number};
use super::scope::{Phrases, Reader, Scope};
use crate::lab::strategy::syntax::{MoneyValue, Operator, Settled, Value, VariableId};
use crate::notation::{self, Cursor, Fault, Follows};
use crate::words::{quoted, suggestion};

pub(super) const UNIT: &[&str] = &["u", "unit", "units"];

const MONEY_VALUES: Phrases<MoneyValue> = &[
    (UNIT, MoneyValue::Unit),
    (&["bankroll"], MoneyValue::Bankroll),
    (&["cash"], MoneyValue::Cash),
    (&["profit"], MoneyValue::Profit),
    (&["on table"], MoneyValue::OnTable),
    (&["last net"], MoneyValue::LastNet),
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
const LIST_PARTS: Phrases<fn(VariableId) -> Value> = &[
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
        self.chain(cursor, SUMS, Self::product)
    }

    fn product(&mut self, cursor: &mut Cursor) -> Result<Value, Fault> {
        self.chain(cursor, PRODUCTS, Self::term)
    }

    /// Operands with any of these operators between them.
    fn chain(
        &mut self,
        cursor: &mut Cursor,
        operators: Phrases<Operator>,
        operand: Reader<Value>,
    ) -> Result<Value, Fault> {
        let first = operand(self, cursor)?;
        let mut rest = Vec::new();
        // `//` is no division: it is left over, and its writer is told of `#`.
        while !cursor.is_at("//")
            && let Some(operator) = cursor.eat_longest(operators)
        {
            rest.push((operator, operand(self, cursor)?));
        }
        Ok(if rest.is_empty() { first } else { Value::Chain(first.into(), rest) })
    }

    /// `3`, `3u` or `3% of cash`.
    fn term(&mut self, cursor: &mut Cursor) -> Result<Value, Fault> {
        let value = self.atom(cursor)?;
        if cursor.eat_any(UNIT) {
            Ok(value.times_unit())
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
        } else if let Some(decimal) = long_decimal(cursor) {
            Ok(decimal)
        } else if is_at_number(cursor) {
            let number = signed_number(cursor, self.commas)?;
            self.eat(cursor, &["dollars", "dollar"]);
            Ok(Value::Number(number))
        } else if let Some(which) = self.named_number(cursor) {
            Ok(Value::Total(which))
        } else if let Some(money) = cursor.eat_longest(MONEY_VALUES) {
            Ok(Value::Money(money))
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
            Ok(Value::Counter(peak, None).with(Operator::Minus, Value::Money(MoneyValue::Profit)))
        } else {
            self.bets_value(cursor)
        }
    }

    fn bets_value(&mut self, cursor: &mut Cursor) -> Result<Value, Fault> {
        if let Some(settled) = cursor.eat_longest(RESULTS_BEFORE) {
            return Ok(Value::Settled(self.required_bets(cursor, Follows::NoAmount)?, settled));
        }
        if let Some(count) = notation::family_in_plural(cursor) {
            return Ok(Value::Count(count));
        }
        let bets = self.bets(cursor, Follows::NoAmount)?.ok_or_else(|| self.unknown(cursor))?;
        Ok(match cursor.eat_longest(RESULTS_AFTER) {
            Some(settled) => Value::Settled(bets, settled),
            None => Value::Stake(bets),
        })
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
        if let Some(usage) = misuse(function, rest.len()) {
            return Err(start.fault(format!("{} takes {usage}", quoted(start.word()))));
        }
        let first = rest.remove(0);
        if rest.is_empty() {
            // `abs` is the distance from 0, and `round` is to a multiple of 1.
            rest.push(Value::whole(if function == Operator::Distance { 0 } else { 1 }));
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
        if let Some(advice) = cursor.advice(advice::FOR_A_VALUE).or(cursor.table_talk_advice()) {
            return advice;
        }
        let word = cursor.word();
        match word.to_lowercase().as_str() {
            "wins" | "losses" | "streak" => {
                return cursor.fault(format!(
                    "count that yourself: declare `counter {word} = 0`, and `set` it in an `if`"
                ));
            }

            "min" | "round" | "abs" | "floor" | "ceil" => {
                return cursor.fault(format!("put what `{word}` works on in brackets"));
            }
            _ => {}
        }
        let sums = MONEY_VALUES.iter().flat_map(|(words, _)| *words);
        let counts = COUNTS.iter().map(|(words, _)| &words[0]);
        let known = sums
            .chain(counts)
            .copied()
            .chain(["point", "roll", "drawdown", "on", "off", "up", "won", "lost", "max"])
            .chain(notation::bet_words())
            .chain(self.own_names());
        let hint = suggestion(word, known);
        cursor.fault(format!("{} is not a value{hint}; use one {examples}", quoted(word)))
    }
}

/// What a function takes, if that is not so many arguments.
fn misuse(function: Operator, arguments: usize) -> Option<&'static str> {
    match function {
        Operator::Min | Operator::Max => {
            (arguments < 2).then_some("two values or more, as in `min(cash, 5u)`")
        }
        Operator::Distance => (arguments != 1).then_some("one value, as in `abs(profit)`"),
        Operator::Remainder => {
            (arguments != 2).then_some("two values, as in `remainder(rolls, 3)`")
        }
        _ => (arguments > 2)
            .then_some("a value and what to round it to, as in `round(cash / 20, 5)`"),
    }
}

/// A `%` with no value after it can't ask for a remainder.
fn is_at_percent(cursor: &Cursor) -> bool {
    let mut after = *cursor;
    after.eat("%")
        && (after.at_end() || after.rest().starts_with(['*', '/', '+', ')', ';', ':', ',']))
}
