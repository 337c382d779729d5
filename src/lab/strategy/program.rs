//! A strategy made ready for one table, unit and bankroll.

use std::fmt;

use anyhow::Result;

use super::{Decision, LastRoll, Situation, Slack, Strategy};
use crate::engine::{Bet, Money, Order, Refusal, Table};
use crate::lab::Plan;

#[derive(Clone, Debug)]
pub(crate) struct Program {
    strategy: Strategy,
    plan: Plan,
}

/// What a strategy carries from roll to roll.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Memory(Vec<i64>);

impl Memory {
    pub(crate) fn cells(&self) -> &[i64] {
        &self.0
    }

    pub(crate) fn from_cells(cells: &[i64]) -> Self {
        Self(cells.to_vec())
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

pub(crate) struct Turn<'a> {
    pub(crate) table: &'a mut Table,
    pub(crate) memory: &'a mut Memory,
    pub(crate) last: &'a LastRoll,
    pub(crate) notes: &'a mut Notes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) line: usize,
    pub(crate) bet: Bet,
    pub(crate) order: Order,
    pub(crate) refusal: Option<Refusal>,
}

pub(crate) trait Ranges {
    fn narrow(&mut self, below: i128, above: i128);
    fn reaches(&mut self, amount: Money, threshold: Money) -> bool;
}

pub(crate) struct Untracked;

impl Ranges for Untracked {
    fn narrow(&mut self, _: i128, _: i128) {}

    fn reaches(&mut self, amount: Money, threshold: Money) -> bool {
        amount >= threshold
    }
}

impl Ranges for Slack {
    fn narrow(&mut self, below: i128, above: i128) {
        self.below = self.below.min(below);
        self.above = self.above.min(above);
    }

    fn reaches(&mut self, amount: Money, threshold: Money) -> bool {
        Slack::reaches(self, amount, threshold)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {}

impl Notes {
    pub(crate) fn merge(&mut self, _other: &Self) {}
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) kind: RemarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RemarkKind {
    Idle,
    Cut { wanted: Money, limit: Money },
    FullList,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)
    }
}

impl Strategy {
    pub(crate) fn compile(&self, plan: &Plan) -> Result<Program> {
        Ok(Program { strategy: self.clone(), plan: *plan })
    }

    pub(crate) fn compile_whole(&self, plan: &Plan) -> Result<Program> {
        self.compile(plan)
    }

    pub(crate) fn with_counter(&self, _name: &str, _value: &str) -> Result<Option<Self>> {
        Ok(None)
    }

    pub(crate) fn counter_names(&self) -> Vec<&str> {
        Vec::new()
    }
}

impl Program {
    pub(crate) fn name(&self) -> &str {
        &self.strategy.name
    }

    pub(crate) fn first_memory(&self) -> Memory {
        Memory(self.strategy.first_counters(&self.plan))
    }

    pub(crate) fn sees_faces(&self) -> bool {
        self.strategy.sees_faces
    }

    pub(crate) fn follows_cash(&self) -> Option<usize> {
        None
    }

    pub(crate) fn counters(&self, _memory: &Memory) -> Vec<(String, String)> {
        Vec::new()
    }

    pub(crate) fn notes(&self) -> Notes {
        Notes {}
    }

    pub(crate) fn remarks(&self, _notes: &Notes) -> Vec<Remark> {
        Vec::new()
    }

    pub(crate) fn can_bet_again(&self, _: &Table, _: &Memory, _: &mut impl Ranges) -> bool {
        true
    }

    pub(crate) fn act(
        &self,
        turn: Turn,
        ranges: &mut impl Ranges,
        mut tell: impl FnMut(Move, &Table),
    ) -> Decision {
        let mut slack = Slack::ANY;
        let mut replayed = turn.table.clone();
        let situation = Situation {
            table: turn.table,
            counters: &mut turn.memory.0,
            last: turn.last,
            plan: &self.plan,
            slack: &mut slack,
        };
        let decision = self.strategy.act(situation, &mut |bet, order| {
            let refusal = replayed.order(crate::engine::Target::One(bet), order).err();
            tell(Move { line: 0, bet, order, refusal }, &replayed);
        });
        ranges.narrow(slack.below, slack.above);
        decision
    }
}
