//! Reads which bets and which numbers a line is about.

use super::scope::{Scope, Winners, identifier};
use super::totals::{box_number, numbers_with_and, totals_in, totals_with_or};
use crate::engine::{Bet, BetSet, Group, Point, Totals};
use crate::lab::strategy::syntax::{Bets, Numbers, Phrasing, Which};
use crate::notation::{self, Cursor, Fault, Follows};

const POINT: &[&str] = &["point", "the point"];
const ROLL: &[&str] = &["roll", "the roll", "last roll", "the last roll"];

const EXCEPT: &[&str] = &["except", "except for"];

const NOT_A_NUMBER: &str = "expected a number: one such as `6`, or `roll` or `point`";

/// How an `each` was understood.
#[derive(PartialEq, Eq)]
pub(super) enum Reading {
    Clear,
    /// After an `or` or a `not` it could also mean the winners, so its writer is told.
    TakenForAll,
}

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
        box_number(cursor).map(Which::Total).ok_or_else(|| cursor.fault(NOT_A_NUMBER))
    }

    /// The bets of the notation, groups, and `place point` or `place roll` for one of a family.
    pub(super) fn bets(
        &self,
        cursor: &mut Cursor,
        follows: Follows,
    ) -> Result<Option<Bets>, Fault> {
        let mut bets = if let Some(bets) = self.on_named_number(cursor, follows) {
            bets
        } else if let Some(bets) = self.group(cursor) {
            bets
        } else if self.eat_all_before_counter(cursor) {
            Bets::new(BetSet::from_iter([Bet::All]), Phrasing::Plain)
        } else {
            let is_each = cursor.is_at("each");
            let Some(target) = notation::target(cursor, follows)? else {
                return Ok(None);
            };
            let phrasing = if is_each { Phrasing::Each } else { Phrasing::Plain };
            Bets::new(target.bets(), phrasing)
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
        follows: Follows,
    ) -> Result<Option<Bets>, Fault> {
        match Self::list(cursor) {
            Some(list) => Ok(Some(list)),
            None => self.bets(cursor, follows),
        }
    }

    pub(super) fn required_bets(
        &self,
        cursor: &mut Cursor,
        follows: Follows,
    ) -> Result<Bets, Fault> {
        self.bets_or_list(cursor, follows)?.ok_or_else(|| notation::unknown_bet(cursor, &[]))
    }

    /// With a counter by that name, `all my_bets` is the All bet and its amount.
    fn eat_all_before_counter(&self, cursor: &mut Cursor) -> bool {
        let mut after = *cursor;
        let is_there = !cursor.is_at("all bets") && after.eat("all") && self.is_at_variable(&after);
        if is_there {
            *cursor = after;
        }
        is_there
    }

    /// `place point`, `hard roll`.
    fn on_named_number(&self, cursor: &mut Cursor, follows: Follows) -> Option<Bets> {
        let mut after = *cursor;
        let set = notation::family(&mut after)?;
        let which =
            if after.eat_any(POINT) { Which::Point } else { self.named_number(&mut after)? };
        // In `keep come roll`, the roll is the amount.
        let may_be_amount = follows == Follows::Amount && set.iter().all(Bet::has_travelled);
        if may_be_amount && which != Which::Point && !after.is_at_any(&["by", "to"]) {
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
        let set = match family {
            Some(family) => on_totals(family, totals_in(group)),
            None => place_bets(group),
        };
        let phrasing = if is_any { Phrasing::Plain } else { Phrasing::Group(group) };
        *cursor = after;
        Some(Bets::new(set, phrasing))
    }

    pub(super) fn group_name(&self, cursor: &mut Cursor) -> Option<Group> {
        if self.is_at_variable(cursor) { None } else { notation::group(cursor) }
    }

    /// `place 6 and 8`, `hard 4, 6, 8 and 10`. Without `and` or `$`, a list runs into the amount.
    fn list(cursor: &mut Cursor) -> Option<Bets> {
        let mut after = *cursor;
        let family = notation::family(&mut after)?;
        after.eat("the");
        let totals = numbers_with_and(&mut after).filter(|totals| totals.len() > 1)?;
        let set = on_totals(family, totals);
        // There is no `hard 5`.
        if set.len() < totals.len() {
            return None;
        }
        *cursor = after;
        Some(Bets::new(set, Phrasing::List))
    }

    /// The `6`, `6 and 8` or `roll` of `press 6`.
    pub(super) fn bare_numbers(&self, cursor: &mut Cursor) -> Option<Bets> {
        let mut bets = Bets::new(place_bets(Group::Across), Phrasing::Bare);
        bets.only = self.named_number(cursor);
        if bets.only.is_none() {
            let totals = numbers_with_and(cursor)?;
            bets.set = totals.iter().filter_map(Point::in_any_game).map(Bet::Place).collect();
        }
        Some(bets)
    }

    /// `except the point`, `except 4 and 10`.
    pub(super) fn exceptions(&self, cursor: &mut Cursor) -> Result<Vec<Which>, Fault> {
        if self.is_at_variable(cursor) {
            return Ok(Vec::new());
        }
        if !self.eat(cursor, EXCEPT) {
            // The notation has more ways to leave out the point.
            return Ok(if notation::except_point(cursor) {
                vec![Which::Point]
            } else {
                Vec::new()
            });
        }
        let mut exceptions = vec![self.required_number(cursor)?];
        let mut after = *cursor;
        // In `except 4 and point is on`, the `and` joins two tests.
        while after.eat_any(&[", and", ",", "and", "or"])
            && let Ok(which) = self.required_number(&mut after)
            && !after.is_at_any(&["is", "was", "=", "<", ">", "!=", "made", "set"])
        {
            exceptions.push(which);
            *cursor = after;
        }
        Ok(exceptions)
    }

    /// What follows `for`: `each number`, `each n in 6, 8`, `each inside number except the point`.
    pub(super) fn loop_header(&mut self, cursor: &mut Cursor) -> Result<Numbers, Fault> {
        cursor.eat_any(&["each", "every"]);
        let group = self.group_name(cursor);
        let name = self.new_name(cursor, "for each number")?;
        let totals = match group {
            Some(group) => totals_in(group),
            None => self.loop_totals(cursor)?,
        };
        let numbers = Numbers { totals, except: self.exceptions(cursor)? };
        self.loop_name = Some(name);
        Ok(numbers)
    }

    /// `in inside`, `in 6, 8`, or nothing for every number.
    fn loop_totals(&self, cursor: &mut Cursor) -> Result<Totals, Fault> {
        let has_in = cursor.eat_any(&["in", "of"]);
        if let Some(group) = self.group_name(cursor) {
            Ok(totals_in(group))
        } else if !has_in {
            Ok(totals_in(Group::Across))
        } else if let Some(totals) = numbers_with_and(cursor) {
            Ok(totals)
        } else {
            totals_with_or(
                cursor,
                box_number,
                "expected `inside`, `outside`, or numbers such as `6, 8`",
            )
        }
    }

    /// Narrows `each place` to the winners, under an `if each place won`.
    pub(super) fn narrow(&self, bets: &mut Bets) -> Reading {
        let is_about_these = |winners: &&Winners| winners.set == bets.set;
        let tested: Vec<_> = self.winners.iter().filter(is_about_these).collect();
        if bets.phrasing != Phrasing::Each || tested.is_empty() {
            return Reading::Clear;
        }
        let Some(winners) = tested.iter().rfind(|winners| winners.is_required) else {
            return Reading::TakenForAll;
        };
        bets.settled = Some(winners.settled);
        Reading::Clear
    }
}

/// Those of the bets that are on one of the totals.
fn on_totals(bets: BetSet, totals: Totals) -> BetSet {
    let is_on_one = |bet: &Bet| bet.number().is_some_and(|number| totals.contains(number.total()));
    bets.iter().filter(is_on_one).collect()
}

/// The place bets of a group, in either game.
pub(super) fn place_bets(group: Group) -> BetSet {
    Point::CRAPLESS.into_iter().filter(|&number| group.contains(number)).map(Bet::Place).collect()
}

/// For changing bets that are up, a group or a bare number takes in the buys too.
pub(super) fn with_buys(mut bets: Bets) -> Bets {
    if matches!(bets.phrasing, Phrasing::Group(_) | Phrasing::Bare) {
        for bet in bets.set.iter() {
            if let Bet::Place(number) = bet {
                bets.set.set(Bet::Buy(number), true);
            }
        }
    }
    bets
}
