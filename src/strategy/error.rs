//! What can go wrong with a strategy, before it runs and while it does.

use std::fmt;

use thiserror::Error;

use crate::language::Span;

/// It prints as `name:line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) struct StrategyError {
    pub(crate) span: Span,
    pub(crate) message: String,
    /// A message about the whole file has the strategy's name in it already.
    name: Option<String>,
}

impl StrategyError {
    pub(super) fn at(name: &str, span: Span, message: String) -> Self {
        Self { span, message, name: Some(name.to_owned()) }
    }

    pub(super) fn of_file(line: usize, message: String) -> Self {
        Self { span: Span { line, column: 1, width: 0 }, message, name: None }
    }
}

impl fmt::Display for StrategyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Span { line, column, .. } = self.span;
        match &self.name {
            Some(name) => write!(f, "{name}:{line}:{column}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

/// A line could not be carried out. The message gives the cause and its cure.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}:{line}: {message}", crate::text::printable(name))]
pub(crate) struct RunError {
    pub(super) name: String,
    pub(crate) line: usize,
    pub(crate) message: String,
}
