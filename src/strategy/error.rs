//! What is wrong with a strategy, and where.

use std::fmt;

use crate::language::Span;

/// It prints as `name:line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StrategyError {
    pub(crate) span: Span,
    pub(crate) message: String,
    /// The strategy's name, unless the message is about the whole file and has it already.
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

impl std::error::Error for StrategyError {}
