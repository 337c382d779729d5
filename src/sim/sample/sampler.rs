//! One thread's trials of one strategy: through the cache where it can, on the engine where not.

use std::mem;
use std::ops::Range;

use anyhow::{Result, ensure};

use super::admission::{Admission, MissRate};
use super::shortcuts::{Extreme, LANES, Lane, Shortcuts};
use crate::engine::Roll;
use crate::sim::cache::{Cache, NewPosition, Node, StepQuery};
use crate::sim::dice::TrialDice;
use crate::sim::failure::TrialError;
use crate::sim::monitor::Monitor;
use crate::sim::timeline::Trajectory;
use crate::sim::trial::{Ending, MAX_UNLIMITED_ROLLS, Runner, Trial};
use crate::strategy::{BetTotals, Notes};
use crate::text::grouped;

/// So many trials, from the first, keep their trajectories.
const MAX_TRAJECTORIES: u64 = 4000;

/// A trial is interrupted at least this often, so that a cancel is noticed.
const MAX_ROLLS_AT_A_TIME: u64 = 1 << 16;

/// Some trials whose numbers follow one another.
#[derive(Default)]
pub(in crate::sim) struct Batch {
    pub(super) first_number: u64,
    extreme: Extreme,
    pub(in crate::sim) trials: Vec<Trial>,
    /// Only the first trials of a sample have one.
    pub(super) trajectories: Vec<Trajectory>,
    pub(super) bet_totals: BetTotals,
}

pub(in crate::sim) struct Sampler<'a> {
    pub(super) cache: Cache<'a>,
    pub(super) admission: Admission,
    pub(super) miss_rate: MissRate,
    shortcuts: Shortcuts,
    /// Each draw is played as the roll that stands for its case, which keeps the tables small.
    rolls: [Roll; Roll::COUNT],
    batch: Batch,
    seed: u64,
    /// A trajectory notes the net after each of these rolls. With none, no trajectory is kept.
    marks: &'a [u64],
    monitor: &'a Monitor,
}

impl<'a> Sampler<'a> {
    pub(in crate::sim) fn new(
        runner: &'a Runner,
        cache_bytes: usize,
        seed: u64,
        marks: &'a [u64],
        monitor: &'a Monitor,
    ) -> Self {
        let cache = Cache::new(runner, cache_bytes);
        Self {
            rolls: cache.case_of.map(|case| cache.cases[usize::from(case)].roll),
            cache,
            admission: Admission::default(),
            miss_rate: MissRate::default(),
            shortcuts: Shortcuts::default(),
            batch: Batch::default(),
            seed,
            marks,
            monitor,
        }
    }

    pub(in crate::sim) fn notes(&self) -> &Notes {
        &self.cache.position.notes
    }

    /// Plays the trials with these numbers, or gives `None` if the run is cancelled first.
    pub(in crate::sim) fn play(
        &mut self,
        mut numbers: Range<u64>,
        extreme: Extreme,
    ) -> Result<Option<Batch>> {
        self.batch.first_number = numbers.start;
        self.batch.extreme = extreme;
        self.batch.trials.reserve((numbers.end - numbers.start) as usize);
        self.shortcuts.grow_with(&self.cache);
        let mut lanes = Vec::with_capacity(LANES);
        loop {
            while lanes.len() < LANES
                && let Some(number) = numbers.next()
            {
                lanes.extend(self.start_trial(number));
            }
            if self.monitor.is_cancelled() {
                return Ok(None);
            }
            if lanes.is_empty() {
                return self.finish_batch().map(Some);
            }
            let index = self.shortcuts.follow(&mut lanes, &self.cache, extreme);
            match self.play_without_shortcut(&mut lanes[index]) {
                Some(node) => self.resume(&mut lanes[index], node),
                None => self.finish_trial(&lanes.swap_remove(index))?,
            }
        }
    }

    /// A trial that is over before its first roll gets no lane.
    fn start_trial(&mut self, number: u64) -> Option<Lane> {
        let opening = &self.cache.steps[Cache::OPENING];
        let mut trial = Trial::default();
        trial.add_turn(opening.turn);
        self.batch.trials.push(trial);
        self.batch.bet_totals.add(&self.cache.bet_totals[Cache::OPENING], 1);
        if number <= MAX_TRAJECTORIES && !self.marks.is_empty() {
            let nets = Vec::with_capacity(self.marks.len());
            self.batch.trajectories.push(Trajectory { number, net: 0, nets });
        }
        let node = opening.next?;
        let dice = TrialDice::new(self.seed, number);
        let mut lane = Lane { number, dice, node, trial, until: 0 };
        self.resume(&mut lane, node);
        Some(lane)
    }

    /// Lets shortcuts run from a node up to the roll before the last one, or before the next mark.
    fn resume(&mut self, lane: &mut Lane, node: Node) {
        let is_betting = lane.trial.ending.is_none();
        let last_roll = if is_betting { self.cache.runner.last_roll() } else { u64::MAX };
        let next_mark = self.note_mark(lane).unwrap_or(u64::MAX);
        lane.node = node;
        lane.until = last_roll.min(next_mark).min(lane.trial.rolls + MAX_ROLLS_AT_A_TIME) - 1;
    }

    /// Plays a roll, and any more that it takes to get back to the cache. Gives the node that the
    /// trial has then come to, unless it is over.
    fn play_without_shortcut(&mut self, lane: &mut Lane) -> Option<Node> {
        let is_betting = lane.trial.ending.is_none();
        let query = StepQuery {
            node: lane.node,
            case: self.cache.case_of[lane.next_dice().draw()].into(),
            net: lane.trial.net,
            is_last: is_betting && lane.trial.rolls + 1 == self.cache.runner.last_roll(),
        };
        let Some(index) = self.cache.find(query).or_else(|| self.learn(query)) else {
            self.cache.restore(query);
            let node = self.play_on_engine(lane);
            self.batch.bet_totals.add(&self.cache.position.bet_totals, 1);
            return node;
        };
        let step = &self.cache.steps[index];
        self.shortcuts.count(query.link(), index, step);
        lane.trial.add_roll(step.net);
        lane.trial.add_turn(step.turn);
        step.next
    }

    fn learn(&mut self, query: StepQuery) -> Option<usize> {
        let index = self.admission.learn(query, &mut self.cache)?;
        self.miss_rate.misses += 1;
        self.shortcuts.grow_with(&self.cache);
        Some(index)
    }

    /// Goes on from the engine's position, until the cache knows it or the trial is over.
    fn play_on_engine(&mut self, lane: &mut Lane) -> Option<Node> {
        while !self.cache.position.is_over() && !self.monitor.is_cancelled() {
            let rolls_before = lane.trial.rolls;
            let next_mark = self.note_mark(lane).unwrap_or(u64::MAX);
            let until = next_mark.min(rolls_before + MAX_ROLLS_AT_A_TIME);
            let may_be_known = match self.batch.extreme {
                Extreme::Neither => self.play_stretch::<false>(lane, until),
                _ => self.play_stretch::<true>(lane, until),
            };
            self.miss_rate.misses += lane.trial.rolls - rolls_before;
            if may_be_known && let Some(node) = self.cache.enter(NewPosition::TurnAway) {
                return Some(node);
            }
        }
        None
    }

    /// Plays on the engine up to a number of rolls, or the end. It also stops, and says so, where
    /// the cache may know the position: after a 7, which clears most of a table.
    #[inline(never)]
    fn play_stretch<const EXTREMES: bool>(&mut self, lane: &mut Lane, until: u64) -> bool {
        let Cache { runner, position, .. } = &mut self.cache;
        let mut trial = lane.trial;
        let mut dice = lane.next_dice();
        // Each roll is drawn one ahead, so that the engine need not wait for it.
        let mut next_roll = self.rolls[dice.draw()];
        let mut may_be_known = false;
        while trial.rolls < until && !may_be_known && !position.is_over() {
            let roll = mem::replace(&mut next_roll, self.rolls[dice.draw()]);
            runner.advance(position, &mut trial, roll);
            may_be_known = !self.miss_rate.is_hopeless && roll.total() == 7 && !position.is_over();
        }
        // The compiler leaves out the work for whatever is dropped here.
        lane.trial =
            if EXTREMES { trial } else { Trial { fall: 0, drawdown: 0, need: 0, ..trial } };
        may_be_known
    }

    /// Notes the net if the trial keeps a trajectory and is at a mark. Gives the next mark.
    fn note_mark(&mut self, lane: &Lane) -> Option<u64> {
        let place = (lane.number - self.batch.first_number) as usize;
        let nets = &mut self.batch.trajectories.get_mut(place)?.nets;
        if self.marks.get(nets.len()) == Some(&lane.trial.rolls) {
            nets.push(lane.trial.net);
        }
        self.marks.get(nets.len()).copied()
    }

    fn finish_trial(&mut self, lane: &Lane) -> Result<()> {
        let runner = self.cache.runner;
        ensure!(
            runner.scenario.rolls.is_some() || lane.trial.ending != Some(Ending::RollLimit),
            "a trial of {} was still going after {} rolls; \
             give --rolls a number, or set nearer stops",
            runner.label,
            grouped(MAX_UNLIMITED_ROLLS)
        );
        self.miss_rate.count_trial(lane.trial.rolls, &self.cache);
        if self.miss_rate.is_hopeless {
            self.cache.byte_limit = 0;
        }
        let place = (lane.number - self.batch.first_number) as usize;
        self.batch.trials[place] = lane.trial;
        if let Some(trajectory) = self.batch.trajectories.get_mut(place) {
            trajectory.net = lane.trial.net;
        }
        Ok(())
    }

    /// Fails with the strategy's first error, if it met one.
    fn finish_batch(&mut self) -> Result<Batch> {
        let mut batch = mem::take(&mut self.batch);
        self.shortcuts.drain_into(&mut batch.bet_totals, &self.cache);
        let mut trials = (batch.first_number..).zip(&batch.trials);
        let failed = trials.find(|(_, trial)| trial.ending == Some(Ending::Failed));
        let replay = |(number, _)| TrialError::in_trial(self.cache.runner, self.seed, number);
        match failed.and_then(replay) {
            Some(error) => Err(error.into()),
            None => Ok(batch),
        }
    }
}
