//! Reads a value: a sum of products of terms.

use super::{Parsed, Parser};
use crate::language::ParseError;
use crate::language::advice;
use crate::language::syntax::{BetName, Count, Decimal, MoneyWord, Operator, Settled, Value};
use crate::language::vocabulary::{
    self, COUNTS, FUNCTIONS, MONEY_WORDS, PRODUCTS, Phrases, READINGS, Reading, SUMS, UNIT,
};
use crate::text::quoted;

const RESULTS: Phrases<Settled> = &[(&["winnings"], Settled::Won), (&["loss"], Settled::Lost)];

impl Parser<'_> {
    pub(super) fn value(&mut self) -> Parsed<Value> {
        self.chain(SUMS, |parser| parser.chain(PRODUCTS, Self::term))
    }

    /// Reads operands with any of these operators between them.
    fn chain(
        &mut self,
        operators: Phrases<Operator>,
        operand: fn(&mut Self) -> Parsed<Value>,
    ) -> Parsed<Value> {
        let first = operand(self)?;
        let mut rest = Vec::new();
        while let Some(operator) = self.eat_from(operators) {
            rest.push((operator, operand(self)?));
        }
        Ok(if rest.is_empty() { first } else { Value::Chain(first.into(), rest) })
    }

    /// Reads `3`, `3u` or `3% of cash`.
    fn term(&mut self) -> Parsed<Value> {
        let value = self.atom()?;
        let is_bare_percent = self.is_at(&["%"])
            && (self.next + 1 == self.tokens.len()
                || self.longest_end(self.next + 1, &["*", "/", "+", ")", ";", ":", ","]).is_some());
        if self.eat(UNIT) {
            Ok(value.times_unit())
        } else if self.eat(&["% of"]) {
            let share = value.with(Operator::Over, Value::whole(100));
            Ok(share.with(Operator::Times, self.nested(Self::term)?))
        } else if is_bare_percent {
            Err(self.here().error("a share needs its whole", "write it as in `50% of bankroll`"))
        } else {
            Ok(value)
        }
    }

    pub(super) fn is_at_value(&self) -> bool {
        self.is_at(&["("])
            || self.is_at_variable()
            || self.is_at_bets()
            || self.number_at(self.next).is_some()
            || self.lookup(self.next, FUNCTIONS).is_some()
            || vocabulary::value_words().any(|word| self.is_at(&[word]))
    }

    fn atom(&mut self) -> Parsed<Value> {
        let start = self.next;
        self.eat(&["the"]);
        if self.eat(&["("]) {
            let value = self.nested(Self::value)?;
            self.expect(&[")"], "(1 + 2) * 3")?;
            Ok(value)
        } else if self.eat(&["-"]) {
            self.nested(Self::atom).map(negated)
        } else if let Some(function) = self.eat_from(FUNCTIONS) {
            self.function(function, start)
        } else if let Some(reading) = self.eat_from(READINGS) {
            self.reading(reading)
        } else if let Some(count) = self.eat_from(COUNTS) {
            self.count(count)
        } else if let Some(word) = self.eat_from(MONEY_WORDS) {
            Ok(Value::Money(word))
        } else if let Some(variable) = self.eat_variable() {
            self.variable_value(variable, start)
        } else if self.is_at_literal() {
            self.literal()
        } else if self.is_at_bets() {
            self.bets_value()
        } else if let Some((number, end)) = self.number_at(self.next) {
            self.next = end;
            Ok(Value::Total(number))
        } else {
            Err(self.unknown_value())
        }
    }

    fn reading(&mut self, reading: Reading) -> Parsed<Value> {
        Ok(match reading {
            Reading::First => Value::Item(self.list_name()?, Value::whole(1).into()),
            Reading::Last => {
                let list = self.list_name()?;
                Value::Item(list, Value::Length(list).into())
            }
            Reading::Length => Value::Length(self.list_name()?),
            Reading::Sum => Value::Sum(self.list_name()?),
            Reading::Item => {
                let (list, index) = self.item()?;
                Value::Item(list, index.into())
            }
            Reading::Result(how) => Value::Settled(self.bets()?, how),
            Reading::Drawdown => self
                .count(Count::PeakProfit)?
                .with(Operator::Minus, Value::Money(MoneyWord::Profit)),
        })
    }

    fn count(&mut self, count: Count) -> Parsed<Value> {
        self.variables[count as usize].is_used = true;
        if count == Count::LastShooterProfit {
            self.variables[Count::ShooterProfit as usize].is_used = true;
        }
        let number = if count == Count::Hits { Some(self.required_number()?) } else { None };
        Ok(Value::Counter(count as usize, number))
    }

    fn bets_value(&mut self) -> Parsed<Value> {
        let bets = self.bets()?;
        Ok(match self.eat_from(RESULTS) {
            Some(how) => Value::Settled(bets, how),
            None if matches!(bets.name, BetName::Plural(_)) => Value::Count(bets),
            None => Value::Stake(bets),
        })
    }

    /// Reads a function's arguments, after its bracket.
    fn function(&mut self, function: Operator, start: usize) -> Parsed<Value> {
        let mut rest = self.nested(|parser| parser.values_up_to(")", Self::value))?;
        let (allowed, example) = match function {
            Operator::Min | Operator::Max => (2..=usize::MAX, "min(cash, 5u)"),
            Operator::Distance => (1..=1, "abs(profit)"),
            Operator::Remainder => (2..=2, "rolls mod 3"),
            _ => (1..=2, "round(cash / 20, 5)"),
        };
        if !allowed.contains(&rest.len()) {
            let problem = format!("{} takes other values", quoted(self.tokens[start].text));
            return Err(self
                .span_from(start)
                .error(problem, format!("write it as in `{example}`")));
        }
        let first = rest.remove(0);
        if rest.is_empty() {
            // `abs` is the distance from 0, and `round` is to a multiple of 1.
            rest.push(Value::whole(if function == Operator::Distance { 0 } else { 1 }));
        }
        Ok(Value::Chain(first.into(), rest.into_iter().map(|value| (function, value)).collect()))
    }

    /// Reads values with commas between them, and the bracket that closes them.
    pub(super) fn values_up_to(
        &mut self,
        close: &str,
        read: fn(&mut Self) -> Parsed<Value>,
    ) -> Parsed<Vec<Value>> {
        let was_in_list = std::mem::replace(&mut self.is_in_list, true);
        let mut values = Vec::new();
        while !self.eat(&[close]) {
            values.push(read(self)?);
            if !self.eat(&[","]) && !self.is_at(&[close]) {
                return Err(
                    self.expected(&format!("`,` or `{close}`"), "put commas between values")
                );
            }
        }
        self.is_in_list = was_in_list;
        Ok(values)
    }

    /// Gives the words that a misspelt value may have been meant as.
    pub(super) fn value_words(&self) -> Vec<&str> {
        let mut words: Vec<&str> = vocabulary::value_words().collect();
        words.extend(self.own_names());
        words
    }

    fn unknown_value(&self) -> ParseError {
        let mut known = self.value_words();
        known.extend(vocabulary::phrases());
        let cure = self.cure(&[advice::FOR_A_VALUE], known);
        let examples = "use one such as `10`, `2u`, `cash`, `profit`, a bet or a counter";
        self.expected("a value", cure.as_deref().unwrap_or(examples))
    }
}

fn negated(value: Value) -> Value {
    match value {
        Value::Number(Decimal(parts)) => Value::Number(Decimal(-parts)),
        Value::Dollars(dollars) => Value::Dollars(-dollars),
        value => Value::whole(0).with(Operator::Minus, value),
    }
}
