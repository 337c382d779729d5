//! The bet notation of the table's command line, hand files and strategies.

mod cursor;
mod names;

#[cfg(test)]
mod tests;

pub(crate) use cursor::{Cursor, Fault};
pub(crate) use names::{bet_words, family, target, unknown_bet};

use std::str::FromStr;

use crate::engine::{Bet, Call, Money, Order, ParseBetError, Roll, Target};
use crate::words::quoted;

/// The words that start a command, besides the bets.
pub(crate) const VERBS: [&str; 6] = ["down", "press", "reduce", "on", "off", "auto"];

/// Reads a whole command, such as `place 6 $12` or `off hardways`.
pub(crate) fn command(line: &str) -> Result<(Target, Order), Fault> {
    let cursor = &mut Cursor::new(line);
    let command = if let Some(order) = bare_order(cursor) {
        (required(cursor, false)?, order)
    } else if cursor.eat("reduce") {
        (required(cursor, true)?, Order::Reduce(final_amount(cursor)?))
    } else {
        let Some(bets) = target(cursor, true)? else {
            return Err(unknown_bet(
                cursor,
                &[&VERBS[..], &["roll", "bankroll", "rules"]].concat(),
            ));
        };
        match (bare_order(cursor), bets) {
            (Some(order), _) => (bets, order),
            (None, _) => (bets, Order::Add(final_amount(cursor)?)),
        }
    };
    cursor.finish()?;
    Ok(command)
}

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

fn required(cursor: &mut Cursor, amount_follows: bool) -> Result<Target, Fault> {
    target(cursor, amount_follows)?.ok_or_else(|| unknown_bet(cursor, &[]))
}

/// Reads the rest of the line as an amount.
pub(crate) fn final_amount(cursor: &mut Cursor) -> Result<Money, Fault> {
    cursor.eat_any(&[",", ":", "=", "for", "by"]);
    if cursor.at_end() {
        return Err(cursor.fault("an amount must follow, such as 10"));
    }
    let amount = cursor.amount(cursor.rest())?;
    cursor.advance(cursor.rest().len());
    Ok(amount)
}

/// Reads the name of exactly one bet.
pub(crate) fn bet(text: &str) -> Result<Bet, Fault> {
    let cursor = &mut Cursor::new(text);
    match required(cursor, false)? {
        Target::One(bet) => cursor.finish().map(|()| bet),
        Target::Several(_) => Err(cursor.fault("one bet is needed here, not several")),
    }
}

impl FromStr for Bet {
    type Err = ParseBetError;

    fn from_str(text: &str) -> Result<Self, ParseBetError> {
        bet(text).map_err(|fault| ParseBetError(fault.message))
    }
}

/// Reads two faces: `3-4`, `3 4` or `3,4`.
pub(crate) fn roll(text: &str) -> Result<Roll, String> {
    let is_separator = |c: char| {
        matches!(c, '-' | ' ' | '\t' | ',' | ';' | '+' | '/' | '|' | '"' | '\'' | '(' | ')')
    };
    // Spreadsheets may format a face as 3.00.
    let number = |cell: &str| match cell.split_once('.') {
        Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => {
            whole.parse::<u32>().ok()
        }
        _ => cell.parse().ok(),
    };
    let face = |number: u32| u8::try_from(number).unwrap_or(0);
    let mut cells = text.split(is_separator).filter(|cell| !cell.is_empty()).map(number);
    let problem = match (cells.next(), cells.next(), cells.next()) {
        (Some(Some(first)), Some(Some(second)), None) if !text.starts_with('-') => {
            match Roll::new(face(first), face(second)) {
                Some(roll) => return Ok(roll),
                None => "is not a roll: each die shows 1 to 6",
            }
        }
        (Some(Some(2..=12)), None, _) => "is only a total: a roll needs both dice, such as 3-4",
        (Some(Some(_)), Some(Some(_)), Some(Some(_))) => {
            "has more than two numbers: a roll is two dice, such as 3-4"
        }
        _ => "is not a roll: write both dice, such as 3-4",
    };
    Err(format!("{} {problem}", quoted(text)))
}
