//! Telling a paste from keys, where the terminal doesn't bracket it.

/// Marks that prose, code and tables have, and that a run of hotkeys doesn't.
const PROSE_MARKS: &str = ",.;'\"()[]{}#/\\|@&*_";

/// Whether characters that arrived together are text, rather than a few quick keys.
///
/// Held keys, two keys rolled together and runs such as `6 8 ` are keys. So is a command that
/// starts with `:`. A word, a list of numbers or punctuation makes it text.
pub(super) fn looks_pasted(text: &str) -> bool {
    let text = before_command(text);
    if text.chars().count() <= 2 || is_one_key_held(text) {
        return false;
    }
    let has_prose_mark = text.contains(|character| PROSE_MARKS.contains(character))
        && text.contains(char::is_alphanumeric);
    has_prose_mark || !text.is_ascii() || has_word(text) || has_numbers(text)
}

/// What follows a `:` goes to a command line, unless the colon is in a time or after a label.
fn before_command(text: &str) -> &str {
    match text.split_once(':') {
        Some(("", _)) => "",
        Some((before, after))
            if !after
                .starts_with(|character: char| character == ' ' || character.is_ascii_digit()) =>
        {
            before
        }
        _ => text,
    }
}

fn is_one_key_held(text: &str) -> bool {
    text.chars().all(|character| text.starts_with(character))
}

/// Three letters in a row, or two that stand alone, other than one letter repeated.
fn has_word(text: &str) -> bool {
    let mut runs = text.split(|character: char| !character.is_alphabetic());
    let mut tokens = text.split(|character: char| !character.is_alphanumeric());
    let is_word = |run: &str| run.chars().all(char::is_alphabetic) && !is_one_key_held(run);
    runs.any(|run| run.len() >= 3 && is_word(run)) || tokens.any(is_word)
}

/// A long number, a roll, a time, or a list of numbers.
fn has_numbers(text: &str) -> bool {
    let mut two_digit_numbers = 0;
    let mut digits_before_enter = 0;
    for line in text.split_inclusive('\n').filter(|line| !opens_amount(line)) {
        for number in
            line.split(|character| !is_digit(character)).filter(|number| !is_one_key_held(number))
        {
            if number.len() > 2 {
                return true;
            }
            two_digit_numbers += 1;
        }
        // A player bets on a spot before rolling, so keys seldom end in a digit and Enter.
        if line.strip_suffix('\n').is_some_and(|line| line.ends_with(is_digit)) {
            digits_before_enter += line.matches(is_digit).count();
        }
    }
    two_digit_numbers >= 2 || digits_before_enter >= 2 || has_joined_digits(text)
}

/// A letter or `$` right before a number may open a field for it, as in `a25`.
fn opens_amount(line: &str) -> bool {
    let opens = |byte: u8| byte.is_ascii_alphabetic() || byte == b'$';
    line.as_bytes().windows(2).any(|pair| opens(pair[0]) && pair[1].is_ascii_digit())
}

fn has_joined_digits(text: &str) -> bool {
    let mut threes = text.as_bytes().windows(3);
    threes.any(|three| matches!(three, [b'0'..=b'9', b'-' | b'+' | b':' | b'\t', b'0'..=b'9']))
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}
