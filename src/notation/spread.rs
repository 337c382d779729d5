//! Reads the calls that share an amount among several bets. Their parts come in any order.

use super::list::GROUP_AMOUNTS;
use super::phrase::{
    eat_each, eat_to, except_point, final_amount, group, including_point, inner_amount, split,
};
use super::{Cursor, Fault};
use crate::engine::{Command, Group, Money, Point, Share};

/// What has been said of a group so far.
#[derive(Default)]
struct SpreadWords {
    group: Option<Group>,
    amount: Option<Result<Money, Fault>>,
    each: bool,
    to: bool,
    by: bool,
    except_point: bool,
    including_point: bool,
}

impl SpreadWords {
    /// Reads one more part, if one stands here.
    fn read(&mut self, cursor: &mut Cursor) -> bool {
        if except_point(cursor) {
            self.except_point = true;
        } else if including_point(cursor) {
            self.including_point = true;
        } else if eat_each(cursor) {
            self.each = true;
        } else if eat_to(cursor) {
            self.to = true;
        } else if cursor.eat("by") {
            self.by = true;
        } else if !cursor.eat_any(&["place", "on", "the", "for", "at", ",", ":", "="]) {
            return self.read_group(cursor) || self.read_amount(cursor);
        }
        true
    }

    fn read_group(&mut self, cursor: &mut Cursor) -> bool {
        if self.group.is_some() {
            return false;
        }
        self.group = group(cursor);
        self.group.is_some()
    }

    fn read_amount(&mut self, cursor: &mut Cursor) -> bool {
        if self.amount.is_some() {
            return false;
        }
        self.amount = inner_amount(cursor).transpose();
        self.amount.is_some()
    }

    /// `None` if the parts contradict each other.
    fn share(&self, amount: Money) -> Option<Share> {
        if self.to && self.by || self.including_point && self.except_point {
            return None;
        }
        if self.to {
            (!self.each && !self.including_point).then_some(Share::To(amount))
        } else if self.each {
            Some(Share::Unit(amount))
        } else if self.including_point {
            Some(Share::TotalWithPoint(amount))
        } else {
            Some(Share::Total(amount))
        }
    }
}

/// `66 inside`, `across $96 except the point`, `regress inside to 44`.
pub(super) fn spread(mut cursor: Cursor) -> Result<Option<Command>, Fault> {
    let start = cursor;
    let is_regress = cursor.eat_any(&["regress", "reduce"]);
    let is_press = cursor.eat("press");
    let mut parts = SpreadWords::default();
    while parts.read(&mut cursor) {}
    let Some(group) = parts.group else { return Ok(None) };
    let Some(amount) = parts.amount.take() else { return Ok(None) };
    let amount = amount?;
    cursor.finish()?;
    if parts.each && (amount.is_zero() || amount.round_up(Point::Five.unit()) != amount) {
        return Err(start.fault("on each number of a group, bet $5, $10, $15 and so on"));
    }
    // `regress inside 22` and `press inside 22` could each be `to` or `by`.
    let is_unclear = !parts.to && (is_regress || is_press && !parts.by);
    match parts.share(amount) {
        Some(amount) if !is_unclear => {
            Ok(Some(Command::Spread { group, amount, except_point: parts.except_point }))
        }
        _ => Err(start.fault(GROUP_AMOUNTS)),
    }
}

/// `horn high yo 5`, `$3 three-way craps`, `hop the sevens 1 each`.
pub(super) fn split_call(mut cursor: Cursor) -> Result<Option<Command>, Fault> {
    let mut named = split(&mut cursor)?;
    if named.is_some() {
        cursor.eat_any(&[",", ":", "=", "for", "at"]);
    }
    let amount = match inner_amount(&mut cursor) {
        Ok(Some(amount)) => amount,
        _ if named.is_none() => return Ok(None),
        Ok(None) => final_amount(&mut cursor)?,
        Err(fault) => return Err(fault),
    };
    let mut is_each = eat_each(&mut cursor);
    if named.is_none() {
        cursor.eat_any(&["on the", "on"]);
        named = split(&mut cursor)?;
        is_each |= eat_each(&mut cursor);
    }
    let Some(split) = named else {
        return Ok(None);
    };
    let total = if is_each { split.total_at(amount) } else { amount };
    cursor.finish().map(|()| Some(Command::Split(split, total)))
}
