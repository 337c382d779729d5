//! All that a strategy can see and change between two rolls, and a record of its betting.

use super::decision::{Decision, Skips};
use super::error::RunError;
use super::last_roll::LastRoll;
use super::memory::Memory;
use super::notes::Notes;
use super::program::Program;
use crate::engine::{ExpectedMoney, Money, Table};

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) table: Table,
    pub(crate) memory: Memory,
    pub(crate) last_roll: LastRoll,
    /// This came of the latest turn.
    pub(crate) decision: Decision,
    /// Betting has stopped, and what could not come down is being played out.
    pub(crate) is_closing: bool,
    /// Only the latest error is kept.
    pub(crate) error: Option<Box<RunError>>,
    pub(crate) bet_totals: BetTotals,
    pub(crate) notes: Notes,
}

impl Position {
    /// Gives the position before the first bets.
    pub(crate) fn new(program: &Program, table: Table) -> Self {
        Self {
            memory: program.first_memory(),
            last_roll: LastRoll::none(table.point()),
            table,
            decision: Decision::default(),
            is_closing: false,
            error: None,
            bet_totals: BetTotals::default(),
            notes: program.notes(),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_closing && self.table.is_empty()
    }
}

/// Sums over the bets of one or many rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BetTotals {
    /// Bare cents are quicker to add up than [`Money`].
    pub(crate) cents_risked: i128,
    /// It adds the expected value of each bet as it was made, less that of any as they were taken back.
    pub(crate) predicted: ExpectedMoney,
    pub(crate) skips: Skips<u64>,
}

impl BetTotals {
    pub(crate) fn risked(&self) -> Money {
        Money::from_cents(self.cents_risked)
    }

    /// Adds another, as if it had happened so many times.
    pub(crate) fn add(&mut self, other: &Self, times: u64) {
        self.cents_risked += other.cents_risked * i128::from(times);
        self.predicted += other.predicted.times(times);
        for (sum, skips) in self.skips.iter_mut().zip(other.skips) {
            *sum += skips * times;
        }
    }
}
