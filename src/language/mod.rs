//! The one language of the table's `:` line, hand files and strategies.
//!
//! `lexer` cuts a line into tokens. `parser` reads them into the tree of `syntax`, by the grammar in
//! `docs/language.md` and the words in `vocabulary`. `command` turns an action into what the engine
//! carries out. It may import `engine` and `text`.

mod command;
mod error;
mod lexer;
mod parser;
mod vocabulary;

pub(crate) mod syntax;

#[cfg(test)]
mod tests;

use std::str::FromStr;

pub(crate) use command::Context;
pub(crate) use error::{ParseError, Span};
pub(crate) use parser::{COUNTING_LINE, Dialect, MAX_LIST_LENGTH, counting, first_value, script};
pub(crate) use vocabulary::{completions, synonyms};

use crate::engine::{Bet, ParseBetError, Roll};
use parser::Parser;
use syntax::{Action, Step};

/// Reads one line of a hand file or of the table. Each step comes with its text.
pub(crate) fn steps(line: &str, dialect: Dialect) -> Result<Vec<(&str, Step<'_>)>, ParseError> {
    Parser::on_line(line, dialect).steps()
}

pub(crate) fn actions(line: &str) -> Result<Vec<Action>, ParseError> {
    Parser::on_line(line, Dialect::Table).sequence(Parser::action)
}

pub(crate) fn bet(text: &str) -> Result<Bet, ParseError> {
    Parser::on_line(text, Dialect::Table).lone_bet()
}

/// Reads two faces: `3-4`, `3 4` or `3,4`.
pub(crate) fn roll(text: &str) -> Result<Roll, ParseError> {
    let mut parser = Parser::on_line(text, Dialect::Hand);
    let roll = parser.roll()?;
    parser.finish()?;
    Ok(roll)
}

impl FromStr for Bet {
    type Err = ParseBetError;

    fn from_str(text: &str) -> Result<Self, ParseBetError> {
        bet(text).map_err(|error| ParseBetError(error.to_string()))
    }
}
