//! A place in one line of text, and forgiving ways to read on from it.

use super::starts_command;
use crate::engine::{Money, ParseMoneyError};
use crate::words::{quoted, uncapitalised};

/// Why a line can't be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Fault {
    /// In characters, from 1.
    pub(crate) column: usize,
    pub(crate) message: String,
}

impl Fault {
    /// Whether it refuses text that could mean two things.
    pub(crate) fn has_two_readings(&self) -> bool {
        self.message.starts_with(TWO_READINGS)
    }
}

const TWO_READINGS: &str = "this could be";

/// A place in a line. It always rests on something other than a space.
///
/// A reader that may have to back out works on a copy, and stores that back if all goes well.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor<'a> {
    line: &'a str,
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(line: &'a str) -> Self {
        let line = line.trim_end();
        Self { line, rest: line.trim_start() }
    }

    /// A cursor on each part of a line between semicolons that says something.
    pub(super) fn between_semicolons(line: &'a str) -> impl Iterator<Item = Self> {
        let mut start = 0;
        line.split(';').filter_map(move |part| {
            let end = start + part.trim_end().len();
            start += part.len() + 1;
            let cursor = Self { line: &line[..end], rest: part.trim() };
            (!cursor.at_end()).then_some(cursor)
        })
    }

    pub(crate) fn rest(&self) -> &'a str {
        self.rest
    }

    pub(crate) fn at_end(&self) -> bool {
        self.rest.is_empty()
    }

    pub(crate) fn advance(&mut self, bytes: usize) {
        self.rest = self.rest[bytes..].trim_start();
    }

    /// Passes a phrase, whatever its case and however its words are joined.
    /// A space in the phrase matches any run of spaces, hyphens and underscores, or none.
    pub(crate) fn eat(&mut self, phrase: &str) -> bool {
        let mut rest = self.rest;
        for wanted in phrase.chars() {
            if wanted == ' ' {
                rest = rest.trim_start_matches([' ', '\t', '-', '_']);
                continue;
            }
            // An apostrophe is passed over, so `dont` matches `don't`.
            let mut chars = rest.strip_prefix(['\'', '’', '`']).unwrap_or(rest).chars();
            if !chars.next().is_some_and(|c| c.eq_ignore_ascii_case(&wanted)) {
                return false;
            }
            rest = chars.as_str();
        }
        let is_letter = |c: char| c.is_alphabetic() || c == '_';
        let ends_within_word = phrase.ends_with(is_letter) && rest.starts_with(is_letter);
        let ends_within_number =
            phrase.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric);
        if ends_within_word || ends_within_number {
            return false;
        }
        self.rest = rest.trim_start();
        true
    }

    pub(crate) fn eat_any(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.eat(phrase))
    }

    /// A copy to look ahead with, which leaves this one where it is.
    pub(crate) fn fork(&self) -> Self {
        *self
    }

    pub(crate) fn is_at(&self, phrase: &str) -> bool {
        self.fork().eat(phrase)
    }

    pub(crate) fn is_at_any(&self, phrases: &[&str]) -> bool {
        self.fork().eat_any(phrases)
    }

    pub(crate) fn is_at_digit(&self) -> bool {
        self.rest.starts_with(|c: char| c.is_ascii_digit())
    }

    pub(crate) fn is_at_letter(&self) -> bool {
        self.rest.starts_with(char::is_alphabetic)
    }

    /// Passes the phrase that reaches furthest, and gives its meaning.
    pub(crate) fn eat_longest<T: Copy>(&mut self, choices: &[(&[&str], T)]) -> Option<T> {
        let start = *self;
        let mut found = None;
        for &(phrases, meaning) in choices {
            for phrase in phrases {
                let mut after = start;
                if after.eat(phrase) && after.rest.len() < self.rest.len() {
                    *self = after;
                    found = Some(meaning);
                }
            }
        }
        found
    }

    /// The run of characters from here that pass a test.
    pub(crate) fn peek_while(&self, test: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !test(c)).unwrap_or(self.rest.len());
        &self.rest[..end]
    }

    pub(crate) fn digits(&self) -> &'a str {
        self.peek_while(|c| c.is_ascii_digit())
    }

    /// The text from here to a later place in the same line.
    pub(crate) fn text_up_to(&self, later: &Self) -> &'a str {
        self.rest[..self.rest.len() - later.rest.len()].trim_end()
    }

    /// A cursor here for which the line ends at a later place.
    pub(super) fn up_to(&self, later: &Self) -> Self {
        let start = self.line.len() - self.rest.len();
        let rest = self.text_up_to(later);
        Self { line: &self.line[..start + rest.len()], rest }
    }

    /// The next word, for an error to repeat.
    pub(crate) fn word(&self) -> &'a str {
        match self.peek_while(|c| c.is_alphabetic() || "-_'&".contains(c)) {
            "" => self.peek_while(|c| !c.is_whitespace()),
            word => word,
        }
    }

    /// Reads text that stands here as money.
    pub(crate) fn amount(&self, text: &str) -> Result<Money, Fault> {
        text.parse().map_err(|error: ParseMoneyError| {
            self.fault(format!("{}: {}", quoted(text), uncapitalised(&error.to_string())))
        })
    }

    /// Fails unless the whole line has been read.
    pub(crate) fn finish(&self) -> Result<(), Fault> {
        if self.at_end() { Ok(()) } else { Err(self.left_over()) }
    }

    pub(super) fn left_over(&self) -> Fault {
        if let Some(advice) = self.table_talk_advice() {
            return advice;
        }
        let is_another = self.is_at_comma() || self.is_at("and") || starts_command(*self);
        let hint = if is_another { "; put `;` between commands" } else { "" };
        self.fault(format!("{} is left over{hint}", quoted(self.rest)))
    }

    pub(crate) fn fault(&self, message: impl Into<String>) -> Fault {
        Fault { column: self.column(), message: message.into() }
    }

    /// The fault for text that could mean either of two things.
    pub(crate) fn two_readings(&self, first: &str, second: &str) -> Fault {
        self.fault(format!("{TWO_READINGS} {first} or {second}; say which"))
    }

    pub(crate) fn column(&self) -> usize {
        self.line[..self.line.len() - self.rest.len()].chars().count() + 1
    }
}
