//! One line of a list, or one cell: an optional label, the rolls, and an optional note.

use super::error::Cause;

/// A number after one of these belongs to a label, as in `Shooter 2`.
const LABEL_WORDS: &str =
    "shooter player hand session game round table seat day night week trip page point";
pub(super) const MONTHS: &str = "january february march april may june july august september october \
    november december jan feb mar apr jun jul aug sep sept oct nov dec";
/// These may stand before a roll, as in `You rolled 3 and 4`.
const ROLL_WORDS: &str = "roll rolls rolled threw throw dice";
/// A number before one of these is no roll, as in `6 8 7 (3 rolls)`.
const COUNT_WORDS: &str = "rolls throws points";
/// These may stand among rolls, as in `hard 8` and `7 out`.
const FILLER_WORDS: &str = "a an and hard easy h e out total sum";
/// These name a roll, so a line that has one is no mere heading.
const CALL_WORDS: &str = "yo eyes aces boxcars midnight deuce two three four five six seven \
    eight nine ten eleven twelve";

/// The digits of a whole number.
#[derive(Clone, Copy)]
pub(super) struct Number<'a>(pub(super) &'a str);

impl<'a> Number<'a> {
    /// Programs write a die as `3`, `3.0`, `3,0` or `3.00E+00`.
    pub(super) fn parse(text: &'a str) -> Option<Self> {
        let length = text.bytes().take_while(u8::is_ascii_digit).count();
        if length == text.len() {
            return (length > 0).then_some(Self(text));
        }
        let (digits, rest) = text.split_at(length);
        let after_zeros = rest.strip_prefix(['.', ',']).unwrap_or(rest).trim_start_matches('0');
        let is_whole = matches!(after_zeros, "" | "e+00" | "E+00");
        (is_whole && !digits.is_empty()).then_some(Self(digits))
    }

    pub(super) fn value(self) -> u32 {
        self.0.parse().unwrap_or(u32::MAX)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Item<'a> {
    /// Two numbers that are written as a pair, such as `3-4`.
    Dice(Number<'a>, Number<'a>),
    Number(Number<'a>),
}

#[derive(Default)]
pub(super) struct Line<'a> {
    pub(super) items: Vec<Item<'a>>,
    /// How many words stand before the rolls with no colon or word such as `rolled` to end them.
    pub(super) loose_words: usize,
    pub(super) has_call: bool,
}

impl<'a> Line<'a> {
    /// The text must be plain, and without its comment.
    pub(super) fn parse(text: &'a str) -> Result<Self, Cause> {
        if is_spreadsheet_error(text) {
            return Err(Cause::ErrorCell);
        }
        if is_roll_turned_into_date(text) {
            return Err(Cause::TurnedIntoDate);
        }
        let mut line = Self::default();
        let mut numbers: Vec<(&str, Number)> = Vec::new();
        let mut previous = "";
        let mut in_note = false;
        let mut tokens = tokens(without_label(text)).peekable();
        while let Some((gap, token)) = tokens.next() {
            let is_joined = tokens.peek().is_some_and(|(gap, _)| joins_dice(gap));
            if token.starts_with(char::is_alphabetic) {
                line.has_call |= is_one_of(token, CALL_WORDS) && !is_one_of(previous, LABEL_WORDS);
                let is_filler = is_one_of(token, FILLER_WORDS);
                if let Some((lead, _)) = numbers.last().filter(|_| !in_note && !is_filler) {
                    let is_count = is_one_of(token, COUNT_WORDS) && gap == " " && *lead != "-";
                    if is_count {
                        numbers.pop();
                    } else if lead.ends_with('(') && gap == " " {
                        return Err(Cause::StrayWords);
                    }
                    in_note = true;
                } else if numbers.is_empty() && is_one_of(token, ROLL_WORDS) {
                    line.loose_words = 0;
                } else if numbers.is_empty() && !is_filler {
                    line.loose_words += 1;
                }
                if gap == "-" && Number::parse(previous).is_some() && token.len() == 1 {
                    return Err(Cause::NoRoll);
                }
            } else if is_date_or_time(token) || is_label_number(previous, gap, is_joined) {
                line.loose_words = 0;
            } else if in_note {
                let is_amount = gap.ends_with('$') || Number::parse(previous).is_some();
                if is_joined || !is_amount {
                    return Err(Cause::StrayWords);
                }
            } else {
                let gap = if previous.eq_ignore_ascii_case("and") { "&" } else { gap };
                if numbers.is_empty() && gap.ends_with('-') || gap.ends_with('$') {
                    return Err(Cause::StrayNumber);
                }
                numbers.push((gap, Number::parse(token).ok_or(Cause::StrayNumber)?));
            }
            previous = token;
        }
        line.items = paired(&numbers);
        Ok(line)
    }
}

/// Gives each word, number, date and time, with the spaces and marks before it.
fn tokens(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let start = text.find(|letter: char| letter.is_alphabetic() || letter.is_ascii_digit())?;
        let (gap, rest) = text.split_at(start);
        let token;
        (token, text) = rest.split_at(token_length(rest));
        Some((gap, token))
    })
}

fn token_length(text: &str) -> usize {
    let digits = length_of(text, |letter| letter.is_ascii_digit());
    if digits == 0 {
        return length_of(text, |letter| letter.is_alphabetic() || letter == '\'');
    }
    // The longest date or time is shorter than this, so a long chain is not scanned over and over.
    let start = text.get(..40).unwrap_or(text);
    let stamp = length_of(start, |letter| letter.is_ascii_digit() || "-/.:TZ".contains(letter));
    let hours = length_of(start, |letter| letter.is_ascii_digit() || "- ".contains(letter));
    let after_hours = &text[hours..][..length_of(&text[hours..], char::is_alphabetic)];
    let decimal = length_of(start, |letter| letter.is_ascii_digit() || ".eE+".contains(letter));
    if is_date_or_time(&text[..stamp]) {
        stamp
    } else if is_one_of(after_hours, "am pm") {
        hours + after_hours.len()
    } else if [".0", "e+", "E+"].iter().any(|mark| text[digits..].starts_with(mark)) {
        decimal.max(digits)
    } else {
        digits
    }
}

fn length_of(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|letter| !belongs(letter)).unwrap_or(text.len())
}

/// It knows `19:10`, `2-3 pm`, `3/4/26` or `2026-03-04`.
fn is_date_or_time(token: &str) -> bool {
    let mut lengths = token.split(['-', '/', '.']).map(str::len);
    let is_date = match [(); 4].map(|()| lengths.next()) {
        [Some(4), Some(1..=2), Some(1..), _] | [Some(1..=2), Some(1..=2), Some(4), None] => true,
        [Some(1..=2), Some(1..=2), Some(2), None] => !token.contains('-'),
        _ => false,
    };
    is_date || token.ends_with(['m', 'M']) || token.split(':').nth(1).is_some_and(|m| m.len() > 1)
}

fn is_label_number(previous: &str, gap: &str, is_joined: bool) -> bool {
    matches!(gap, " " | " #") && !is_joined && is_one_of(previous, LABEL_WORDS)
}

/// Gives what follows `Kim:`, `Roll 12:`, `12.`, `12)` or `#12`.
fn without_label(text: &str) -> &str {
    if let Some((label, rest)) = text.split_once(": ") {
        let is_note = tokens(label).any(|(gap, token)| gap == "-" && token.len() == 1);
        let is_setting = is_one_of(label, "table seat session date");
        if !is_note {
            return if is_setting { "" } else { rest };
        }
    }
    let (first, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    let number = first.strip_prefix('#').or(first.strip_suffix(['.', ')']));
    if number.and_then(Number::parse).is_some() && !rest.is_empty() { rest } else { text }
}

fn joins_dice(gap: &str) -> bool {
    matches!(gap.trim(), "-" | "+" | "/" | ":" | "&")
}

/// Two numbers are a pair if a mark joins just the two, as in `3-4` but not `6-8-7`, or if the
/// whole line comes in twos, as in `3,4 5,2`.
fn paired<'a>(numbers: &[(&str, Number<'a>)]) -> Vec<Item<'a>> {
    let gap = |index: usize| numbers.get(index).map_or("", |(gap, _)| gap);
    let comes_in_twos = numbers.len() >= 4
        && numbers.len().is_multiple_of(2)
        && numbers.iter().all(|(_, number)| number.value() <= 6)
        && (1..numbers.len()).all(|index| (gap(index) == gap(1)) == (index % 2 == 1));
    let is_joined = |index: usize| index > 0 && joins_dice(gap(index));
    let mut items = Vec::new();
    let mut index = 0;
    while let Some(&(_, number)) = numbers.get(index) {
        let is_in_brackets = gap(index).ends_with(['(', '[']) && number.value() <= 6;
        let is_pair = is_joined(index + 1) && !is_joined(index) && !is_joined(index + 2)
            || is_in_brackets && gap(index + 2).starts_with([')', ']']);
        if comes_in_twos || is_pair {
            items.push(Item::Dice(number, numbers[index + 1].1));
            index += 2;
        } else {
            items.push(Item::Number(number));
            index += 1;
        }
    }
    items
}

/// The `#` of `#N/A`, `#VALUE!`, `#WERT!` and their like starts no comment.
pub(super) fn is_spreadsheet_error(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('#') else {
        return false;
    };
    let name = rest.split([',', ';', '\t', '|', ' ']).next().unwrap_or(rest);
    let is_capitals = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
    is_capitals && (name.contains(['!', '?', '/']) || matches!(name, "NV" | "NB"))
}

/// A spreadsheet makes `4-Mar` or `Mar-04` of `3-4`.
fn is_roll_turned_into_date(text: &str) -> bool {
    let is_face = |part: &str| matches!(part.trim().parse(), Ok(1..=6_u8));
    let is_date = |day, month: &str| is_face(day) && is_one_of(month.trim(), MONTHS);
    text.split_once(['-', '/', '.']).is_some_and(|(a, b)| is_date(a, b) || is_date(b, a))
}

/// The day and month of a date that stands alone could be two dice.
pub(super) fn is_date_like_dice(text: &str) -> bool {
    let parts: Result<Vec<u32>, _> = text.split(['-', '/', '.']).map(str::parse).collect();
    matches!(parts.as_deref(), Ok([1..=6, 1..=6, 13..=9999] | [1000..=9999, 1..=6, 1..=6]))
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

pub(super) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_digit())
}

pub(super) fn is_one_of(word: &str, words: &str) -> bool {
    words.split(' ').any(|other| other.eq_ignore_ascii_case(word))
}

/// A `#` starts a comment, unless it numbers something, as in `Seat #1`.
pub(super) fn without_comment(text: &str) -> &str {
    let is_comment = |&(at, _): &(usize, &str)| {
        let follows_word = text[..at].trim_end().ends_with(char::is_alphabetic);
        let is_number = starts_with_digit(&text[at + 1..]);
        !(is_number && (at == 0 || follows_word) || is_spreadsheet_error(&text[at..]))
    };
    let end = text.match_indices('#').find(is_comment).map_or(text.len(), |(at, _)| at);
    text[..end].trim()
}

/// A `#` before a number numbers the row if several rows have one, and none has a bare number.
pub(super) fn is_numbered_with_hashes(text: &str) -> bool {
    let lines = || text.lines().map(str::trim_start);
    let is_numbered = |line: &str| line.strip_prefix('#').is_some_and(starts_with_digit);
    !lines().any(starts_with_digit) && lines().filter(|line| is_numbered(line)).nth(1).is_some()
}
