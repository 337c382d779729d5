//! One thread's trials of one strategy: through the cache where it can, on the engine where not.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::admission::{Sightings, Upkeep};
use super::cache::{Cache, Node, Question};
use super::dice::{ROLLS, TrialDice};
use super::shortcuts::{Lane, MOST_ROLLS, SWEPT_LANES, Shortcuts};
use super::strategy::Notes;
use super::timeline::Path;
use super::trial::{Activity, Ending, Runner, Trial};

/// The trials that are played in step.
const LANES: usize = 16;

/// The trials, from the first, whose paths are kept.
pub(super) const PATHS: u64 = 4000;

/// After this many runs, the shortcuts' counts could pass 32 bits.
const RUNS_TO_COUNT: u64 = (1 << 31) / MOST_ROLLS;

/// Why trials were left unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Cancelled,
    /// A trial with no roll limit showed no sign of ending.
    Endless,
}

/// What came of a run of trials.
#[derive(Default)]
pub(super) struct Batch {
    /// In order of their numbers.
    pub(super) trials: Vec<Trial>,
    /// Those of the trials that keep one, in the same order.
    pub(super) paths: Vec<Path>,
    first: u64,
}

pub(super) struct Sampler<'a> {
    cache: Cache<'a>,
    shortcuts: Shortcuts,
    sightings: Sightings,
    seed: u64,
    /// The rolls after which a path notes the net. With none, no path is kept.
    marks: &'a [u64],
    cancelled: &'a AtomicBool,
    runs: u64,
    upkeep: Upkeep,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(
        runner: &'a Runner,
        cache_bytes: usize,
        seed: u64,
        marks: &'a [u64],
        cancelled: &'a AtomicBool,
    ) -> Self {
        let mut sampler = Self {
            cache: Cache::new(runner, cache_bytes),
            shortcuts: Shortcuts::default(),
            sightings: Sightings::default(),
            seed,
            marks,
            cancelled,
            runs: 0,
            upkeep: Upkeep::default(),
        };
        sampler.grow();
        sampler
    }

    /// About how many steps of work [`Sampler::activity`] is.
    pub(super) fn size(&self) -> u64 {
        (self.cache.edge_count() + self.cache.steps.len()) as u64
    }

    /// The betting in all the trials so far.
    pub(super) fn activity(&mut self) -> Activity {
        let mut total = self.cache.position.activity;
        for (activity, &taken) in self.cache.activities.iter().zip(self.shortcuts.taken()) {
            total.add(activity, taken);
        }
        total
    }

    pub(super) fn notes(&self) -> &Notes {
        &self.cache.position.notes
    }

    /// Plays the trials with these numbers. After a halt, the activity holds parts of trials.
    ///
    /// Their drawdowns mean nothing unless they are asked for.
    pub(super) fn play(&mut self, numbers: Range<u64>, with_drawdown: bool) -> Result<Batch, Halt> {
        let are_many = numbers.end - numbers.start >= LANES as u64;
        if are_many && self.upkeep.misses_often() {
            self.play_in_sweeps(numbers, with_drawdown)
        } else {
            self.play_in_runs(numbers, with_drawdown)
        }
    }

    /// Plays a roll in every lane, and then sees to the misses.
    pub(super) fn play_in_sweeps(
        &mut self,
        mut numbers: Range<u64>,
        with_drawdown: bool,
    ) -> Result<Batch, Halt> {
        let mut batch = Batch { first: numbers.start, ..Batch::default() };
        let mut lanes = Vec::with_capacity(SWEPT_LANES);
        loop {
            while lanes.len() < SWEPT_LANES
                && let Some(number) = numbers.next()
            {
                lanes.extend(self.open(number, &mut batch));
            }
            if lanes.is_empty() {
                return Ok(batch);
            }
            self.look_around()?;
            let mut stuck = self.shortcuts.sweep(&mut lanes, &self.cache.case_of, with_drawdown);
            // From the last, so that taking a lane out moves none that is still to come.
            while let Some(index) = stuck.checked_ilog2() {
                stuck ^= 1 << index;
                if !self.see_to(&mut lanes[index as usize], &mut batch)? {
                    lanes.swap_remove(index as usize);
                }
            }
        }
    }

    /// Follows shortcuts up to the first miss, which is quickest while misses are rare.
    fn play_in_runs(
        &mut self,
        mut numbers: Range<u64>,
        with_drawdown: bool,
    ) -> Result<Batch, Halt> {
        let mut batch = Batch { first: numbers.start, ..Batch::default() };
        let mut lanes = Vec::with_capacity(LANES);
        let mut first = 0;
        loop {
            while lanes.len() < LANES
                && let Some(number) = numbers.next()
            {
                lanes.extend(self.open(number, &mut batch));
            }
            if lanes.is_empty() {
                return Ok(batch);
            }
            self.look_around()?;
            let case_of = &self.cache.case_of;
            let Some(index) = self.shortcuts.follow(&mut lanes, first, case_of, with_drawdown)
            else {
                first = 0;
                continue;
            };
            if self.see_to(&mut lanes[index], &mut batch)? {
                first = index + 1;
            } else {
                lanes.swap_remove(index);
                first = index;
            }
        }
    }

    /// Gets a lane past a roll that has no shortcut. Returns whether its trial goes on.
    #[inline(always)]
    fn see_to(&mut self, lane: &mut Lane, batch: &mut Batch) -> Result<bool, Halt> {
        let Some(node) = self.play_slowly(lane, batch)? else {
            self.finish(lane, batch)?;
            return Ok(false);
        };
        lane.node = node;
        self.aim(lane, batch);
        Ok(true)
    }

    /// Starts a trial. `None` if it is over before the first roll.
    fn open(&mut self, number: u64, batch: &mut Batch) -> Option<Lane> {
        let opening = self.cache.steps[Cache::OPENING];
        self.shortcuts.count(Cache::OPENING);
        let trial = Trial { ending: opening.ending, ..Trial::default() };
        batch.trials.push(trial);
        if number <= PATHS && !self.marks.is_empty() {
            let mut nets = Vec::with_capacity(self.marks.len());
            nets.push(0);
            batch.paths.push(Path { number, net: 0, nets });
        }
        let dice = TrialDice::new(self.seed, number);
        let mut lane = Lane { number, dice, node: opening.next?, trial, until: 0 };
        self.aim(&mut lane, batch);
        Some(lane)
    }

    /// What has to be seen to between two runs of shortcuts.
    #[inline]
    fn look_around(&mut self) -> Result<(), Halt> {
        self.runs += 1;
        if self.runs.is_multiple_of(RUNS_TO_COUNT) {
            self.shortcuts.taken();
        }
        if self.cancelled.load(Relaxed) { Err(Halt::Cancelled) } else { Ok(()) }
    }

    /// Plays a roll that has no shortcut, and any more that it takes to get back to the cache.
    /// Returns where the trial then is, unless it is over.
    #[inline(always)]
    fn play_slowly(&mut self, lane: &mut Lane, batch: &mut Batch) -> Result<Option<Node>, Halt> {
        self.upkeep.count_misses(1);
        let roll = lane.dice.draw();
        let question = Question {
            node: lane.node,
            case: self.cache.case_of[roll].into(),
            net: lane.trial.net,
            is_last: lane.trial.ending.is_none()
                && lane.trial.rolls + 1 == self.cache.runner.last_roll(),
        };
        let known = if self.upkeep.is_given_up() { None } else { self.cache.find(question) };
        let Some(index) = known.or_else(|| self.learn(question, lane)) else {
            return self.play_on_engine(lane, batch);
        };
        let step = &self.cache.steps[index];
        self.shortcuts.count(index);
        self.shortcuts.offer(question.edge(), index, step);
        lane.trial.add_roll(step.net);
        lane.trial.add_ending(step.ending);
        Ok(step.next)
    }

    /// Returns the new step. If it is not worth one, the roll is played on the engine instead.
    #[cold]
    fn learn(&mut self, question: Question, lane: &mut Lane) -> Option<usize> {
        if self.cache.is_full() || self.upkeep.is_given_up() {
            self.cache.restore(question.node, question.net);
            let roll = self.cache.cases[question.case].roll;
            self.cache.runner.advance(&mut self.cache.position, &mut lane.trial, roll);
            return None;
        }
        let is_small = self.cache.bytes() < Sightings::FREE_BYTES;
        match self.cache.learn(question, |hash| is_small || self.sightings.admits(hash)) {
            Ok(index) => {
                self.grow();
                Some(index)
            }
            Err(step) => {
                lane.trial.add_roll(step.net);
                lane.trial.add_ending(step.ending);
                None
            }
        }
    }

    /// Goes on from the engine's position, until the cache knows it or the trial is over.
    #[inline(never)]
    fn play_on_engine(&mut self, lane: &mut Lane, batch: &mut Batch) -> Result<Option<Node>, Halt> {
        let runner = self.cache.runner;
        // A 7 clears most of a table, so that is when a common position is likely.
        let total_to_return_on = if self.upkeep.is_given_up() { 0 } else { 7 };
        while !self.cache.position.is_over() {
            if self.cancelled.load(Relaxed) {
                return Err(Halt::Cancelled);
            }
            let first = lane.trial.rolls;
            let last = self.note_mark(lane, batch).unwrap_or(u64::MAX).min(first + MOST_ROLLS);
            let position = &mut self.cache.position;
            let mut is_common = false;
            while !is_common && lane.trial.rolls < last && !position.is_over() {
                let roll = ROLLS[lane.dice.draw()];
                runner.advance(position, &mut lane.trial, roll);
                is_common = roll.total() == total_to_return_on && !position.is_over();
            }
            self.upkeep.count_misses(lane.trial.rolls - first);
            if is_common {
                let has_room = !self.cache.is_full();
                let node = self.cache.enter(|hash| has_room && self.sightings.admits(hash));
                if node.is_some() {
                    self.grow();
                    return Ok(node);
                }
            }
        }
        Ok(None)
    }

    /// Lets shortcuts run up to the roll before the last one, or before the next mark.
    #[inline]
    fn aim(&self, lane: &mut Lane, batch: &mut Batch) {
        let is_betting = lane.trial.ending.is_none();
        let last_roll = if is_betting { self.cache.runner.last_roll() } else { u64::MAX };
        lane.until = self.note_mark(lane, batch).unwrap_or(u64::MAX).min(last_roll) - 1;
    }

    /// Notes the net if the trial keeps a path and is at a mark. Returns the next mark.
    #[inline]
    fn note_mark(&self, lane: &Lane, batch: &mut Batch) -> Option<u64> {
        let nets = &mut batch.paths.get_mut((lane.number - batch.first) as usize)?.nets;
        if self.marks.get(nets.len()) == Some(&lane.trial.rolls) {
            nets.push(lane.trial.net);
        }
        self.marks.get(nets.len()).copied()
    }

    fn finish(&mut self, lane: &Lane, batch: &mut Batch) -> Result<(), Halt> {
        if lane.trial.ending == Some(Ending::RollLimit) && self.cache.runner.plan.rolls.is_none() {
            return Err(Halt::Endless);
        }
        self.upkeep.count_trial(lane.trial.rolls, &self.cache);
        let place = (lane.number - batch.first) as usize;
        batch.trials[place] = lane.trial;
        if let Some(path) = batch.paths.get_mut(place) {
            path.net = lane.trial.net;
        }
        Ok(())
    }

    fn grow(&mut self) {
        self.shortcuts.grow_to(self.cache.edge_count(), self.cache.steps.len());
    }
}
