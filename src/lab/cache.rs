//! Remembers what each roll does to each position, as the engine and the strategy answered.
//!
//! A position is cached without its cash. Each step carries the range of nets (cash plus table,
//! less the bankroll) over which the strategy would have chosen the same, so short cash, stops
//! and tests on profit are cached like anything else.

use std::mem::take;

use super::positions::Positions;
use super::strategy::Slack;
use super::trial::{Activity, Ending, Position, Runner};
use crate::engine::{Money, Roll};

/// No net is this far from zero, and the width of any range fits 63 bits.
const FARTHEST: i128 = 1 << 61;

/// What the cache's users keep beside each edge and each step.
const USER_BYTES_PER_EDGE: usize = 36;
const USER_BYTES_PER_STEP: usize = 8;

/// Where a position's edges start. It has one for each case.
pub(super) type Node = u32;

/// One roll from one position, for a net before the roll of `low..=high` cents.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) low: i64,
    pub(super) high: i64,
    pub(super) net: i64,
    /// `None` when the trial is over.
    pub(super) next: Option<Node>,
    pub(super) ending: Option<Ending>,
}

impl Step {
    fn covers(&self, net: i64) -> bool {
        (self.low..=self.high).contains(&net)
    }
}

/// A roll that is about to be played.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub(super) node: Node,
    pub(super) case: usize,
    pub(super) net: i64,
    pub(super) is_last: bool,
}

impl Question {
    pub(super) fn edge(&self) -> usize {
        self.node as usize + self.case
    }
}

/// The steps of one edge: a stretch of the cache's `listed`. Most edges have a single step,
/// and then `start` is that step's index.
#[derive(Clone, Copy, Default)]
struct Known {
    start: u32,
    count: u32,
}

/// A step among others of its edge, which are in rising order of their ranges.
#[derive(Clone, Copy, Default)]
struct Listed {
    high: i64,
    index: u32,
}

/// Rolls that a strategy can't tell apart.
#[derive(Clone, Copy)]
pub(super) struct Case {
    pub(super) roll: Roll,
    ways: u32,
}

impl Case {
    pub(super) fn chance(self) -> f64 {
        f64::from(self.ways) / Roll::COUNT as f64
    }
}

/// The case of each of the 36 rolls.
pub(super) type CaseOf = [u8; Roll::COUNT];

pub(super) struct Cache<'a> {
    pub(super) runner: &'a Runner,
    pub(super) cases: Vec<Case>,
    pub(super) case_of: CaseOf,
    /// The first is the betting before the first roll.
    pub(super) steps: Vec<Step>,
    /// The betting in each step.
    pub(super) activities: Vec<Activity>,
    pub(super) positions: Positions,
    /// Where the engine plays what the cache doesn't know.
    pub(super) position: Position,
    pub(super) byte_limit: usize,
    /// For each node and case: the steps to bet on after, and those for the last roll.
    edges: Vec<[Known; 2]>,
    listed: Vec<Listed>,
}

impl<'a> Cache<'a> {
    pub(super) const OPENING: usize = 0;

    pub(super) fn new(runner: &'a Runner, byte_limit: usize) -> Self {
        let (cases, case_of) = cases(runner.program.sees_faces());
        let mut position = runner.start();
        let mut slack = Slack::ANY;
        let ending = runner.bet(&mut position, false, &mut slack, &mut ());
        let mut cache = Self {
            runner,
            cases,
            case_of,
            steps: Vec::new(),
            activities: vec![take(&mut position.activity)],
            positions: Positions::default(),
            position,
            byte_limit,
            edges: Vec::new(),
            listed: Vec::new(),
        };
        let next = if cache.position.is_over() { None } else { cache.enter(|_| true) };
        cache.steps.push(Step { low: 0, high: 0, net: 0, next, ending });
        cache
    }

    /// One more than the highest node plus case.
    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub(super) fn is_full(&self) -> bool {
        self.bytes() >= self.byte_limit
    }

    pub(super) fn bytes(&self) -> usize {
        let per_edge = size_of::<[Known; 2]>() + USER_BYTES_PER_EDGE;
        let per_step = size_of::<Step>() + size_of::<Activity>() + USER_BYTES_PER_STEP;
        self.positions.bytes()
            + self.edges.len() * per_edge
            + self.steps.len() * per_step
            + size_of_val(&self.listed[..])
    }

    /// The index of the step that answers this, if it is known.
    #[inline(always)]
    pub(super) fn find(&self, question: Question) -> Option<usize> {
        let index = match self.edges[question.edge()][usize::from(question.is_last)] {
            Known { count: 0, .. } => return None,
            Known { count: 1, start } => start,
            Known { count, start } => {
                let list = &self.listed[start as usize..][..count as usize];
                list.get(list.partition_point(|listed| listed.high < question.net))?.index
            }
        };
        self.steps[index as usize].covers(question.net).then_some(index as usize)
    }

    /// The index of the step that answers this; `None` if it is unknown and the cache is full.
    pub(super) fn find_or_learn(&mut self, question: Question) -> Option<usize> {
        match self.find(question) {
            None if !self.is_full() => self.learn(question, |_| true).ok(),
            found => found,
        }
    }

    /// Puts the engine at this node and net.
    pub(super) fn restore(&mut self, node: Node, net: i64) {
        let worth = self.runner.plan.bankroll + Money::from_cents(net.into());
        self.positions.restore(node as usize / self.cases.len(), worth, &mut self.position);
        self.position.net = net;
    }

    /// Asks the engine, and returns the index of the new step.
    ///
    /// If the roll leads to a new position that `admits` turns away, nothing is stored. The step
    /// is then the error, and the engine's position stands after it, with its betting added.
    pub(super) fn learn(
        &mut self,
        question: Question,
        admits: impl FnOnce(u32) -> bool,
    ) -> Result<usize, Step> {
        self.restore(question.node, question.net);
        let earlier = take(&mut self.position.activity);
        let mut slack = Slack::ANY;
        let net = self.runner.settle(&mut self.position, self.cases[question.case].roll);
        let ending = self.runner.bet(&mut self.position, question.is_last, &mut slack, &mut ());
        let bound = |shift: i128| (i128::from(question.net) + shift).clamp(-FARTHEST, FARTHEST);
        let is_over = self.position.is_over();
        let step = Step {
            low: bound(-slack.below) as i64,
            high: bound(slack.above) as i64,
            net,
            next: if is_over { None } else { self.enter(admits) },
            ending,
        };
        if step.next.is_none() && !is_over {
            self.position.activity.add(&earlier, 1);
            return Err(step);
        }
        self.activities.push(std::mem::replace(&mut self.position.activity, earlier));
        Ok(self.store(question, step))
    }

    /// The node of the engine's position. A new one is made only if `admits` takes its hash.
    pub(super) fn enter(&mut self, admits: impl FnOnce(u32) -> bool) -> Option<Node> {
        let number = match self.positions.find(&self.position) {
            Some(number) => number,
            None if admits(self.positions.wanted_hash()) => {
                self.edges.resize_with(self.edges.len() + self.cases.len(), Default::default);
                self.positions.add_wanted()
            }
            None => return None,
        };
        Some((number * self.cases.len()) as Node)
    }

    fn store(&mut self, question: Question, mut step: Step) -> usize {
        let index = self.steps.len() as u32;
        let known = &mut self.edges[question.edge()][usize::from(question.is_last)];
        let count = known.count as usize;
        known.count += 1;
        if count == 0 {
            known.start = index;
            self.steps.push(step);
            return index as usize;
        }
        // A list has room for a power of two, and moves to the end when that is full.
        if count.is_power_of_two() {
            let old = std::mem::replace(&mut known.start, self.listed.len() as u32);
            match count {
                1 => self.listed.push(Listed { high: self.steps[old as usize].high, index: old }),
                _ => self.listed.extend_from_within(old as usize..old as usize + count),
            }
            self.listed.resize(self.listed.len() + count, Listed::default());
        }
        let list = &mut self.listed[known.start as usize..][..=count];
        let place = list[..count].partition_point(|listed| listed.high < question.net);
        // Ranges that a strategy reports may overlap, and the list must stay in order.
        if place < count {
            step.high = step.high.min(self.steps[list[place].index as usize].low - 1);
        }
        list.copy_within(place..count, place + 1);
        list[place] = Listed { high: step.high, index };
        self.steps.push(step);
        index as usize
    }
}

/// The cases, and the case of each roll: 21 if the faces matter, or else the 11 totals.
fn cases(sees_faces: bool) -> (Vec<Case>, CaseOf) {
    let mut cases: Vec<Case> = Vec::new();
    let mut case_of = [0; Roll::COUNT];
    for (roll, case) in Roll::all().zip(&mut case_of) {
        let is_alike = |case: &Case| match sees_faces {
            true => case.roll.sorted() == roll.sorted(),
            false => case.roll.total() == roll.total(),
        };
        let index = cases.iter().position(is_alike).unwrap_or(cases.len());
        if index == cases.len() {
            cases.push(Case { roll, ways: 0 });
        }
        cases[index].ways += 1;
        *case = index as u8;
    }
    (cases, case_of)
}
