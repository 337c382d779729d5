//! One thread's trials of one strategy: through the cache where it can, on the engine where not.

use std::mem;
use std::ops::Range;

use anyhow::{Result, ensure};

use super::admission::{FrequencyFilter, MissRate};
use super::shortcuts::{Extremes, LANES, Lane, Shortcuts};
use crate::sim::cache::{Cache, Node, StepQuery};
use crate::sim::dice::{ROLLS, TrialDice};
use crate::sim::failure::TrialError;
use crate::sim::monitor::Monitor;
use crate::sim::timeline::Trajectory;
use crate::sim::trial::{BetTotals, Ending, MAX_UNLIMITED_ROLLS, Runner, Trial};
use crate::strategy::Notes;
use crate::text::grouped;

/// So many trials, from the first, keep their trajectories.
const MAX_TRAJECTORIES: u64 = 4000;

/// A lane leaves the shortcuts at least this often, so that a cancel is noticed.
const MAX_ROLLS_AT_A_TIME: u64 = 1 << 16;

/// Some trials whose numbers follow one another.
#[derive(Default)]
pub(in crate::sim) struct Batch {
    pub(super) first_number: u64,
    pub(in crate::sim) trials: Vec<Trial>,
    /// Only the first trials of a sample have one.
    pub(super) trajectories: Vec<Trajectory>,
    pub(super) bet_totals: BetTotals,
}

pub(in crate::sim) struct Sampler<'a> {
    pub(super) cache: Cache<'a>,
    pub(super) filter: FrequencyFilter,
    pub(super) miss_rate: MissRate,
    shortcuts: Shortcuts,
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
        Self {
            cache: Cache::new(runner, cache_bytes),
            filter: FrequencyFilter::default(),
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
        extremes: Extremes,
    ) -> Result<Option<Batch>> {
        self.batch.first_number = numbers.start;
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
            let index = self.shortcuts.follow(&mut lanes, &self.cache, extremes);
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
        self.batch.bet_totals.add(&opening.bet_totals, 1);
        if number <= MAX_TRAJECTORIES && !self.marks.is_empty() {
            self.batch.trajectories.push(Trajectory { number, net: 0, nets: vec![0] });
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
            case: self.cache.case_of[lane.dice.draw()].into(),
            net: lane.trial.net,
            is_last: is_betting && lane.trial.rolls + 1 == self.cache.runner.last_roll(),
        };
        let found = self.cache.find(query).map(Ok).unwrap_or_else(|| {
            self.miss_rate.misses += 1;
            let bytes = self.cache.bytes();
            let learned = self.cache.learn(query, |key| self.filter.admits(key, bytes));
            self.shortcuts.grow_with(&self.cache);
            learned
        });
        match found {
            Ok(index) => {
                let step = &self.cache.steps[index];
                self.shortcuts.count(query.link(), index, step);
                lane.take(step);
                step.next
            }
            Err(step) => {
                self.batch.bet_totals.add(&step.bet_totals, 1);
                lane.take(&step);
                self.play_on_engine(lane)
            }
        }
    }

    /// Goes on from the engine's position, until the cache knows it or the trial is over.
    #[inline(never)]
    fn play_on_engine(&mut self, lane: &mut Lane) -> Option<Node> {
        let mut total = 0;
        while !self.cache.position.is_over() && !self.monitor.is_cancelled() {
            // A 7 clears most of a table, so that is when a common position is likely.
            if total == 7 && !self.miss_rate.is_hopeless {
                let (bytes, has_room) = (self.cache.bytes(), !self.cache.is_full());
                let node = self.cache.enter(|key| has_room && self.filter.admits(key, bytes));
                if node.is_some() {
                    self.shortcuts.grow_with(&self.cache);
                    return node;
                }
            }
            self.note_mark(lane);
            let roll = ROLLS[lane.dice.draw()];
            self.cache.runner.advance(&mut self.cache.position, &mut lane.trial, roll);
            self.miss_rate.misses += 1;
            total = roll.total();
        }
        None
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
        batch.bet_totals.add(&mem::take(&mut self.cache.position.bet_totals), 1);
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
