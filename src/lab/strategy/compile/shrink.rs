//! Two ways to hold a counter in fewer states, which the simulator's cache then has room for.

use super::Cells;
use crate::lab::Plan;
use crate::lab::strategy::code::{Cell, Code, Effect, Test};
use crate::lab::strategy::formula::{Formula, Input, Linear};
use crate::lab::strategy::syntax::Operator;

/// Holds the counters that mark a level of the cash as their distance from the player's worth.
///
/// Then `set start = cash` and `if cash > start + 50` mean the same at any bankroll.
pub(super) fn make_relative(code: &mut Code, cells: &mut Cells, plan: &Plan) -> Vec<Cell> {
    let from_cash: Vec<_> =
        assignments(code).filter(|(_, value)| value.moves_with_cash()).map(|set| set.0).collect();
    let mut relative: Vec<_> = assignments(code)
        .filter(|(_, value)| marks_level(value, &from_cash))
        .map(|set| set.0)
        .collect();
    relative.sort_unstable();
    relative.dedup();
    relative.retain(|&cell| !is_used_as_number(code, cell));

    let add_worth = |linear: &mut Linear| {
        let factor = relative.iter().map(|&cell| linear.factor(Input::Cell(cell))).sum();
        linear.add_worth(factor);
    };
    for test in &mut code.tests {
        if let Test::Sign(formula, _) = test {
            formula.change_linears(&add_worth);
        }
    }
    for operation in &mut code.operations {
        let effect = &mut operation.effect;
        effect.formulas_mut().for_each(|formula| formula.change_linears(&add_worth));
        if let Effect::Set { cell, value, .. } = effect
            && relative.contains(cell)
        {
            *effect = Effect::SetRelative(*cell, value.clone());
        }
    }
    for &cell in &relative {
        cells.first.0[cell] -= plan.bankroll.narrow();
    }
    relative
}

fn assignments(code: &Code) -> impl Iterator<Item = (Cell, &Formula)> {
    code.operations.iter().filter_map(|operation| match &operation.effect {
        Effect::Set { cell, value, .. } => Some((*cell, value)),
        _ => None,
    })
}

/// Whether a value moves cent for cent with the cash, and is no difference from another level.
fn marks_level(value: &Formula, from_cash: &[Cell]) -> bool {
    match value {
        Formula::Linear(linear) => {
            let reads_level = |cell: &Cell| linear.factor(Input::Cell(*cell)) != 0;
            linear.slope == 1 && linear.divisor == 1 && !from_cash.iter().any(reads_level)
        }
        Formula::Chain(first, rest) => {
            let mut operands = rest.iter().map(|(_, operand)| operand).chain([&**first]);
            rest.iter().all(|(operator, _)| matches!(operator, Operator::Min | Operator::Max))
                && operands.any(|operand| marks_level(operand, from_cash))
        }
        Formula::Item(..) => false,
    }
}

/// Whether it sizes a bet or another counter, which would then seem to follow the cash.
fn is_used_as_number(code: &Code, cell: Cell) -> bool {
    let reads_it_alone =
        |linear: &Linear| linear.slope == 0 && linear.factor(Input::Cell(cell)) != 0;
    let effects = code.operations.iter().map(|operation| &operation.effect);
    let mut formulas =
        effects.filter(|effect| effect.cell() != Some(cell)).flat_map(Effect::formulas);
    formulas.any(|formula| formula.any_linear(&reads_it_alone))
}

/// Stops a count just past the highest number that it is ever compared with.
pub(super) fn cap_counts(code: &mut Code, cells: &Cells) {
    // `None` for a cell that is read in any other way.
    let mut caps = vec![Some(0_i64); cells.count()];
    for formula in code.tests.iter().filter_map(Test::formula) {
        match formula.as_linear().and_then(only_cell) {
            Some((cell, factor, constant)) => {
                let past = i64::try_from((constant / i128::from(factor)).abs() + 1).ok();
                caps[cell] = caps[cell].zip(past).map(|(cap, past)| cap.max(past));
            }
            None => formula.visit_cells(&mut |cell| caps[cell] = None),
        }
    }
    for operation in &code.operations {
        if !counts_up(&operation.effect) {
            for formula in operation.effect.formulas() {
                formula.visit_cells(&mut |cell| caps[cell] = None);
            }
        }
    }
    for operation in &mut code.operations {
        if let Effect::Set { cell, most, .. } = &mut operation.effect {
            *most = caps[*cell].unwrap_or(i64::MAX);
        }
    }
}

/// The cell, its factor and the constant of a value that has nothing else.
fn only_cell(linear: &Linear) -> Option<(Cell, i64, i128)> {
    match linear.terms[..] {
        [(Input::Cell(cell), factor)] if linear.slope == 0 => Some((cell, factor, linear.constant)),
        _ => None,
    }
}

fn counts_up(effect: &Effect) -> bool {
    let Effect::Set { cell, value: Formula::Linear(value), .. } = effect else {
        return false;
    };
    matches!(only_cell(value), Some((read, 1, 0..)) if read == *cell) && value.divisor == 1
}
