//! Compiles `if`, `for` and changes to counters, and hands each action on.

use std::mem;
use std::ops::Range;

use super::compiler::{Compiler, InstructionPool};
use super::expressions::first_value;
use crate::language::Span;
use crate::language::syntax::{
    Arm, ListEdit, LoopNumbers, Shape, Statement, StatementKind, VariableId,
};
use crate::strategy::code::{Block, Branch, Cell, Code, Expression, Operation, Test};
use crate::strategy::definition::Strategy;
use crate::strategy::error::StrategyError;
use crate::strategy::scenario::Scenario;
use crate::strategy::situation::{self, Situation};

pub(super) fn routines(
    strategy: &Strategy,
    scenario: &Scenario,
    cells_of: &[Range<Cell>],
) -> Result<Code, StrategyError> {
    let mut pool = InstructionPool::default();
    let mut routines = vec![Block::new(); situation::INDEXES];
    let mut distinct_routines: Vec<usize> = Vec::new();
    for situation in Situation::all(&scenario.rules) {
        let mut compiler = Compiler {
            strategy,
            scenario,
            cells_of,
            situation: &situation,
            pool: &mut pool,
            block: Block::new(),
            kept: Vec::new(),
            span: Span::default(),
            loop_number: 0,
        };
        let block = compiler.inner_block(&strategy.statements)?;
        let index = situation::index(situation.point_before, situation.total);
        if situation.follows_roll()
            && distinct_routines.iter().all(|&known| routines[known] != block)
        {
            distinct_routines.push(index);
        }
        routines[index] = block;
    }
    Ok(Code { instructions: pool.instructions, routines, distinct_routines, cell_uses: Vec::new() })
}

impl Compiler<'_> {
    fn inner_block(&mut self, statements: &[Statement]) -> Result<Block, StrategyError> {
        self.emit_kept();
        let outer = mem::take(&mut self.block);
        self.statements(statements)?;
        self.emit_kept();
        self.block.shrink_to_fit();
        Ok(mem::replace(&mut self.block, outer))
    }

    fn statements(&mut self, statements: &[Statement]) -> Result<(), StrategyError> {
        for statement in statements {
            self.span = statement.span;
            match &statement.kind {
                StatementKind::If(arms) => self.branches(arms)?,
                StatementKind::For(numbers, body) => self.unroll(numbers, body)?,
                StatementKind::Action(action) => self.action(action)?,
                StatementKind::Set(variable, number, value) => {
                    self.set(self.cells(*variable, *number), self.expression(value));
                }
                StatementKind::Reset(variable) => self.reset(*variable),
                StatementKind::Edit(list, edit) => {
                    let edit = edit.map(|value| self.expression(value));
                    self.emit(Operation::Edit(self.cells_of[*list].start, edit));
                }
                StatementKind::Stop => self.emit(Operation::Stop),
            }
            self.check_size()?;
        }
        Ok(())
    }

    /// Leaves out each arm that can't run in this situation.
    fn branches(&mut self, arms: &[Arm]) -> Result<(), StrategyError> {
        let span = self.span;
        let mut branches = Vec::new();
        for arm in arms {
            let test = arm.condition.as_ref().map_or(Test::Known(true), |it| self.test(it));
            let always_holds = test == Test::Known(true);
            if always_holds && branches.is_empty() {
                return self.statements(&arm.body);
            }
            if test != Test::Known(false) {
                let block = self.inner_block(&arm.body)?;
                branches.push(Branch { line: arm.span.line, test, block });
            }
            if always_holds {
                break;
            }
        }
        if !branches.is_empty() {
            self.span = span;
            branches.shrink_to_fit();
            self.emit(Operation::If(branches));
        }
        Ok(())
    }

    fn unroll(&mut self, numbers: &LoopNumbers, body: &[Statement]) -> Result<(), StrategyError> {
        for number in self.scenario.rules.points() {
            self.loop_number = number.total();
            let is_excepted = self.context().totals(&numbers.except).contains(self.loop_number);
            if numbers.totals.contains(self.loop_number) && !is_excepted {
                self.statements(body)?;
            }
        }
        self.loop_number = 0;
        Ok(())
    }

    fn set(&mut self, cells: Range<Cell>, value: Expression) {
        if !cells.is_empty() {
            self.emit(Operation::Set(cells, value));
        }
    }

    fn reset(&mut self, variable: VariableId) {
        let cells = self.cells(variable, None);
        match &self.strategy.variables[variable].shape {
            Shape::List(_) => self.emit(Operation::Edit(cells.start, ListEdit::Reset)),
            Shape::Single(value) | Shape::PerNumber(value) => {
                self.set(cells, Expression::Constant(first_value(value, self.scenario)));
            }
        }
    }
}
