//! Reads totals of the dice, alone and in lists.

use crate::engine::{Group, Point, Totals};
use crate::notation::{Cursor, Fault};

/// Passes a total from 2 to 12.
pub(super) fn total(cursor: &mut Cursor) -> Option<u8> {
    let digits = cursor.digits();
    let total = digits.parse().ok().filter(|total| (2..=12).contains(total))?;
    cursor.advance(digits.len());
    Some(total)
}

/// Passes a total that is a number on the layout, in either game.
pub(super) fn box_number(cursor: &mut Cursor) -> Option<u8> {
    let mut after = *cursor;
    let number = Point::in_any_game(total(&mut after)?)?;
    *cursor = after;
    Some(number.total())
}

/// `6`, `6 or 8`, `4, 5 or 6`. The `message` is for a total that `read` won't take.
pub(super) fn totals_with_or(
    cursor: &mut Cursor,
    read: fn(&mut Cursor) -> Option<u8>,
    message: &str,
) -> Result<Totals, Fault> {
    let mut totals = Totals::default();
    loop {
        totals = totals.with(read(cursor).ok_or_else(|| cursor.fault(message))?);
        let mut after = *cursor;
        if !after.eat_any(&[", or", ",", "or"]) || !after.is_at_digit() {
            return Ok(totals);
        }
        *cursor = after;
    }
}

/// `6`, `6 and 8` or `5, 6 and 8`. An amount may follow, so the list goes only as far as something
/// shows to be its end.
pub(super) fn numbers_with_and(cursor: &mut Cursor) -> Option<Totals> {
    let mut after = *cursor;
    let mut totals = Totals::default().with(box_number(&mut after)?);
    let mut complete = None;
    if !after.is_at_any(&[",", "or"]) {
        complete = Some((totals, after));
    }
    loop {
        let has_and = after.eat_any(&["and", ", and", "&"]);
        if !has_and && !after.eat(",") {
            break;
        }
        let Some(number) = box_number(&mut after) else { break };
        totals = totals.with(number);
        if has_and || is_at_dollars(&after) {
            complete = Some((totals, after));
        }
    }
    let (totals, after) = complete?;
    *cursor = after;
    Some(totals)
}

/// In `place 6, 8 $12`, the sign shows where the amount starts.
fn is_at_dollars(cursor: &Cursor) -> bool {
    let mut after = *cursor;
    after.eat("$") && after.is_at_digit()
}

/// The numbers of a group, in either game.
pub(super) fn totals_in(group: Group) -> Totals {
    Point::CRAPLESS.into_iter().filter(|&number| group.contains(number)).map(Point::total).collect()
}
