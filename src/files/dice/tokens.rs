//! Cuts a line into numbers, words and marks, setting aside the numbers that can't be rolls.

use super::numbers::is_digit;
use Token::{Aside, Fraction, Mark, Number, Pair, Signed, Word};

/// What the text reader leaves in place of a control code or a broken character.
pub(super) const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// A number after one of these names a place or a limit, with or without a colon: `Table: 3`.
const PLACES: [&str; 14] = [
    "table", "session", "seat", "day", "night", "week", "trip", "page", "part", "minimum", "min",
    "bankroll", "players", "count",
];
/// A number after one of these counts turns, unless a colon parts them: `Shooter 2`.
const TURNS: [&str; 6] = ["shooter", "hand", "game", "turn", "round", "player"];

#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// With the text between it and the number before.
    Number(u32, &'a str),
    /// Two numbers and the `-`, `+`, `:` or `/` that joins them.
    Pair(u32, u32, char),
    Word(&'a str),
    Mark(char),
    /// A date, a time, an amount of money or the number of a table.
    Aside,
    /// `+10`, which may be winnings.
    Signed,
    /// `3.5`.
    Fraction,
}

impl Token<'_> {
    /// Whether it is a number of any sort that has not been set aside.
    pub(super) fn has_digits(&self) -> bool {
        matches!(self, Number(..) | Pair(..) | Signed | Fraction)
    }

    pub(super) fn is_word(&self) -> bool {
        matches!(self, Word(_))
    }

    pub(super) fn is_one_of(&self, words: &[&str]) -> bool {
        matches!(self, Word(word) if words.contains(word))
    }

    /// `3/4`, which may be a roll or a date.
    pub(super) fn is_slashed_pair(&self) -> bool {
        matches!(self, Pair(.., '/'))
    }
}

pub(super) fn has_digits(tokens: &[Token]) -> bool {
    tokens.iter().any(Token::has_digits)
}

pub(super) fn count_pairs(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| matches!(token, Pair(..))).count()
}

pub(super) fn is_month(word: &str) -> bool {
    word.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(word))
}

/// Whether a number after this word is its own, and no roll.
pub(super) fn is_label(word: &str) -> bool {
    PLACES.contains(&word) || TURNS.contains(&word) || is_month(word)
}

/// The line must be in lower case.
pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut last_number_end = 0;
    let mut at = 0;
    while let Some(first) = line[at..].chars().next() {
        let rest = &line[at..];
        if is_digit(first) {
            let length = figures_length(rest);
            push_figures(&mut tokens, &rest[..length], &line[last_number_end..at]);
            at += length;
            last_number_end = at;
        } else if let Some(length) = die_label_length(rest) {
            tokens.push(Word("die"));
            at += length;
            last_number_end = at;
        } else if first.is_alphabetic() {
            let word = leading(rest, char::is_alphabetic);
            tokens.push(Word(word));
            at += word.len();
        } else if first.is_whitespace() {
            at += first.len_utf8();
        } else {
            let after = &rest[first.len_utf8()..];
            let (token, number_length) = mark_or_amount(&line[..at], first, after);
            tokens.push(token);
            at += first.len_utf8() + number_length;
        }
    }
    set_labelled_numbers_aside(&mut tokens);
    tokens
}

/// A mark alone, or `$10`, `#2` or `+10`. Also gives the length of the number that it takes along.
fn mark_or_amount(before: &str, mark: char, after: &str) -> (Token<'static>, usize) {
    if !after.starts_with(is_digit) {
        return (Mark(mark), 0);
    }
    let starts_word = before.is_empty() || before.ends_with([' ', '\t', ',', ';', '(', '[']);
    match mark {
        '$' | '€' | '£' => (Aside, amount_length(after)),
        '#' => (Aside, digit_count(after)),
        '+' | '-' if starts_word => (Signed, amount_length(after)),
        _ => (Mark(mark), 0),
    }
}

fn leading(text: &str, belongs: fn(char) -> bool) -> &str {
    let rest = text.trim_start_matches(belongs);
    &text[..text.len() - rest.len()]
}

fn digit_count(text: &str) -> usize {
    leading(text, is_digit).len()
}

/// The first character, and how many digits follow it.
fn mark_and_digits(text: &str) -> Option<(char, usize)> {
    let mut characters = text.chars();
    Some((characters.next()?, digit_count(characters.as_str())))
}

/// The length of `1,000.50`.
fn amount_length(text: &str) -> usize {
    let mut length = digit_count(text);
    while let Some((',', digits @ 3) | ('.', digits @ 1..)) = mark_and_digits(&text[length..]) {
        length += 1 + digits;
    }
    length
}

/// The length of numbers joined without a space, as in `3-4`, `10:15` or `2026-03-04`.
fn figures_length(text: &str) -> usize {
    let mut length = digit_count(text);
    loop {
        let rest = &text[length..];
        match mark_and_digits(rest) {
            Some(('-' | '+' | '/' | '.', digits @ 1..) | (':', digits @ 2)) => length += 1 + digits,
            // `3:4` is two dice, but the 3 of `3:4-1` is the roll's number.
            Some((':', 1)) if !rest[2..].starts_with(['-', '+', '/', ',']) => length += 2,
            _ => return length,
        }
    }
}

/// The length of `die 1:` or `d2=`.
fn die_label_length(text: &str) -> Option<usize> {
    let rest = ["dice", "die", "d"].iter().find_map(|word| text.strip_prefix(word))?;
    let rest = rest.trim_start_matches([' ', '_']).strip_prefix(['1', '2'])?;
    let rest = rest.trim_start_matches([' ', '"', '\'']).strip_prefix([':', '='])?;
    Some(text.len() - rest.len())
}

/// Adds the tokens for numbers that are joined without a space.
fn push_figures<'a>(tokens: &mut Vec<Token<'a>>, figures: &'a str, gap: &'a str) {
    let parts: Vec<_> = figures.split(|character| !is_digit(character)).collect();
    let joints: Vec<_> = figures.matches(|character| !is_digit(character)).collect();
    let is_time = joints.contains(&":") && parts[1].len() == 2;
    if is_time || is_date(&parts, &joints) {
        tokens.push(Aside);
    } else if joints == ["."] && value(parts[1]) == 0 {
        tokens.push(Number(value(parts[0]), gap));
    } else if joints.contains(&".") {
        tokens.push(Fraction);
    } else if let [first, second] = parts[..] {
        let joint = figures.chars().nth(first.len()).unwrap_or('-');
        tokens.push(Pair(value(first), value(second), joint));
    } else {
        tokens.push(Number(value(parts[0]), gap));
        for (part, joint) in parts[1..].iter().zip(joints) {
            tokens.push(Number(value(part), joint));
        }
    }
}

/// `2026-03-04`, `3/4/2026` or `3/4/26`, but not the totals `6-8-7`.
fn is_date(parts: &[&str], joints: &[&str]) -> bool {
    let [first, _, last] = parts else {
        return false;
    };
    let has_short_year = joints[0] != "-" && value(last) > 12;
    first.len() == 4 || last.len() == 4 || has_short_year
}

fn value(digits: &str) -> u32 {
    digits.parse().unwrap_or(u32::MAX)
}

fn set_labelled_numbers_aside(tokens: &mut [Token]) {
    let ends_in_number = matches!(tokens.last(), Some(Number(..)));
    for at in 0..tokens.len() {
        let (before, [Number(..), after @ ..]) = tokens.split_at(at) else {
            continue;
        };
        // In `Shooter 6 8 7`, the 6 is a roll like the others.
        let starts_list =
            ends_in_number && matches!(after, [Number(..), ..] | [Mark(','), Number(..), ..]);
        let is_labelled = match (before, after) {
            // `4th`, `7 pm`
            (_, [Word("st" | "nd" | "rd" | "th" | "am" | "pm"), ..]) => true,
            // `Shooter 2`, `March 4`
            ([.., Word(word)], _) if is_label(word) => !starts_list || is_month(word),
            // `Table: 3`
            ([.., word, Mark(':' | '=' | ',' | ';')], _) if word.is_one_of(&PLACES) => {
                !has_digits(after)
            }
            // `Friday, 4 March`
            ([] | [.., Word(_)] | [.., Word(_), Mark(',')], [Word(word), ..]) => is_month(word),
            _ => false,
        };
        if is_labelled {
            tokens[at] = Aside;
        }
    }
}
