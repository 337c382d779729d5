//! Turns a strategy's statements into routines for one table, unit and bankroll.
//!
//! The file is compiled once for each `situation`. Then `prune` drops what no bet depends on, and
//! `shrink` gives the counters fewer states.

mod calls;
mod cells;
mod conditions;
mod prune;
mod shrink;
mod situation;
mod stakes;
mod statements;
mod values;

use std::collections::BTreeSet;
use std::hash::Hash;

use rustc_hash::FxHashMap;

pub(super) use cells::Cells;
pub(super) use prune::CellSet;
pub(super) use situation::table_at;

use super::code::{Code, Instruction, Operation, OperationKind, Routine, Test};
use super::program::{ROUTINE_SLOTS, routine_slot};
use super::wager::WagerTable;
use super::{Program, Strategy, StrategyError};
use crate::language::syntax::{Statement, StatementKind};
use crate::language::{COUNTING_LINE, Span};
use crate::strategy::Scenario;
use situation::Situation;

/// Which counters a program keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum KeptCounters {
    /// As few and as small as will make the same bets.
    Needed,
    /// All, as the file has them.
    All,
}

/// Compiles the routine for one situation.
struct Compiler<'a> {
    strategy: &'a Strategy,
    scenario: &'a Scenario,
    cells: &'a Cells,
    tests: &'a mut Pool<Test>,
    operations: &'a mut Pool<Operation>,
    situation: &'a Situation,
    instructions: Vec<Instruction>,
    /// Of the statement being compiled.
    location: Span,
    /// The number that a `for` has come to.
    loop_number: u8,
}

impl Compiler<'_> {
    /// Adds an instruction, and gives its index.
    fn push(&mut self, instruction: Instruction) -> usize {
        self.instructions.push(instruction);
        self.instructions.len() - 1
    }

    fn emit(&mut self, kind: OperationKind) {
        let operation = self.operations.index_of(Operation { line: self.location.line, kind });
        self.push(Instruction::Do { operation });
    }

    fn error(&self, message: String) -> StrategyError {
        StrategyError::at(&self.strategy.name, self.location, message)
    }
}

pub(super) fn program(
    strategy: &Strategy,
    scenario: &Scenario,
    kept_counters: KeptCounters,
) -> Result<Program, StrategyError> {
    check_counted_numbers(strategy, scenario)?;
    let mut cells = Cells::new(&strategy.variables, scenario);
    let (mut code, routine_in) = routines(strategy, scenario, &cells)?;
    let pruned = prune::prune(&mut code, &cells, kept_counters);
    let mut relative_cells = Vec::new();
    if kept_counters == KeptCounters::Needed {
        relative_cells = shrink::make_relative(&mut code, &mut cells, scenario);
        shrink::cap_counts(&mut code, &cells);
    }
    // A scratch cell is written before it is read, so there is nothing in it to move.
    relative_cells.retain(|&cell| pruned.carried.contains(cell));
    let mut watched_lines = BTreeSet::new();
    action_lines(&strategy.statements, &mut watched_lines);
    watched_lines.retain(|&line| line != COUNTING_LINE && !pruned.lines.contains(&line));
    Ok(Program {
        strategy: strategy.clone(),
        code: code.into(),
        wagers: WagerTable::new(&scenario.rules).into(),
        routine_in,
        cells,
        relative_cells,
        scratch_cells: pruned.scratch_cells,
        carried: pruned.carried,
        watched_lines: watched_lines.into_iter().collect(),
    })
}

/// `hits on 12` needs a table that has a 12.
fn check_counted_numbers(strategy: &Strategy, scenario: &Scenario) -> Result<(), StrategyError> {
    for &(location, total) in &strategy.counted_numbers {
        if !scenario.rules.points().contains(&total) {
            let message = format!(
                "{total} is not a number on this table's layout; count it with `if roll is {total}`"
            );
            return Err(StrategyError::at(&strategy.name, location, message));
        }
    }
    Ok(())
}

/// The code, and which of its routines serves each situation.
fn routines(
    strategy: &Strategy,
    scenario: &Scenario,
    cells: &Cells,
) -> Result<(Code, [u8; ROUTINE_SLOTS]), StrategyError> {
    let mut tests = Pool::default();
    let mut operations = Pool::default();
    let mut routines = Pool::default();
    let mut routine_in = [0; ROUTINE_SLOTS];
    for situation in Situation::all(&scenario.rules) {
        let mut compiler = Compiler {
            strategy,
            scenario,
            cells,
            tests: &mut tests,
            operations: &mut operations,
            situation: &situation,
            instructions: Vec::new(),
            location: Span::default(),
            loop_number: 0,
        };
        compiler.statements(&strategy.statements)?;
        let routine =
            Routine { instructions: compiler.instructions, follows_roll: situation.follows_roll() };
        let slot = routine_slot(situation.point_before, situation.total);
        routine_in[slot] = routines.index_of(routine) as u8;
    }
    let code = Code {
        tests: tests.into_items(),
        operations: operations.into_items(),
        routines: routines.into_items(),
    };
    Ok((code, routine_in))
}

/// Adds the number of each line that has an action on it.
fn action_lines(statements: &[Statement], lines: &mut BTreeSet<usize>) {
    for statement in statements {
        match &statement.kind {
            StatementKind::If(arms) => {
                for arm in arms {
                    action_lines(&arm.body, lines);
                }
            }
            StatementKind::For(_, body) => action_lines(body, lines),
            _ => {
                lines.insert(statement.span.line);
            }
        }
    }
}

/// Gives each item an index as it comes. Equal items share one.
struct Pool<T>(FxHashMap<T, u32>);

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T: Eq + Hash> Pool<T> {
    fn index_of(&mut self, item: T) -> u32 {
        let next = self.0.len() as u32;
        *self.0.entry(item).or_insert(next)
    }

    fn into_items(self) -> Vec<T> {
        let mut items: Vec<_> = self.0.into_iter().collect();
        items.sort_unstable_by_key(|&(_, index)| index);
        items.into_iter().map(|(item, _)| item).collect()
    }
}
