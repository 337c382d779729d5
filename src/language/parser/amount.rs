//! Reads numbers, and how much a bet is to be.

use super::{Parsed, Parser};
use crate::engine::{Money, Multiple, ParseMoneyError};
use crate::language::ParseError;
use crate::language::lexer::TokenKind;
use crate::language::syntax::{Amount, Decimal, Value};
use crate::language::vocabulary::{
    CHIP, CHIPS, MAX, MULTIPLES, NUMBER_WORDS, ONE_UNIT, PRODUCTS, SUMS, TIMES, UNIT,
};
use crate::text::quoted;

impl Parser<'_> {
    /// Tells whether the token at `index` shows that the number before it is an amount: `2u`, `2x`,
    /// `2 dollars`, `2,50`.
    pub(super) fn has_amount_suffix(&self, index: usize) -> bool {
        self.longest_end(index, UNIT).is_some()
            || self.longest_end(index, TIMES).is_some()
            || self.chips_at(index).is_some()
            || self.has_decimal_comma(index)
    }

    /// In a strategy, an operator shows that too.
    pub(super) fn continues_amount(&self, index: usize) -> bool {
        let has_operator = self.lookup(index, SUMS).or(self.lookup(index, PRODUCTS)).is_some();
        self.has_amount_suffix(index) || self.is_strategy() && has_operator
    }

    /// Chips after their count. A `$` that touches the next number belongs to that.
    fn chips_at(&self, index: usize) -> Option<(u32, usize)> {
        let is_prefix = self.phrase_end(index, "$").is_some()
            && self.kind_at(index + 1) == Some(TokenKind::Number);
        self.lookup(index, CHIPS).filter(|_| !is_prefix)
    }

    /// Tells whether the token at `index` is the comma of `10,50`. In `place 6,8` it lists numbers.
    pub(super) fn has_decimal_comma(&self, index: usize) -> bool {
        self.is_lone_comma(index)
            && self.number_at(index - 1).and(self.number_at(index + 1)).is_none()
    }

    /// Tells whether the token at `index` is the only comma in a run of digits, outside any list.
    fn is_lone_comma(&self, index: usize) -> bool {
        let is_comma = |index: usize| {
            self.tokens.get(index).is_some_and(|token| token.text == ",")
                && self.touches_next(index - 1)
                && self.touches_next(index)
                && self.kind_at(index - 1) == Some(TokenKind::Number)
                && self.kind_at(index + 1) == Some(TokenKind::Number)
        };
        let is_in_run = is_comma(index + 2) || index > 2 && is_comma(index - 2);
        !self.is_in_list && index > 0 && is_comma(index) && !is_in_run
    }

    /// Tells whether what stands here is an amount, even though it starts like a bet or another
    /// word: `two dollar yo`, `3-4-5x`, `on table`.
    pub(super) fn is_at_sure_amount(&self) -> bool {
        let is_counted = self.total_at(self.next).is_some_and(|(_, end)| {
            self.chips_at(end).is_some() || self.longest_end(end, &["dollar", "buck"]).is_some()
        });
        is_counted || self.ladder_end().is_some() || self.is_strategy() && self.is_at(&["on table"])
    }

    pub(super) fn is_at_amount(&self) -> bool {
        self.is_at_literal()
            || self.is_at(&["-"]) && !self.is_joining_hyphen(self.next)
            || [MAX, TIMES, ONE_UNIT, UNIT].iter().any(|words| self.is_at(words))
            || self.lookup(self.next, MULTIPLES).is_some()
            || self.is_strategy() && self.is_at_value()
    }

    pub(super) fn is_at_literal(&self) -> bool {
        self.is_at_number()
            || self.is_at(&["$"])
            || self.lookup(self.next, CHIP).is_some()
            || self.is_at_sure_amount() && self.total_at(self.next).is_some()
    }

    pub(super) fn amount(&mut self) -> Parsed<Amount> {
        let start = self.next;
        if let Some(end) = self.ladder_end() {
            self.next = end;
            return self.multiple(self.text(start, end), start);
        }
        if let Some(text) = self.eat_from(MULTIPLES) {
            return self.multiple(text, start);
        }
        if self.is_at(TIMES) && self.kind_at(start + 1) == Some(TokenKind::Number) {
            self.next += 2;
            return self.multiple(self.tokens[start + 1].text, start);
        }
        if !self.is_at(&["max ("]) && self.eat(MAX) {
            // Full double odds are still as much as the house allows.
            self.eat_from(MULTIPLES);
            return Ok(Amount::Max);
        }
        if self.eat(ONE_UNIT) {
            return Ok(Amount::Value(Value::whole(1).times_unit()));
        }
        if self.is_at(&["-"]) {
            return Err(self.here().error("an amount can't be negative", "`reduce` lowers a bet"));
        }
        let value = if self.is_strategy() { self.value()? } else { self.table_value()? };
        if self.eat(TIMES) {
            return match self.is_strategy() {
                true => Ok(Amount::Times(value)),
                false => self.multiple(self.text(start, self.next - 1), start),
            };
        }
        match (value.as_dollars(), value) {
            (Some(dollars), _) => Ok(Amount::Dollars(dollars)),
            (None, Value::Number(_)) => Err(self.bad_money(start, ParseMoneyError::TooPrecise)),
            (None, value) => Ok(Amount::Value(value)),
        }
    }

    /// The table has no arithmetic, and its one use for units is to press by one.
    fn table_value(&mut self) -> Parsed<Value> {
        if !self.is_at_literal() {
            return Err(self.expected("an amount", "give one such as `10`"));
        }
        let number = self.literal()?;
        Ok(if self.eat(UNIT) { number.times_unit() } else { number })
    }

    fn multiple(&self, text: &str, start: usize) -> Parsed<Amount> {
        let span = self.span_from(start);
        let is_falling =
            |text: &str| !text.split('-').map(|rung| rung.trim().parse::<f64>().ok()).is_sorted();
        if self.is_strategy() && !text.contains(['x', 'X']) && is_falling(text) {
            return Err(span.two_readings("odds, with `x` after it,", "a sum, in brackets"));
        }
        let refusal = |allowed| {
            span.error(format!("{} is no multiple", quoted(text)), format!("give {allowed}"))
        };
        text.parse::<Multiple>().map(Amount::Multiple).map_err(refusal)
    }

    /// Gives the index past `3-4-5`, `3-4-5x`, `3x4x5x` or `3/4/5x`, if that stands here.
    fn ladder_end(&self) -> Option<usize> {
        let number_end = |index| (self.kind_at(index)? == TokenKind::Number).then_some(index + 1);
        let next_rung = |index| {
            let start = self.past(self.past(index, &["x"]), &["-", "/"]);
            number_end(start).filter(|_| start > index)
        };
        let end = next_rung(next_rung(number_end(self.next)?)?)?;
        let text = self.text(self.next, end);
        match self.longest_end(end, TIMES) {
            _ if text.contains('-') && text.contains('/') => None,
            Some(end) => Some(end),
            None => (!text.contains('/') && !self.continues_amount(end)).then_some(end),
        }
    }

    /// Reads `10`, `0.025`, `$1,000.50`, `nickel` or `two quarters`.
    pub(super) fn literal(&mut self) -> Parsed<Value> {
        let start = self.next;
        if let Some(dollars) = self.eat_from(CHIP) {
            return Ok(Value::Dollars(Money::dollars(dollars.into())));
        }
        let has_sign = self.eat(&["$"]);
        let number = match self.eat_from(NUMBER_WORDS) {
            Some(count) => Value::whole(count.into()),
            None => self.figures(has_sign)?,
        };
        let dollar = self.longest_end(self.next, &["dollar", "buck"]).map(|end| (1, end));
        let chips = self.chips_at(self.next).or(dollar);
        let Some((worth, end)) = chips.or(has_sign.then_some((1, self.next))) else {
            return Ok(number);
        };
        self.next = end;
        match number.as_dollars().map(|count| count.times(worth)) {
            Some(dollars) if dollars <= Money::MAX_TYPED => Ok(Value::Dollars(dollars)),
            Some(_) => Err(self.bad_money(start, ParseMoneyError::TooLarge)),
            None => Err(self.bad_money(start, ParseMoneyError::TooPrecise)),
        }
    }

    fn figures(&mut self, has_sign: bool) -> Parsed<Value> {
        if !self.is_at_number() {
            return Err(self.expected("a number", "give one such as `10` or `$2.50`"));
        }
        let start = self.next;
        let text = self.tokens[start].text;
        if self.follows_number()
            && text.starts_with('0')
            && !text.starts_with("0.")
            && text.len() > 1
        {
            return Err(self.parted_numbers(start - 1));
        }
        self.next += if self.is_lone_comma(start + 1) { 3 } else { 1 };
        if self.is_in_list && !has_sign && text.contains(',') {
            let (one, several) = (text.replace(',', ""), text.replace(',', ", "));
            return Err(self.span_from(start).two_readings(&quoted(&one), &quoted(&several)));
        }
        match text.split_once('.') {
            Some((whole, decimals))
                if decimals.len() > 2 && self.next == start + 1 && !decimals.contains('.') =>
            {
                self.long_decimal(whole, decimals, start)
            }
            _ => Ok(Value::Number(Decimal(self.money(start)?.cents() * Decimal::ONE / 100))),
        }
    }

    fn long_decimal(&self, whole: &str, decimals: &str, start: usize) -> Parsed<Value> {
        let span = self.span_from(start);
        let dollars: Money = if whole.is_empty() { "0" } else { whole }
            .parse()
            .map_err(|error| self.bad_money(start, error))?;
        if decimals.len() == 3 && decimals.ends_with('0') && !dollars.is_zero() {
            let fraction = format!("`{whole}.{}`", &decimals[..2]);
            return Err(span.two_readings(&fraction, &format!("`{whole},{decimals}`")));
        }
        let places = Decimal::PLACES;
        match format!("{decimals:0<places$}").parse::<i128>() {
            Ok(parts) if decimals.len() <= places => {
                Ok(Value::Number(Decimal(dollars.cents() / 100 * Decimal::ONE + parts)))
            }
            _ => Err(span
                .error(format!("a number has at most {places} decimals"), "divide, as in `1/3`")),
        }
    }

    pub(super) fn money(&self, start: usize) -> Parsed<Money> {
        self.text(start, self.next).parse().map_err(|error| self.bad_money(start, error))
    }

    fn bad_money(&self, start: usize, error: ParseMoneyError) -> ParseError {
        let text = quoted(self.text(start, self.next));
        let problem = match error {
            ParseMoneyError::TooPrecise => format!("{text} has more than two decimals"),
            ParseMoneyError::TooLarge => format!("{text} is over {}", Money::MAX_TYPED.brief()),
            ParseMoneyError::Negative => format!("{text} is negative"),
            ParseMoneyError::Empty | ParseMoneyError::Malformed => {
                format!("{text} is not an amount")
            }
        };
        self.span_from(start).error(problem, "give one such as `10` or `$10.50`")
    }
}
