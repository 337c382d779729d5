//! Reads one call. Its verb, bets and amount may come in any order, so they are first gathered as
//! `Parts`, and then put together.

use super::bets::{Place, has_bet_on};
use super::{Parsed, Parser};
use crate::engine::{Bet, BetKind, Call, Money, Order, Point};
use crate::language::lexer::TokenKind;
use crate::language::syntax::{
    Action, Amount, BetName, Bets, Division, Family, NumberRef, Stake, Value, Verb,
};
use crate::language::vocabulary::{CallVerb, EXCEPT, SAME_BET, WORDS, Word};
use crate::language::{ParseError, Span};
use crate::text::{listed, quoted};

#[derive(Default)]
struct Parts {
    verb: Option<CallVerb>,
    name: Option<BetName>,
    /// The index past the last token of the bets.
    name_end: usize,
    except: Vec<NumberRef>,
    amount: Option<Amount>,
    amount_span: Span,
    words: Vec<Word>,
    /// The last word, if no bets or amount have come since.
    last_word: Option<Word>,
}

impl Parts {
    fn has(&self, word: Word) -> bool {
        self.words.contains(&word)
    }

    fn needs_amount(&self) -> bool {
        let has_preposition =
            [Word::To, Word::By, Word::ToWin].into_iter().any(|word| self.has(word));
        match self.verb {
            _ if has_preposition => true,
            Some(CallVerb::Press(_) | CallVerb::Down | CallVerb::Call(_)) => false,
            Some(CallVerb::Keep | CallVerb::Make | CallVerb::Regress | CallVerb::Reduce) => true,
            None => ![Word::On, Word::Up].into_iter().any(|word| self.has(word)),
        }
    }

    fn numbers(&self) -> &[NumberRef] {
        self.name.as_ref().map_or(&[], BetName::numbers)
    }
}

impl Parser<'_> {
    pub(crate) fn action(&mut self) -> Parsed<Action> {
        if self.eat(SAME_BET) {
            return Ok(Action::SameBet);
        }
        if self.eat(&["move"]) {
            return self.move_bet();
        }
        let start = self.next;
        let mut parts = Parts::default();
        while self.part(&mut parts)? {}
        let is_cut_short = !self.at_end() && !self.is_at(&[";", ",", "and"]);
        if is_cut_short {
            return Err(self.stray_word(&parts));
        }
        if parts.amount.is_none() && parts.needs_amount() {
            self.take_last_number_as_amount(&mut parts)?;
        }
        self.assemble(parts, start)
    }

    fn move_bet(&mut self) -> Parsed<Action> {
        let start = self.next;
        let mut number = |lead: &[&str]| {
            while self.eat(lead) || self.eat(&["the", "my", "place", "bet"]) {}
            self.required_number()
        };
        let (from, to) = (number(&["from"])?, number(&["to", "over to", "onto"])?);
        if from == to {
            let span = self.span_from(start);
            return Err(span.error("the bet is there already", "write it as in `move 6 to 5`"));
        }
        Ok(Action::Move(from, to))
    }

    fn part(&mut self, parts: &mut Parts) -> Parsed<bool> {
        let may_take_amount = parts.amount.is_none();
        let is_amount_due = matches!(
            parts.last_word,
            Some(Word::To | Word::By | Word::ToWin | Word::For | Word::At)
        );
        if self.is_at(&[","]) {
            let is_within =
                !self.is_complete(parts) || self.longest_end(self.next + 1, EXCEPT).is_some();
            self.next += usize::from(is_within);
            return Ok(is_within);
        }
        if may_take_amount && (self.is_at_sure_amount() || is_amount_due && self.is_at_amount()) {
            self.amount_part(parts)?;
        } else if self.may_take_bets(parts) && self.bets_part(parts)? {
            parts.last_word = None;
        } else if self.is_at(EXCEPT) && parts.except.is_empty() {
            parts.except = self.exceptions(Place::Call)?;
        } else if let Some((word, end)) = self.lookup(self.next, WORDS) {
            return Ok(self.word_part(parts, word, end));
        } else if may_take_amount && self.is_at_amount() {
            self.amount_part(parts)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn is_complete(&self, parts: &Parts) -> bool {
        // In `place 6, 8, 18` the list goes on to its amount.
        let is_spaced = |index: usize| self.kind_at(index - 1) != Some(TokenKind::Sign);
        let has_amount = parts.amount.is_some() || self.spare_number(parts).is_some_and(is_spaced);
        let has_bets = parts.name.is_some() || matches!(parts.verb, Some(CallVerb::Press(_)));
        has_bets && (has_amount || !parts.needs_amount())
    }

    /// A second verb belongs to the next call, so it is left unread.
    fn word_part(&mut self, parts: &mut Parts, word: Word, end: usize) -> bool {
        match word {
            Word::Verb(_) if parts.verb.is_some() => return false,
            Word::Verb(CallVerb::Keep) if !self.is_strategy() => return false,
            Word::Verb(verb) => parts.verb = Some(verb),
            _ => parts.words.push(word),
        }
        if word != Word::Ignored {
            parts.last_word = Some(word);
        }
        self.next = end;
        true
    }

    fn amount_part(&mut self, parts: &mut Parts) -> Parsed<()> {
        let start = self.next;
        self.check_spaced_list(parts, parts.name_end)?;
        parts.amount = Some(self.amount()?);
        parts.amount_span = self.span_from(start);
        parts.last_word = None;
        Ok(())
    }

    /// More bets may follow a family that has no number yet, or a number that was really the
    /// amount, as the 10 is in `10 field` and `place 10 on the 5`.
    fn may_take_bets(&self, parts: &Parts) -> bool {
        let follows_on = matches!(parts.last_word, Some(Word::On));

        let is_one_figure = parts.amount.is_none()
            && parts.numbers().len() == 1
            && self.kind_at(parts.name_end - 1) == Some(TokenKind::Number);
        match &parts.name {
            None => true,
            Some(BetName::Numbers(_)) => is_one_figure && (follows_on || !self.is_at_number()),
            Some(BetName::Numbered(family, numbers)) if numbers.is_empty() || is_one_figure => {
                let is_laid = *family == Family::Lay && self.is_at(&["odds", "behind"]);
                let has_its_number = self.is_at_bare_number()
                    && self
                        .number_at(self.next)
                        .is_some_and(|(number, _)| has_bet_on(Some(*family), number));
                let awaits_number = numbers.is_empty()
                    && parts.amount.is_none()
                    && family.without_number().is_none();
                follows_on || self.is_at_group() || is_laid || awaits_number && has_its_number
            }
            Some(_) => false,
        }
    }

    fn bets_part(&mut self, parts: &mut Parts) -> Parsed<bool> {
        let start = self.next;
        let Some(name) = self.bet_name(Place::Call)? else {
            return Ok(false);
        };
        if parts.numbers().len() == 1 {
            self.pop_number(parts);
        }
        parts.name = Some(match (parts.name.take(), name) {
            (Some(BetName::Numbered(family, _)), name) => self.with_family(family, name, start)?,
            (_, name) => name,
        });
        parts.name_end = self.next;
        Ok(true)
    }

    fn with_family(&self, family: Family, name: BetName, start: usize) -> Parsed<BetName> {
        let exists = |number: &NumberRef| has_bet_on(Some(family), *number);
        match (family, name) {
            (_, BetName::Numbers(numbers)) if numbers.iter().all(exists) => {
                Ok(BetName::Numbered(family, numbers))
            }
            (_, BetName::Group(_, group)) => Ok(BetName::Group(family, group)),
            (Family::Lay, BetName::LineOdds) => Ok(BetName::One(Bet::DontOdds)),
            // These two are also everyday verbs: `put 10 on the field`.
            (Family::Place | Family::Put, name) => Ok(name),
            _ => {
                let word = family.word();
                let problem =
                    format!("there is no `{word}` on {}", quoted(self.text(start, self.next)));
                Err(self.span_from(start).error(problem, format!("write it as in `{word} 6 $10`")))
            }
        }
    }

    /// Gives the index of the last number of the bets, if that can be the amount instead.
    fn spare_number(&self, parts: &Parts) -> Option<usize> {
        let needed = match parts.name.as_ref()? {
            BetName::Numbered(family, _) if family.without_number().is_some() => 0,
            _ => 1,
        };
        let index = parts.name_end - 1;
        let is_figure = self.kind_at(index) == Some(TokenKind::Number);
        let is_listed = index > 0 && self.longest_end(index - 1, &["and", "&", "the"]).is_some();
        (parts.numbers().len() > needed && is_figure && !is_listed).then_some(index)
    }

    fn pop_number(&self, parts: &mut Parts) {
        if let Some(BetName::Numbered(_, numbers) | BetName::Numbers(numbers)) = &mut parts.name
            && let Some(NumberRef::Fixed(number)) = numbers.pop()
        {
            parts.amount = Some(Amount::Dollars(Money::dollars(number.total().into())));
            parts.amount_span = self.span(parts.name_end - 1, parts.name_end);
        }
    }

    /// In `place 6 8 10` the last number is the amount, unless it looks like more of the list.
    fn take_last_number_as_amount(&self, parts: &mut Parts) -> Parsed<()> {
        let Some(index) = self.spare_number(parts) else {
            return Ok(());
        };
        let numbers = fixed_numbers(parts);
        let is_marked = self.kind_at(index - 1) == Some(TokenKind::Sign);
        if let [earlier @ .., last] = &numbers[..] {
            let is_rising = last.is_standard() && numbers.is_sorted_by_key(|number| number.total());
            let is_usual =
                earlier.len() < 2 && !is_marked || earlier.len() == 2 && *last == Point::Ten;
            if is_rising && !is_usual {
                let as_amount = format!("`${last}` on {}", listed(earlier));
                let as_number = format!("{} with no amount", listed(&numbers));
                return Err(self.span(index, index + 1).two_readings(&as_amount, &as_number));
            }
        }
        self.pop_number(parts);
        self.check_spaced_list(parts, index)
    }

    /// The 2, 3, 11 and 12 are common amounts too. So in `place 6 12 500`, where only spaces part
    /// them and the amount, they are not taken for numbers.
    fn check_spaced_list(&self, parts: &Parts, amount_index: usize) -> Parsed<()> {
        let numbers = fixed_numbers(parts);
        let [_, .., last] = numbers[..] else {
            return Ok(());
        };
        let is_figure = |index| self.kind_at(index) == Some(TokenKind::Number);
        if numbers.len() == 3 {
            self.check_joined_pairs(amount_index)?;
        }
        if last.is_standard() || !(amount_index - 2..=amount_index).all(is_figure) {
            return Ok(());
        }
        let mut error = self.parted_numbers(amount_index - 1);
        let amount = self.tokens[amount_index].text;
        let list = quoted(&format!("{} ${amount}", listed(&numbers)));
        error.cure = format!("{}, or for a list {list}", error.cure);
        Err(error)
    }

    /// In `place 5 10 and 9 10` each side of the `and` could be a bet with its amount.
    fn check_joined_pairs(&self, amount_index: usize) -> Parsed<()> {
        let Some(start) = amount_index.checked_sub(4) else {
            return Ok(());
        };
        let is_figure = |index| self.kind_at(index) == Some(TokenKind::Number);
        let is_pair = |first| is_figure(first) && is_figure(first + 1);
        let is_joined = self.longest_end(start + 2, &["and", "&"]).is_some();
        let says_each = self.phrase_end(amount_index + 1, "each").is_some();
        if is_pair(start) && is_joined && is_pair(start + 3) && !says_each {
            let span = self.span(start, amount_index + 1);
            let cure = "put `;` between two bets, or `each` after the amount";
            return Err(span.error("this could be two bets with their amounts, or three", cure));
        }
        Ok(())
    }

    fn stray_word(&self, parts: &Parts) -> ParseError {
        let word = quoted(self.word());
        let cure = self.cure_in_call();
        if self.is_at(&["keep"]) && !self.is_strategy() {
            return self.here().error("`keep` is a word of strategies", "here, just name the bet");
        }
        if self.is_strategy() && self.phrase_end(self.word_end(), "=").is_some() {
            return self.undeclared();
        }
        match &parts.name {
            Some(BetName::Numbered(family, numbers))
                if numbers.is_empty() && family.without_number().is_none() && cure.is_none() =>
            {
                self.number_needed(*family, parts.name_end)
            }
            Some(BetName::LineOdds)
                if self.number_at(self.next).is_some() && !self.follows_number() =>
            {
                self.here().two_readings("`come-odds` on that number", "a `lay`")
            }
            None if !self.follows_number() || !self.is_at_number() => self.here().error(
                format!("{word} is not a bet or a command here"),
                cure.unwrap_or_else(|| "try one such as `place 6 12`".to_owned()),
            ),
            Some(_) if parts.amount.is_none() && !self.is_complete(parts) && !self.is_at_bets() => {
                self.expected("an amount", &cure.unwrap_or_else(|| self.amount_cure(parts)))
            }
            _ => self.left_over(),
        }
    }

    fn amount_cure(&self, parts: &Parts) -> String {
        let ends_in_own_number = matches!(
            parts.name,
            Some(BetName::One(Bet::Two | Bet::Three | Bet::Eleven | Bet::Twelve))
        ) && self.kind_at(parts.name_end - 1) == Some(TokenKind::Number);
        if ends_in_own_number {
            let number = self.tokens[parts.name_end - 1].text;
            return format!("the {number} is part of the bet's name, and `${number}` is an amount");
        }
        if self.is_strategy() { "give one such as `$10` or `1u`" } else { "give one such as `10`" }
            .to_owned()
    }

    fn assemble(&self, mut parts: Parts, start: usize) -> Parsed<Action> {
        let span = self.span_from(start);
        let verb = self.verb(&parts);
        let name = match (parts.name.clone(), verb) {
            (Some(name), _) => self.completed(name, parts.name_end)?,
            (None, Some(CallVerb::Press(_))) => BetName::Winners,
            (None, Some(CallVerb::Call(Call::Auto))) => BetName::Everything,
            (None, _) => return Err(self.unknown_bet()),
        };
        let bets = Bets { name, except: std::mem::take(&mut parts.except), only: None };
        if bets.is_single() && !bets.except.is_empty() {
            return Err(
                span.error("`except` needs several bets", "write it as in `across except 6`")
            );
        }
        let Some(amount) = parts.amount.take() else {
            return self.without_amount(verb, bets, &parts, start);
        };
        let amount = match (amount, parts.has(Word::ToWin)) {
            (amount, false) => amount,
            (Amount::Dollars(win), true) => Amount::ToWin(Value::Dollars(win)),
            (Amount::Value(win), true) if self.is_strategy() => Amount::ToWin(win),
            _ => return Err(parts.amount_span.error("`to win` needs a sum", "try `to win 20`")),
        };
        let verb = stake_verb(verb, &amount, &parts)?;
        if amount == Amount::Max && matches!(verb, Verb::Add | Verb::Make) {
            return Ok(Action::FullOdds(bets));
        }
        let division = division(&bets, &amount, &parts)?;
        let stake = Stake { verb, bets, amount, division };
        self.check_stake(&stake)
            .map_err(|(problem, cure)| parts.amount_span.error(problem, cure))?;
        Ok(Action::Stake(stake))
    }

    /// `on` and `up` are verbs only in a call that has no other.
    fn verb(&self, parts: &Parts) -> Option<CallVerb> {
        let says_bets = parts.name.is_some()
            && self.longest_end(parts.name_end - 1, &["bets", "me", "im"]).is_some();
        let press = CallVerb::Press(Order::FullPress);
        match parts.verb.or(parts.has(Word::Up).then_some(press)) {
            Some(verb) if verb == press && parts.has(Word::Half) => {
                Some(CallVerb::Press(Order::HalfPress))
            }
            Some(verb) => Some(verb),
            None if !parts.has(Word::On) || parts.amount.is_some() => None,
            // `bets on` undoes `bets off`, and does not make them work on the come-out.
            None if says_bets => Some(CallVerb::Call(Call::Auto)),
            None => Some(CallVerb::Call(Call::On)),
        }
    }

    fn without_amount(
        &self,
        verb: Option<CallVerb>,
        bets: Bets,
        parts: &Parts,
        start: usize,
    ) -> Parsed<Action> {
        let is_line_odds =
            matches!(bets.name, BetName::LineOdds | BetName::One(Bet::Odds | Bet::DontOdds));
        let is_taken = self.longest_end(start, &["take", "lay"]).is_some();
        // In `on the 6` the amount was forgotten.
        let is_on_the = parts.verb.is_none() && self.phrase_end(start, "on the").is_some();
        match verb {
            None if is_line_odds && is_taken && !parts.has(Word::ToWin) => {
                Ok(Action::FullOdds(bets))
            }
            Some(CallVerb::Press(press)) if !parts.needs_amount() => Ok(Action::Press(bets, press)),
            Some(CallVerb::Down) if !parts.needs_amount() => Ok(Action::Down(bets)),
            Some(CallVerb::Call(call)) if !parts.needs_amount() && !is_on_the => {
                Ok(Action::Call(bets, call))
            }
            _ => Err(self.expected("an amount", &self.amount_cure(parts))),
        }
    }

    fn check_stake(&self, stake: &Stake) -> Result<(), (&'static str, &'static str)> {
        let Stake { verb, bets, amount, division } = stake;
        let is_odds = bets.candidates().iter().all(|bet| bet.kind() == BetKind::Odds);
        let is_placed_group = matches!(bets.name, BetName::Group(Family::Place, _));
        let is_shared = *division != Division::Each || matches!(bets.name, BetName::Split(_));
        match amount {
            Amount::Max | Amount::Multiple(_) | Amount::Times(_) if !is_odds => {
                Err(("only odds can be `max` or a multiple", "give an amount, or say `odds 2x`"))
            }
            Amount::Dollars(each) if is_placed_group && !is_shared && !is_whole_units(*each) => {
                Err(("a group is bet in whole units", "on each number bet $5, $10, $15 and so on"))
            }
            Amount::Dollars(_) | Amount::Value(_) if is_shared => match verb {
                Verb::Add | Verb::Keep => Ok(()),
                Verb::Reduce if !self.is_strategy() => Err(BY_TOTAL),
                _ if is_placed_group && matches!(amount, Amount::Dollars(_)) => Ok(()),
                _ => Err(("a total on these bets can only be added", "give the amount on `each`")),
            },
            _ if is_shared => Err(("this amount can't be shared", "give dollars, or say `each`")),
            _ => Ok(()),
        }?;
        let is_unit_press =
            *verb == Verb::Press && *amount == Amount::Value(Value::whole(1).times_unit());
        match amount {
            _ if self.is_strategy() => Ok(()),
            Amount::Value(_) if !is_unit_press => Err((
                "the table takes no amounts in units",
                "give dollars, or say `press 6 a unit`",
            )),
            Amount::Dollars(_) if is_placed_group && *verb == Verb::Reduce => Err(BY_TOTAL),
            Amount::Multiple(_) | Amount::ToWin(_) | Amount::Max if *verb == Verb::Reduce => {
                Err(BY_TOTAL)
            }
            _ => Ok(()),
        }
    }
}

const BY_TOTAL: (&str, &str) =
    ("the dealer needs what is to be left", "write it as in `regress inside to 44`");

fn is_whole_units(amount: Money) -> bool {
    !amount.is_zero() && amount.round_up(Point::Five.unit()) == amount
}

fn fixed_numbers(parts: &Parts) -> Vec<Point> {
    let fixed = |number: &NumberRef| match number {
        NumberRef::Fixed(number) => Some(*number),
        _ => None,
    };
    parts.numbers().iter().filter_map(fixed).collect()
}

/// `to` is where a bet ends, and `by` is how far it moves.
fn stake_verb(verb: Option<CallVerb>, amount: &Amount, parts: &Parts) -> Parsed<Verb> {
    let span = parts.amount_span;
    let is_one_unit = *amount == Amount::Value(Value::whole(1).times_unit());
    let has_to = parts.has(Word::To);
    let has_by = parts.has(Word::By) || parts.has(Word::Up) && !has_to;
    let unclear = || {
        let amount = match amount {
            Amount::Dollars(dollars) => dollars.brief(),
            _ => "that".to_owned(),
        };
        span.two_readings(&format!("`by {amount}`"), &format!("`to {amount}`"))
    };
    match (verb, has_to, has_by) {
        (_, true, true) => Err(unclear()),
        _ if parts.has(Word::Half) => {
            Err(span.error("`half` takes no amount", "say `half press 6`"))
        }
        (None, false, _) => Ok(Verb::Add),
        (Some(CallVerb::Keep), _, false) => Ok(Verb::Keep),
        (None | Some(CallVerb::Make), _, false) => Ok(Verb::Make),
        (Some(CallVerb::Press(Order::FullPress)), true, _) => Ok(Verb::PressTo),
        (Some(CallVerb::Press(Order::FullPress)), ..) if has_by || is_one_unit => Ok(Verb::Press),
        (Some(CallVerb::Regress | CallVerb::Reduce), true, _) => Ok(Verb::Regress),
        (Some(CallVerb::Reduce), ..) | (Some(CallVerb::Regress), _, true) => Ok(Verb::Reduce),
        (Some(CallVerb::Press(Order::FullPress) | CallVerb::Regress), ..) => Err(unclear()),
        _ => Err(span.error("this call takes no amount", "leave it out, or put `;` before it")),
    }
}

/// `for` gives the total and `each` the stake on each. With neither, dollars are the total of a
/// group or a split, and any other amount goes on each bet.
fn division(bets: &Bets, amount: &Amount, parts: &Parts) -> Parsed<Division> {
    let total = if parts.has(Word::WithPoint) { Division::TotalWithPoint } else { Division::Total };
    let says_each = parts.has(Word::Each) || matches!(bets.name, BetName::Each(_));
    let unclear =
        || parts.amount_span.two_readings("the total, after `for`,", "the stake on `each`");
    match (&bets.name, amount) {
        (BetName::One(Bet::Horn | Bet::World | Bet::CAndE), _) if says_each => Err(parts
            .amount_span
            .error("this is one bet, which shares its stake", "give the total, without `each`")),
        _ if bets.is_single() || says_each => Ok(Division::Each),
        (BetName::Everything | BetName::Winners | BetName::Plural(_), _)
            if parts.has(Word::For) =>
        {
            Err(unclear())
        }
        _ if parts.has(Word::For) => Ok(total),
        (BetName::Split(_), _) | (BetName::Group(Family::Place, _), Amount::Dollars(_)) => {
            Ok(total)
        }
        (BetName::Group(..), Amount::Dollars(_)) => Err(unclear()),
        (BetName::Group(..), Amount::Value(value)) if !value.has_units() => Err(unclear()),
        _ => Ok(Division::Each),
    }
}
