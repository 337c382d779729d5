//! The words of players' calls, each read apart from the rest of its line.

use super::{Cursor, Fault};
use crate::engine::{Bet, Call, Group, Money, Multiple, Order, Size, Split};
use crate::words::quoted;

/// An order that takes no amount. It may stand before or after its bet.
pub(crate) fn bare_order(cursor: &mut Cursor) -> Option<Order> {
    if cursor.eat_any(&["down", "take down"]) {
        Some(Order::Down)
    } else if cursor.eat("press") {
        Some(Order::Press)
    } else if cursor.eat_any(&["max", "full"]) {
        Some(Order::FullOdds)
    } else {
        Call::ALL.into_iter().find(|call| cursor.eat(call.word())).map(Order::Call)
    }
}

/// The same after its bets, where more may be said: `my bets are off`, `odds working`.
pub(super) fn order_after_bets(cursor: &mut Cursor) -> Option<Order> {
    let mut after = *cursor;
    after.eat_any(&["are", "is"]);
    let order = if after.eat("working") {
        Order::Call(Call::On)
    } else if after.eat("not working") {
        Order::Call(Call::Off)
    } else {
        bare_order(&mut after)?
    };
    *cursor = after;
    Some(order)
}

/// A press that has a name of its own, or a parlay.
pub(crate) fn named_press(cursor: &mut Cursor) -> Option<Size> {
    cursor.eat_longest(&[
        (&["half press", "press half"], Size::HalfPress),
        (&["full press"], Size::FullPress),
        (&["power press"], Size::PowerPress),
        (&["parlay", "let it ride"], Size::Parlay),
    ])
}

pub(crate) fn group(cursor: &mut Cursor) -> Option<Group> {
    cursor.eat_longest(&[
        (&["inside", "inside numbers"], Group::Inside),
        (&["outside", "outside numbers"], Group::Outside),
        (&["across", "across the board"], Group::Across),
    ])
}

/// Passes `except the point`, in any of its wordings.
pub(crate) fn except_point(cursor: &mut Cursor) -> bool {
    let words =
        ["except for", "except", "excluding", "without", "but not", "but", "not", "less", "minus"];
    the_point_after(cursor, &words)
}

pub(super) fn including_point(cursor: &mut Cursor) -> bool {
    the_point_after(cursor, &["including", "with"])
}

fn the_point_after(cursor: &mut Cursor, words: &[&str]) -> bool {
    let mut after = *cursor;
    let is_there = after.eat_any(words) && after.eat_any(&["the point", "point"]);
    if is_there {
        *cursor = after;
    }
    is_there
}

#[rustfmt::skip]
const SPLITS: &[(&[&str], Split)] = &[
    (&["hi lo", "hi low", "high low", "hi / lo", "high / low"], Split::HiLo),
    (&["hi lo yo", "high low yo"], Split::HiLoYo),
    (&["three way craps", "3 way craps"], Split::ThreeWayCraps),
    (&["hop the sevens", "hop sevens", "hop the seven", "hop the 7s", "hop 7s", "hop the 7"], Split::Sevens),
    (&["hopping sevens", "sevens hopping", "three way seven", "3 way seven"], Split::Sevens),
];

const HORN_NUMBERS: &[(&[&str], Bet)] = &[
    (&["2", "two", "aces", "snake eyes"], Bet::Two),
    (&["3", "three", "ace deuce"], Bet::Three),
    (&["11", "eleven", "yo", "yo eleven", "yo leven"], Bet::Eleven),
    (&["12", "twelve", "box cars", "midnight"], Bet::Twelve),
];

/// The name of a call that splits into one-roll bets; `None` if none stands here.
pub(crate) fn split(cursor: &mut Cursor) -> Result<Option<Split>, Fault> {
    if !cursor.eat_any(&["horn high", "horn hi"]) {
        return Ok(cursor.eat_longest(SPLITS));
    }
    cursor.eat_any(&["-", "the"]);
    match cursor.eat_longest(HORN_NUMBERS) {
        Some(high) => Ok(Some(Split::HornHigh(high))),
        None => Err(cursor.fault("`horn high` needs 2, 3, 11 or 12, as in `horn high yo 5`")),
    }
}

/// Odds as a multiple: `2x`, `x2`, `double`, `3-4-5x`, `3x4x5x`. `None` if there is none here.
pub(crate) fn multiple(cursor: &mut Cursor) -> Result<Option<Multiple>, Fault> {
    let start = *cursor;
    let mut text = cursor.word();
    if !cursor.eat_any(&["single", "double", "triple"]) {
        text = cursor.peek_while(|c| c.is_ascii_digit() || "xX-/,. ".contains(c)).trim_end();
        cursor.advance(text.len());
        let is_marked = text.contains(['x', 'X']) || cursor.eat("times") || is_ladder(text);
        if !is_marked || !text.contains(|c: char| c.is_ascii_digit()) {
            *cursor = start;
            return Ok(None);
        }
    }
    let fault = |allowed| start.fault(format!("{}: a multiple is {allowed}", quoted(text)));
    text.parse().map(Some).map_err(fault)
}

fn is_ladder(text: &str) -> bool {
    text.matches('-').count() == 2 && text.parse::<Multiple>().is_ok()
}

/// Reads an amount that has more words after it; `None` if there is none here.
pub(super) fn inner_amount(cursor: &mut Cursor) -> Result<Option<Money>, Fault> {
    let start = *cursor;
    let is_part = |c: char| c.is_ascii_digit() || "$.,'".contains(c);
    cursor.eat("$");
    let mut part = cursor.peek_while(is_part).trim_end_matches(',');
    if !part.contains(|c: char| c.is_ascii_digit()) {
        *cursor = start;
        return Ok(None);
    }
    let mut text = String::new();
    loop {
        text += part;
        cursor.advance(part.len());
        part = cursor.peek_while(is_part).trim_end_matches(',');
        // Thousands may be set off by spaces.
        if cursor.digits().len() != 3 {
            break;
        }
        text.push(' ');
    }
    cursor.eat_any(&["$", "dollars", "dollar", "bucks"]);
    start.amount(&text).map(Some)
}

/// Reads the rest of the line as an amount.
pub(crate) fn final_amount(cursor: &mut Cursor) -> Result<Money, Fault> {
    cursor.eat_any(&[",", ":", "=", "for", "by", "at"]);
    if cursor.at_end() {
        return Err(cursor.fault("an amount must follow, such as 10"));
    }
    let mut after = *cursor;
    let inner = inner_amount(&mut after);
    eat_each(&mut after);
    // `10 field` is an amount and more, where `1e2` is a bad amount.
    let is_set_apart =
        cursor.rest()[cursor.text_up_to(&after).len()..].starts_with([' ', '\t', ',']);
    let amount = match (inner, cursor.amount(cursor.rest())) {
        (Ok(Some(amount)), _) if after.at_end() => amount,
        (_, Ok(amount)) => amount,
        (Ok(Some(_)), _) if is_set_apart && !after.is_at_digit() => return Err(after.left_over()),
        (_, Err(fault)) => return Err(cursor.table_talk_advice().unwrap_or(fault)),
    };
    cursor.advance(cursor.rest().len());
    Ok(amount)
}

/// Passes `each`, in any of its wordings.
pub(super) fn eat_each(cursor: &mut Cursor) -> bool {
    cursor.eat_any(&["each", "apiece", "a piece"])
}

/// Passes `to`, in any of its wordings.
pub(super) fn eat_to(cursor: &mut Cursor) -> bool {
    cursor.eat_any(&["to", "up to", "down to", "back to"])
}
