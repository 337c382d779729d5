//! The state of one turn while it runs.

use crate::strategy::fast::Offer;
use crate::strategy::position::Position;
use crate::strategy::program::Program;

/// `R` is a `Ranges`, and `T` is told of each move.
pub(super) struct Interpreter<'a, R, T> {
    pub(super) program: &'a Program,
    /// These hold for the point as it is.
    pub(super) offers: &'a [Offer],
    pub(super) position: &'a mut Position,
    pub(super) ranges: &'a mut R,
    pub(super) tell: T,
    /// Moves and errors are put down to this line.
    pub(super) line: usize,
}

/// The error is the message of a `RunError`.
pub(super) type RunResult<T = ()> = Result<T, Box<str>>;
