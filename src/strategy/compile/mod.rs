//! Turns a strategy's statements into a program for one table, unit and bankroll.
//!
//! The file is compiled once for each situation, and then `liveness` drops what no bet depends on.

mod actions;
mod compiler;
mod expressions;
mod liveness;
mod statements;

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;

use super::check::flattened;
use super::code::{Cell, CellUse};
use super::definition::Strategy;
use super::error::StrategyError;
use super::fast::Offers;
use super::fraction::Fraction;
use super::memory::Memory;
use super::program::Program;
use super::scenario::Scenario;
use crate::language::COUNTING_LINE;
use crate::language::syntax::{Shape, StatementKind, Variable};
use expressions::first_value;

impl Strategy {
    /// The counters are as few and as small as will make the same bets.
    /// It fails, with a [`StrategyError`], if it needs a bet that the table doesn't offer.
    pub(crate) fn compile(&self, scenario: &Scenario) -> Result<Program> {
        Ok(self.program(scenario, CellUse::Unused)?)
    }

    /// It makes the same bets, but keeps every counter as the file has it, for showing.
    pub(crate) fn compile_whole(&self, scenario: &Scenario) -> Result<Program, StrategyError> {
        self.program(scenario, CellUse::Exact)
    }

    pub(crate) fn check(&self, scenario: &Scenario) -> Result<(), StrategyError> {
        self.compile_whole(scenario).map(drop)
    }

    fn program(&self, scenario: &Scenario, least_use: CellUse) -> Result<Program, StrategyError> {
        self.check_counted_numbers(scenario)?;
        let (first_memory, cells_of) = allocate(&self.variables, scenario);
        let mut code = statements::routines(self, scenario, &cells_of)?;
        code.cell_uses = vec![least_use; first_memory.cells.len()];
        let dead_lines = liveness::remove_dead_code(&mut code);
        let mut actions = flattened(&self.statements);
        actions.retain(|it| !matches!(it.kind, StatementKind::If(_) | StatementKind::For(..)));
        let mut watched_lines: BTreeSet<_> = actions.iter().map(|it| it.span.line).collect();
        watched_lines.remove(&COUNTING_LINE);
        Ok(Program {
            strategy: self.clone(),
            code: code.into(),
            offers: Offers::new(&scenario.rules, self.findings.bets).into(),
            cells_of,
            numbers: scenario.rules.points(),
            first_memory,
            watched_lines: watched_lines.difference(&dead_lines).copied().collect(),
        })
    }

    fn check_counted_numbers(&self, scenario: &Scenario) -> Result<(), StrategyError> {
        for &(span, total) in &self.findings.counted_numbers {
            if !scenario.rules.points().contains(&total) {
                let cure = format!("count it with `if roll is {total}`");
                let message = format!("{total} is not a number on this table's layout; {cure}");
                return Err(StrategyError::at(&self.name, span, message));
            }
        }
        Ok(())
    }
}

/// Gives the memory that a trial starts with, and the cells of each variable in it.
fn allocate(variables: &[Variable], scenario: &Scenario) -> (Memory, Vec<Range<Cell>>) {
    let mut memory = Memory::default();
    let mut cells_of = vec![0..0; variables.len()];
    for (variable, cells) in variables.iter().zip(&mut cells_of) {
        if let Shape::List(items) = &variable.shape {
            *cells = memory.cells.len()..memory.cells.len() + 1;
            memory.cells.push(Fraction::from_count(items.len()));
            memory.lists.push(items.iter().map(|item| first_value(item, scenario)).collect());
        }
    }
    for (variable, cells) in variables.iter().zip(&mut cells_of) {
        let (value, count) = match &variable.shape {
            Shape::Single(value) if variable.is_used => (value, 1),
            Shape::PerNumber(value) if variable.is_used => (value, scenario.rules.points().len()),
            _ => continue,
        };
        *cells = memory.cells.len()..memory.cells.len() + count;
        memory.cells.resize(cells.end, first_value(value, scenario));
    }
    (memory, cells_of)
}
