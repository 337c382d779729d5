//! Reads a line in which each roll is one number: a total such as `7`, or two digits such as `34`.

use super::cause::Cause;
use super::line::{Habits, RollFormat};
use super::numbers::roll_of;
use super::tokens::Token::{self, Aside, Fraction, Mark, Number, Pair, Signed, Word};
use super::tokens::{UNREADABLE, has_digits};
use crate::engine::Roll;

/// Words that may stand among totals without changing them.
#[rustfmt::skip]
const REMARKS: [&str; 30] = [
    "roll", "rolls", "rolled", "total", "hard", "easy", "soft", "h", "e", "out", "o", "so", "p",
    "point", "made", "hit", "set", "on", "off", "win", "winner", "won", "w", "lose", "loss",
    "lost", "l", "craps", "natural", "then",
];

#[rustfmt::skip]
const CALLS: [(&str, u32); 20] = [
    ("two", 2), ("three", 3), ("four", 4), ("five", 5), ("six", 6), ("seven", 7), ("eight", 8),
    ("nine", 9), ("ten", 10), ("eleven", 11), ("twelve", 12), ("snake eyes", 2), ("aces", 2),
    ("ace deuce", 3), ("seven out", 7), ("yo", 11), ("yo eleven", 11), ("boxcars", 12),
    ("box cars", 12), ("midnight", 12),
];

pub(super) fn read(tokens: &[Token], habits: Habits) -> Result<Vec<Roll>, Cause> {
    let format = habits.format;
    let number_count = tokens.iter().filter(|token| token.has_digits()).count();
    if number_count == 0 {
        return Ok(vec![called_roll(tokens, format)?]);
    }
    let mut rolls: Vec<Roll> = Vec::new();
    let mut is_in_brackets = false;
    for (at, &token) in tokens.iter().enumerate() {
        match token {
            Mark('(') => is_in_brackets = !rolls.is_empty(),
            Mark(')') => is_in_brackets = false,
            Pair(first, second, _) if is_in_brackets => {
                put_in_place_of_total(roll_of(first, second)?, &mut rolls)?;
            }
            Number(..) if is_in_brackets => return Err(Cause::StrayNumber),
            Number(value, _) => rolls.push(roll_for(value, format)?),
            Pair(first, second, _) if habits.has_chains => {
                rolls.push(roll_for(first, format)?);
                rolls.push(roll_for(second, format)?);
            }
            Pair(first, second, _) => rolls.push(roll_of(first, second)?),
            Signed | Fraction | Mark('=' | '?' | '%' | '+' | UNREADABLE) => {
                return Err(Cause::StrayNumber);
            }
            // A name or a note may follow a dash, as in `6 8 7 - Kim`.
            Mark('-') if !rolls.is_empty() && is_note(&tokens[at..]) => break,
            Mark(_) | Aside => {}
            // `Point is 6` repeats a roll, and one die is not a total.
            Word("point" | "die") if rolls.is_empty() => return Err(Cause::StrayWords),
            Word(word) => {
                let is_before_colon = tokens.get(at + 1) == Some(&Mark(':'));
                let heads_a_hand = at == 0 && number_count > 1;
                let is_usual = habits.is_worded && rolls.is_empty();
                let is_name = is_before_colon || heads_a_hand || is_usual;
                if !is_name && !is_in_brackets && !REMARKS.contains(&word) {
                    return Err(Cause::StrayWords);
                }
            }
        }
    }
    Ok(rolls)
}

/// `8 (4-4)` is one roll, whose dice are known.
fn put_in_place_of_total(roll: Roll, rolls: &mut [Roll]) -> Result<(), Cause> {
    let last = rolls.last_mut().filter(|last| last.total() == roll.total());
    *last.ok_or(Cause::BadSum)? = roll;
    Ok(())
}

fn is_note(tokens: &[Token]) -> bool {
    !has_digits(tokens) && called_total(tokens).is_none()
}

/// One number as a whole roll.
pub(super) fn roll_for(value: u32, format: RollFormat) -> Result<Roll, Cause> {
    if format == RollFormat::Packed {
        return roll_of(value / 10, value % 10).or(Err(Cause::BadPacked));
    }
    // The faces furthest apart stand in for a total, so that no hardway is made up.
    let low = value.saturating_sub(6).max(1);
    roll_of(low, value.saturating_sub(low)).or(Err(Cause::BadTotal))
}

fn called_roll(tokens: &[Token], format: RollFormat) -> Result<Roll, Cause> {
    if format == RollFormat::Packed {
        return Err(Cause::BadPacked);
    }
    roll_for(called_total(tokens).ok_or(Cause::BadTotal)?, format)
}

/// The total that words alone name, such as `yo` or `hard eight`.
pub(super) fn called_total(tokens: &[Token]) -> Option<u32> {
    let mut words = Vec::new();
    for token in tokens {
        match *token {
            Word("hard" | "easy") => {}
            Word(word) => words.push(word),
            _ => {}
        }
    }
    let call = words.join(" ");
    CALLS.iter().find(|&&(name, _)| name == call).map(|&(_, total)| total)
}
