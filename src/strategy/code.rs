//! What a strategy is compiled to.
//!
//! There is one routine for each point and each total that can be rolled against it. So `roll`,
//! `point` and the bets that they name are constants, and a routine holds only the lines that such
//! a roll can reach. Routines share their tests and operations, which are kept in two tables.

use std::hash::{Hash, Hasher};

use super::formula::Formula;
use super::wager::Wager;
use crate::engine::{BetSet, Call, Command, Multiple, Split};
use crate::language::syntax::{ListEdit, Relation, Settled, Verb};

/// A place in a strategy's memory.
pub(super) type Cell = usize;

/// An instruction of a routine. Jumps go only forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Instruction {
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

/// A question whose answer is known only when the routine runs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Test {
    /// Any of these bets is up.
    Up(BetSet),
    Settled(BetSet, Settled),
    /// The last roll was one of these: a bit for each of the 36.
    Faces(u64),
    NewShooter,
    /// How a value stands to zero. The line is for an error in the formula.
    Sign {
        formula: Formula,
        relation: Relation,
        line: usize,
    },
}

/// A change to the table or to the memory, and the line of the file that asks for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Operation {
    pub(super) line: usize,
    pub(super) kind: OperationKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum OperationKind {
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
    /// Stores the value less the player's balance; see `compile/shrink.rs`.
    SetRelative(Cell, Formula),
    /// A list goes by the cell that holds its length.
    Edit(Cell, ListEdit<Formula>),
    Stop,
}

/// Makes, raises or lowers some bets.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Staking {
    pub(super) verb: Verb,
    pub(super) bets: BetSet,
    pub(super) size: StakeSize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum StakeSize {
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

/// Leaves a value out of a derived `Hash`. Equality still tells two of them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unhashed<T>(pub(super) T);

impl<T> Hash for Unhashed<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// Instructions name their tests and operations by an index into these tables.
#[derive(Clone, Debug, Default)]
pub(super) struct Code {
    pub(super) tests: Vec<Test>,
    pub(super) operations: Vec<Operation>,
    /// No two are the same.
    pub(super) routines: Vec<Routine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Routine {
    pub(super) instructions: Vec<Instruction>,
    /// False for a turn before the first roll.
    pub(super) follows_roll: bool,
}

impl StakeSize {
    /// Whether it is bet as it is, with no rounding.
    pub(super) fn is_exact(&self) -> bool {
        matches!(self, Self::AsWritten(_) | Self::Stake)
    }

    /// A stake is rounded up to a multiple of this many cents.
    #[inline]
    pub(super) fn step(&self, wager: &Wager) -> i64 {
        if self.is_exact() { 1 } else { wager.even_step }
    }

    /// A bet of this many cents is known to need no topping up.
    #[inline]
    pub(super) fn enough(&self) -> i64 {
        match *self {
            Self::AsWritten(cents) | Self::Fixed(cents) => cents,
            _ => i64::MAX,
        }
    }
}

impl Test {
    pub(super) fn may_fail(&self) -> bool {
        self.formula().is_some_and(Formula::may_fail)
    }

    pub(super) fn formula(&self) -> Option<&Formula> {
        match self {
            Self::Sign { formula, .. } => Some(formula),
            _ => None,
        }
    }
}

impl OperationKind {
    pub(super) fn may_fail(&self) -> bool {
        matches!(self, Self::Edit(_, ListEdit::Append(_) | ListEdit::SetItem { .. }))
            || self.formulas().any(Formula::may_fail)
    }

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
                size: StakeSize::Rounded(value) | StakeSize::Times(value) | StakeSize::ToWin(value),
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
                size: StakeSize::Rounded(value) | StakeSize::Times(value) | StakeSize::ToWin(value),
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
