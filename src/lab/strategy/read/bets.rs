//! Reads which bets and which numbers a line is about.

use super::scope::{Scope, identifier, is_at_digit};
use crate::engine::{Bet, BetSet, Group, Point, Totals};
use crate::lab::strategy::syntax::{Bets, Numbers, Which, Wording};
use crate::notation::{self, Cursor, Fault};

const POINT: &[&str] = &["point", "the point"];
const ROLL: &[&str] = &["roll", "the roll", "last roll", "the last roll"];

const EXCEPT: &[&str] = &["except", "except for"];

const NOT_A_NUMBER: &str = "expected a number: one such as `6`, or `roll` or `point`";

impl Scope {
    /// `point`, `roll`, or the number of a `for`.
    pub(super) fn named_number(&self, cursor: &mut Cursor) -> Option<Which> {
        let name = identifier(cursor);
        if self.loop_name.as_deref() == Some(&name.to_lowercase()) {
            cursor.advance(name.len());
            return Some(Which::Current);
        }
        self.eat_longest(cursor, &[(POINT, Which::Point), (ROLL, Which::Roll)])
    }

    pub(super) fn required_number(&self, cursor: &mut Cursor) -> Result<Which, Fault> {
        if let Some(which) = self.named_number(cursor) {
            return Ok(which);
        }
        cursor.eat("the");
        total(cursor, |total| total != 7, NOT_A_NUMBER).map(Which::Total)
    }

    /// The bets of the notation, groups, and `place point` or `place roll` for one of a family.
    pub(super) fn bets(
        &self,
        cursor: &mut Cursor,
        amount_follows: bool,
    ) -> Result<Option<Bets>, Fault> {
        let mut bets = if let Some(bets) = self.on_named_number(cursor, amount_follows) {
            bets
        } else if let Some(bets) = self.group(cursor) {
            bets
        } else {
            let is_each = { *cursor }.eat("each");
            let Some(target) = notation::target(cursor, amount_follows)? else {
                return Ok(None);
            };
            let wording = if is_each { Wording::Each } else { Wording::Plain };
            Bets { set: target.bets(), wording, ..Bets::default() }
        };
        if bets.set.len() > 1 {
            bets.except = self.exceptions(cursor)?;
        }
        Ok(Some(bets))
    }

    /// A value takes no list: in `cash > place 6 and 8 < level`, the `and` joins two tests.
    pub(super) fn bets_or_list(
        &self,
        cursor: &mut Cursor,
        amount_follows: bool,
    ) -> Result<Option<Bets>, Fault> {
        Self::list(cursor).map_or_else(|| self.bets(cursor, amount_follows), |list| Ok(Some(list)))
    }

    pub(super) fn required_bets(
        &self,
        cursor: &mut Cursor,
        amount_follows: bool,
    ) -> Result<Bets, Fault> {
        self.bets_or_list(cursor, amount_follows)?.ok_or_else(|| notation::unknown_bet(cursor, &[]))
    }

    fn on_named_number(&self, cursor: &mut Cursor, amount_follows: bool) -> Option<Bets> {
        let mut after = *cursor;
        let set = notation::family(&mut after)?;
        let which =
            if after.eat_any(POINT) { Which::Point } else { self.named_number(&mut after)? };
        // In `keep come roll`, the roll is the amount.
        let may_be_amount = amount_follows && set.iter().all(Bet::has_travelled);
        if may_be_amount && which != Which::Point && !{ after }.eat_any(&["by", "to"]) {
            return None;
        }
        *cursor = after;
        Some(Bets { set, only: Some(which), ..Bets::default() })
    }

    /// `inside`, `any inside`, `buy outside`.
    pub(super) fn group(&self, cursor: &mut Cursor) -> Option<Bets> {
        let mut after = *cursor;
        let is_any = after.eat("any");
        let family = notation::family(&mut after);
        after.eat("the");
        let group = self.group_name(&mut after)?;
        let is_in_group = |bet: &Bet| bet.number().is_some_and(|number| group.contains(number));
        let set =
            family.map_or(placed(group), |family| family.iter().filter(is_in_group).collect());
        let wording = if is_any { Wording::Plain } else { Wording::Group(group) };
        *cursor = after;
        Some(Bets { set, wording, ..Bets::default() })
    }

    pub(super) fn group_name(&self, cursor: &mut Cursor) -> Option<Group> {
        if self.is_at_variable(cursor) { None } else { notation::group(cursor) }
    }

    /// `place 6 and 8`, `hard 4, 6, 8 and 10`. Without `and` or `$`, a list runs into the amount.
    fn list(cursor: &mut Cursor) -> Option<Bets> {
        let mut after = *cursor;
        let family = notation::family(&mut after)?;
        after.eat("the");
        let totals = joined_totals(&mut after).filter(|totals| totals.len() > 1)?;
        let is_listed = |bet: &Bet| bet.number().is_some_and(|n| totals.contains(n.total()));
        let set: BetSet = family.iter().filter(is_listed).collect();
        (set.len() == totals.len()).then(|| {
            *cursor = after;
            Bets { set, wording: Wording::List, ..Bets::default() }
        })
    }

    /// The `6`, `6 and 8` or `roll` of `press 6`.
    pub(super) fn bare_numbers(&self, cursor: &mut Cursor) -> Option<Bets> {
        let mut bets =
            Bets { set: placed(Group::Across), wording: Wording::Bare, ..Bets::default() };
        bets.only = self.named_number(cursor);
        if bets.only.is_none() {
            let totals = joined_totals(cursor)?;
            bets.set = totals.iter().filter_map(Point::in_any_game).map(Bet::Place).collect();
        }
        Some(bets)
    }

    /// `except the point`, `except 4 and 10`.
    pub(super) fn exceptions(&self, cursor: &mut Cursor) -> Result<Vec<Which>, Fault> {
        let mut exceptions = Vec::new();
        if self.is_at_variable(cursor) {
            return Ok(exceptions);
        } else if !self.eat(&mut { *cursor }, EXCEPT) && notation::except_point(cursor) {
            exceptions.push(Which::Point);
        } else if self.eat(cursor, EXCEPT) {
            exceptions.push(self.required_number(cursor)?);
            let mut after = *cursor;
            while after.eat_any(&[", and", ",", "and", "or"])
                && let Ok(which) = self.required_number(&mut after)
                && !{ after }.eat_any(&["is", "was", "=", "<", ">", "!=", "made", "set"])
            {
                exceptions.push(which);
                *cursor = after;
            }
        }
        Ok(exceptions)
    }

    /// `come bets`, `place bets`: all of that kind.
    pub(super) fn bet_count(&self, cursor: &mut Cursor) -> Option<BetSet> {
        let mut after = *cursor;
        let numbered = notation::family(&mut after).filter(|_| after.eat("bets"))?;
        *cursor = after;
        Some(numbered.iter().flat_map(|bet| [bet, bet.origin()]).collect())
    }

    /// What follows `for`: `each number`, `each n in 6, 8`, `each inside number except the point`.
    pub(super) fn loop_header(&mut self, cursor: &mut Cursor) -> Result<Numbers, Fault> {
        cursor.eat_any(&["each", "every"]);
        let mut among = self.group_name(cursor).map(totals_in);
        let name = self.new_name(cursor, "for each number")?;
        if among.is_none() {
            let has_list = cursor.eat_any(&["in", "of"]);
            among = self.group_name(cursor).map(totals_in);
            if has_list && among.is_none() {
                let allowed = "expected `inside`, `outside`, or numbers such as `6, 8`";
                let joined = joined_totals(cursor);
                among = Some(match joined {
                    Some(joined) => joined,
                    None => totals(cursor, |total| total != 7, allowed)?,
                });
            }
        }
        let totals = among.unwrap_or(totals_in(Group::Across));
        let numbers = Numbers { totals, except: self.exceptions(cursor)? };
        self.loop_name = Some(name);
        Ok(numbers)
    }

    /// Narrows `each place` to the winners, under an `if each place won`.
    pub(super) fn narrow(&self, bets: &mut Bets, at: &Cursor) -> Result<(), Fault> {
        let named = self.winners.iter().rev().filter(|winners| winners.set == bets.set);
        let mut named = named.filter(|_| bets.wording == Wording::Each).peekable();
        if named.peek().is_none() {
            return Ok(());
        }
        let winners = named.find(|winners| winners.is_required).ok_or_else(|| {
            at.fault(
                "after `or` or `not`, `each` could mean all of these bets or those just settled; \
                 say `any` in the `if` for all, or give those an `if each` of their own",
            )
        })?;
        bets.settled = Some(winners.settled);
        Ok(())
    }
}

/// The place bets of a group, in either game.
pub(super) fn placed(group: Group) -> BetSet {
    Point::CRAPLESS.into_iter().filter(|&number| group.contains(number)).map(Bet::Place).collect()
}

pub(super) fn totals_in(group: Group) -> Totals {
    placed(group).iter().filter_map(Bet::number).map(Point::total).collect()
}

/// For changing bets that are up, a group or a bare number takes in the buys too.
pub(super) fn with_buys(mut bets: Bets) -> Bets {
    if matches!(bets.wording, Wording::Group(_) | Wording::Bare) {
        for bet in bets.set.iter() {
            if let Bet::Place(number) = bet {
                bets.set.set(Bet::Buy(number), true);
            }
        }
    }
    bets
}

/// `6`, `6 and 8` or `5, 6 and 8`.
fn joined_totals(cursor: &mut Cursor) -> Option<Totals> {
    let number = |cursor: &mut Cursor| total(cursor, |total| total != 7, "").ok();
    let mut after = *cursor;
    let mut totals = Totals::default().with(number(&mut after)?);
    let mut complete = (!{ after }.eat_any(&[",", "or"])).then_some((totals, after));
    while let Some(is_last) = after.eat_longest(&[(&[","], false), (&["and", ", and", "&"], true)])
        && let Some(next) = number(&mut after)
    {
        totals = totals.with(next);
        // In `place 6, 8 $12`, the sign shows where the amount starts.
        if is_last || after.rest().starts_with('$') && is_at_digit(&Cursor::new(&after.rest()[1..]))
        {
            complete = Some((totals, after));
        }
    }
    let (totals, after) = complete?;
    *cursor = after;
    Some(totals)
}

/// `6`, `6 or 8`, `4, 5 or 6`.
pub(super) fn totals(
    cursor: &mut Cursor,
    is_possible: fn(u8) -> bool,
    allowed: &str,
) -> Result<Totals, Fault> {
    let mut totals = Totals::default();
    loop {
        totals = totals.with(total(cursor, is_possible, allowed)?);
        let mut after = *cursor;
        if !after.eat_any(&[", or", ",", "or"]) || !is_at_digit(&after) {
            return Ok(totals);
        }
        *cursor = after;
    }
}

fn total(cursor: &mut Cursor, is_possible: fn(u8) -> bool, allowed: &str) -> Result<u8, Fault> {
    let digits = cursor.peek_while(|c| c.is_ascii_digit());
    let total =
        digits.parse().ok().filter(|&total| (2..=12).contains(&total) && is_possible(total));
    let total = total.ok_or_else(|| cursor.fault(allowed))?;
    cursor.advance(digits.len());
    Ok(total)
}
