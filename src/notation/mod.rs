//! The bet notation of the table's command line, hand files and strategies.

mod call;
mod cursor;
mod describe;
mod list;
mod names;
mod phrase;
mod spread;

#[cfg(test)]
mod tests;

pub(crate) use call::command_at;
pub(crate) use cursor::{Cursor, Fault};
pub(crate) use describe::describe;
pub(crate) use names::{bet_words, family, target, unknown_bet};
pub(crate) use phrase::{
    bare_order, except_point, final_amount, group, multiple, named_press, split,
};

use std::str::FromStr;

use crate::engine::{Bet, Command, ParseBetError, Roll, Target};
use crate::words::quoted;

/// The words that start a plain command, besides the bets.
pub(crate) const VERBS: [&str; 6] = ["down", "press", "reduce", "on", "off", "auto"];

#[rustfmt::skip]
const CALLS: [&str; 20] = [
    "inside", "outside", "across", "except the point",
    "half press", "full press", "power press", "parlay", "regress", "move", "same bet",
    "to win", "max",
    "hi-lo", "three-way craps", "hop the sevens",
    "horn high aces", "horn high ace-deuce", "horn high yo", "horn high twelve",
];

/// Every bet, verb and call, for completion and suggestions, in alphabetical order.
pub(crate) fn phrases() -> Vec<&'static str> {
    let mut phrases = [&bet_words()[..], &VERBS, &CALLS].concat();
    phrases.sort_unstable();
    phrases
}

/// Reads a whole command, such as `place 6 $12`, `66 inside` or `off hardways`.
pub(crate) fn command(text: &str) -> Result<Command, Fault> {
    command_at(Cursor::new(text))
}

/// Reads a line of commands with `;` between them.
pub(crate) fn commands(line: &str) -> Result<Vec<Command>, Fault> {
    Cursor::parts(line).map(command_at).collect()
}

/// Reads the name of exactly one bet.
pub(crate) fn bet(text: &str) -> Result<Bet, Fault> {
    let cursor = &mut Cursor::new(text);
    match target(cursor, false)?.ok_or_else(|| unknown_bet(cursor, &[]))? {
        Target::One(bet) => cursor.finish().map(|()| bet),
        _ => Err(cursor.fault("one bet is needed here, not several")),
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
