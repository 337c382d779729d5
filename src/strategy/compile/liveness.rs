//! Finds what each cell is used for, and drops the instructions that no bet or error depends on.
//!
//! A counter that ran free would give the simulator's cache, and `--exact`, states without end.

use std::collections::BTreeSet;

use crate::language::syntax::Operator;
use crate::strategy::code::{Block, Branch, CellUse, Code, Expression, Operation, Test};

/// Returns the lines that lost an action.
pub(super) fn remove_dead_code(code: &mut Code) -> BTreeSet<usize> {
    let is_live = live_instructions(code);
    let keep_live = |block: &mut Block| block.retain(|&id| is_live[id as usize]);
    let mut dead_lines = BTreeSet::new();
    for (instruction, &is_kept) in code.instructions.iter_mut().zip(&is_live) {
        if let Operation::If(branches) = &mut instruction.operation {
            branches.truncate(live_branch_count(branches, &is_live));
            branches.iter_mut().for_each(|branch| keep_live(&mut branch.block));
        } else if !is_kept {
            dead_lines.insert(instruction.line);
        }
    }
    code.routines.iter_mut().for_each(keep_live);
    dead_lines
}

/// A cell that is used makes its assignments live, and those use other cells. So this repeats
/// until nothing changes.
fn live_instructions(code: &mut Code) -> Vec<bool> {
    let mut is_live = vec![false; code.instructions.len()];
    loop {
        let uses_before = code.cell_uses.clone();
        for (id, instruction) in code.instructions.iter().enumerate() {
            is_live[id] = visit(&instruction.operation, &is_live, &mut code.cell_uses);
        }
        if code.cell_uses == uses_before {
            return is_live;
        }
    }
}

fn visit(operation: &Operation, is_live: &[bool], uses: &mut [CellUse]) -> bool {
    if let Operation::If(branches) = operation {
        let branches = &branches[..live_branch_count(branches, is_live)];
        for test in branches.iter().flat_map(|branch| branch.test.leaves()) {
            note_test(test, uses);
        }
        return !branches.is_empty();
    }
    let written = match operation {
        Operation::Set(cells, _) => Some(cells.clone()),
        Operation::Edit(list, _) => Some(*list..list + 1),
        _ => None,
    };
    if let Some(cells) = written.clone()
        && uses[cells].iter().all(|&usage| usage == CellUse::Unused)
        && !operation.may_fail()
    {
        return false;
    }
    if let Operation::Edit(list, _) = operation {
        uses[*list] = CellUse::Exact;
    }
    for expression in operation.expressions().into_iter().filter(|_| !counts_up(operation)) {
        let reads_cash = expression.reads_cash();
        for cell in expression.cells() {
            // A level that sized a bet by itself would make that bet seem to follow the cash.
            let may_be_level = reads_cash || written.as_ref().is_some_and(|it| it.contains(&cell));
            uses[cell] = uses[cell].max(if may_be_level { CellUse::Level } else { CellUse::Exact });
        }
    }
    true
}

/// An empty branch still holds back those after it, so only the last ones can go.
fn live_branch_count(branches: &[Branch], is_live: &[bool]) -> usize {
    let matters = |branch: &Branch| {
        branch.block.iter().any(|&id| is_live[id as usize]) || branch.test.may_fail()
    };
    branches.iter().rposition(matters).map_or(0, |last| last + 1)
}

fn note_test(test: &Test, uses: &mut [CellUse]) {
    match test {
        Test::Counter(cell, _, number) => {
            let cap = number.hundredths().abs() + 1;
            uses[*cell] = uses[*cell].max(CellUse::Compared { cap });
        }
        Test::Compare(left, _, right) => {
            for cell in left.cells().chain(right.cells()) {
                uses[cell] = uses[cell].max(CellUse::Level);
            }
        }
        _ => {}
    }
}

/// A line like `set n = n + 1` does no harm to a count that stops at a cap.
fn counts_up(operation: &Operation) -> bool {
    let Operation::Set(cells, Expression::Chain(first, rest)) = operation else {
        return false;
    };
    match (&**first, &**rest) {
        (Expression::Cell(cell), [(Operator::Plus, Expression::Constant(step))])
        | (Expression::Constant(step), [(Operator::Plus, Expression::Cell(cell))]) => {
            *cells == (*cell..cell + 1) && step.hundredths() > 0
        }
        _ => false,
    }
}
