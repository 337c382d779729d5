//! The compiler's state, and what the names of numbers and bets mean in its situation.

use std::mem;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::engine::BetSet;
use crate::language::syntax::{Bets, NumberRef, VariableId};
use crate::language::{Context, Span};
use crate::strategy::code::{Block, Cell, Instruction, Operation, Test};
use crate::strategy::definition::Strategy;
use crate::strategy::error::StrategyError;
use crate::strategy::fast::KeptBet;
use crate::strategy::scenario::Scenario;
use crate::strategy::situation::Situation;

/// A line that names both the point and the roll is compiled in over a hundred ways, so the limit
/// on a file's length does not bound its memory.
const MAX_CODE_BYTES: usize = 60 << 20;

/// A longer run of `keep` lines is cut into parts, so that the routines can still share most of it.
const LINES_KEPT_TOGETHER: usize = 32;

/// Most statements compile alike in most situations, so the routines share their instructions.
#[derive(Default)]
pub(super) struct InstructionPool {
    pub(super) instructions: Vec<Instruction>,
    /// The key is a statement's line, its column and the number that its loop has come to.
    by_statement: FxHashMap<(usize, usize, u8), Vec<u32>>,
    bytes: usize,
}

pub(super) struct Compiler<'a> {
    pub(super) strategy: &'a Strategy,
    pub(super) scenario: &'a Scenario,
    pub(super) cells_of: &'a [Range<Cell>],
    pub(super) situation: &'a Situation,
    pub(super) pool: &'a mut InstructionPool,
    pub(super) block: Block,
    /// These bets wait to join the block as one instruction.
    pub(super) kept: Vec<KeptBet>,
    pub(super) span: Span,
    pub(super) loop_number: u8,
}

impl Compiler<'_> {
    pub(super) fn emit(&mut self, operation: Operation) {
        self.emit_kept();
        self.push(operation);
    }

    pub(super) fn keep(&mut self, bets: Vec<KeptBet>) {
        let part = |line| line / LINES_KEPT_TOGETHER;
        if self.kept.first().is_some_and(|first| part(first.line) != part(self.span.line)) {
            self.emit_kept();
        }
        self.kept.extend(bets);
    }

    pub(super) fn emit_kept(&mut self) {
        if !self.kept.is_empty() {
            let kept = mem::take(&mut self.kept);
            self.push(Operation::Keep(kept));
        }
    }

    fn push(&mut self, operation: Operation) {
        let InstructionPool { instructions, by_statement, bytes } = self.pool;
        *bytes += size_of::<u32>();
        let Span { line, column, .. } = self.span;
        let instruction = Instruction { line, operation };
        let earlier = by_statement.entry((line, column, self.loop_number)).or_default();
        if let Some(&id) = earlier.iter().rfind(|&&id| instructions[id as usize] == instruction) {
            return self.block.push(id);
        }
        let id = instructions.len() as u32;
        *bytes += approximate_bytes(&instruction.operation);
        instructions.push(instruction);
        earlier.push(id);
        self.block.push(id);
    }

    pub(super) fn check_size(&self) -> Result<(), StrategyError> {
        if self.pool.bytes + size_of_val(&self.kept[..]) <= MAX_CODE_BYTES {
            return Ok(());
        }
        let problem = "this strategy is too large once it is written out for every point and roll";
        Err(self.error(format!("{problem}; keep what repeats in a counter")))
    }

    pub(super) fn error(&self, message: String) -> StrategyError {
        StrategyError::at(&self.strategy.name, self.span, message)
    }

    pub(super) fn context(&self) -> Context {
        Context {
            point: self.situation.table.point(),
            roll: self.situation.total,
            loop_number: self.loop_number,
            own_bets: self.strategy.findings.bets,
        }
    }

    /// Gives 0 if there is no such number now.
    pub(super) fn total(&self, number: NumberRef) -> u8 {
        self.context().total(number)
    }

    pub(super) fn select(&self, bets: &Bets) -> BetSet {
        bets.select(&self.context()).and(self.situation.offered_bets)
    }

    /// Gives all the cells of a variable, or its cell on one number if the table has that number.
    pub(super) fn cells(&self, variable: VariableId, number: Option<NumberRef>) -> Range<Cell> {
        let mut cells = self.cells_of[variable].clone();
        let Some(number) = number else { return cells };
        let mut points = self.scenario.rules.points().iter();
        let index = points.position(|point| point.total() == self.total(number));
        index.and_then(|index| cells.nth(index)).map_or(0..0, |cell| cell..cell + 1)
    }
}

/// A test takes about as much room as an instruction, and a part of an expression about half.
fn approximate_bytes(operation: &Operation) -> usize {
    if let Operation::Keep(bets) = operation {
        return size_of::<Instruction>() + size_of_val(&bets[..]);
    }
    let tests = operation.tests();
    let mut expressions = operation.expressions();
    for test in &tests {
        if let Test::Compare(left, _, right) = test {
            expressions.extend([left, right]);
        }
    }
    let nodes: usize = expressions.iter().map(|expression| expression.nodes().len()).sum();
    size_of::<Instruction>() * (1 + tests.len() + nodes / 2)
}
