//! A strategy as it is read from its file, before it meets any table.

use std::sync::{Arc, LazyLock};

use anyhow::{Result, anyhow};

use super::check::{self, Findings};
use super::error::StrategyError;
use crate::files::Source;
use crate::language::syntax::{Count, Statement, Variable};
use crate::language::{self, ParseError};
use crate::text::{printable, quoted};

/// These built-in counts run before the file. What no bet depends on is dropped, as from any file.
const COUNTING: &str = "\
    if roll > 0: set rolls = rolls + 1; set shooter_rolls = shooter_rolls + 1
    if point made: set points_made = points_made + 1
    if point made or point is on and not point set: set hits on roll = hits on roll + 1
    set shooter_profit = shooter_profit + last net
    if profit > peak_profit: set peak_profit = profit
    if seven-out
        set shooters = shooters + 1
        set last_shooter_profit = shooter_profit
        reset shooter_rolls; reset points_made; reset hits; reset shooter_profit
    end";

static COUNTING_STATEMENTS: LazyLock<Vec<Statement>> = LazyLock::new(|| {
    language::counting(COUNTING).expect("the built-in counts are well written").statements
});

#[derive(Clone, Debug)]
pub(crate) struct Strategy {
    pub(crate) name: String,
    pub(super) statements: Arc<[Statement]>,
    pub(super) variables: Vec<Variable>,
    pub(super) findings: Findings,
    /// Remarks quote these numbered lines, which have no comments or indentation.
    lines: Arc<[(usize, String)]>,
}

impl Strategy {
    pub(crate) fn parse(source: &Source) -> Result<Self, StrategyError> {
        let name = printable(source.name());
        let located = |error: ParseError| StrategyError::at(&name, error.span, error.to_string());
        let mut script = language::script(source.lines()).map_err(located)?;
        let findings = check::check(&mut script).map_err(located)?;
        if findings.bets.is_empty() {
            let message =
                format!("{name} is empty of bets; a strategy needs a line such as `keep pass 1u`");
            return Err(StrategyError::of_file(1, message));
        }
        if script.variables[..Count::NUMBER].iter().any(|count| count.is_used) {
            script.statements.splice(0..0, COUNTING_STATEMENTS.iter().cloned());
        }
        Ok(Self {
            name,
            statements: script.statements.into(),
            variables: script.variables,
            findings,
            lines: source.lines().map(|(number, line)| (number, line.trim().to_owned())).collect(),
        })
    }

    pub(crate) fn from_text(name: &str, text: &str) -> Result<Self, StrategyError> {
        let source = Source::new(name, text).map_err(|error| {
            // It refuses only a line that is too long.
            let longest = (1..).zip(text.lines()).max_by_key(|(_, line)| line.chars().count());
            StrategyError::of_file(longest.map_or(1, |(number, _)| number), error.to_string())
        })?;
        Self::parse(&source)
    }

    pub(crate) fn line_text(&self, line: usize) -> &str {
        let index = self.lines.binary_search_by_key(&line, |&(number, _)| number);
        index.map_or("", |index| &self.lines[index].1)
    }

    pub(crate) fn counter_names(&self) -> Vec<&str> {
        self.variables[Count::NUMBER..].iter().map(|own| own.name.as_str()).collect()
    }

    /// Gives a counter another first value, or returns `None` if there is no such counter.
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
