//! Two ways to hold a counter in fewer states, which the simulator's cache then has room for.

use std::collections::BTreeSet;

use super::Cells;
use crate::language::syntax::Operator;
use crate::strategy::Scenario;
use crate::strategy::code::{Cell, Code, OperationKind, Test};
use crate::strategy::formula::{Formula, Linear, LinearInput};

/// Holds the counters that mark a level of the cash as their distance from the player's balance.
///
/// Then `set start = cash` and `if cash > start + 50` mean the same at any bankroll.
pub(super) fn make_relative(code: &mut Code, cells: &mut Cells, scenario: &Scenario) -> Vec<Cell> {
    let relative = level_cells(code);
    // What reads such a cell must add the balance back.
    let add_balance = |linear: &mut Linear| {
        let factor = relative.iter().map(|&cell| linear.factor(LinearInput::Cell(cell))).sum();
        linear.add_balance(factor);
    };
    for test in &mut code.tests {
        if let Test::Sign { formula, .. } = test {
            formula.change_linears(&add_balance);
        }
    }
    for operation in &mut code.operations {
        let kind = &mut operation.kind;
        for formula in kind.formulas_mut() {
            formula.change_linears(&add_balance);
        }
        if let OperationKind::Set { cell, value, .. } = kind
            && relative.contains(cell)
        {
            *kind = OperationKind::SetRelative(*cell, value.clone());
        }
    }
    for &cell in &relative {
        cells.first_memory.0[cell] = cells.first_memory.0[cell].minus(scenario.bankroll);
    }
    relative
}

/// The cells that are set to a level of the cash, and never used as an amount.
fn level_cells(code: &Code) -> Vec<Cell> {
    let mut from_cash = BTreeSet::new();
    for (cell, value) in assignments(code) {
        if value.moves_with_cash() {
            from_cash.insert(cell);
        }
    }
    let mut levels = BTreeSet::new();
    for (cell, value) in assignments(code) {
        if marks_level(value, &from_cash) {
            levels.insert(cell);
        }
    }
    levels.into_iter().filter(|&cell| !is_used_as_number(code, cell)).collect()
}

fn assignments(code: &Code) -> impl Iterator<Item = (Cell, &Formula)> {
    code.operations.iter().filter_map(|operation| match &operation.kind {
        OperationKind::Set { cell, value, .. } => Some((*cell, value)),
        _ => None,
    })
}

/// Whether a value moves cent for cent with the cash, and is no difference from another level.
fn marks_level(value: &Formula, from_cash: &BTreeSet<Cell>) -> bool {
    match value {
        Formula::Linear(linear) => {
            let reads_level = |cell: &Cell| linear.factor(LinearInput::Cell(*cell)) != 0;
            linear.slope == 1 && linear.denominator == 1 && !from_cash.iter().any(reads_level)
        }
        Formula::Chain(first, rest) => {
            let picks_one =
                rest.iter().all(|(operator, _)| matches!(operator, Operator::Min | Operator::Max));
            let has_level = marks_level(first, from_cash)
                || rest.iter().any(|(_, operand)| marks_level(operand, from_cash));
            picks_one && has_level
        }
        Formula::Item(..) => false,
    }
}

/// Whether it sizes a bet or another counter, which would then seem to follow the cash.
fn is_used_as_number(code: &Code, cell: Cell) -> bool {
    let reads_it_alone =
        |linear: &Linear| linear.slope == 0 && linear.factor(LinearInput::Cell(cell)) != 0;
    code.operations
        .iter()
        .filter(|operation| operation.kind.cell() != Some(cell))
        .flat_map(|operation| operation.kind.formulas())
        .any(|formula| formula.any_linear(&reads_it_alone))
}

/// Stops a count just past the highest number that it is ever compared with.
pub(super) fn cap_counts(code: &mut Code, cells: &Cells) {
    // `None` for a cell that is read in any other way.
    let mut caps = vec![Some(0_i64); cells.count()];
    for formula in code.tests.iter().filter_map(Test::formula) {
        let Some(linear) = formula.as_linear() else {
            formula.visit_cells(&mut |cell| caps[cell] = None);
            continue;
        };
        match only_cell(linear) {
            Some((cell, factor)) => {
                let compared_with = (linear.constant / i128::from(factor)).abs();
                caps[cell] = match (caps[cell], i64::try_from(compared_with + 1)) {
                    (Some(cap), Ok(just_past)) => Some(cap.max(just_past)),
                    _ => None,
                };
            }
            None => formula.visit_cells(&mut |cell| caps[cell] = None),
        }
    }
    for operation in &code.operations {
        if !counts_up(&operation.kind) {
            for formula in operation.kind.formulas() {
                formula.visit_cells(&mut |cell| caps[cell] = None);
            }
        }
    }
    for operation in &mut code.operations {
        if let OperationKind::Set { cell, most, .. } = &mut operation.kind {
            *most = caps[*cell].unwrap_or(i64::MAX);
        }
    }
}

/// The cell and its factor, of a value that reads nothing else.
fn only_cell(linear: &Linear) -> Option<(Cell, i64)> {
    match linear.terms[..] {
        [(LinearInput::Cell(cell), factor)] if linear.slope == 0 => Some((cell, factor)),
        _ => None,
    }
}

/// Whether it is like `set n = n + 1`.
fn counts_up(operation: &OperationKind) -> bool {
    let OperationKind::Set { cell, value: Formula::Linear(value), .. } = operation else {
        return false;
    };
    only_cell(value) == Some((*cell, 1)) && value.constant >= 0 && value.denominator == 1
}
