//! Input that arrived together, which is a paste or a few quick keys.
//!
//! Not every terminal marks a paste, and among hotkeys a pasted word would bet or roll.

use std::collections::VecDeque;

use crossterm::event::Event;

use super::input::text_of;

/// Only this many keys are looked at to tell a paste, which keeps a long burst linear.
const LOOK_AHEAD: usize = 256;

/// Prose, code and tables have these marks, and a run of hotkeys doesn't.
const PROSE_MARKS: &str = ",.;'\"()[]{}#/\\|@&*_";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    /// A text field, or a button that leads to one. Words are typing ahead here.
    Form,
    /// A place where a stray letter or Enter would bet or roll. Words are a paste here.
    Hotkeys,
    /// An editor takes a run of text in one piece, since each edit costs as much as its whole text.
    Editor,
}

#[derive(Debug)]
pub(crate) struct Burst(pub(super) VecDeque<Event>);

impl Burst {
    pub(crate) fn new(events: Vec<Event>) -> Self {
        Self(events.into())
    }

    /// Takes the next key, click or paste. Act on it before asking again: it may move the focus.
    pub(crate) fn next(&mut self, focus: Focus) -> Option<Event> {
        let is_paste = match focus {
            Focus::Form => false,
            Focus::Hotkeys => looks_pasted(&self.leading_text(LOOK_AHEAD)),
            Focus::Editor => !self.leading_text(1).is_empty(),
        };
        if is_paste {
            let text = self.leading_text(self.0.len());
            self.0.drain(..text.chars().count());
            return Some(Event::Paste(text));
        }
        self.0.pop_front()
    }

    fn leading_text(&self, limit: usize) -> String {
        self.0.iter().take(limit).map_while(text_of).collect()
    }
}

/// Whether characters that arrived together are text, rather than a few quick keys.
///
/// Held keys, two keys rolled together and runs such as `6 8 ` are keys.
/// A word, a list of numbers or punctuation makes it text.
pub(super) fn looks_pasted(text: &str) -> bool {
    // What follows a `:` goes to a command line, where it is only text.
    let text = text.split(':').next().unwrap_or(text);
    if text.chars().count() <= 2 || is_one_key_held(text) {
        return false;
    }
    let has_prose_mark = text.contains(|character| PROSE_MARKS.contains(character))
        && text.contains(char::is_alphanumeric);
    has_prose_mark || !text.is_ascii() || has_word(text) || has_numbers(text)
}

fn is_one_key_held(text: &str) -> bool {
    text.chars().all(|character| text.starts_with(character))
}

/// A word is three letters in a row, or two that stand alone, but not one letter repeated.
fn has_word(text: &str) -> bool {
    let mut runs = text.split(|character: char| !character.is_alphabetic());
    let mut tokens = text.split(|character: char| !character.is_alphanumeric());
    let is_word = |run: &str| run.chars().all(char::is_alphabetic) && !is_one_key_held(run);
    runs.any(|run| run.len() >= 3 && is_word(run)) || tokens.any(is_word)
}

fn has_numbers(text: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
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
    let is_roll = |three: &[u8]| matches!(three, [b'0'..=b'9', b'-' | b'+' | b'\t', b'0'..=b'9']);
    two_digit_numbers >= 2 || digits_before_enter >= 2 || text.as_bytes().windows(3).any(is_roll)
}

/// A letter or `$` right before a number may open a field for it, as in `a25`.
fn opens_amount(line: &str) -> bool {
    let opens = |byte: u8| byte.is_ascii_alphabetic() || byte == b'$';
    line.as_bytes().windows(2).any(|pair| opens(pair[0]) && pair[1].is_ascii_digit())
}
