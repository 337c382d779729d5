//! What a strategy is compiled to.
//!
//! There is one routine for each point and each total that can be rolled against it. So `roll`,
//! `point` and the bets that they name are constants, and a routine holds only the lines that such
//! a roll can reach.

use std::ops::Range;

use super::fast::KeptBet;
use super::fraction::Fraction;
use crate::engine::{BetSet, Call, Command, Multiple, Order, Split};
use crate::language::syntax::{ListEdit, Operator, Relation, Settled, Verb};

/// This is an index into a strategy's memory. A list goes by the cell that holds its length.
pub(super) type Cell = usize;

/// Routines share their instructions, so a block holds indexes into [`Code::instructions`].
pub(super) type Block = Vec<u32>;

#[derive(Clone, Debug, Default)]
pub(super) struct Code {
    /// An `if` comes after all the instructions that it holds.
    pub(super) instructions: Vec<Instruction>,
    /// There is one for each `situation::index`.
    pub(super) routines: Vec<Block>,
    /// These routines follow a roll, and no two of them are alike.
    pub(super) distinct_routines: Vec<usize>,
    pub(super) cell_uses: Vec<CellUse>,
}

/// The less that a cell is used for, the fewer states it needs. A later use covers the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CellUse {
    /// No bet or error depends on it, so it never changes.
    Unused,
    /// It is only compared with numbers under `cap` hundredths, so it stops there.
    Compared {
        cap: i64,
    },
    /// It may hold a level of the cash, such as `cash - 50`, that is the same at any bankroll.
    Level,
    Exact,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Instruction {
    pub(super) line: usize,
    pub(super) operation: Operation,
}

/// Its tag is a plain byte, like that of a [`Test`], because a packed one is slow to read.
#[derive(Clone, Debug, PartialEq)]
#[repr(u8)]
pub(super) enum Operation {
    If(Vec<Branch>),
    Stake(Selection, Verb, StakeSize),
    /// It stands for the plain `keep` lines that follow one another. Each bet knows its own line.
    Keep(Vec<KeptBet>),
    FullOdds(Selection),
    /// This is a press whose amount the engine works out.
    Press(Selection, Order),
    Down {
        selection: Selection,
        /// A group passes over the bets that can't come down, where one bet would be refused.
        is_group: bool,
    },
    Call(Selection, Call),
    Command(Command),
    Split(Split, Expression),
    Set(Range<Cell>, Expression),
    Edit(Cell, ListEdit<Expression>),
    Stop,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Branch {
    pub(super) line: usize,
    pub(super) test: Test,
    pub(super) block: Block,
}

/// An operation applies to those of these bets that pass the filter when it runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Selection {
    pub(super) bets: BetSet,
    pub(super) filter: Filter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Filter {
    All,
    Settled(Settled),
    /// A bare number stands for its place bet, or for its buy if only that is up.
    PlaceOrBuy,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum StakeSize {
    AsWritten(i64),
    /// These cents are rounded up to pay evenly, like all the sizes below.
    Constant(i64),
    Value(Expression),
    TimesCash(Fraction),
    TimesFlatBet(Expression),
    Ladder(Multiple),
    ToWin(Expression),
    MaxOdds,
    /// What is on the bet now is not rounded.
    Current,
}

#[derive(Clone, Debug, PartialEq)]
#[repr(u8)]
pub(super) enum Test {
    Known(bool),
    AnyUp(BetSet),
    AnySettled(BetSet, Settled),
    /// The last roll was one of these. Each of the 36 has a bit.
    Faces(u64),
    NewShooter,
    /// This is the commonest comparison: a counter against a constant.
    Counter(Cell, Relation, Fraction),
    Compare(Expression, Relation, Expression),
    Not(Box<Test>),
    /// An `or` stops at a part that is true, and an `and` at one that is false.
    ShortCircuit {
        stops_at: bool,
        parts: Box<[Test]>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Expression {
    Constant(Fraction),
    Cell(Cell),
    Cash,
    OnTable,
    LastNet,
    Stakes(BetSet),
    CountUp(BetSet),
    Settled(BetSet, Settled),
    Sum(Cell),
    Item(Cell, Box<Expression>),
    /// It is applied left to right, and flat so that a long sum needs no deep stack.
    Chain(Box<Expression>, Box<[(Operator, Expression)]>),
}

impl Operation {
    /// An `if` has none of its own, since they belong to its tests.
    pub(super) fn expressions(&self) -> Vec<&Expression> {
        use StakeSize::{TimesFlatBet, ToWin, Value};
        match self {
            Self::Edit(_, ListEdit::SetItem { index, value }) => vec![index, value],
            Self::Stake(_, _, Value(value) | TimesFlatBet(value) | ToWin(value))
            | Self::Split(_, value)
            | Self::Set(_, value)
            | Self::Edit(_, ListEdit::Append(value)) => vec![value],
            _ => Vec::new(),
        }
    }

    pub(super) fn tests(&self) -> Vec<&Test> {
        match self {
            Self::If(branches) => branches.iter().flat_map(|branch| branch.test.leaves()).collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn may_fail(&self) -> bool {
        matches!(self, Self::Edit(_, ListEdit::Append(_) | ListEdit::SetItem { .. }))
            || self.expressions().into_iter().any(Expression::may_fail)
    }
}

impl StakeSize {
    pub(super) fn is_rounded(&self) -> bool {
        !matches!(self, Self::AsWritten(_) | Self::Current)
    }
}

impl Test {
    pub(super) fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Not(inner) => inner.leaves(),
            Self::ShortCircuit { parts, .. } => parts.iter().flat_map(Self::leaves).collect(),
            _ => vec![self],
        }
    }

    pub(super) fn may_fail(&self) -> bool {
        self.leaves().into_iter().any(|leaf| match leaf {
            Self::Compare(left, _, right) => left.may_fail() || right.may_fail(),
            _ => false,
        })
    }
}

impl Expression {
    pub(super) fn nodes(&self) -> Vec<&Self> {
        let mut nodes = vec![self];
        match self {
            Self::Item(_, index) => nodes.extend(index.nodes()),
            Self::Chain(first, rest) => {
                nodes.extend(first.nodes());
                nodes.extend(rest.iter().flat_map(|(_, operand)| operand.nodes()));
            }
            _ => {}
        }
        nodes
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.nodes().into_iter().filter_map(|node| match *node {
            Self::Cell(cell) | Self::Sum(cell) | Self::Item(cell, _) => Some(cell),
            _ => None,
        })
    }

    pub(super) fn reads_cash(&self) -> bool {
        self.nodes().contains(&&Self::Cash)
    }

    /// It may if it has an index, or a divisor that could be zero.
    fn may_fail(&self) -> bool {
        let may_divide_by_zero = |(operator, operand): &(Operator, Self)| {
            use Operator::{Over, Remainder, Round, RoundDown, RoundUp};
            let divides = matches!(operator, Over | Remainder | Round | RoundUp | RoundDown);
            divides && !matches!(*operand, Self::Constant(divisor) if divisor != Fraction::ZERO)
        };
        self.nodes().into_iter().any(|node| match node {
            Self::Chain(_, rest) => rest.iter().any(may_divide_by_zero),
            _ => matches!(node, Self::Item(..)),
        })
    }
}
