//! Strategies. A file is run from top to bottom before every roll.
//!
//! `language` parses its text, `check` holds the whole to its rules, `compile` turns it into `code`
//! for one table, and `run` plays the code.

mod builtin;
mod check;
mod code;
mod compile;
mod counts;
mod error;
mod fast;
mod formula;
mod from_bets;
mod library;
mod live;
mod memory;
mod notes;
mod number;
mod program;
mod run;
mod run_error;
mod scenario;
mod stacking;
mod wager;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use anyhow::{Result, anyhow};

pub(crate) use builtin::{BUILT_IN, built_in, summary};
pub(crate) use error::StrategyError;
pub(crate) use fast::OutcomeTable;
pub(crate) use from_bets::strategy_from_bets;
pub(crate) use library::{Library, NamedStrategy, SaveError, find, load, source};
pub(crate) use live::{LiveStrategy, Played};
pub(crate) use memory::Memory;
pub(crate) use notes::{LineRemark, Notes};
pub(crate) use program::Program;
pub(crate) use run::{
    CanBetAgain, CashRange, LastRoll, Ranges, Skip, Skips, Turn, TurnMove, Untracked,
};
pub(crate) use run_error::RunError;
pub(crate) use scenario::{Length, ROLLS_AN_HOUR, Scenario, Settings};

use crate::engine::{BetSet, Point};
use crate::files::Source;
use crate::language::syntax::{Count, Statement, Variable};
use crate::language::{self, ParseError, Span};
use crate::text::{printable, quoted};

/// A way of betting, as read from its file.
#[derive(Clone, Debug)]
pub(crate) struct Strategy {
    pub(crate) name: String,
    statements: Arc<[Statement]>,
    variables: Vec<Variable>,
    /// Every bet that it can make.
    bets: BetSet,
    /// Each number that a counter is named on, as in `hits on 12`, which the table must have.
    counted_numbers: Vec<(Span, Point)>,
    /// The numbered lines that say something, without comments or indentation.
    lines: Arc<[(usize, String)]>,
}

impl Strategy {
    pub(crate) fn parse(source: &Source) -> Result<Self> {
        Ok(Self::read(source)?)
    }

    fn read(source: &Source) -> Result<Self, StrategyError> {
        let name = printable(source.name());
        let located = |error: ParseError| StrategyError::at(&name, error.span, error.to_string());
        let mut script = language::script(source.lines()).map_err(located)?;
        let findings = check::check(&mut script).map_err(located)?;
        if findings.bets.is_empty() {
            let message =
                format!("{name} is empty of bets; a strategy needs a line such as `keep pass 1u`");
            return Err(StrategyError::of_file(1, message));
        }
        counts::add_counting(&mut script);
        Ok(Self {
            name,
            statements: script.statements.into(),
            variables: script.variables,
            bets: findings.bets,
            counted_numbers: findings.counted_numbers,
            lines: source.lines().map(|(number, line)| (number, line.trim().to_owned())).collect(),
        })
    }

    /// Reads the text in an editor.
    pub(crate) fn from_text(name: &str, text: &str) -> Result<Self, StrategyError> {
        let source = Source::new(name, text).map_err(|error| {
            // It refuses only a line that is too long.
            StrategyError::of_file(longest_line(text), error.to_string())
        })?;
        Self::read(&source)
    }

    /// What a line says, without its comment or indentation.
    pub(crate) fn line_text(&self, line: usize) -> &str {
        let index = self.lines.binary_search_by_key(&line, |&(number, _)| number);
        index.map_or("", |index| &self.lines[index].1)
    }

    /// The counters and lists that the file declares.
    pub(crate) fn counter_names(&self) -> Vec<&str> {
        self.variables[Count::NUMBER..].iter().map(|own| own.name.as_str()).collect()
    }

    /// The same strategy with another first value for a counter; `None` if it has no such counter.
    pub(crate) fn with_counter(&self, name: &str, value: &str) -> Result<Option<Self>> {
        let name = name.trim().to_lowercase();
        let Some(index) = self.counter_names().iter().position(|own| *own == name) else {
            return Ok(None);
        };
        let mut changed = self.clone();
        let shape = &mut changed.variables[Count::NUMBER + index].shape;
        *shape = language::first_value(shape, value).map_err(|error| {
            anyhow!("{} can't start at {}: {error}", quoted(&name), quoted(value))
        })?;
        Ok(Some(changed))
    }
}

/// Its number, from 1.
fn longest_line(text: &str) -> usize {
    let numbered_lines = (1..).zip(text.lines());
    let longest = numbered_lines.max_by_key(|(_, line)| line.chars().count());
    longest.map_or(1, |(number, _)| number)
}
