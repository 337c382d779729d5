//! Reads a line in which each roll gives both of its dice.

use super::cause::Cause;
use super::line::Habits;
use super::numbers::roll_of;
use super::tokens::Token::{self, Aside, Fraction, Mark, Number, Pair, Signed, Word};
use super::tokens::{UNREADABLE, has_digits};
use crate::engine::Roll;

/// After two dice, a number that follows one of these is part of a note.
const NOTE_WORDS: [&str; 11] =
    ["point", "is", "on", "bet", "won", "win", "lost", "paid", "cash", "bankroll", "balance"];

/// Rolls such as `3-4`, each of which may have its total beside it.
pub(super) fn read_joined(tokens: &[Token]) -> Result<Vec<Roll>, Cause> {
    let mut rolls: Vec<Roll> = Vec::new();
    let mut is_in_note = false;
    for (at, &token) in tokens.iter().enumerate() {
        let is_before_rolls = rolls.is_empty();
        match token {
            Pair(..) if is_in_note => return Err(Cause::StrayWords),
            Pair(first, second, _) => rolls.push(roll_of(first, second)?),
            Number(value, _) => check_lone_number(value, &tokens[..at], rolls.last())?,
            Word("and" | "then" | "roll" | "out") => {}
            Word(_) => is_in_note = !is_before_rolls,
            // The words were the next shooter's name.
            Mark(':') => is_in_note = false,
            Mark('?' | UNREADABLE) => return Err(Cause::NoRoll),
            Mark('/') if is_before_rolls => return Err(Cause::StrayWords),
            Signed if is_before_rolls => return Err(Cause::StrayNumber),
            Fraction => return Err(Cause::StrayNumber),
            Mark(_) | Aside | Signed => {}
        }
    }
    Ok(rolls)
}

/// Beside joined dice, a number may count the roll, be its total, or be part of a note.
fn check_lone_number(value: u32, before: &[Token], last_roll: Option<&Roll>) -> Result<(), Cause> {
    let Some(roll) = last_roll else {
        return if has_digits(before) { Err(Cause::StrayNumber) } else { Ok(()) };
    };
    if value == u32::from(roll.total()) {
        return Ok(());
    }
    match before {
        [.., word] | [.., word, Mark(':' | '=')] if word.is_one_of(&NOTE_WORDS) => Ok(()),
        [.., Pair(..) | Word("total" | "sum"), Mark('=' | '(' | ':')] => Err(Cause::BadSum),
        _ => Err(Cause::StrayNumber),
    }
}

/// A number, and the text between it and the number before.
#[derive(Clone, Copy)]
struct Spaced<'a> {
    value: u32,
    gap: &'a str,
}

/// Rolls such as `3 and 4`, `3 + 4 = 7` or `(3, 4), (5, 2)`.
pub(super) fn read_apart(tokens: &[Token], habits: Habits) -> Result<Vec<Roll>, Cause> {
    let mut numbers = Vec::new();
    for token in tokens {
        match *token {
            Number(value, gap) => numbers.push(Spaced { value, gap }),
            Signed | Fraction | Mark('?' | UNREADABLE) => return Err(Cause::NoRoll),
            Mark('/') if numbers.is_empty() => return Err(Cause::StrayWords),
            _ => {}
        }
    }
    let roll = match numbers[..] {
        [Spaced { value: 2..=12, .. }] => return Err(Cause::OnlyATotal),
        [first, second] if joins_dice(second.gap) => roll_of(first.value, second.value)?,
        [] | [_] | [_, _] => return Err(Cause::NoRoll),
        // `12 (3, 4)` starts with the roll's own number.
        [_, first, second] if first.gap.contains(['(', '[']) && joins_dice(second.gap) => {
            roll_of(first.value, second.value)?
        }
        [first, second, total] if joins_dice(second.gap) => {
            let roll = roll_of(first.value, second.value)?;
            if u32::from(roll.total()) != total.value {
                return Err(Cause::BadSum);
            }
            roll
        }
        _ => return read_in_twos(&numbers, habits),
    };
    Ok(vec![roll])
}

/// The dice of every roll must be joined in one way, and the rolls parted in another.
fn read_in_twos(numbers: &[Spaced], habits: Habits) -> Result<Vec<Roll>, Cause> {
    let joint = numbers[1].gap;
    let mut rolls = Vec::new();
    for two in numbers.chunks(2) {
        let &[first, second] = two else {
            return Err(Cause::Ungrouped);
        };
        let is_joined = second.gap == joint && joins_dice(joint);
        let is_parted = first.gap != joint || rolls.is_empty() || habits.is_stream;
        if !is_joined || !is_parted {
            return Err(Cause::Ungrouped);
        }
        rolls.push(roll_of(first.value, second.value)?);
    }
    Ok(rolls)
}

fn joins_dice(gap: &str) -> bool {
    let words = gap.trim_matches(|mark| " \t,;-+/|&:\"'()[]".contains(mark));
    matches!(words, "" | "and" | "and a" | "plus")
}
