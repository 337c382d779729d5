//! The cache is a graph. A *node* is a position without its cash, and it has a *link* for each
//! case of the next roll. A link holds *steps*, which say what the roll nets and where it leads.
//!
//! A step carries the range of nets over which the strategy would have chosen the same. So short
//! cash, stops and tests on profit are cached like anything else.

use super::cases::{Case, CaseOf, cases};
use super::links::Links;
use super::positions::{NewPosition, Positions};
use crate::engine::Money;
use crate::sim::trial::{NoListener, Runner, TurnResult};
use crate::strategy::{BetTotals, CashRange, Position};

/// No net is this far from zero, and the width of any range fits 63 bits.
const MAX_NET: i128 = 1 << 61;

/// A sampler's shortcuts and counts take this much for each link.
const BYTES_PER_LINK: usize = 45;

/// The index of a position's first link, so that node plus case is the index of a link.
pub(in crate::sim) type Node = u32;

/// One roll from one position, for a net before the roll of `low..=high` cents.
#[derive(Clone, Copy)]
pub(in crate::sim) struct Step {
    pub(in crate::sim) low: i64,
    pub(in crate::sim) high: i64,
    pub(in crate::sim) net: i64,
    /// There is no next node when the trial is over.
    pub(in crate::sim) next: Option<Node>,
    pub(in crate::sim) turn: TurnResult,
}

/// Asks what a roll does to a trial.
#[derive(Clone, Copy)]
pub(in crate::sim) struct StepQuery {
    pub(in crate::sim) node: Node,
    pub(in crate::sim) case: usize,
    pub(in crate::sim) net: i64,
    /// Whether it is the last roll to bet on.
    pub(in crate::sim) is_last: bool,
}

impl StepQuery {
    pub(in crate::sim) fn link(&self) -> usize {
        self.node as usize + self.case
    }

    /// The last roll ends the betting, so its steps are kept in a second set of links.
    fn link_set(&self) -> usize {
        self.is_last.into()
    }
}

pub(in crate::sim) struct Cache<'a> {
    pub(in crate::sim) runner: &'a Runner,
    pub(in crate::sim) cases: Vec<Case>,
    pub(in crate::sim) case_of: CaseOf,
    pub(in crate::sim) steps: Vec<Step>,
    /// Each step has its totals here, out of the way of a roll that looks the step up.
    pub(in crate::sim) bet_totals: Vec<BetTotals>,
    pub(in crate::sim) positions: Positions,
    /// The engine plays here whatever the cache doesn't know.
    pub(in crate::sim) position: Position,
    pub(in crate::sim) byte_limit: usize,
    links: [Links; 2],
}

impl<'a> Cache<'a> {
    /// The index of the step that makes the first bets.
    pub(in crate::sim) const OPENING: usize = 0;

    pub(in crate::sim) fn new(runner: &'a Runner, byte_limit: usize) -> Self {
        let (cases, case_of) = cases(&runner.program);
        let mut position = runner.start();
        let turn = runner.first_bets(&mut position);
        let bet_totals = vec![position.bet_totals];
        let mut cache = Self {
            runner,
            cases,
            case_of,
            steps: Vec::new(),
            bet_totals,
            positions: Positions::default(),
            position,
            byte_limit,
            links: Default::default(),
        };
        let next = if cache.position.is_over() { None } else { cache.enter(NewPosition::Add) };
        cache.steps.push(Step { low: 0, high: 0, net: 0, next, turn });
        cache
    }

    pub(in crate::sim) fn link_count(&self) -> usize {
        self.positions.len() * self.cases.len()
    }

    pub(in crate::sim) fn bytes(&self) -> usize {
        let sampler = self.link_count() * BYTES_PER_LINK;
        let steps = size_of_val(&self.steps[..]) + size_of_val(&self.bet_totals[..]);
        let links: usize = self.links.iter().map(Links::bytes).sum();
        self.positions.bytes + links + steps + sampler
    }

    pub(in crate::sim) fn is_full(&self) -> bool {
        self.bytes() >= self.byte_limit
    }

    /// Gives the index of the step that answers a query, if it is known.
    #[inline(always)]
    pub(in crate::sim) fn find(&self, query: StepQuery) -> Option<usize> {
        let index = self.links[query.link_set()].candidate(query.link(), query.net)?;
        let step = &self.steps[index];
        (step.low..=step.high).contains(&query.net).then_some(index)
    }

    /// Asks the engine, and gives the index of the new step. There is none if the cache is full,
    /// or if the next position is turned away.
    pub(in crate::sim) fn learn(&mut self, query: StepQuery, new: NewPosition) -> Option<usize> {
        if self.is_full() {
            return None;
        }
        let mut step = self.ask_engine(query);
        if !self.position.is_over() {
            step.next = Some(self.enter(new)?);
        }
        // Ranges that a strategy reports may overlap, and the link must stay in order.
        let neighbour = self.links[query.link_set()].candidate(query.link(), query.net);
        if let Some(above) = neighbour.map(|index| self.steps[index].low)
            && above > query.net
        {
            step.high = step.high.min(above - 1);
        }
        let index = self.steps.len();
        self.steps.push(step);
        self.bet_totals.push(self.position.bet_totals);
        self.links[query.link_set()].insert(query.link(), index, |index| self.steps[index].high);
        Some(index)
    }

    /// Puts the engine's position where a query starts, with nothing in its bet totals.
    pub(in crate::sim) fn restore(&mut self, query: StepQuery) {
        let balance = self.runner.scenario.bankroll + Money::from_cents(query.net.into());
        self.positions.restore(self.number_of(query.node), balance, &mut self.position);
        self.position.bet_totals = BetTotals::default();
    }

    /// Leaves the step's next node to be filled in.
    fn ask_engine(&mut self, query: StepQuery) -> Step {
        self.restore(query);
        let position = &mut self.position;
        let mut range = CashRange::ANY;
        let net = self.runner.settle(position, self.cases[query.case].roll);
        let net_after = query.net + net;
        let turn = self.runner.bet(position, net_after, query.is_last, &mut range, &mut NoListener);
        let bound = |shift: i128| (i128::from(query.net) + shift).clamp(-MAX_NET, MAX_NET) as i64;
        Step { low: bound(-range.below), high: bound(range.above), net, next: None, turn }
    }

    /// Gives the node of the engine's position, unless that is new and is turned away.
    pub(in crate::sim) fn enter(&mut self, new: NewPosition) -> Option<Node> {
        let number = self.positions.number(&self.position, new)?;
        let count = self.link_count();
        self.links.iter_mut().for_each(|links| links.grow_to(count));
        Some(self.node_of(number))
    }

    pub(in crate::sim) fn node_of(&self, position_number: usize) -> Node {
        (position_number * self.cases.len()) as Node
    }

    pub(in crate::sim) fn number_of(&self, node: Node) -> usize {
        node as usize / self.cases.len()
    }
}
