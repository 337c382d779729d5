//! What a strategy is compiled to.
//!
//! There is one routine for each point and each total that can be rolled against it. So `roll`,
//! `point` and the bets that they name are constants, and a routine holds only the lines that such
//! a roll can reach. Routines share their tests and operations, which are kept in two tables.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use super::formula::Formula;
use super::syntax::{Comparison, ListEdit, Settled, Verb};
use crate::engine::{BetSet, Call, Command, Multiple, Offer, Point, Prediction, Split};

/// A place in a strategy's memory.
pub(super) type Cell = usize;

/// A step of a routine. Jumps go only forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    /// Jumps if the test comes out as `when`.
    Branch {
        test: u32,
        when: bool,
        to: u32,
    },
    Jump {
        to: u32,
    },
    Do {
        operation: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Test {
    Up(BetSet),
    Settled(BetSet, Settled),
    /// The last roll was one of these: a bit for each of the 36.
    Faces(u64),
    NewShooter,
    /// How a value stands to zero.
    Sign(Formula, Comparison),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Operation {
    pub(super) line: usize,
    pub(super) effect: Effect,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Effect {
    Stake(Staking),
    /// `is_group` passes over those that can't come down, instead of being refused.
    Down {
        bets: BetSet,
        is_group: bool,
    },
    Call(BetSet, Call),
    Command(Unhashed<Command>),
    /// With its total.
    Split(Unhashed<Split>, Formula),
    /// No more than `most` is kept, where no test could tell more from that.
    Set {
        cell: Cell,
        value: Formula,
        most: i64,
    },
    /// Keeps the value less the player's worth.
    SetRelative(Cell, Formula),
    /// A list goes by the cell that holds its length.
    Edit(Cell, ListEdit<Formula>),
    Stop,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Staking {
    pub(super) verb: Verb,
    pub(super) wagers: Vec<Wager>,
    pub(super) size: Size,
    /// A bet of this many cents is known to need no topping up.
    pub(super) enough: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Wager {
    pub(super) offer: Offer,
    /// The stake is rounded up to a multiple of this many cents.
    pub(super) step: i64,
    /// The least stake that pays evenly, in cents.
    pub(super) even_step: i64,
    pub(super) point: Option<Point>,
    /// What that stake is worth at this point, once asked. Its multiples are worth as many times that.
    pub(super) worth: Unhashed<OnceLock<Prediction>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Size {
    /// In cents.
    AsWritten(i64),
    /// In cents, and rounded like any other value.
    Fixed(i64),
    Rounded(Formula),
    /// `cash * times / over`, with both more than zero.
    OfCash {
        times: i64,
        over: i64,
    },
    Times(Formula),
    /// A multiple of the flat bet, in hundredths.
    FixedTimes(i64),
    Ladder(Unhashed<Multiple>),
    ToWin(Formula),
    Max,
    /// As much as is on the bet.
    Stake,
}

/// Something that needs no hash, because what stands beside it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unhashed<T>(pub(super) T);

impl<T> Hash for Unhashed<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

#[derive(Clone, Debug, Default)]
pub(super) struct Code {
    pub(super) tests: Vec<Test>,
    pub(super) operations: Vec<Operation>,
    /// No two are the same.
    pub(super) routines: Vec<Routine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Routine {
    pub(super) steps: Vec<Step>,
    /// False for a turn before the first roll.
    pub(super) follows_roll: bool,
}

impl Size {
    /// Whether it is bet as it is, with no rounding and no stop at a limit.
    pub(super) fn is_exact(&self) -> bool {
        matches!(self, Self::AsWritten(_) | Self::Stake)
    }
}

impl Test {
    pub(super) fn formula(&self) -> Option<&Formula> {
        match self {
            Self::Sign(formula, _) => Some(formula),
            _ => None,
        }
    }
}

impl Effect {
    /// The cell that it changes.
    pub(super) fn cell(&self) -> Option<Cell> {
        match self {
            Self::Set { cell, .. } | Self::SetRelative(cell, _) | Self::Edit(cell, _) => {
                Some(*cell)
            }
            _ => None,
        }
    }

    pub(super) fn formulas(&self) -> impl Iterator<Item = &Formula> {
        let formulas = match self {
            Self::Edit(_, ListEdit::SetItem { index, value }) => [Some(index), Some(value)],
            Self::Stake(Staking {
                size: Size::Rounded(value) | Size::Times(value) | Size::ToWin(value),
                ..
            })
            | Self::Split(_, value)
            | Self::Set { value, .. }
            | Self::SetRelative(_, value)
            | Self::Edit(_, ListEdit::Append(value)) => [Some(value), None],
            _ => [None, None],
        };
        formulas.into_iter().flatten()
    }

    pub(super) fn formulas_mut(&mut self) -> impl Iterator<Item = &mut Formula> {
        let formulas = match self {
            Self::Edit(_, ListEdit::SetItem { index, value }) => [Some(index), Some(value)],
            Self::Stake(Staking {
                size: Size::Rounded(value) | Size::Times(value) | Size::ToWin(value),
                ..
            })
            | Self::Split(_, value)
            | Self::Set { value, .. }
            | Self::SetRelative(_, value)
            | Self::Edit(_, ListEdit::Append(value)) => [Some(value), None],
            _ => [None, None],
        };
        formulas.into_iter().flatten()
    }
}
