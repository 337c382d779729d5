//! Remembers what each roll does to each position, as the engine and the strategy answered.
//!
//! A position is cached without its cash. Each step carries the range of worth (cash plus
//! table) over which the strategy would have chosen the same, so short cash, stops and tests
//! on profit are cached like anything else.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::trial::{Activity, Ending, Position, Runner};
use crate::engine::{Layout, Money, Roll, Table};

/// Where a position's row starts in the tables of edges.
pub(super) type Node = u32;

#[derive(PartialEq, Eq, Hash)]
struct State {
    layout: Layout,
    counters: Vec<i64>,
    is_closing: bool,
}

/// One roll from one position, for a worth before the roll of `low..=high` cents.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) low: i64,
    pub(super) high: i64,
    pub(super) net: i64,
    /// `None` when the trial is over.
    pub(super) next: Option<Node>,
    pub(super) ending: Option<Ending>,
    pub(super) activity: Activity,
}

pub(super) struct Cache<'a> {
    pub(super) runner: Runner<'a>,
    /// One roll for each case that the strategy can tell apart, and how many rolls are like it.
    pub(super) cases: Vec<(Roll, u32)>,
    /// The case of each of the 36 rolls.
    pub(super) case_of: [u8; Roll::COUNT],
    /// The betting before the first roll.
    pub(super) opening: Step,
    pub(super) steps: Vec<Step>,
    states: Vec<Rc<State>>,
    nodes: FxHashMap<Rc<State>, Node>,
    /// For each node and case, its steps in order of worth: to bet on, and for the last roll.
    edges: Vec<[Vec<u32>; 2]>,
    byte_limit: usize,
}

impl<'a> Cache<'a> {
    pub(super) fn new(runner: Runner<'a>, byte_limit: usize) -> Self {
        let (mut cases, mut case_of) = (Vec::<(Roll, u32)>::new(), [0; Roll::COUNT]);
        for (roll, case) in Roll::all().zip(&mut case_of) {
            let alike = |&(other, _): &(Roll, u32)| match runner.strategy.sees_faces {
                true => other.sorted() == roll.sorted(),
                false => other.total() == roll.total(),
            };
            let index = cases.iter().position(alike).unwrap_or_else(|| {
                cases.push((roll, 0));
                cases.len() - 1
            });
            cases[index].1 += 1;
            *case = index as u8;
        }
        let (position, outcome) = runner.open(&mut ());
        let bankroll = runner.plan.bankroll.cents() as i64;
        let opening = Step {
            low: bankroll,
            high: bankroll,
            net: 0,
            next: None,
            ending: outcome.ending,
            activity: outcome.activity,
        };
        let (steps, states, nodes, edges) = Default::default();
        let mut cache =
            Self { runner, cases, case_of, opening, steps, states, nodes, edges, byte_limit };
        cache.opening.next = cache.node(position);
        cache
    }

    /// One more than the highest node plus case.
    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// The index of the step for this roll; `None` if it is unknown and the cache is full.
    #[inline]
    pub(super) fn step(
        &mut self,
        node: Node,
        case: usize,
        worth: i64,
        is_last: bool,
    ) -> Option<usize> {
        let known = &self.edges[node as usize + case][usize::from(is_last)];
        let place = known.partition_point(|&step| self.steps[step as usize].high < worth);
        match known.get(place) {
            Some(&step) if self.steps[step as usize].low <= worth => Some(step as usize),
            _ => self.learn(node, case, worth, is_last, place),
        }
    }

    #[cold]
    fn learn(
        &mut self,
        node: Node,
        case: usize,
        worth: i64,
        is_last: bool,
        place: usize,
    ) -> Option<usize> {
        if self.bytes() >= self.byte_limit {
            return None;
        }
        let mut position = self.position(node, worth);
        let outcome = self.runner.advance(&mut position, self.cases[case].0, is_last, &mut ());
        let bound = |shift: i128| (i128::from(worth) + shift).clamp(0, i64::MAX.into()) as i64;
        let step = Step {
            low: bound(-outcome.slack.below),
            high: bound(outcome.slack.above),
            net: outcome.net.cents() as i64,
            next: self.node(position),
            ending: outcome.ending,
            activity: outcome.activity,
        };
        self.edges[node as usize + case][usize::from(is_last)]
            .insert(place, self.steps.len() as u32);
        self.steps.push(step);
        Some(self.steps.len() - 1)
    }

    pub(super) fn position(&self, node: Node, worth: i64) -> Position {
        let state = &self.states[node as usize / self.cases.len()];
        let table = Table::around(
            state.layout.clone(),
            self.runner.plan.rules,
            Money::from_cents(worth.into()),
        );
        Position { table, counters: state.counters.clone(), is_closing: state.is_closing }
    }

    fn node(&mut self, position: Position) -> Option<Node> {
        if position.is_over() {
            return None;
        }
        let Position { table, counters, is_closing } = position;
        let state = State { layout: table.layout().clone(), counters, is_closing };
        if let Some(&node) = self.nodes.get(&state) {
            return Some(node);
        }
        let (node, state) = (self.edges.len() as Node, Rc::new(state));
        self.edges.resize_with(self.edges.len() + self.cases.len(), Default::default);
        self.states.push(Rc::clone(&state));
        self.nodes.insert(state, node);
        Some(node)
    }

    /// Roughly, counting what the callers keep for each edge and step.
    fn bytes(&self) -> usize {
        self.states.len() * (size_of::<State>() + 64)
            + self.edges.len() * 96
            + self.steps.len() * (size_of::<Step>() + 40)
    }
}
