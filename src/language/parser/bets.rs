//! Reads the names of bets, and the numbers that go with them.

use super::{Parsed, Parser};
use crate::engine::{Bet, Point, Roll};
use crate::language::ParseError;
use crate::language::lexer::TokenKind;
use crate::language::syntax::{BetName, Bets, Family, NumberRef};
use crate::language::vocabulary::{
    self, ALL_BETS, EXCEPT, NAMED_NUMBERS, NAMES, NUMBER_WORDS, RELATIONS, WINNERS,
};
use crate::text::quoted;

/// Whether bets are named in a call, or in a value or a test, where `and` also joins tests.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Call,
    Expression,
}

#[derive(Clone, Copy, PartialEq)]
enum Join {
    Space,
    Comma,
    And,
}

impl Parser<'_> {
    pub(in crate::language) fn lone_bet(&mut self) -> Parsed<Bet> {
        let bets = self.bets()?;
        self.eat(&["bet"]);
        self.finish()?;
        match (&bets.name, bets.name.numbers()) {
            (BetName::One(bet), _) => Ok(*bet),
            (BetName::LineOdds, _) => Ok(Bet::Odds),
            (BetName::Numbered(family, _), [NumberRef::Fixed(number)]) => Ok(family.on(*number)),
            _ => {
                Err(self.span_from(0).error("one bet is needed here", "try one such as `place 6`"))
            }
        }
    }

    pub(super) fn bets(&mut self) -> Parsed<Bets> {
        self.eat(&["the"]);
        let Some(name) = self.bet_name(Place::Expression)? else {
            return Err(self.unknown_bet());
        };
        let mut bets = Bets::named(self.completed(name, self.next)?);
        if !bets.is_single() {
            bets.except = self.exceptions(Place::Expression)?;
        }
        Ok(bets)
    }

    pub(super) fn unknown_bet(&self) -> ParseError {
        let cure = self.cure(&[], vocabulary::phrases());
        self.expected("a bet", cure.as_deref().unwrap_or("try one such as `place 6`"))
    }

    pub(super) fn is_at_group(&self) -> bool {
        matches!(self.lookup(self.next, NAMES), Some((BetName::Group(..), _)))
    }

    pub(super) fn is_at_bets(&self) -> bool {
        self.lookup(self.past(self.next, &["each", "every", "any"]), NAMES).is_some()
            || self.lookup(self.next, NAMES).is_some()
    }

    /// Reads a name with the numbers that follow it. A family may be left without them, for a call
    /// to give later, as `place $18 on the 6` does.
    pub(super) fn bet_name(&mut self, place: Place) -> Parsed<Option<BetName>> {
        if let Some(name) = self.whole_family() {
            return Ok(Some(name));
        }
        let Some(name) = self.eat_from(NAMES) else {
            return Ok(if place == Place::Call { self.spoken_name() } else { None });
        };
        Ok(Some(match name {
            BetName::Numbered(family, _) => self.family_and_numbers(family, place),
            BetName::One(Bet::Hop(_)) => BetName::One(self.hop()?),
            name => name,
        }))
    }

    fn spoken_name(&mut self) -> Option<BetName> {
        if self.eat(ALL_BETS) {
            Some(BetName::Everything)
        } else if self.eat(WINNERS) {
            Some(BetName::Winners)
        } else {
            self.is_at_bare_number().then(|| BetName::Numbers(self.numbers(None, Place::Call)))
        }
    }

    /// Reads `each place`, `any place`, `any inside` or `all my place bets`.
    fn whole_family(&mut self) -> Option<BetName> {
        let is_all = self.is_at(&["all"]);
        let is_any = self.is_at(&["any"]);
        let openers = ["each", "every", "any", "all", "all my", "all the"];
        let (name, end) = self.lookup(self.longest_end(self.next, &openers)?, NAMES)?;
        let (name, end) = match (name, self.lookup(end, NAMES)) {
            (BetName::Numbered(family, _), _) if is_all => {
                (BetName::Plural(family), self.phrase_end(end, "bets")?)
            }
            (BetName::Numbered(family, _), Some((BetName::Group(_, group), end))) if is_any => {
                (BetName::AnyIn(family, group), end)
            }
            (BetName::Group(_, group), _) if is_any => (BetName::AnyIn(Family::Place, group), end),
            (BetName::Numbered(family, _), _) if is_any => (BetName::Any(family), end),
            // In `$18 each place 6 and 8`, the `each` belongs to the amount.
            (BetName::Numbered(family, _), _) if !self.is_list_after_each(end) => {
                (BetName::Each(family), end)
            }
            _ => return None,
        };
        self.next = end;
        Some(name)
    }

    fn is_list_after_each(&self, index: usize) -> bool {
        let number = self.number_at(self.past(index, &["the"]));
        number.is_some_and(|(_, end)| self.number_at(self.past(end, &["and", ",", "&"])).is_some())
    }

    fn family_and_numbers(&mut self, family: Family, place: Place) -> BetName {
        if self.eat(&["bets"]) {
            return BetName::Plural(family);
        }
        if let Some((BetName::Group(_, group), end)) =
            self.lookup(self.past(self.next, &["the"]), NAMES)
        {
            self.next = end;
            return BetName::Group(family, group);
        }
        let hyphen = usize::from(self.is_joining_hyphen(self.next));
        let start = self.past(self.next + hyphen, &["the", "on", "on the"]);
        let has_number = self.number_at(start).is_some_and(|(number, end)| {
            // A come bet needs no number, so in `keep come 10 + n` the 10 starts the amount.
            let may_be_amount = place == Place::Call && family.without_number().is_some();
            let is_amount = if may_be_amount {
                self.continues_amount(end)
            } else {
                self.has_amount_suffix(end)
            };
            has_bet_on(Some(family), number) && (!is_amount || self.has_decimal_comma(end))
        });
        if !has_number {
            return BetName::Numbered(family, Vec::new());
        }
        self.next = start;
        BetName::Numbered(family, self.numbers(Some(family), place))
    }

    /// Refuses a family that was never given its number, which was due at `index`.
    pub(super) fn completed(&self, name: BetName, index: usize) -> Parsed<BetName> {
        match name {
            BetName::Numbered(family, numbers) if numbers.is_empty() => family
                .without_number()
                .map(BetName::One)
                .ok_or_else(|| self.number_needed(family, index)),
            name => Ok(name),
        }
    }

    pub(super) fn number_needed(&self, family: Family, index: usize) -> ParseError {
        let word = family.word();
        let numbers = Point::STANDARD.into_iter().filter(|&number| family.on(number).exists());
        let numbers: Vec<_> = numbers.map(|number| number.to_string()).collect();
        let crapless =
            if family.on(Point::Two).exists() { " (in crapless also 2, 3, 11, 12)" } else { "" };
        self.span(index, self.tokens.len().min(index + 1)).error(
            format!("`{word}` needs one of {}{crapless}", numbers.join(", ")),
            format!("write `{word} 6` or `each {word}`"),
        )
    }

    /// Gives a number of the layout in figures, in words, or by a name such as `point`, and the
    /// index past it.
    pub(super) fn number_at(&self, index: usize) -> Option<(NumberRef, usize)> {
        if let Some(end) = self.loop_name_end(index) {
            return Some((NumberRef::Loop, end));
        }
        if let Some((number, end)) = self.lookup(index, NAMED_NUMBERS) {
            return (number == NumberRef::Point || self.is_strategy()).then_some((number, end));
        }
        let (total, end) = self.total_at(index)?;
        Some((NumberRef::Fixed(Point::in_any_game(total)?), end))
    }

    /// Gives a small whole number in figures or in words, and the index past it.
    pub(super) fn total_at(&self, index: usize) -> Option<(u8, usize)> {
        let token = self.tokens.get(index)?;
        match token.kind {
            TokenKind::Number if token.text.starts_with('0') => None,
            TokenKind::Number => Some((token.text.parse().ok()?, index + 1)),
            _ => self.lookup(index, NUMBER_WORDS),
        }
    }

    pub(super) fn is_at_bare_number(&self) -> bool {
        self.number_at(self.next).is_some_and(|(_, end)| !self.continues_amount(end))
    }

    pub(super) fn required_number(&mut self) -> Parsed<NumberRef> {
        self.eat(&["the"]);
        let Some((number, end)) = self.number_at(self.next) else {
            return Err(self.expected("a number", "give one such as `6` or `the point`"));
        };
        self.next = end;
        Ok(number)
    }

    /// Reads `6`, `6 8`, `6 and 8` or `5, 6 and 8`. The first number is known to stand here.
    pub(super) fn numbers(&mut self, family: Option<Family>, place: Place) -> Vec<NumberRef> {
        let mut numbers = Vec::new();
        let mut last_join = None;
        let mut start = self.next;
        while let Some((number, end)) = self.number_at(start) {
            let fits = has_bet_on(family, number) && !numbers.contains(&number);
            if !numbers.is_empty() && (!fits || !self.may_carry_list_on(number, end, place)) {
                break;
            }
            numbers.push(number);
            self.next = end;
            match self.join(last_join, place) {
                Some((join, after)) => (last_join, start) = (Some(join), after),
                None => break,
            }
        }
        numbers
    }

    fn may_carry_list_on(&self, number: NumberRef, end: usize, place: Place) -> bool {
        let starts_test = !matches!(number, NumberRef::Fixed(_))
            || self.lookup(end, RELATIONS).is_some()
                && self.lookup(end, vocabulary::STATES).is_none();
        let ends_list = self.continues_amount(end) || place == Place::Expression && starts_test;
        !ends_list
    }

    /// Gives what joins the next number to a list, and where that number would start.
    fn join(&self, last: Option<Join>, place: Place) -> Option<(Join, usize)> {
        let commas: &[&str] = match self.is_strategy() {
            true if self.is_in_list => &[],
            true => &[","],
            false => &[",", "/", "-", "+"],
        };
        let (join, end) = if let Some(end) = self.longest_end(self.next, &["and", "&", ", and"]) {
            (Join::And, end)
        } else if let Some(end) = self.longest_end(self.next, commas) {
            (Join::Comma, end)
        } else {
            (Join::Space, self.next)
        };
        let may_join = match (last, join) {
            (_, Join::And) => true,
            // After an `and` or a change of manner, the next number is the amount.
            (Some(Join::And), _) | (Some(Join::Space), Join::Comma) => false,
            (_, Join::Comma) => true,
            (_, Join::Space) => place == Place::Call && self.is_another_like_the_last(),
        };
        may_join.then(|| (join, if join == Join::Space { end } else { self.past(end, &["the"]) }))
    }

    /// A space lists figures with figures, and words with words.
    fn is_another_like_the_last(&self) -> bool {
        self.total_at(self.next).is_some()
            && self.total_at(self.next - 1).is_some()
            && self.kind_at(self.next) == self.kind_at(self.next - 1)
    }

    /// Reads `except the point` or `except 4 and 10`, if that stands here.
    pub(super) fn exceptions(&mut self, place: Place) -> Parsed<Vec<NumberRef>> {
        if !self.eat(EXCEPT) {
            return Ok(Vec::new());
        }
        let mut numbers = vec![self.required_number()?];
        while let Some(after) = self.longest_end(self.next, &[",", "and", ", and", "or"])
            && let Some((number, end)) = self.number_at(self.past(after, &["the"]))
            && self.may_carry_list_on(number, end, place)
        {
            numbers.push(number);
            self.next = end;
        }
        Ok(numbers)
    }

    fn hop(&mut self) -> Parsed<Bet> {
        let start = self.next;
        let first = self.total_at(self.past(start, &["the"]));
        let second =
            first.and_then(|(_, end)| self.total_at(self.past(end, &["-", ",", "+", "/"])));
        if let (Some((first, _)), Some((second, end))) = (first, second)
            && let Some(roll) = Roll::new(first, second)
        {
            self.next = end;
            return Ok(Bet::Hop(roll.sorted()));
        }
        let problem = format!("`hop` needs two faces from 1 to 6, not {}", quoted(self.word()));
        Err(self.here().error(problem, "write it as in `hop 2-5`"))
    }
}

/// There is no `hard 5`. A bare number has no family, and is a place bet.
pub(super) fn has_bet_on(family: Option<Family>, number: NumberRef) -> bool {
    match (family, number) {
        (Some(family), NumberRef::Fixed(number)) => family.on(number).exists(),
        _ => true,
    }
}
