//! The rolls in one line of a list, or in one cell of a table.

use super::pieces::Piece::{self, Aside, Fraction, Mark, Number, Pair, Signed, Word};
use super::pieces::cut;
use crate::engine::Roll;
use crate::notation;

/// Why a line can't be read, to follow a quotation of it.
pub(super) type Cause = &'static str;

pub(super) const NO_ROLL: Cause = "is not a roll: write both dice, such as 3-4";
pub(super) const BAD_FACE: Cause = "is not a roll: each die shows 1 to 6";
pub(super) const BAD_SUM: Cause = "has a total that is not the sum of its dice";
const ONLY_A_TOTAL: Cause = "is only a total, where the other rolls give both dice, such as 3-4";
const STRAY_NUMBER: Cause =
    "has a number that is neither a die nor their total; put # before a note";
const STRAY_WORDS: Cause = "has words that leave its rolls in doubt; put # before a note";
const BAD_TOTAL: Cause = "is not a roll: the others are totals, which run from 2 to 12";
const BAD_PACKED: Cause = "is not a roll: the others are two digits from 1 to 6, such as 34";

/// Words that may stand among totals without changing them.
#[rustfmt::skip]
const REMARKS: [&str; 30] = [
    "roll", "rolls", "rolled", "total", "hard", "easy", "soft", "h", "e", "out", "o", "so", "p",
    "point", "made", "hit", "set", "on", "off", "win", "winner", "won", "w", "lose", "loss",
    "lost", "l", "craps", "natural", "then",
];

/// After two dice, a number that follows one of these is part of a note.
const NOTE_WORDS: [&str; 11] =
    ["point", "is", "on", "bet", "won", "win", "lost", "paid", "cash", "bankroll", "balance"];

#[rustfmt::skip]
const CALLS: [(&str, u8); 20] = [
    ("two", 2), ("three", 3), ("four", 4), ("five", 5), ("six", 6), ("seven", 7), ("eight", 8),
    ("nine", 9), ("ten", 10), ("eleven", 11), ("twelve", 12), ("snake eyes", 2), ("aces", 2),
    ("ace deuce", 3), ("seven out", 7), ("yo", 11), ("yo eleven", 11), ("boxcars", 12),
    ("box cars", 12), ("midnight", 12),
];

/// How a log writes a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// `3-4`, `3 4` or `(3, 4)`.
    Pairs,
    /// `34`.
    Packed,
    /// `7`.
    Totals,
}

/// The habits of a whole file, which settle what one line alone would leave open.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub(super) kind: Kind,
    /// Most lines have words beside their rolls.
    pub(super) is_worded: bool,
    /// `3/4` is a roll, not a date.
    pub(super) has_slashes: bool,
    /// Hyphens part totals, as in `6-8-7`.
    pub(super) has_chains: bool,
    /// One die follows another with nothing to part the rolls, as in `3 4 1 6 2 2 5 1`.
    pub(super) is_stream: bool,
}

impl Style {
    pub(super) fn of(kind: Kind) -> Self {
        Self { kind, is_worded: false, has_slashes: false, has_chains: false, is_stream: false }
    }

    /// Adds the rolls in the text. On an error it adds none.
    pub(super) fn read(self, text: &str, rolls: &mut Vec<Roll>) -> Result<(), Cause> {
        let simple = match self.kind {
            Kind::Pairs => plain_roll(text),
            Kind::Packed | Kind::Totals => number(text).and_then(|value| self.single(value).ok()),
        };
        if let Some(roll) = simple {
            rolls.push(roll);
            return Ok(());
        }
        let small = text.to_lowercase();
        let pieces = cut(&small);
        let body = self.without_date(without_label(&pieces));
        let found = match self.kind {
            Kind::Pairs if body.iter().any(|piece| matches!(piece, Pair(..))) => joined(&body)?,
            Kind::Pairs => loose(&body, self.is_stream)?,
            Kind::Packed | Kind::Totals => self.singles(&body)?,
        };
        rolls.extend(found);
        Ok(())
    }

    fn without_date<'a>(self, pieces: &[Piece<'a>]) -> Vec<Piece<'a>> {
        let mut pieces = pieces.to_vec();
        let first = pieces.iter().position(Piece::has_digits);
        let has_more = pieces.iter().filter(|piece| piece.has_digits()).count() > 1;
        let slashes = pieces.iter().filter(|piece| matches!(piece, Pair(.., '/'))).count();
        if let Some(first) = first
            && matches!(pieces[first], Pair(.., '/'))
            && !self.has_slashes
            && has_more
            && slashes == 1
        {
            pieces[first] = Aside;
        }
        pieces
    }

    /// One number as a whole roll.
    fn single(self, value: u32) -> Result<Roll, Cause> {
        match self.kind {
            Kind::Packed => pair(value / 10, value % 10).or(Err(BAD_PACKED)),
            _ => u8::try_from(value).ok().and_then(stand_in).ok_or(BAD_TOTAL),
        }
    }

    /// A line of totals or of packed pairs.
    fn singles(self, pieces: &[Piece]) -> Result<Vec<Roll>, Cause> {
        let count = pieces.iter().filter(|piece| piece.has_digits()).count();
        if count == 0 {
            let total = called_total(pieces).filter(|_| self.kind == Kind::Totals);
            return Ok(vec![self.single(total.unwrap_or(0).into())?]);
        }
        let mut rolls: Vec<Roll> = Vec::new();
        let mut in_brackets = false;
        for (at, &piece) in pieces.iter().enumerate() {
            let next = pieces.get(at + 1);
            match piece {
                Mark('(') => in_brackets = !rolls.is_empty(),
                Mark(')') => in_brackets = false,
                // The dice of the total before, as in `8 (4-4)`.
                Pair(first, second, _) if in_brackets => {
                    let roll = pair(first, second)?;
                    if rolls.pop().map(Roll::total) != Some(roll.total()) {
                        return Err(BAD_SUM);
                    }
                    rolls.push(roll);
                }
                Number(..) if in_brackets => return Err(STRAY_NUMBER),
                Number(value, _) => rolls.push(self.single(value)?),
                Pair(first, second, _) if self.has_chains => {
                    rolls.extend([self.single(first)?, self.single(second)?]);
                }
                Pair(first, second, _) => rolls.push(pair(first, second)?),
                Signed | Fraction | Mark('=' | '?' | '%' | '+' | '\u{fffd}') => {
                    return Err(STRAY_NUMBER);
                }
                // A name or a note may follow a dash, as in `6 8 7 - Kim`.
                Mark('-') if !rolls.is_empty() && is_remark(&pieces[at..]) => break,
                Mark(_) | Aside => {}
                // `Point is 6` repeats a roll, and one die is not a total.
                Word("point" | "die") if rolls.is_empty() => return Err(STRAY_WORDS),
                Word(word) => {
                    let is_name = next == Some(&Mark(':'))
                        || rolls.is_empty() && (self.is_worded || at == 0 && count > 1);
                    if !is_name && !in_brackets && !REMARKS.contains(&word) {
                        return Err(STRAY_WORDS);
                    }
                }
            }
        }
        Ok(rolls)
    }
}

fn is_remark(pieces: &[Piece]) -> bool {
    !pieces.iter().any(Piece::has_digits) && called_total(pieces).is_none()
}

/// `3-4`, `3 4` or `roll 3,4`, and nothing else.
pub(super) fn plain_roll(text: &str) -> Option<Roll> {
    // Nearly every line of a long file ends here.
    if let [first @ b'1'..=b'6', b'-' | b' ' | b',' | b'\t', second @ b'1'..=b'6'] =
        *text.as_bytes()
    {
        return Roll::new(first - b'0', second - b'0');
    }
    let text = match text.split_at_checked("roll".len()) {
        Some((word, rest)) if word.eq_ignore_ascii_case("roll") => rest.trim_start(),
        _ => text,
    };
    notation::roll(text).ok()
}

/// A whole number, as a spreadsheet may format it: `3`, `3,0` or `3.00E+00`.
pub(super) fn number(text: &str) -> Option<u32> {
    if let Ok(whole) = text.parse() {
        return Some(whole);
    }
    let value: f64 = text.replace(',', ".").parse().ok()?;
    (value >= 0.0 && value.fract() == 0.0).then_some(value as u32)
}

pub(super) fn pair(first: u32, second: u32) -> Result<Roll, Cause> {
    let face = |value| u8::try_from(value).unwrap_or(0);
    Roll::new(face(first), face(second)).ok_or(BAD_FACE)
}

/// Faces for a total: the two furthest apart, so that no hardway is made up.
fn stand_in(total: u8) -> Option<Roll> {
    let first = total.saturating_sub(6).max(1);
    Roll::new(first, total.checked_sub(first)?)
}

/// The total that words alone name, such as `yo` or `hard eight`.
pub(super) fn called_total(pieces: &[Piece]) -> Option<u8> {
    let mut words = Vec::new();
    for piece in pieces {
        match *piece {
            Word("hard" | "easy") => {}
            Word(word) => words.push(word),
            _ => {}
        }
    }
    let call = words.join(" ");
    CALLS.iter().find(|&&(name, _)| name == call).map(|&(_, total)| total)
}

/// Leaves out a name or a roll's own number: `Kim:`, `Roll 12:`, `rolls =` or `12.`.
pub(super) fn without_label<'a, 'b>(pieces: &'a [Piece<'b>]) -> &'a [Piece<'b>] {
    let end = match pieces {
        [Number(..), Mark('.' | ')'), ..] => Some(1),
        _ => pieces.iter().position(|piece| matches!(piece, Mark(':' | '='))),
    };
    let Some(end) = end else {
        return pieces;
    };
    let numbers: Vec<_> = pieces[..end].iter().filter(|piece| piece.has_digits()).collect();
    let is_label = match numbers[..] {
        [] => true,
        // Not the 7 of `7 Kim: 6`, which may be a roll.
        [Number(..) | Pair(.., '/')] => {
            let starts_with_roll = end > 1 && pieces[0].has_digits();
            pieces[end] != Mark('=') && !starts_with_roll
        }
        _ => false,
    };
    let body = &pieces[end + 1..];
    if is_label && body.iter().any(Piece::has_digits) { body } else { pieces }
}

/// Rolls such as `3-4`, each of which may have its total beside it.
fn joined(pieces: &[Piece]) -> Result<Vec<Roll>, Cause> {
    let mut rolls: Vec<Roll> = Vec::new();
    let mut is_in_note = false;
    for (at, &piece) in pieces.iter().enumerate() {
        let before = &pieces[..at];
        match (piece, rolls.last()) {
            (Pair(..), _) if is_in_note => return Err(STRAY_WORDS),
            (Pair(first, second, _), _) => rolls.push(pair(first, second)?),
            (Word("and" | "then" | "roll" | "out"), _) => {}
            (Word(_), Some(_)) => is_in_note = true,
            (Mark(':'), _) => is_in_note = false,
            (Mark('?' | '\u{fffd}'), _) => return Err(NO_ROLL),
            (Mark('/'), None) => return Err(STRAY_WORDS),
            // The roll's own number, or its total.
            (Number(..), None) if !before.iter().any(Piece::has_digits) => {}
            (Number(value, _), Some(roll)) if value == u32::from(roll.total()) => {}
            (Number(..), Some(_)) => match before {
                [.., Word(word)] | [.., Word(word), Mark(':' | '=')]
                    if NOTE_WORDS.contains(word) => {}
                [.., Pair(..) | Word("total" | "sum"), Mark('=' | '(' | ':')] => {
                    return Err(BAD_SUM);
                }
                _ => return Err(STRAY_NUMBER),
            },
            (Number(..) | Signed, None) | (Fraction, _) => return Err(STRAY_NUMBER),
            (Word(_) | Mark(_) | Aside | Signed, _) => {}
        }
    }
    Ok(rolls)
}

/// Rolls such as `3 and 4`, `3 + 4 = 7` or `(3, 4), (5, 2)`.
fn loose(pieces: &[Piece], is_stream: bool) -> Result<Vec<Roll>, Cause> {
    let mut numbers = Vec::new();
    for piece in pieces {
        match *piece {
            Number(value, gap) => numbers.push((value, gap)),
            Signed | Fraction | Mark('?' | '\u{fffd}') => return Err(NO_ROLL),
            Mark('/') if numbers.is_empty() => return Err(STRAY_WORDS),
            _ => {}
        }
    }
    match numbers[..] {
        [(2..=12, _)] => Err(ONLY_A_TOTAL),
        [] | [_] => Err(NO_ROLL),
        [(first, _), (second, gap)] if joins_dice(gap) => Ok(vec![pair(first, second)?]),
        [_, _] => Err(NO_ROLL),
        [_, (first, opening), (second, gap)] if opening.contains(['(', '[']) && joins_dice(gap) => {
            Ok(vec![pair(first, second)?])
        }
        [(first, _), (second, gap), (total, _)] if joins_dice(gap) => {
            let roll = pair(first, second)?;
            if u32::from(roll.total()) == total { Ok(vec![roll]) } else { Err(BAD_SUM) }
        }
        _ => grouped_in_twos(&numbers, is_stream),
    }
}

/// The dice of a roll must be joined in one way, and the rolls parted in another.
fn grouped_in_twos(numbers: &[(u32, &str)], is_stream: bool) -> Result<Vec<Roll>, Cause> {
    const UNGROUPED: Cause = "has more than two numbers: join the dice of each roll, as in 3-4 5-2";
    let join = numbers[1].1;
    let mut rolls = Vec::new();
    for two in numbers.chunks(2) {
        match *two {
            [(first, before), (second, gap)]
                if gap == join
                    && joins_dice(gap)
                    && (before != join || rolls.is_empty() || is_stream) =>
            {
                rolls.push(pair(first, second)?);
            }
            _ => return Err(UNGROUPED),
        }
    }
    Ok(rolls)
}

fn joins_dice(gap: &str) -> bool {
    let words = gap.trim_matches(|c| " \t,;-+/|&:\"'()[]".contains(c));
    matches!(words, "" | "and" | "and a" | "plus")
}
