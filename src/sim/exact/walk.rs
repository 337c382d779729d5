//! Carries the probability of every position and net forward, roll by roll.
//!
//! Each position has a row of chances, one for each net. Nets are multiples of a *stride*, such as
//! $10, which keeps the rows short. A walk starts again with a finer stride when it needs one.

use std::mem::take;

use num_integer::Integer;

use super::attempt::{Attempt, Budget, NoFigures, room_for_chances, step_index};
use super::ledger::Ledger;
use crate::sim::cache::{Cache, Node, Step, StepQuery};
use crate::sim::distribution::Distribution;
use crate::sim::statistics::{Detail, Statistics};
use crate::sim::timeline::{self, Checkpoint};

/// States less likely than this are dropped from the ends of a row.
const NEGLIGIBLE: f64 = 1e-19;

/// Taking a step costs about as much as this many states, however few it takes along.
const WORK_PER_STEP: f64 = 18.0;

/// The walk ends when no more than this much probability is still in play.
const SETTLED: f64 = 1e-13;

/// A timeline ends when fewer than this share of trials are still betting.
const NEARLY_OVER: f64 = 0.01;

/// This stands in for 1 as the share of trials that outlast a roll, since 1 would divide by zero.
const NEARLY_ALL: f64 = 1.0 - 1e-15;

pub(super) fn solve(
    cache: &mut Cache,
    attempt: Attempt,
    bankrolls: &mut usize,
) -> Result<Statistics, NoFigures> {
    let mut stride = 0;
    loop {
        let mut walk = Walk::new(cache, stride, attempt);
        let result = walk.run();
        *bankrolls = walk.widest;
        match result {
            Ok(unaccounted) => {
                let nets = walk.finished.distribution(stride);
                let figures = walk.ledger.figures(walk.cache, nets, unaccounted);
                return Ok(Statistics { timeline: walk.timeline, ..figures });
            }
            Err(WalkError::OffStride(net)) => stride = stride.gcd(&net),
            Err(WalkError::GivenUp(reason)) => return Err(reason),
        }
    }
}

enum WalkError {
    /// A roll netted this many cents, which is no multiple of the stride.
    OffStride(i64),
    GivenUp(NoFigures),
}

impl From<NoFigures> for WalkError {
    fn from(reason: NoFigures) -> Self {
        Self::GivenUp(reason)
    }
}

struct Walk<'a, 'b> {
    cache: &'b mut Cache<'a>,
    attempt: Attempt<'b>,
    /// Every net so far is a multiple of this many cents.
    stride: i64,
    /// Each position has a row here for after the roll in hand.
    next: Vec<NetChances>,
    /// Only these positions have any chances in their rows.
    reached: Vec<usize>,
    finished: NetChances,
    /// The rows of one roll may still take this many cells.
    room: usize,
    widest: usize,
    ledger: Ledger,
    budget: Budget,
    wants_timeline: bool,
    timeline: Vec<Checkpoint>,
}

impl<'a, 'b> Walk<'a, 'b> {
    fn new(cache: &'b mut Cache<'a>, stride: i64, attempt: Attempt<'b>) -> Self {
        Self {
            cache,
            attempt,
            stride,
            next: Vec::new(),
            reached: Vec::new(),
            finished: NetChances::default(),
            room: 1,
            widest: 0,
            ledger: Ledger::default(),
            budget: Budget::default(),
            wants_timeline: attempt.detail == Detail::Timeline,
            timeline: Vec::new(),
        }
    }

    /// Returns the probability that was dropped.
    fn run(&mut self) -> Result<f64, WalkError> {
        self.ledger.take(Cache::OPENING, 1.0);
        self.arrive(self.cache.steps[Cache::OPENING], 0, &[1.0], 1.0)?;
        let limit = self.cache.runner.last_roll();
        let mut dropped = 0.0;
        let mut was_in_play = 1.0;
        for rolls in 0.. {
            let mut rows = self.take_rows();
            self.note_checkpoint(rolls, &rows);
            dropped += rows.iter_mut().map(|(_, row)| row.trim()).sum::<f64>();
            let in_play: f64 = rows.iter().map(|(_, row)| total(&row.chances)).sum();
            if in_play <= SETTLED {
                return Ok(dropped + in_play);
            }
            // Stops and ruin may end the trials long before the roll limit does.
            let outlasting = (in_play / was_in_play).min(NEARLY_ALL);
            let rolls_to_settle = (SETTLED / in_play).ln() / outlasting.ln();
            let rolls_left = rolls_to_settle.min(limit.saturating_sub(rolls) as f64);
            self.budget.check(rolls_left, self.cache.bytes(), self.attempt)?;
            was_in_play = in_play;
            self.roll(rows, rolls + 1 == limit)?;
        }
        Ok(dropped)
    }

    fn roll(&mut self, rows: Vec<(Node, NetChances)>, is_last: bool) -> Result<(), WalkError> {
        if self.budget.is_approved {
            self.cache.byte_limit = self.attempt.bytes;
        }
        self.room =
            room_for_chances(self.cache.byte_limit).saturating_sub(self.finished.chances.len());
        let mut work = 0.0;
        for (node, row) in rows {
            self.attempt.check_cancelled()?;
            work += self.roll_from(node, &row, is_last)?;
        }
        self.budget.add_roll(work);
        Ok(())
    }

    /// The order is fixed, so that the sums come out the same every time.
    fn take_rows(&mut self) -> Vec<(Node, NetChances)> {
        self.reached.sort_unstable();
        let mut rows = Vec::with_capacity(self.reached.len());
        for number in self.reached.drain(..) {
            rows.push((self.cache.node_of(number), take(&mut self.next[number])));
        }
        rows
    }

    /// Returns the work that it took.
    fn roll_from(&mut self, node: Node, row: &NetChances, is_last: bool) -> Result<f64, WalkError> {
        let stride = self.stride.max(1);
        let cells = row.chances.len();
        let whole = total(&row.chances);
        let mut work = cells as f64;
        self.widest = self.widest.max(cells);
        for case in 0..self.cache.cases.len() {
            let weight = self.cache.cases[case].chance();
            let mut start = 0;
            // Each turn takes the stretch of the row that one step covers.
            while let Some(gap) = row.chances[start..].iter().position(|&chance| chance > 0.0) {
                start += gap;
                let first = row.first + start as i64;
                let query = StepQuery { node, case, net: first * stride, is_last };
                let index = step_index(self.cache, query)?;
                let step = self.cache.steps[index];
                if !Integer::is_multiple_of(&step.net, &self.stride) {
                    return Err(WalkError::OffStride(step.net));
                }
                let covered = ((step.high - query.net) / stride) as usize + 1;
                let stretch = &row.chances[start..cells.min(start.saturating_add(covered))];
                let chance = if stretch.len() == cells { whole } else { total(stretch) };
                self.ledger.take(index, weight * chance);
                self.arrive(step, first + step.net / stride, stretch, weight)?;
                start += stretch.len();
                work += WORK_PER_STEP;
            }
        }
        Ok(work)
    }

    /// Adds chances to wherever a step leads. `first` is the net of the first, in strides.
    fn arrive(
        &mut self,
        step: Step,
        first: i64,
        chances: &[f64],
        weight: f64,
    ) -> Result<(), NoFigures> {
        if let Some(ending) = step.turn.ending {
            for (net, chance) in nets(first, chances, self.stride) {
                self.ledger.end(ending, net, chance * weight, &self.cache.runner.scenario);
            }
        }
        let Some(node) = step.next else {
            return self.finished.add(first, chances, weight, &mut self.room);
        };
        let number = self.cache.number_of(node);
        if number >= self.next.len() {
            self.next.resize_with(number + 1, NetChances::default);
        }
        if self.next[number].chances.is_empty() {
            self.reached.push(number);
        }
        self.next[number].add(first, chances, weight, &mut self.room)
    }

    /// Keeps the checkpoints that a timeline ending here would have.
    fn note_checkpoint(&mut self, rolls: u64, rows: &[(Node, NetChances)]) {
        let scenario = &self.cache.runner.scenario;
        let limit = self.cache.runner.last_roll();
        let is_short = limit <= timeline::SHORT_TRIAL;
        let gap = timeline::gap(if is_short { limit } else { rolls });
        let is_over = self.timeline.last().is_some_and(|last| last.playing < NEARLY_OVER);
        let is_mark = rolls == limit || (rolls < limit && rolls.is_multiple_of(gap));
        if !self.wants_timeline || !is_mark || (is_over && !is_short) {
            return;
        }
        let mut all = self.finished.clone();
        let mut room = room_for_chances(self.cache.byte_limit);
        for (_, row) in rows {
            if all.add(row.first, &row.chances, 1.0, &mut room).is_err() {
                self.wants_timeline = false;
                self.timeline.clear();
                return;
            }
        }
        let nets = all.distribution(self.stride);
        // The gap doubles as a long timeline grows.
        self.timeline.retain(|checkpoint| checkpoint.roll.is_multiple_of(gap));
        self.timeline.push(Checkpoint::new(rolls, scenario, &nets, self.ledger.stopped));
    }
}

/// Each cell is one stride of money above the one before.
#[derive(Clone, Default)]
struct NetChances {
    /// The first cell's net is this many strides.
    first: i64,
    chances: Vec<f64>,
}

impl NetChances {
    /// Adds weighted chances, and takes any new cells out of `room`.
    fn add(
        &mut self,
        first: i64,
        chances: &[f64],
        weight: f64,
        room: &mut usize,
    ) -> Result<(), NoFigures> {
        if self.chances.is_empty() {
            self.first = first;
        }
        let new_in_front = (self.first - first).max(0) as usize;
        let start = (first - self.first).max(0) as usize;
        let length = (new_in_front + self.chances.len()).max(start + chances.len());
        *room = room.checked_sub(length - self.chances.len()).ok_or(NoFigures::TooLarge)?;
        if new_in_front > 0 {
            self.chances.splice(..0, std::iter::repeat_n(0.0, new_in_front));
            self.first = first;
        }
        self.chances.resize(length, 0.0);
        for (sum, chance) in self.chances[start..].iter_mut().zip(chances) {
            *sum += chance * weight;
        }
        Ok(())
    }

    fn trim(&mut self) -> f64 {
        let matters = |chance: &f64| *chance > NEGLIGIBLE;
        let end = self.chances.iter().rposition(matters).map_or(0, |last| last + 1);
        let start = self.chances.iter().position(matters).unwrap_or(0);
        self.first += start as i64;
        let above: f64 = self.chances.drain(end..).sum();
        let below: f64 = self.chances.drain(..start).sum();
        above + below
    }

    fn distribution(&self, stride: i64) -> Distribution {
        Distribution::new(nets(self.first, &self.chances, stride).collect())
    }
}

/// Gives the possible nets in cents, with their chances.
fn nets(first: i64, chances: &[f64], stride: i64) -> impl Iterator<Item = (i64, f64)> {
    let cells = (first..).zip(chances).filter(|&(_, &chance)| chance > 0.0);
    cells.map(move |(cell, &chance)| (cell * stride, chance))
}

/// Sums in several strands, which the processor can add at the same time.
fn total(chances: &[f64]) -> f64 {
    let (groups, rest) = chances.as_chunks::<8>();
    let mut strands = [0.0; 8];
    for group in groups {
        for (strand, chance) in strands.iter_mut().zip(group) {
            *strand += chance;
        }
    }
    strands.iter().chain(rest).sum()
}
