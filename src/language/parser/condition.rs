//! Reads the condition of an `if`.

use super::{Parsed, Parser};
use crate::engine::{BetKind, Point, Totals};
use crate::language::advice;
use crate::language::syntax::{BetName, Bets, Condition, NumberRef, Relation, Settled, Value};
use crate::language::vocabulary::{FACTS, NAMES, Name, Phrases, RELATIONS, STATES, State};

const EMPTINESS: Phrases<Relation> =
    &[(&["is empty"], Relation::EQUAL), (&["is not empty"], Relation::UNEQUAL)];

impl Parser<'_> {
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
            let cure =
                self.cure(&[advice::FOR_A_TEST], ["won", "lost", "pushed", "is", "made", "set"]);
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
        if let Some((Name::Group(group), end)) = self.lookup(self.next, NAMES) {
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
        _ => bets.numbers().len() > 1,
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
