//! A strategy made ready for one table, unit and bankroll.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;

use super::code::{Cell, Code, OperationKind, Routine, StakeSize, Staking, Test};
use super::compile::{self, CellSet, Cells, KeptCounters};
use super::formula::Formula;
use super::number::Number;
use super::wager::WagerTable;
use super::{Memory, Strategy, StrategyError};
use crate::engine::{Bet, Point};
use crate::language::syntax::Shape;
use crate::strategy::Scenario;
use crate::text::listed;

/// One more than the highest total.
const TOTALS: usize = 13;

pub(super) const ROUTINE_SLOTS: usize = Point::PUCK_INDEXES * TOTALS;

/// For the point that a roll was thrown against, and its total: 0 for no roll.
pub(super) fn routine_slot(point: Option<Point>, total: u8) -> usize {
    Point::puck_index(point) * TOTALS + usize::from(total)
}

/// The compiled code, and how its memory is laid out.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub(super) strategy: Strategy,
    pub(super) code: Arc<Code>,
    pub(super) wagers: Arc<WagerTable>,
    /// The index of the routine for each [`routine_slot`].
    pub(super) routine_in: [u8; ROUTINE_SLOTS],
    pub(super) cells: Cells,
    /// These hold a value less the player's balance.
    pub(super) relative_cells: Vec<Cell>,
    /// These are cleared after each turn.
    pub(super) scratch_cells: Vec<Cell>,
    /// These can be read by a later turn.
    pub(super) carried: CellSet,
    /// The lines that would be noted if they did anything, in order.
    pub(super) watched_lines: Vec<usize>,
}

impl Strategy {
    /// Fails, with a [`StrategyError`], if it needs a bet that the table doesn't offer.
    pub(crate) fn compile(&self, scenario: &Scenario) -> Result<Program> {
        Ok(compile::program(self, scenario, KeptCounters::Needed)?)
    }

    /// Makes the same bets, but keeps every counter as the file has it, for showing.
    pub(crate) fn compile_whole(&self, scenario: &Scenario) -> Result<Program> {
        Ok(compile::program(self, scenario, KeptCounters::All)?)
    }

    /// Whether it can be played at this table.
    pub(crate) fn check(&self, scenario: &Scenario) -> Result<(), StrategyError> {
        compile::program(self, scenario, KeptCounters::All).map(drop)
    }
}

impl Program {
    pub(crate) fn first_memory(&self) -> Memory {
        self.cells.first_memory.clone()
    }

    /// Whether it can tell 3-3 from 2-4. If not, the 36 rolls are only 11 cases.
    pub(crate) fn sees_faces(&self) -> bool {
        self.strategy.bets.iter().any(Bet::depends_on_faces)
            || self.code.tests.iter().any(|test| matches!(test, Test::Faces(_)))
    }

    /// The first line that bets a share of the cash, which gives each bankroll states of its own.
    pub(crate) fn follows_cash(&self) -> Option<usize> {
        let follows = |kind: &OperationKind| match kind {
            OperationKind::Stake(Staking { size: StakeSize::OfCash { .. }, .. }) => true,
            _ => kind.cell().is_none() && kind.formulas().any(Formula::moves_with_cash),
        };
        let operations = self.code.operations.iter();
        let following = operations.filter(|operation| follows(&operation.kind));
        following.map(|operation| operation.line).min()
    }

    /// The name and value of each counter that is kept. The values are as the file has them only
    /// after [`Strategy::compile_whole`].
    pub(crate) fn counters(&self, memory: &Memory) -> Vec<(String, String)> {
        let mut counters = Vec::new();
        if memory.0.len() < self.cells.lists.end {
            return counters;
        }
        for (variable, cells) in self.strategy.variables.iter().zip(&self.cells.of_variable) {
            if cells.clone().any(|cell| self.carried.contains(cell)) {
                let value = self.value_text(&variable.shape, cells, memory);
                counters.push((variable.name.clone(), value));
            }
        }
        counters
    }

    /// `3`, `1 on 6 and 2 on 8` or `[1, 2, 3]`.
    fn value_text(&self, shape: &Shape, cells: &Range<Cell>, memory: &Memory) -> String {
        let values = &memory.0[cells.clone()];
        match shape {
            Shape::Single(_) => values[0].to_string(),
            Shape::PerNumber(_) => {
                let mut parts = Vec::new();
                for (number, &value) in self.cells.numbers.iter().zip(values) {
                    if value != Number::ZERO {
                        parts.push(format!("{value} on {number}"));
                    }
                }
                if parts.is_empty() { "0".to_owned() } else { listed(&parts) }
            }
            Shape::List(_) => {
                let items = memory.items(&self.cells.lists, cells.start);
                let items: Vec<_> = items.iter().map(Number::to_string).collect();
                format!("[{}]", items.join(", "))
            }
        }
    }

    #[inline]
    pub(super) fn routine(&self, point: Option<Point>, total: u8) -> &Routine {
        &self.code.routines[usize::from(self.routine_in[routine_slot(point, total)])]
    }
}
