//! A strategy that is compiled for one table, unit and bankroll.

use std::ops::Range;
use std::sync::Arc;

use super::code::{Cell, CellUse, Code, Expression, Instruction, Operation, StakeSize, Test};
use super::definition::Strategy;
use super::fast::Offers;
use super::fraction::Fraction;
use super::memory::Memory;
use crate::engine::{Bet, Point};
use crate::language::syntax::Shape;
use crate::text::listed;

#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub(super) strategy: Strategy,
    pub(super) code: Arc<Code>,
    pub(crate) offers: Arc<Offers>,
    /// The index is a variable's. A built-in count that the file never mentions has no cell.
    pub(super) cells_of: Vec<Range<Cell>>,
    /// A counter for each number has a cell for each of these, in this order.
    pub(super) numbers: &'static [Point],
    pub(super) first_memory: Memory,
    /// These lines, in order, would be noted if they did anything.
    pub(super) watched_lines: Vec<usize>,
}

impl Program {
    pub(crate) fn first_memory(&self) -> Memory {
        self.first_memory.clone()
    }

    /// Tells whether it can tell 3-3 from 2-4. If not, the 36 rolls are only 11 cases.
    pub(crate) fn sees_faces(&self) -> bool {
        let mut tests = self.code.instructions.iter().flat_map(|it| it.operation.tests());
        self.strategy.findings.bets.iter().any(Bet::depends_on_faces)
            || tests.any(|test| matches!(test, Test::Faces(_)))
    }

    /// Finds the first line that bets a share of the cash, which gives each bankroll its own states.
    pub(crate) fn follows_cash(&self) -> Option<usize> {
        let is_share = |size: &StakeSize| matches!(size, StakeSize::TimesCash(_));
        let line_of = |Instruction { line, operation }: &Instruction| match operation {
            Operation::Keep(bets) => bets.iter().find(|it| is_share(&it.size)).map(|it| it.line),
            Operation::Stake(_, _, size) if is_share(size) => Some(*line),
            Operation::Set(..) | Operation::Edit(..) => None,
            other => other.expressions().into_iter().any(Expression::reads_cash).then_some(*line),
        };
        self.code.instructions.iter().filter_map(line_of).min()
    }

    /// Gives the name and value of each counter that is in use. The values are as the file has them
    /// only after [`Strategy::compile_whole`].
    pub(crate) fn counters(&self, memory: &Memory) -> Vec<(String, String)> {
        let mut counters = Vec::new();
        for (variable, cells) in self.strategy.variables.iter().zip(&self.cells_of) {
            if cells.clone().any(|cell| self.code.cell_uses[cell] != CellUse::Unused) {
                let value = self.value_text(&variable.shape, cells, memory);
                counters.push((variable.name.clone(), value));
            }
        }
        counters
    }

    /// Gives `3`, `1 on 6 and 2 on 8` or `[1, 2, 3]`.
    fn value_text(&self, shape: &Shape, cells: &Range<Cell>, memory: &Memory) -> String {
        let values = memory.values(cells);
        match shape {
            Shape::Single(_) => values[0].to_string(),
            Shape::PerNumber(_) => {
                let counted =
                    self.numbers.iter().zip(values).filter(|(_, it)| **it != Fraction::ZERO);
                let parts =
                    Vec::from_iter(counted.map(|(number, value)| format!("{value} on {number}")));
                if parts.is_empty() { "0".to_owned() } else { listed(&parts) }
            }
            Shape::List(_) => {
                let items: Vec<_> = values.iter().map(Fraction::to_string).collect();
                format!("[{}]", items.join(", "))
            }
        }
    }

    pub(super) fn list_name(&self, list: Cell) -> &str {
        let variable = self.cells_of.iter().position(|cells| cells.contains(&list));
        variable.map_or("", |variable| &self.strategy.variables[variable].name)
    }
}
