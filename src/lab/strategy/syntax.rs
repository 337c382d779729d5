//! What a strategy file means, once read.

use std::cmp::Ordering;

use crate::engine::{BetSet, Money, Order, Point, Totals};

#[derive(Clone, Debug)]
pub(super) enum Statement {
    /// Runs the first arm whose condition holds. An `else` has none.
    If(Vec<(Option<Condition>, Vec<Statement>)>),
    /// An order that needs no amount, for those of the bets that are up.
    Order(Bets, Order),
    Stake(Verb, Bets, Amount),
    Set(usize, Value),
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Add,
    /// Tops a bet up to the amount, whenever it may be made.
    Keep,
    /// Adds to a bet that is up.
    Press,
    Reduce,
    /// Lowers a bet to the amount.
    Regress,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Bets {
    pub(super) set: BetSet,
    /// Of the set, only the bet whose number is the point.
    pub(super) on_point: bool,
}

impl Bets {
    pub(super) fn given(self, point: Option<Point>) -> BetSet {
        if self.on_point {
            self.set.iter().filter(|bet| bet.number() == point).collect()
        } else {
            self.set
        }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Amount {
    AsWritten(Money),
    /// Rounded up until it pays evenly; odds also down to their limit.
    Rounded(Value),
    /// Odds as a multiple of the flat bet, rounded likewise.
    Times(Value),
    Max,
}

#[derive(Clone, Debug)]
pub(super) enum Condition {
    Any(Vec<Condition>),
    All(Vec<Condition>),
    Not(Box<Condition>),
    Fact(Fact),
    PointIn(Totals),
    RollIn(Totals),
    Up(Bets),
    Won(Bets),
    Lost(Bets),
    /// Holds if the two values stand in one of these orders.
    Compare(Value, &'static [Ordering], Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    PointOn,
    PointOff,
    PointSet,
    PointMade,
    SevenOut,
    NewShooter,
    Hard,
    Craps,
    Won,
    Lost,
}

/// Numbers are in hundredths, so that money is in cents.
#[derive(Clone, Debug)]
pub(super) enum Value {
    Number(i64),
    Reading(Reading),
    Counter(usize),
    Stake(Bets),
    Count(BetSet),
    /// Applied left to right. Flat, so that a long sum needs no deep stack.
    Chain(Box<Value>, Vec<(Operator, Value)>),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Reading {
    Unit,
    Bankroll,
    Cash,
    Profit,
    OnTable,
    LastNet,
    Point,
    Roll,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Operator {
    Plus,
    Minus,
    Times,
    Over,
}

/// What a counter holds when a trial starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Start {
    pub(super) number: i64,
    pub(super) in_units: bool,
}
