//! Turns a strategy's statements into routines for one table, unit and bankroll.

mod calls;
mod cells;
mod moment;
mod prune;
mod shrink;
mod statements;
mod values;

use std::collections::BTreeSet;
use std::hash::Hash;

use rustc_hash::FxHashMap;

pub(super) use cells::Cells;
pub(super) use moment::table_at;
pub(super) use prune::CellSet;

use super::code::{Code, Operation, Routine, Step, Test};
use super::program::{ROUTINE_SLOTS, routine_slot};
use super::syntax::{Action, Place, Statement};
use super::{Program, Strategy, StrategyError};
use crate::lab::Plan;
use moment::Moment;

/// Which counters a program keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    /// As few and as small as will make the same bets.
    Needed,
    /// All, as the file has them.
    All,
}

/// Something that a strategy needs and the table lacks.
type Misfit = Box<StrategyError>;

struct Compiler<'a> {
    strategy: &'a Strategy,
    plan: &'a Plan,
    cells: &'a Cells,
    tests: &'a mut Pool<Test>,
    operations: &'a mut Pool<Operation>,
    moment: &'a Moment,
    steps: Vec<Step>,
    place: Place,
    /// The number that a `for` has come to.
    current: u8,
}

impl Compiler<'_> {
    fn misfit(&self, message: String) -> Misfit {
        StrategyError::at(&self.strategy.name, self.place, message).into()
    }
}

pub(super) fn program(
    strategy: &Strategy,
    plan: &Plan,
    keep: Keep,
) -> Result<Program, StrategyError> {
    for &(place, total) in &strategy.counted_numbers {
        if plan.rules.point(total).is_none() {
            let message = format!(
                "{total} is not a number on this table's layout; count it with `if roll is {total}`"
            );
            return Err(StrategyError::at(&strategy.name, place, message));
        }
    }
    let mut cells = Cells::new(&strategy.variables, plan);
    let mut tests = Pool::default();
    let mut operations = Pool::default();
    let mut routines = Pool::default();
    let mut routine_in = [0; ROUTINE_SLOTS];
    for moment in Moment::all(&plan.rules) {
        let mut compiler = Compiler {
            strategy,
            plan,
            cells: &cells,
            tests: &mut tests,
            operations: &mut operations,
            moment: &moment,
            steps: Vec::new(),
            place: Place::default(),
            current: 0,
        };
        compiler.statements(&strategy.statements).map_err(|misfit| *misfit)?;
        let routine = Routine { steps: compiler.steps, follows_roll: moment.total != 0 };
        routine_in[routine_slot(moment.before, moment.total)] = routines.index_of(routine) as u8;
    }
    let mut code = Code {
        tests: tests.into_items(),
        operations: operations.into_items(),
        routines: routines.into_items(),
    };
    let pruned = prune::prune(&mut code, &cells, keep);
    let mut relative_cells = Vec::new();
    if keep == Keep::Needed {
        relative_cells = shrink::make_relative(&mut code, &mut cells, plan);
        shrink::cap_counts(&mut code, &cells);
    }
    // A scratch cell is written before it is read, so there is nothing in it to move.
    relative_cells.retain(|&cell| pruned.carried.contains(cell));
    let mut lines = BTreeSet::new();
    action_lines(&strategy.statements, &mut lines);
    Ok(Program {
        strategy: strategy.clone(),
        code,
        routine_in,
        cells,
        relative_cells,
        scratch_cells: pruned.scratch_cells,
        carried: pruned.carried,
        watched_lines: lines.difference(&pruned.lines).copied().filter(|&line| line > 0).collect(),
    })
}

fn action_lines(statements: &[Statement], lines: &mut BTreeSet<usize>) {
    for statement in statements {
        match &statement.action {
            Action::If(arms) => arms.iter().for_each(|arm| action_lines(&arm.body, lines)),
            Action::For(_, body) => action_lines(body, lines),
            _ => _ = lines.insert(statement.place.line),
        }
    }
}

/// Numbers things as they come, equal ones alike.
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
