//! Tells the lines that hold no roll, such as titles and headings, from rolls gone wrong.

use std::ops::RangeInclusive;

use super::line::RollFormat;
use super::mangled::{has_error_cell, is_dice_like_date, is_mangled_roll};
use super::numbers::{has_digit, is_face};
use super::rows::DELIMITERS;
use super::singles::called_total;
use super::tokens::Token::{self, Aside, Fraction, Mark, Number, Pair, Signed, Word};
use super::tokens::{UNREADABLE, count_pairs, has_digits, is_label, is_month, tokens};

const YEARS: RangeInclusive<u32> = 1900..=2100;
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const HEADING_WORDS: [&str; 6] = ["casino", "date", "break", "end", "morning", "evening"];
const HEADING_MARKS: [&str; 4] = ["//", "--", "==", "**"];
const FACE_WORDS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

/// Words that come with a roll, and so don't make a title of its line.
const ROLL_WORDS: [&str; 8] = ["roll", "rolled", "first", "new", "shooter", "come", "out", "die"];

/// Nothing but separators, brackets or a ruled line.
pub(super) fn is_blank(line: &str) -> bool {
    let is_made_of = |marks: &str| line.chars().all(|character| marks.contains(character));
    is_made_of(" \t,;|\"[]") || (line.len() >= 3 && is_made_of(" \t,;|-=_*+:~`"))
}

/// Whether a line might be a roll, even one gone wrong, in a log of this format.
pub(super) fn may_hold_roll(line: &str, format: RollFormat) -> bool {
    if has_error_cell(line) || is_mangled_roll(line) {
        return true;
    }
    let lower = line.to_lowercase();
    let mut tokens = tokens(&lower);
    let mut cells = line.split(DELIMITERS).map(|cell| cell.trim_matches([' ', '"']));
    let has_die_cell = has_digits(&tokens) && cells.any(is_face);
    let is_garbled = tokens.contains(&Mark(UNREADABLE)) || has_half_a_roll(&tokens);
    if has_die_cell || is_garbled || is_spelt_out(&tokens) {
        return true;
    }
    tokens.retain(|token| !matches!(token, Mark(_) | Aside));
    is_mistyped_roll(&tokens) || has_number_like_a_roll(&tokens, format)
}

/// `Kim: 5-x`, but not `6-sided`.
fn has_half_a_roll(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|at| match tokens[at..] {
        // `d1-d2` names the dice.
        [Number(1, _), Mark('-'), Word(_), Number(2, _), ..] => false,
        [Number(1..=6, _), Mark('-')] | [Number(1..=6, _), Mark('-'), Mark(_), ..] => true,
        [Number(1..=6, _), Mark('-'), Word(word), ..]
        | [Word(word), Mark('-'), Number(1..=6, _), ..] => word.len() == 1,
        _ => false,
    })
}

/// `snake eyes`, `Kim: yo` or `three four`, but not `die one, die two`.
fn is_spelt_out(tokens: &[Token]) -> bool {
    let after_name = tokens.rsplit(|token| matches!(token, Mark(':' | ',' | ';'))).next();
    let faces = tokens.iter().filter(|token| token.is_one_of(&FACE_WORDS)).count();
    called_total(tokens).is_some()
        || after_name.and_then(called_total).is_some()
        || (faces >= 2 && !tokens.contains(&Word("die")))
}

/// `hard 8`, `x 3`, `3 x`, `3x4`, `3 7` or `Kim 3 7`. The marks have been taken out.
fn is_mistyped_roll(tokens: &[Token]) -> bool {
    match tokens {
        [Word("roll" | "hard" | "easy"), Number(0..=66, _), ..] => tokens.len() <= 3,
        [Word(letter), Number(1..=6, _) | Signed] => letter.len() == 1,
        [Number(0..=9, _) | Fraction, Word(_)]
        | [Number(0..=9, _), Word(_), Number(0..=9, _)]
        | [Number(1..=6, _), Number(0..=9, _), ..]
        | [Word(_), Number(1..=6, _), Number(0..=9, _)] => true,
        _ => false,
    }
}

/// Among words, a number must fit the format. With no words, any but a year is suspect.
fn has_number_like_a_roll(tokens: &[Token], format: RollFormat) -> bool {
    let has_words = tokens.iter().any(Token::is_word);
    tokens.iter().any(|token| match token {
        _ if !has_words => !is_year(token),
        Pair(0..=9, 0..=9, '-' | '+' | ':') => !has_range(tokens),
        Number(value, _) => match format {
            RollFormat::Pairs => false,
            RollFormat::Packed => (11..=66).contains(value),
            RollFormat::Totals => (2..=12).contains(value),
        },
        _ => false,
    })
}

fn is_year(token: &Token) -> bool {
    matches!(token, Number(value, _) if YEARS.contains(value))
}

/// Whether the one pair is plainly no roll: `March 3-4`, `Tables 1-2`, or a shooter's `Set 6-1`.
fn has_range(tokens: &[Token]) -> bool {
    let is_range = |two: &[Token]| match *two {
        [Word("set"), Pair(.., '-')] => !tokens.contains(&Word("point")),
        [Word(word), Pair(first, second, '-')] => {
            let is_plural = word == "rolls" || word.strip_suffix('s').is_some_and(is_label);
            let is_place = matches!(word, "table" | "session" | "week" | "day");
            first < second && (is_plural || is_place || is_month(word))
        }
        _ => false,
    };
    count_pairs(tokens) == 1 && tokens.windows(2).any(is_range)
}

/// Whether a line above the first pair of dice is better taken for a title, as `Aria 2-3 pm` is.
pub(super) fn is_title(line: &str) -> bool {
    if !may_hold_roll(line, RollFormat::Pairs) {
        return true;
    }
    let text = line.trim_end_matches([' ', '\t', ',', ';', '|']);
    let is_phrase = text.starts_with(char::is_alphabetic) && text.contains(' ');
    let is_row = text.matches(DELIMITERS).count() > 1;
    is_phrase && !is_row && has_digit(text) && (may_be_title(line) || may_be_dated_title(line))
}

/// Whether a line's numbers may be a range or a count, as in `Bellagio from 2-3`.
pub(super) fn may_be_title(line: &str) -> bool {
    let lower = line.to_lowercase();
    let tokens = tokens(&lower);
    let names = tokens.iter().filter(|token| is_name(token)).count();
    // A colon makes the words a shooter's name.
    let is_wordy = names > 1 && !tokens.contains(&Mark(':'));
    has_range(&tokens) || (is_wordy && is_name_and_one_roll(&tokens))
}

/// Whether a line's numbers may be a date, as in `Bellagio 3/4`.
pub(super) fn may_be_dated_title(line: &str) -> bool {
    let lower = line.to_lowercase();
    let tokens = tokens(&lower);
    tokens.iter().any(Token::is_slashed_pair) && is_name_and_one_roll(&tokens)
}

fn is_name_and_one_roll(tokens: &[Token]) -> bool {
    let mut before_numbers = tokens.iter().take_while(|token| !token.has_digits());
    before_numbers.any(is_name) && count_pairs(tokens) <= 1
}

fn is_name(token: &Token) -> bool {
    token.is_word() && !token.is_one_of(&ROLL_WORDS)
}

/// Whether a line has no number but those of dates, tables and the like.
pub(super) fn is_only_words(line: &str) -> bool {
    let lower = line.to_lowercase();
    let tokens = tokens(&lower);
    tokens.iter().all(|token| !token.has_digits() || is_year(token))
        && !ends_in_call(&tokens)
        && !may_hold_roll(line, RollFormat::Pairs)
}

/// `Kim threw snake eyes`, but not `Shooter two`. A call is one word or two.
fn ends_in_call(tokens: &[Token]) -> bool {
    (1..=2).any(|length| {
        let (before, last) = tokens.split_at(tokens.len().saturating_sub(length));
        let is_labelled = matches!(before, [.., Word(word)] if is_label(word));
        last.iter().all(Token::is_word) && called_total(last).is_some() && !is_labelled
    })
}

/// Whether a line among the rolls plainly starts a new part: `Tuesday`, `New shooter`, `Kim:`.
pub(super) fn is_heading(line: &str) -> bool {
    let is_marked = line.ends_with(':') || HEADING_MARKS.iter().any(|mark| line.starts_with(mark));
    let has_sign = is_marked || tokens(&line.to_lowercase()).iter().any(suggests_heading);
    has_sign && is_only_words(line) && !is_dice_like_date(line)
}

fn suggests_heading(token: &Token) -> bool {
    match token {
        Word(word) => {
            let is_weekday = word.len() >= 3 && WEEKDAYS.iter().any(|day| day.starts_with(word));
            is_weekday || is_label(word) || HEADING_WORDS.contains(word)
        }
        Aside => true,
        _ => false,
    }
}
