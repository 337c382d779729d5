//! The strategy language. A file is run from top to bottom before every roll.
//!
//! `read` turns its text into `syntax`, `compile` turns that into `code` for one table, and `run`
//! plays the code.

mod builtin;
mod code;
mod compile;
mod error;
mod formula;
mod imitate;
mod library;
mod memory;
mod notes;
mod number;
mod pilot;
mod program;
mod read;
mod run;
mod run_error;
mod stacking;
mod syntax;
mod wager;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Result, anyhow};

pub(crate) use builtin::{BUILT_IN, built_in, summary};
pub(crate) use error::StrategyError;
pub(crate) use imitate::imitation;
pub(crate) use library::{Library, NamedStrategy, Overwrite, SaveError, load, source};
pub(crate) use memory::Memory;
pub(crate) use notes::{LineRemark, Notes};
pub(crate) use pilot::{Pilot, Played};
pub(crate) use program::Program;
pub(crate) use run::{LastRoll, Prospect, Ranges, Skip, Skips, Slack, Turn, TurnMove, Untracked};
pub(crate) use run_error::RunError;

use crate::engine::BetSet;
use crate::files::Source;
use crate::words::quoted;
use syntax::{Location, Statement, Variable};

/// A way of betting, as read from its file.
#[derive(Clone, Debug)]
pub(crate) struct Strategy {
    pub(crate) name: String,
    statements: Arc<[Statement]>,
    variables: Vec<Variable>,
    /// Every bet that it can make.
    bets: BetSet,
    /// Each number that a counter is named on, as in `hits on 12`, which the table must have.
    counted_numbers: Vec<(Location, u8)>,
    /// Where `each` could mean two things.
    doubtful_lines: BTreeSet<usize>,
    /// The numbered lines that say something, without comments or indentation.
    lines: Arc<[(usize, String)]>,
}

impl Strategy {
    pub(crate) fn parse(source: &Source) -> Result<Self> {
        Ok(read::strategy(source)?)
    }

    /// Reads the text in an editor.
    pub(crate) fn from_text(name: &str, text: &str) -> Result<Self, StrategyError> {
        let source = Source::new(name, text).map_err(|error| {
            // It refuses only a line that is too long.
            StrategyError::of_file(longest_line(text), error.to_string())
        })?;
        read::strategy(&source)
    }

    /// What a line says, without its comment or indentation.
    pub(crate) fn line_text(&self, line: usize) -> &str {
        let index = self.lines.binary_search_by_key(&line, |&(number, _)| number);
        index.map_or("", |index| &self.lines[index].1)
    }

    /// The counters and lists that the file declares.
    pub(crate) fn counter_names(&self) -> Vec<&str> {
        self.variables[read::built_in_count()..].iter().map(|own| own.name.as_str()).collect()
    }

    /// The same strategy with another first value for a counter; `None` if it has no such counter.
    pub(crate) fn with_counter(&self, name: &str, value: &str) -> Result<Option<Self>> {
        let name = name.trim().to_lowercase();
        let Some(index) = self.counter_names().iter().position(|own| *own == name) else {
            return Ok(None);
        };
        let mut changed = self.clone();
        let shape = &mut changed.variables[read::built_in_count() + index].shape;
        *shape = read::first_value(shape, value).map_err(|fault| {
            anyhow!("{} can't start at {}: {fault}", quoted(&name), quoted(value))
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
