//! The lines that hold no roll: comments, titles and headings.

use super::line::{Cause, Kind, called_total, number};
use super::pieces::Piece::{self, Aside, Fraction, Mark, Number, Pair, Signed, Word};
use super::pieces::{cut, is_label, is_month};
use super::rows::DELIMITERS;

pub(super) const MANGLED: Cause =
    "looks like a roll that a spreadsheet turned into a date; give each die its own column";

/// What follows the `#` of a spreadsheet's error cell, which must not pass for a comment.
const ERROR_CELLS: [&str; 7] = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "NULL!"];

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const HEADING_WORDS: [&str; 6] = ["casino", "date", "break", "end", "morning", "evening"];
const FACE_WORDS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

/// What a `#` at the start of a line means in this file.
#[derive(Clone, Copy)]
pub(super) struct Comments {
    /// The rows are numbered `#1`, `#2` and so on.
    numbers_rows: bool,
}

impl Comments {
    pub(super) fn of(text: &str) -> Self {
        let mut numbers = Vec::new();
        let mut unnumbered = 0;
        for line in text.lines() {
            match row_number(line) {
                Some(number) => numbers.push(number),
                None if line.starts_with('#') => {}
                None if may_hold_roll(line, Kind::Pairs)
                    || super::line::plain_roll(line).is_some()
                    || !numbers.is_empty() && !is_only_words(line) =>
                {
                    unnumbered += 1;
                }
                None => {}
            }
        }
        let counts_up = numbers.windows(2).take(2).all(|two| two[0].checked_add(1) == Some(two[1]));
        Self {
            numbers_rows: counts_up
                && numbers.len() > 2 * unnumbered
                && !matches!(numbers[..], [2..=u32::MAX]),
        }
    }

    pub(super) fn is_whole_line(self, line: &str) -> bool {
        line.trim_start().starts_with('#') && self.strip(line).is_empty()
    }

    /// The line without its comment, and trimmed. The `#` of `Seat #1: 3-4` starts none.
    pub(super) fn strip(self, line: &str) -> &str {
        let is_digit = |c: char| c.is_ascii_digit();
        for (at, _) in line.match_indices('#') {
            let before = line[..at].trim();
            let is_number = match before {
                "" => self.numbers_rows && row_number(line).is_some(),
                _ => line[at + 1..].starts_with(is_digit) && !before.contains(is_digit),
            };
            if !is_number && !starts_with_error_cell(&line[at..]) {
                return before;
            }
        }
        line.trim()
    }
}

/// The 12 of `#12, 3-4`, but not the 3 of `#3-4` or `#3,4`.
fn row_number(line: &str) -> Option<u32> {
    let after = line.trim_start().strip_prefix('#')?.trim_start();
    let (digits, rest) = after.split_at(after.find(|c: char| !c.is_ascii_digit())?);
    let is_second_die = matches!(rest.trim_end().as_bytes(), [b' ' | b',', b'1'..=b'6']);
    let has_more = rest.starts_with([' ', '\t', ',', ';', '|', '.', ':', ')'])
        && rest.contains(|c: char| c.is_ascii_digit());
    digits.parse().ok().filter(|&number| has_more && (!is_second_die || number > 6))
}

pub(super) fn starts_with_error_cell(text: &str) -> bool {
    let after = text.strip_prefix('#').unwrap_or_default();
    ERROR_CELLS.iter().any(|cell| after.starts_with(cell))
}

/// Nothing but separators, brackets or a ruled line.
pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(|c| " \t,;|\"[]".contains(c))
        || line.len() >= 3 && line.chars().all(|c| " \t,;|-=_*+:~`".contains(c))
}

/// `4-Mar` or `Mar-04`, which is what a spreadsheet makes of `3-4`.
pub(super) fn is_mangled_roll(text: &str) -> bool {
    let small = text.to_lowercase();
    let parts: Vec<_> = small.trim_matches(['"', ',', ';', ' ']).split(['-', '/']).collect();
    let is_day = |part: &str| number(part).is_some_and(|day| day <= 6);
    matches!(parts[..], [first, second]
        if is_month(first) && is_day(second) || is_day(first) && is_month(second))
}

/// A date alone whose day and month could be two dice, such as `3/4/2026`.
pub(super) fn is_dice_like_date(text: &str) -> bool {
    let parts: Option<Vec<_>> = text.split(['-', '/', '.']).map(|part| part.parse().ok()).collect();
    matches!(parts.as_deref(), Some([1..=6_u32, 1..=6, 13..=9999] | [1000..=9999, 1..=6, 1..=6]))
}

/// Whether a line might be a roll, even one gone wrong, in a log of this kind.
pub(super) fn may_hold_roll(line: &str, kind: Kind) -> bool {
    let has_error_cell = line.match_indices('#').any(|(at, _)| starts_with_error_cell(&line[at..]));
    if has_error_cell || is_mangled_roll(line) {
        return true;
    }
    let small = line.to_lowercase();
    let mut pieces = cut(&small);
    let has_die_cell = pieces.iter().any(Piece::has_digits)
        && line
            .split(DELIMITERS)
            .any(|cell| matches!(number(cell.trim_matches([' ', '"'])), Some(1..=6)));
    let is_garbled = pieces.contains(&Mark('\u{fffd}')) || has_half_a_roll(&pieces);
    if has_die_cell || is_garbled || is_spelt_out(&pieces) {
        return true;
    }
    pieces.retain(|piece| !matches!(piece, Mark(_) | Aside));
    let has_words = pieces.iter().any(|piece| matches!(piece, Word(_)));
    let is_roll_like = |piece: &Piece| match (*piece, kind) {
        (Number(1900..=2100, _), _) => false,
        _ if !has_words => true,
        (Pair(0..=9, 0..=9, '-' | '+' | ':'), _) => !is_range_title(&pieces),
        (Number(2..=12, _), Kind::Totals) | (Number(11..=66, _), Kind::Packed) => true,
        _ => false,
    };
    let is_botched = match pieces[..] {
        [Word("roll" | "hard" | "easy"), Number(0..=66, _), ..] => pieces.len() <= 3,
        [Word(letter), Number(1..=6, _) | Signed] => letter.len() == 1,
        [Number(0..=9, _) | Fraction, Word(_)] => true,
        [Number(0..=9, _), Word(_), Number(0..=9, _)] => true,
        [Number(1..=6, _), Number(0..=9, _), ..] => true,
        [Word(_), Number(1..=6, _), Number(0..=9, _)] => true,
        _ => false,
    };
    is_botched || pieces.iter().any(is_roll_like)
}

/// `Kim: 5-x`, but not `6-sided`.
fn has_half_a_roll(pieces: &[Piece]) -> bool {
    (0..pieces.len()).any(|at| match pieces[at..] {
        // `d1-d2` names the dice.
        [Number(1, _), Mark('-'), Word(_), Number(2, _)] => false,
        [Number(1..=6, _), Mark('-')] | [Number(1..=6, _), Mark('-'), Mark(_), ..] => true,
        [Number(1..=6, _), Mark('-'), Word(word), ..]
        | [Word(word), Mark('-'), Number(1..=6, _), ..] => word.len() == 1,
        _ => false,
    })
}

/// `snake eyes` or `three four`.
fn is_spelt_out(pieces: &[Piece]) -> bool {
    let is_face = |piece: &&Piece| matches!(piece, Word(word) if FACE_WORDS.contains(word));
    let after_name = pieces.rsplit(|piece| matches!(piece, Mark(':' | ',' | ';'))).next();
    called_total(pieces).is_some()
        || after_name.and_then(called_total).is_some()
        || pieces.iter().filter(is_face).count() >= 2 && !pieces.contains(&Word("die"))
}

/// `March 3-4` or `Tables 1-2`.
pub(super) fn is_range_title(pieces: &[Piece]) -> bool {
    let is_range = |two: &[Piece]| match *two {
        [Word(word), Pair(first, second, '-')] => {
            let is_plural = word == "rolls" || word.strip_suffix('s').is_some_and(is_label);
            let is_place = matches!(word, "table" | "session" | "week" | "day");
            word == "set" || first < second && (is_plural || is_place || is_month(word))
        }
        _ => false,
    };
    let pairs = pieces.iter().filter(|piece| matches!(piece, Pair(..))).count();
    pairs == 1 && pieces.windows(2).any(is_range)
}

/// Whether a line has no number but those of dates, tables and the like.
pub(super) fn is_only_words(line: &str) -> bool {
    let small = line.to_lowercase();
    let pieces = cut(&small);
    let is_harmless =
        |piece: &Piece| !piece.has_digits() || matches!(piece, Number(1900..=2100, _));
    pieces.iter().all(is_harmless) && !ends_in_call(&pieces) && !may_hold_roll(line, Kind::Pairs)
}

/// `Kim threw snake eyes`, but not `Shooter two`.
fn ends_in_call(pieces: &[Piece]) -> bool {
    let is_call = |length: usize| {
        let (before, last) = pieces.split_at(pieces.len().saturating_sub(length));
        let is_labelled = matches!(before, [.., Word(word)] if is_label(word));
        last.iter().all(|piece| matches!(piece, Word(_)))
            && called_total(last).is_some()
            && !is_labelled
    };
    is_call(1) || is_call(2)
}

/// Whether a line among the rolls plainly starts a new part: `Tuesday`, `New shooter`, `Kim:`.
pub(super) fn is_heading(line: &str) -> bool {
    let is_sign = |piece: &Piece| match *piece {
        Word(word) => {
            let is_weekday = word.len() >= 3 && WEEKDAYS.iter().any(|day| day.starts_with(word));
            is_weekday || is_label(word) || HEADING_WORDS.contains(&word)
        }
        Aside => true,
        _ => false,
    };
    let is_marked =
        line.ends_with(':') || ["//", "--", "==", "**"].iter().any(|mark| line.starts_with(mark));
    let has_sign = is_marked || cut(&line.to_lowercase()).iter().any(is_sign);
    has_sign && is_only_words(line) && !is_dice_like_date(line)
}

/// Whether a first line's numbers may be a date or a count, as in `Bellagio 3/4`.
pub(super) fn is_title_with_numbers(line: &str, has_slashes: bool) -> bool {
    let small = line.to_lowercase();
    let pieces = cut(&small);
    let is_name = |piece: &&Piece| match piece {
        Word(word) => {
            !["roll", "rolled", "first", "new", "shooter", "come", "out", "die"].contains(word)
        }
        _ => false,
    };
    let names_first = pieces.iter().take_while(|piece| !piece.has_digits()).filter(is_name).count();
    let names = pieces.iter().filter(is_name).count();
    let has_colon = pieces.contains(&Mark(':'));
    let has_date = !has_slashes && pieces.iter().any(|piece| matches!(piece, Pair(.., '/')));
    let is_single = pieces.iter().filter(|piece| matches!(piece, Pair(..))).count() <= 1;
    is_range_title(&pieces) || names_first > 0 && is_single && (has_date || names > 1 && !has_colon)
}

/// Whether a line above the first pair of dice is better taken for a title, as `Aria 2-3 pm` is.
pub(super) fn is_title(line: &str) -> bool {
    let text = line.trim_end_matches([' ', '\t', ',', ';', '|']);
    let is_phrase = text.starts_with(char::is_alphabetic)
        && text.contains(' ')
        && text.contains(|c: char| c.is_ascii_digit())
        && text.matches(DELIMITERS).count() <= 1;
    !may_hold_roll(line, Kind::Pairs) || is_phrase && is_title_with_numbers(line, false)
}
