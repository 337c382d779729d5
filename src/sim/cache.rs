//! Remembers what each roll does to each position, as the engine and the strategy answered.
//!
//! The cache is a graph. A *node* is a position without its cash, and a *case* is a set of rolls
//! that the strategy can't tell apart. Each node has a *link* for each case, and each link holds
//! one or more *steps*, which say what the roll nets and where it leads.
//!
//! A step carries the range of nets over which the strategy would have chosen the same. So short
//! cash, stops and tests on profit are cached like anything else.

use std::mem;

use super::cases::{Case, CaseOf, cases};
use super::positions::Positions;
use super::trial::{BetTotals, Ending, NoListener, Position, Runner, TurnResult};
use crate::engine::Money;
use crate::strategy::CashRange;

/// No net is this far from zero, and the width of any range fits 63 bits.
const FARTHEST: i128 = 1 << 61;

/// What the shortcuts keep beside each link and each step.
const SHORTCUT_BYTES_PER_LINK: usize = 36;
const SHORTCUT_BYTES_PER_STEP: usize = 8;

/// The index of a position's first link, so that node plus case is the index of a link.
pub(super) type Node = u32;

/// One roll from one position, for a net before the roll of `low..=high` cents.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) low: i64,
    pub(super) high: i64,
    pub(super) net: i64,
    /// `None` when the trial is over.
    pub(super) next: Option<Node>,
    pub(super) outlay: i64,
    pub(super) ending: Option<Ending>,
}

impl Step {
    pub(super) fn turn(&self) -> TurnResult {
        TurnResult { outlay: self.outlay, ending: self.ending }
    }

    fn covers(&self, net: i64) -> bool {
        (self.low..=self.high).contains(&net)
    }
}

/// Asks what a roll does to a trial.
#[derive(Clone, Copy)]
pub(super) struct StepQuery {
    pub(super) node: Node,
    pub(super) case: usize,
    pub(super) net: i64,
    /// It is the last roll to bet on.
    pub(super) is_last: bool,
}

impl StepQuery {
    pub(super) fn link(&self) -> usize {
        self.node as usize + self.case
    }
}

/// The steps of one link: a stretch of the cache's `listed`. Most links have a single step,
/// and then `start` is that step's index.
#[derive(Clone, Copy, Default)]
struct LinkSteps {
    start: u32,
    count: u32,
}

/// A step among others of its link, which are in rising order of their ranges.
#[derive(Clone, Copy, Default)]
struct ListedStep {
    high: i64,
    index: u32,
}

pub(super) struct Cache<'a> {
    pub(super) runner: &'a Runner,
    pub(super) cases: Vec<Case>,
    pub(super) case_of: CaseOf,

    pub(super) steps: Vec<Step>,
    /// Those of each step.
    pub(super) bet_totals: Vec<BetTotals>,
    pub(super) positions: Positions,
    /// Where the engine plays what the cache doesn't know.
    pub(super) position: Position,
    pub(super) byte_limit: usize,
    /// For each link: the steps of an ordinary roll, and those of the last roll to bet on.
    links: Vec<[LinkSteps; 2]>,
    /// The lists of all links that have several steps, end to end.
    listed: Vec<ListedStep>,
}

impl<'a> Cache<'a> {
    /// The index of the step that makes the first bets.
    pub(super) const OPENING: usize = 0;

    pub(super) fn new(runner: &'a Runner, byte_limit: usize) -> Self {
        let (cases, case_of) = cases(&runner.program);
        let mut position = runner.start();
        let mut slack = CashRange::ANY;
        let TurnResult { outlay, ending } = runner.first_bets(&mut position, &mut slack);
        let mut cache = Self {
            runner,
            cases,
            case_of,
            steps: Vec::new(),
            bet_totals: vec![mem::take(&mut position.bet_totals)],
            positions: Positions::default(),
            position,
            byte_limit,
            links: Vec::new(),
            listed: Vec::new(),
        };
        let next = if cache.position.is_over() { None } else { cache.enter(|_| true) };
        cache.steps.push(Step { low: 0, high: 0, net: 0, next, outlay, ending });
        cache
    }

    pub(super) fn link_count(&self) -> usize {
        self.links.len()
    }

    pub(super) fn is_full(&self) -> bool {
        self.bytes() >= self.byte_limit
    }

    pub(super) fn bytes(&self) -> usize {
        let per_link = size_of::<[LinkSteps; 2]>() + SHORTCUT_BYTES_PER_LINK;
        let per_step = size_of::<Step>() + size_of::<BetTotals>() + SHORTCUT_BYTES_PER_STEP;
        self.positions.bytes()
            + self.links.len() * per_link
            + self.steps.len() * per_step
            + size_of_val(&self.listed[..])
    }

    /// The index of the step that answers this, if it is known.
    #[inline(always)]
    pub(super) fn find(&self, lookup: StepQuery) -> Option<usize> {
        let steps = self.links[lookup.link()][usize::from(lookup.is_last)];
        let index = match steps.count {
            0 => return None,
            1 => steps.start,
            count => {
                let list = &self.listed[steps.start as usize..][..count as usize];
                let place = list.partition_point(|listed| listed.high < lookup.net);
                list.get(place)?.index
            }
        };
        self.steps[index as usize].covers(lookup.net).then_some(index as usize)
    }

    /// The index of the step that answers this; `None` if it is unknown and the cache is full.
    pub(super) fn find_or_learn(&mut self, lookup: StepQuery) -> Option<usize> {
        if let Some(index) = self.find(lookup) {
            return Some(index);
        }
        if self.is_full() {
            return None;
        }
        self.learn(lookup, |_| true).ok()
    }

    /// Puts the engine at this node and net.
    pub(super) fn restore(&mut self, node: Node, net: i64) {
        let worth = self.runner.scenario.bankroll + Money::from_cents(net.into());
        self.positions.restore(self.number_of(node), worth, &mut self.position);
        self.position.net = net;
    }

    /// Asks the engine, and returns the index of the new step.
    ///
    /// If the roll leads to a new position that `admits` turns away, nothing is stored. The step
    /// is then the error, and the engine's position stands after it, with its betting added.
    pub(super) fn learn(
        &mut self,
        lookup: StepQuery,
        admits: impl FnOnce(u32) -> bool,
    ) -> Result<usize, Step> {
        self.restore(lookup.node, lookup.net);
        // Set aside, so that the position gathers the bets of this roll alone.
        let earlier = mem::take(&mut self.position.bet_totals);
        let mut slack = CashRange::ANY;
        let net = self.runner.settle(&mut self.position, self.cases[lookup.case].roll);
        let TurnResult { outlay, ending } =
            self.runner.bet(&mut self.position, lookup.is_last, &mut slack, &mut NoListener);
        let bound = |shift: i128| (i128::from(lookup.net) + shift).clamp(-FARTHEST, FARTHEST);
        let is_over = self.position.is_over();
        let step = Step {
            low: bound(-slack.below) as i64,
            high: bound(slack.above) as i64,
            net,
            next: if is_over { None } else { self.enter(admits) },
            outlay,
            ending,
        };
        if step.next.is_none() && !is_over {
            self.position.bet_totals.add(&earlier, 1);
            return Err(step);
        }
        self.bet_totals.push(mem::replace(&mut self.position.bet_totals, earlier));
        Ok(self.store(lookup, step))
    }

    /// The node of the engine's position. A new one is made only if `admits` takes its hash.
    pub(super) fn enter(&mut self, admits: impl FnOnce(u32) -> bool) -> Option<Node> {
        let number = match self.positions.find(&self.position) {
            Some(number) => number,
            None if admits(self.positions.wanted_hash()) => {
                self.links.resize_with(self.links.len() + self.cases.len(), Default::default);
                self.positions.add_wanted()
            }
            None => return None,
        };
        Some(self.node_of(number))
    }

    /// The node of the position with this number.
    pub(super) fn node_of(&self, number: usize) -> Node {
        (number * self.cases.len()) as Node
    }

    pub(super) fn number_of(&self, node: Node) -> usize {
        node as usize / self.cases.len()
    }

    /// Adds a step to its link, and returns its index.
    fn store(&mut self, lookup: StepQuery, mut step: Step) -> usize {
        let index = self.steps.len() as u32;
        let mut steps = self.links[lookup.link()][usize::from(lookup.is_last)];
        if steps.count == 0 {
            steps.start = index;
        } else {
            steps.start = self.list_with_room(steps);
            let count = steps.count as usize;
            let list = &mut self.listed[steps.start as usize..][..count + 1];
            let place = list[..count].partition_point(|listed| listed.high < lookup.net);
            // Ranges that a strategy reports may overlap, and the list must stay in order.
            if place < count {
                let above = &self.steps[list[place].index as usize];
                step.high = step.high.min(above.low - 1);
            }
            list.copy_within(place..count, place + 1);
            list[place] = ListedStep { high: step.high, index };
        }
        steps.count += 1;
        self.links[lookup.link()][usize::from(lookup.is_last)] = steps;
        self.steps.push(step);
        index as usize
    }

    /// Where a link's list starts, once it has room for another step.
    ///
    /// A list has room for a power of two. A full one is copied to the end, with twice the room.
    fn list_with_room(&mut self, steps: LinkSteps) -> u32 {
        if !steps.count.is_power_of_two() {
            return steps.start;
        }
        let new_start = self.listed.len();
        let start = steps.start as usize;
        let count = steps.count as usize;
        if count == 1 {
            self.listed.push(ListedStep { high: self.steps[start].high, index: steps.start });
        } else {
            self.listed.extend_from_within(start..start + count);
        }
        self.listed.resize(new_start + 2 * count, ListedStep::default());
        new_start as u32
    }
}
