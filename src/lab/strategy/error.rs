//! What is wrong with a strategy, and where.

use std::fmt;

use super::syntax::Location;

/// It prints as `name:line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StrategyError {
    /// From 1.
    pub(crate) line: usize,
    /// In characters, from 1.
    pub(crate) column: usize,
    pub(crate) message: String,
    /// The strategy's name, unless the message is about the whole file and has it already.
    name: Option<String>,
}

impl StrategyError {
    pub(super) fn at(name: &str, location: Location, message: String) -> Self {
        Self { line: location.line, column: location.column, message, name: Some(name.to_owned()) }
    }

    pub(super) fn of_file(line: usize, message: String) -> Self {
        Self { line, column: 1, message, name: None }
    }
}

impl fmt::Display for StrategyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "{name}:{}:{}: {}", self.line, self.column, self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for StrategyError {}
