//! The bet notation of the table's command line, hand files and strategies.
//!
//! `call` reads a whole command. It is built from `list` (which bets), `names` and `phrase` (single
//! words and amounts), and all of them read through a `Cursor`.

mod advice;
mod call;
mod cursor;
mod describe;
mod faces;
mod line;
mod list;
mod names;
mod phrase;
mod spread;

#[cfg(test)]
mod tests;

pub(crate) use advice::AdviceTable;
pub(crate) use call::command_at;
pub(crate) use cursor::{Cursor, Fault};
pub(crate) use describe::describe;
pub(crate) use faces::roll;
pub(crate) use line::starts_command;
pub(crate) use names::{
    Follows, bet_words, family, family_in_plural, number_word, target, unknown_bet,
};
pub(crate) use phrase::{
    bare_order, except_point, final_amount, group, multiple, named_press, split,
};

use std::str::FromStr;

use crate::engine::{Bet, Command, ParseBetError, Target};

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

/// Reads a line of one command or several.
pub(crate) fn commands(line: &str) -> Result<Vec<Command>, Fault> {
    Cursor::parts(line).map(command_at).collect()
}

/// Reads the name of exactly one bet.
pub(crate) fn bet(text: &str) -> Result<Bet, Fault> {
    let cursor = &mut Cursor::new(text);
    match target(cursor, Follows::NoAmount)? {
        Some(Target::One(bet)) => cursor.finish().map(|()| bet),
        None => Err(unknown_bet(cursor, &[])),
        Some(_) => Err(cursor.fault("one bet is needed here, not several")),
    }
}

impl FromStr for Bet {
    type Err = ParseBetError;

    fn from_str(text: &str) -> Result<Self, ParseBetError> {
        bet(text).map_err(|fault| ParseBetError(fault.message))
    }
}
