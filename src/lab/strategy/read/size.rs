//! Limits the size of a strategy.
//!
//! The compiler writes out each loop and each group of bets, and does so for every situation. So
//! its work goes by the number of parts, which the length of a file does not tell.

use super::Parser;
use crate::engine::Point;
use crate::lab::strategy::syntax::{
    Amount, Condition, ListEdit, PlayerCall, Shape, StatementKind, Value, VariableId,
};
use crate::notation::{Cursor, Fault};
use crate::words::grouped;

const PART_LIMIT: u32 = 50_000;

/// How many numbers a loop, or a counter for each number, may come to.
const MOST_NUMBERS: u32 = Point::CRAPLESS.len() as u32;

impl Parser {
    /// Counts parts toward the limit.
    pub(super) fn count_parts(&mut self, parts: u32, at: &Cursor) -> Result<(), Fault> {
        let is_in_loop = self.scope.loop_name.is_some();
        self.parts += if is_in_loop { parts * MOST_NUMBERS } else { parts };
        if self.parts <= PART_LIMIT {
            return Ok(());
        }
        Err(at.fault(format!(
            "a strategy is limited to {} bets, tests and values, and passes that here; \
             a list can stand for many lines",
            grouped(PART_LIMIT)
        )))
    }

    pub(super) fn parts_of_action(&self, action: &StatementKind) -> u32 {
        match action {
            StatementKind::Order(bets, _) | StatementKind::Call(PlayerCall::Resize(bets, _)) => {
                bets.set.len()
            }
            StatementKind::Stake(_, bets, amount) => bets.set.len() + parts_of_amount(amount),
            StatementKind::Call(PlayerCall::Plain { started, .. }) => started.len() + 1,
            StatementKind::Set(counter, None, value) => {
                self.cell_count(*counter) * (parts_of_value(value) + 1)
            }
            StatementKind::Reset(variable) => self.cell_count(*variable),
            StatementKind::Edit(_, ListEdit::SetItem { index, value }) => {
                parts_of_value(index) + parts_of_value(value)
            }
            StatementKind::Set(_, Some(_), value)
            | StatementKind::Edit(_, ListEdit::Append(value))
            | StatementKind::Call(PlayerCall::Split(_, value)) => parts_of_value(value) + 1,
            _ => 1,
        }
    }

    fn cell_count(&self, variable: VariableId) -> u32 {
        match self.scope.variables[variable].shape {
            Shape::PerNumber(_) => MOST_NUMBERS,
            Shape::Single(_) | Shape::List(_) => 1,
        }
    }
}

pub(super) fn parts_of_condition(condition: &Condition) -> u32 {
    match condition {
        Condition::Any(parts) | Condition::All(parts) => parts.iter().map(parts_of_condition).sum(),
        Condition::Not(inner) => parts_of_condition(inner),
        Condition::Fact(_) | Condition::Among(..) => 1,
        Condition::AnyUp(bets)
        | Condition::AllUp(bets)
        | Condition::Settled(bets, _)
        | Condition::WouldHave(bets, _) => bets.set.len(),
        Condition::Compare(left, _, right) => parts_of_value(left) + parts_of_value(right),
    }
}

fn parts_of_amount(amount: &Amount) -> u32 {
    match amount {
        Amount::Rounded(value) | Amount::Times(value) | Amount::ToWin(value) => {
            parts_of_value(value)
        }
        _ => 1,
    }
}

fn parts_of_value(value: &Value) -> u32 {
    match value {
        Value::Stake(bets) | Value::Settled(bets, _) => bets.set.len(),
        Value::Item(_, index) => parts_of_value(index) + 1,
        Value::Chain(first, rest) => {
            let operands = rest.iter().map(|(_, operand)| parts_of_value(operand));
            parts_of_value(first) + operands.sum::<u32>()
        }
        _ => 1,
    }
}
