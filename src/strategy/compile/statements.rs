//! Compiles `if`, `for` and changes to counters, and hands each other statement on.

use super::Compiler;
use super::conditions::Check;
use crate::language::syntax::{
    Arm, ListEdit, LoopNumbers, NumberRef, Shape, Statement, StatementKind, VariableId,
};
use crate::strategy::StrategyError;
use crate::strategy::code::{Instruction, OperationKind};
use crate::strategy::formula::Formula;

impl Compiler<'_> {
    pub(super) fn statements(&mut self, statements: &[Statement]) -> Result<(), StrategyError> {
        for statement in statements {
            self.location = statement.span;
            match &statement.kind {
                StatementKind::If(arms) => self.arms(arms)?,
                StatementKind::For(numbers, body) => self.repeat(numbers, body)?,
                StatementKind::Action(action) => self.action(action)?,
                StatementKind::Set(variable, number, value) => {
                    self.set(*variable, *number, &self.formula(value));
                }
                StatementKind::Reset(variable) => self.reset(*variable),
                StatementKind::Edit(list, edit) => {
                    let edit = edit.map(|value| self.formula(value));
                    self.emit(OperationKind::Edit(self.cells.of_variable[*list].start, edit));
                }
                StatementKind::Stop => self.emit(OperationKind::Stop),
            }
        }
        Ok(())
    }

    fn arms(&mut self, arms: &[Arm]) -> Result<(), StrategyError> {
        let mut to_end = Vec::new();
        for arm in arms {
            self.location = arm.span;
            let check = match &arm.condition {
                Some(condition) => self.check(condition),
                None => Check::Known(true),
            };
            match check {
                Check::Known(false) => {}
                Check::Known(true) => {
                    self.statements(&arm.body)?;
                    break;
                }
                check => {
                    let to_next = self.jump_if(check, false);
                    self.statements(&arm.body)?;
                    to_end.push(self.push(Instruction::Jump { to: 0 }));
                    self.jump_here(&to_next);
                }
            }
        }
        self.jump_here(&to_end);
        Ok(())
    }

    /// Writes a loop out, once for each of its numbers.
    fn repeat(&mut self, numbers: &LoopNumbers, body: &[Statement]) -> Result<(), StrategyError> {
        for number in self.cells.numbers {
            self.loop_number = number.total();
            let is_excepted =
                numbers.except.iter().any(|&which| self.total(which) == self.loop_number);
            if numbers.totals.contains(self.loop_number) && !is_excepted {
                self.statements(body)?;
            }
        }
        Ok(())
    }

    fn set(&mut self, variable: VariableId, number: Option<NumberRef>, value: &Formula) {
        let cells = match number {
            Some(which) => match self.cells.on_number(variable, self.total(which)) {
                Some(cell) => cell..cell + 1,
                None => return,
            },
            None => self.cells.of_variable[variable].clone(),
        };
        for cell in cells {
            self.emit(OperationKind::Set { cell, value: value.clone(), most: i64::MAX });
        }
    }

    fn reset(&mut self, variable: VariableId) {
        let cells = self.cells;
        let Some(cell) = cells.of_variable[variable].clone().next() else { return };
        if !matches!(self.strategy.variables[variable].shape, Shape::List(_)) {
            return self.set(variable, None, &cells.first_memory.0[cell].into());
        }
        self.emit(OperationKind::Edit(cell, ListEdit::Reset));
    }
}
