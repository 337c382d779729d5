//! What can go wrong with a strategy, before it runs and while it does.

use thiserror::Error;

use crate::language::Span;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{place}{message}")]
pub(crate) struct StrategyError {
    pub(crate) span: Span,
    pub(crate) message: String,
    place: String,
}

impl StrategyError {
    pub(super) fn at(name: &str, span: Span, message: String) -> Self {
        Self { span, message, place: format!("{name}:{}:{}: ", span.line, span.column) }
    }

    /// A message about the whole file has the strategy's name in it already.
    pub(super) fn of_file(line: usize, message: String) -> Self {
        Self { span: Span { line, column: 1, width: 0 }, message, place: String::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}:{line}: {message}", crate::text::printable(name))]
pub(crate) struct RunError {
    pub(super) name: String,
    pub(crate) line: usize,
    pub(crate) message: String,
}
