//! Reads the expressions of a strategy: values, and the conditions that compare them.

use super::{Parsed, Parser};
use crate::engine::{BetKind, Point, Totals};
use crate::language::ParseError;
use crate::language::syntax::{
    BetName, Bets, Condition, Count, Decimal, MoneyWord, NumberRef, Operator, Relation, Settled,
    Value,
};
use crate::language::vocabulary::{
    self, COUNTS, FACTS, FUNCTIONS, MONEY_WORDS, NAMES, PRODUCTS, Phrases, READINGS, RELATIONS,
    Reading, STATES, SUMS, State, UNIT,
};
use crate::text::quoted;

const RESULTS: Phrases<Settled> = &[(&["winnings"], Settled::Won), (&["loss"], Settled::Lost)];

const EMPTINESS: Phrases<Relation> =
    &[(&["is empty"], Relation::EQUAL), (&["is not empty"], Relation::UNEQUAL)];

impl Parser<'_> {
    pub(super) fn value(&mut self) -> Parsed<Value> {
        self.chain(SUMS, |parser| parser.chain(PRODUCTS, Self::term))
    }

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

    pub(super) fn value_words(&self) -> Vec<&str> {
        let mut words: Vec<&str> = vocabulary::value_words().collect();
        words.extend(self.own_names());
        words
    }

    fn unknown_value(&self) -> ParseError {
        let mut known = self.value_words();
        known.extend(vocabulary::phrases());
        let cure = self.cure(&[vocabulary::FOR_A_VALUE], known);
        let examples = "use one such as `10`, `2u`, `cash`, `profit`, a bet or a counter";
        self.expected("a value", cure.as_deref().unwrap_or(examples))
    }

    /// `and` binds tighter than `or`.
    pub(super) fn condition(&mut self) -> Parsed<Condition> {
        self.joined("or", Condition::Any, |parser| parser.joined("and", Condition::All, Self::test))
    }

    fn joined(
        &mut self,
        word: &str,
        join: fn(Vec<Condition>) -> Condition,
        part: fn(&mut Self) -> Parsed<Condition>,
    ) -> Parsed<Condition> {
        let mut parts = vec![part(self)?];
        while self.eat(&[word]) {
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { join(parts) })
    }

    fn test(&mut self) -> Parsed<Condition> {
        self.eat(&["the"]);
        if self.eat(&["not"]) {
            return self.nested(Self::test).map(not);
        }
        if let Some(fact) = self.eat_from(FACTS) {
            return Ok(Condition::Fact(fact));
        }
        if self.is_at(&["("]) && !self.is_at_bracketed_value() {
            self.next += 1;
            let condition = self.nested(Self::condition)?;
            self.expect(&[")"], "not (won or lost)")?;
            return Ok(condition);
        }
        if let Some(end) = self.name_end(self.next)
            && let Some((relation, end)) = self.lookup(end, EMPTINESS)
        {
            let length = Value::Length(self.list_name()?);
            self.next = end;
            return Ok(Condition::Compare(length, relation, Value::whole(0)));
        }
        match (self.value()?, self.lookup(self.next, STATES)) {
            (Value::Stake(bets) | Value::Count(bets), Some((state, end))) => {
                self.next = end;
                Ok(state_of(bets, state))
            }
            (left, _) => self.comparison(left),
        }
    }

    /// A bracket holds a value if arithmetic or a comparison follows its close.
    fn is_at_bracketed_value(&self) -> bool {
        let mut open = 0;
        for (index, token) in self.tokens.iter().enumerate().skip(self.next) {
            match token.text {
                "(" => open += 1,
                ")" => open -= 1,
                _ => {}
            }
            if open == 0 {
                return self.continues_amount(index + 1)
                    || self.lookup(index + 1, RELATIONS).is_some();
            }
        }
        false
    }

    fn comparison(&mut self, left: Value) -> Parsed<Condition> {
        let Some(relation) = self.eat_from(RELATIONS) else {
            let cure = self
                .cure(&[vocabulary::FOR_A_TEST], ["won", "lost", "pushed", "is", "made", "set"]);
            let examples = "give one such as `> 100`, `is 6`, `won` or `is up`";
            return Err(self.expected("a test", cure.as_deref().unwrap_or(examples)));
        };
        let is_equality = [Relation::EQUAL, Relation::UNEQUAL].contains(&relation);
        let Value::Total(number) = left else {
            return Ok(Condition::Compare(left, relation, self.value()?));
        };
        let held = |condition| if relation.equal { condition } else { not(condition) };
        if is_equality && let Some(totals) = self.totals(number == NumberRef::Roll)? {
            return Ok(held(Condition::Among(number, totals)));
        }
        Ok(match self.value()? {
            // In `roll is field` and `roll is not craps`, the bet stands for its totals.
            Value::Stake(bets)
                if is_equality && number == NumberRef::Roll && is_one_roll(&bets) =>
            {
                held(Condition::WouldHave(bets, Settled::Won))
            }
            right => Condition::Compare(left, relation, right),
        })
    }

    /// Reads `inside`, `6 or 8` or `4, 5 and 6`, if that stands here.
    pub(super) fn totals(&mut self, allows_seven: bool) -> Parsed<Option<Totals>> {
        if let Some((BetName::Group(_, group), end)) = self.lookup(self.next, NAMES) {
            self.next = end;
            return Ok(Some(group.totals()));
        }
        let mut totals = Totals::default();
        let mut start = self.next;
        while let Some((total, end)) = self.total_at(start).filter(|&(_, end)| self.is_listed(end))
        {
            if Point::in_any_game(total).is_none() && !(allows_seven && total == 7) {
                let cure = if allows_seven { "a roll is 2 to 12" } else { "give one such as 6" };
                return Err(self
                    .span(start, end)
                    .error(format!("{total} can never be that number"), cure));
            }
            totals = totals.with(total);
            self.next = end;
            match self.longest_end(end, &[",", "or", ", or", "and", ", and"]) {
                Some(after) => start = after,
                None => break,
            }
        }
        if self.is_at(&["-"])
            || self.is_at_number() && self.phrase_end(self.next + 1, "-").is_some()
        {
            let cure = "list totals one by one, as in `4, 5 or 6`; for faces try `roll is hard`";
            return Err(self.here().error("a test takes no range or pair of faces", cure));
        }
        Ok((totals != Totals::default()).then_some(totals))
    }

    /// A number that arithmetic or a comparison follows starts a value, and is no listed total.
    fn is_listed(&self, end: usize) -> bool {
        !self.continues_amount(end) && self.lookup(end, RELATIONS).is_none()
    }
}

fn state_of(bets: Bets, state: State) -> Condition {
    let needs_all = match bets.name {
        BetName::Each(_) | BetName::Group(..) | BetName::AllTallSmall | BetName::Split(_) => true,
        _ => bets.name.numbers().len() > 1,
    };
    match state {
        State::Settled(how) => Condition::Settled(bets, how),
        State::WouldHave(how) => Condition::WouldHave(bets, how),
        State::Up if needs_all => Condition::AllUp(bets),
        State::Up => Condition::AnyUp(bets),
        State::NotUp => not(Condition::AnyUp(bets)),
    }
}

fn is_one_roll(bets: &Bets) -> bool {
    bets.candidates().iter().all(|bet| matches!(bet.kind(), BetKind::Field | BetKind::OneRoll))
}

fn not(condition: Condition) -> Condition {
    Condition::Not(condition.into())
}

fn negated(value: Value) -> Value {
    match value {
        Value::Number(Decimal(parts)) => Value::Number(Decimal(-parts)),
        Value::Dollars(dollars) => Value::Dollars(-dollars),
        value => Value::whole(0).with(Operator::Minus, value),
    }
}
