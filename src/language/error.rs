//! Why a line can't be read.

use std::fmt;

/// A stretch of one line. Lines and columns count from 1, in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) width: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}; {cure}")]
pub(crate) struct ParseError {
    pub(crate) span: Span,
    pub(crate) problem: String,
    pub(crate) cure: String,
}

impl Span {
    pub(crate) fn error(self, problem: impl fmt::Display, cure: impl fmt::Display) -> ParseError {
        ParseError { span: self, problem: problem.to_string(), cure: cure.to_string() }
    }

    pub(crate) fn two_readings(self, first: &str, second: &str) -> ParseError {
        self.error(format!("this could be {first} or {second}"), "say which")
    }
}
