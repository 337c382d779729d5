//! The state of one turn while it runs.

use crate::engine::{ExpectedValues, Table};
use crate::strategy::decision::Decision;
use crate::strategy::last_roll::LastRoll;
use crate::strategy::memory::Memory;
use crate::strategy::notes::Notes;
use crate::strategy::program::Program;

/// This is all that a strategy can see and change between two rolls.
pub(crate) struct Turn<'a> {
    pub(crate) table: &'a mut Table,
    pub(crate) memory: &'a mut Memory,
    pub(crate) last: &'a LastRoll,
    pub(crate) notes: &'a mut Notes,
    /// Without these, the moves are not priced.
    pub(crate) prices: Option<&'a ExpectedValues>,
}

/// `R` is a `Ranges`, and `T` is told of each move.
pub(super) struct Interpreter<'a, R, T> {
    pub(super) program: &'a Program,
    pub(super) turn: Turn<'a>,
    pub(super) ranges: &'a mut R,
    pub(super) tell: T,
    /// Moves and errors are put down to this line.
    pub(super) line: usize,
    pub(super) decision: &'a mut Decision,
}

/// The error is the message of a `RunError`.
pub(super) type RunResult<T = ()> = Result<T, Box<str>>;
