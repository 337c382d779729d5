//! Cuts a line into numbers, words and marks, setting aside the numbers that can't be rolls.

/// A number after one of these names a place or a limit, with or without a colon: `Table: 3`.
const PLACES: [&str; 14] = [
    "table", "session", "seat", "day", "night", "week", "trip", "page", "part", "minimum", "min",
    "bankroll", "players", "count",
];
/// A number after one of these counts turns, unless a colon parts them: `Shooter 2`.
const TURNS: [&str; 6] = ["shooter", "hand", "game", "turn", "round", "player"];

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece<'a> {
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

impl Piece<'_> {
    pub(super) fn has_digits(&self) -> bool {
        matches!(self, Self::Number(..) | Self::Pair(..) | Self::Signed | Self::Fraction)
    }
}

pub(super) fn is_month(word: &str) -> bool {
    word.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(word))
}

/// Whether a number after this word is its own, and no roll.
pub(super) fn is_label(word: &str) -> bool {
    PLACES.contains(&word) || TURNS.contains(&word) || is_month(word)
}

/// The line must be in small letters.
pub(super) fn cut(line: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut gap_start = 0;
    let mut at = 0;
    while let Some(c) = line[at..].chars().next() {
        let rest = &line[at..];
        let digit_follows = rest[c.len_utf8()..].starts_with(|c: char| c.is_ascii_digit());
        let starts_word = at == 0 || line[..at].ends_with([' ', '\t', ',', ';', '(', '[']);
        if c.is_ascii_digit() {
            let length = figures_length(rest);
            push_figures(&mut pieces, &rest[..length], &line[gap_start..at]);
            at += length;
            gap_start = at;
        } else if c.is_alphabetic() {
            if let Some(length) = die_label_length(rest) {
                pieces.push(Piece::Word("die"));
                at += length;
                gap_start = at;
            } else {
                let word = run(rest, |c| c.is_alphabetic());
                pieces.push(Piece::Word(word));
                at += word.len();
            }
        } else if "$€£#".contains(c) && digit_follows {
            at += c.len_utf8();
            at += if c == '#' { digits(&line[at..]).len() } else { amount_length(&line[at..]) };
            pieces.push(Piece::Aside);
        } else if "+-".contains(c) && digit_follows && starts_word {
            at += 1 + amount_length(&rest[1..]);
            pieces.push(Piece::Signed);
        } else {
            if !c.is_whitespace() {
                pieces.push(Piece::Mark(c));
            }
            at += c.len_utf8();
        }
    }
    set_labelled_numbers_aside(&mut pieces);
    pieces
}

fn run(text: &str, test: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !test(c)).unwrap_or(text.len())]
}

fn digits(text: &str) -> &str {
    run(text, |c| c.is_ascii_digit())
}

/// The length of `1,000.50`.
fn amount_length(text: &str) -> usize {
    let mut length = digits(text).len();
    loop {
        let rest = &text[length..];
        let more = rest.get(1..).map_or(0, |after| digits(after).len());
        match (rest.chars().next(), more) {
            (Some(','), 3) | (Some('.'), 1..) => length += 1 + more,
            _ => return length,
        }
    }
}

/// The length of numbers joined without a space, as in `3-4`, `10:15` or `2026-03-04`.
fn figures_length(text: &str) -> usize {
    let mut length = digits(text).len();
    loop {
        let rest = &text[length..];
        let more = rest.get(1..).map_or(0, |after| digits(after).len());
        match (rest.chars().next(), more) {
            (Some('-' | '+' | '/' | '.'), 1..) | (Some(':'), 2) => length += 1 + more,
            // `3:4` is two dice, but the 3 of `3:4-1` is the roll's number.
            (Some(':'), 1) if !rest[2..].starts_with(['-', '+', '/', ',']) => length += 2,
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

fn push_figures<'a>(pieces: &mut Vec<Piece<'a>>, figures: &'a str, gap: &'a str) {
    let parts: Vec<_> = figures.split(|c: char| !c.is_ascii_digit()).collect();
    let joins: Vec<_> = figures.matches(|c: char| !c.is_ascii_digit()).collect();
    let value = |part: &str| part.parse().unwrap_or(u32::MAX);
    let is_date = match parts[..] {
        [first, _, last] => {
            let has_short_year = joins[0] != "-" && value(last) > 12;
            first.len() == 4 || last.len() == 4 || has_short_year
        }
        _ => false,
    };
    match (&parts[..], &joins[..]) {
        _ if is_date || joins.contains(&":") && parts[1].len() == 2 => pieces.push(Piece::Aside),
        ([whole, zeros], ["."]) if value(zeros) == 0 => {
            pieces.push(Piece::Number(value(whole), gap));
        }
        _ if joins.contains(&".") => pieces.push(Piece::Fraction),
        ([first, second], [join]) => {
            let join = join.chars().next().unwrap_or('-');
            pieces.push(Piece::Pair(value(first), value(second), join));
        }
        _ => {
            let gaps = [gap].into_iter().chain(joins);
            pieces
                .extend(parts.iter().zip(gaps).map(|(part, gap)| Piece::Number(value(part), gap)));
        }
    }
}

fn set_labelled_numbers_aside(pieces: &mut [Piece]) {
    use Piece::{Mark, Number, Word};
    let ends_in_number = matches!(pieces.last(), Some(Number(..)));
    for at in 0..pieces.len() {
        let (before, [Number(..), after @ ..]) = pieces.split_at(at) else {
            continue;
        };
        // In `Shooter 6 8 7`, the 6 is a roll like the others.
        let starts_list =
            ends_in_number && matches!(after, [Number(..), ..] | [Mark(','), Number(..), ..]);
        let is_labelled = match (before, after) {
            (_, [Word("st" | "nd" | "rd" | "th" | "am" | "pm"), ..]) => true,
            ([.., Word(word)], _) if is_label(word) => !starts_list || is_month(word),
            ([.., Word(word), Mark(':' | '=' | ',' | ';')], _) if PLACES.contains(word) => {
                !after.iter().any(Piece::has_digits)
            }
            ([] | [.., Word(_)] | [.., Word(_), Mark(',')], [Word(word), ..]) => is_month(word),
            _ => false,
        };
        if is_labelled {
            pieces[at] = Piece::Aside;
        }
    }
}
