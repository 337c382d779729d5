//! One thread's trials of one strategy: through the cache where it can, on the engine where not.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Result, bail};

use super::admission::{FrequencyFilter, MissRate};
use super::batches::Sampling;
use super::cache::{Cache, Node, StepQuery};
use super::dice::{ROLLS, TrialDice};
use super::failure::TrialError;
use super::monitor::Monitor;
use super::shortcuts::{Extremes, MAX_ROLLS, SWEPT_LANES, Shortcuts, TrialLane};
use super::timeline::{SHORT_TRIAL, Trajectory};
use super::trial::{BetTotals, ENDLESS, Ending, Runner, Trial};
use crate::strategy::Notes;
use crate::text::grouped;

/// The trials that are played side by side in bursts.
const LANES: usize = 16;

/// The trials, from the first, whose trajectories are kept.
pub(super) const TRAJECTORIES: u64 = 4000;

/// After this many bursts, the shortcuts' counts could pass 32 bits.
const BURSTS_PER_COUNT: u64 = (1 << 31) / MAX_ROLLS;

/// Trials that may be long are first tried out, to learn how long they are.
const TRIALS_PER_TRYOUT: u64 = 16;
const MAX_TRYOUTS: u64 = 64;
const TRYOUT_CACHE_BYTES: usize = 4 << 20;

/// Why trials were left unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unfinished {
    Cancelled,
    /// A trial with no roll limit showed no sign of ending.
    Endless,
}

/// Some trials whose numbers follow one another.
#[derive(Default)]
pub(super) struct Batch {
    /// In order of their numbers.
    pub(super) trials: Vec<Trial>,
    /// Those of the trials that keep one, in the same order.
    pub(super) trajectories: Vec<Trajectory>,
    /// The number of the first.
    pub(super) first: u64,
}

pub(super) struct Sampler<'a> {
    cache: Cache<'a>,
    shortcuts: Shortcuts,
    sightings: FrequencyFilter,
    seed: u64,
    /// The rolls after which a trajectory notes the net. With none, no trajectory is kept.
    marks: &'a [u64],
    cancelled: &'a AtomicBool,
    bursts: u64,
    miss_rate: MissRate,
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
            sightings: FrequencyFilter::default(),
            seed,
            marks,
            cancelled,
            bursts: 0,
            miss_rate: MissRate::default(),
        };
        sampler.grow();
        sampler
    }

    /// About how many steps of work [`Sampler::bet_totals`] is.
    pub(super) fn size(&self) -> u64 {
        (self.cache.link_count() + self.cache.steps.len()) as u64
    }

    /// Of all the trials so far. After a cancel, that includes parts of trials.
    pub(super) fn bet_totals(&mut self) -> BetTotals {
        let mut total = self.cache.position.bet_totals;
        for (of_step, &taken) in self.cache.bet_totals.iter().zip(self.shortcuts.taken()) {
            total.add(of_step, taken);
        }
        total
    }

    pub(super) fn notes(&self) -> &Notes {
        &self.cache.position.notes
    }

    /// Plays the trials with these numbers. `None` if the run is cancelled first.
    pub(super) fn play(
        &mut self,
        numbers: Range<u64>,
        extremes: Extremes,
    ) -> Result<Option<Batch>> {
        let are_many = numbers.end - numbers.start >= LANES as u64;
        let played = if are_many && self.miss_rate.is_high() {
            self.play_in_sweeps(numbers, extremes)
        } else {
            self.play_in_bursts(numbers, extremes)
        };
        match played {
            Ok(batch) => match self.first_error(&batch) {
                Some(error) => Err(error.into()),
                None => Ok(Some(batch)),
            },
            Err(Unfinished::Cancelled) => Ok(None),
            Err(Unfinished::Endless) => bail!(
                "a trial of {} was still going after {} rolls; \
                 give --rolls a number, or set nearer stops",
                self.cache.runner.label,
                grouped(ENDLESS)
            ),
        }
    }

    fn first_error(&self, batch: &Batch) -> Option<TrialError> {
        let place = batch.trials.iter().position(|trial| trial.ending == Some(Ending::Failed))?;
        TrialError::in_trial(self.cache.runner, self.seed, batch.first + place as u64)
    }

    /// Plays a roll in every lane, and then handles the misses.
    pub(super) fn play_in_sweeps(
        &mut self,
        mut numbers: Range<u64>,
        extremes: Extremes,
    ) -> Result<Batch, Unfinished> {
        let mut batch = Batch { first: numbers.start, ..Batch::default() };
        let mut lanes = Vec::with_capacity(SWEPT_LANES);
        loop {
            while lanes.len() < SWEPT_LANES
                && let Some(number) = numbers.next()
            {
                lanes.extend(self.start_trial(number, &mut batch));
            }
            if lanes.is_empty() {
                return Ok(batch);
            }
            self.check_between_bursts()?;
            let mut missed = self.shortcuts.sweep(&mut lanes, &self.cache.case_of, extremes);
            // From the highest bit, so that taking a lane out moves none that is still to come.
            while let Some(index) = missed.checked_ilog2() {
                missed ^= 1 << index;
                let goes_on = self.handle_miss(&mut lanes[index as usize], &mut batch)?;
                if !goes_on {
                    lanes.swap_remove(index as usize);
                }
            }
        }
    }

    /// Follows shortcuts up to the first miss, which is quickest while misses are rare.
    fn play_in_bursts(
        &mut self,
        mut numbers: Range<u64>,
        extremes: Extremes,
    ) -> Result<Batch, Unfinished> {
        let mut batch = Batch { first: numbers.start, ..Batch::default() };
        let mut lanes = Vec::with_capacity(LANES);
        let mut next_lane = 0;
        loop {
            while lanes.len() < LANES
                && let Some(number) = numbers.next()
            {
                lanes.extend(self.start_trial(number, &mut batch));
            }
            if lanes.is_empty() {
                return Ok(batch);
            }
            self.check_between_bursts()?;
            let missed =
                self.shortcuts.follow(&mut lanes, next_lane, &self.cache.case_of, extremes);
            let Some(index) = missed else {
                next_lane = 0;
                continue;
            };
            let goes_on = self.handle_miss(&mut lanes[index], &mut batch)?;
            if goes_on {
                next_lane = index + 1;
            } else {
                lanes.swap_remove(index);
                next_lane = index;
            }
        }
    }

    /// Gets a lane past a roll that has no shortcut. Returns whether its trial goes on.
    #[inline(always)]
    fn handle_miss(&mut self, lane: &mut TrialLane, batch: &mut Batch) -> Result<bool, Unfinished> {
        let Some(node) = self.play_slowly(lane, batch)? else {
            self.finish(lane, batch)?;
            return Ok(false);
        };
        lane.node = node;
        self.set_stopping_roll(lane, batch);
        Ok(true)
    }

    /// `None` if it is over before the first roll.
    fn start_trial(&mut self, number: u64, batch: &mut Batch) -> Option<TrialLane> {
        let opening = self.cache.steps[Cache::OPENING];
        self.shortcuts.count(Cache::OPENING);
        let trial = Trial { ending: opening.ending, need: opening.outlay, ..Trial::default() };
        batch.trials.push(trial);
        if number <= TRAJECTORIES && !self.marks.is_empty() {
            let mut nets = Vec::with_capacity(self.marks.len());
            nets.push(0);
            batch.trajectories.push(Trajectory { number, net: 0, nets });
        }
        let dice = TrialDice::new(self.seed, number);
        let mut lane = TrialLane { number, dice, node: opening.next?, trial, until: 0 };
        self.set_stopping_roll(&mut lane, batch);
        Some(lane)
    }

    /// Keeps the counts from overflowing, and notices a cancel.
    #[inline]
    fn check_between_bursts(&mut self) -> Result<(), Unfinished> {
        self.bursts += 1;
        if self.bursts.is_multiple_of(BURSTS_PER_COUNT) {
            self.shortcuts.taken();
        }
        if self.cancelled.load(Relaxed) { Err(Unfinished::Cancelled) } else { Ok(()) }
    }

    /// Plays a roll that has no shortcut, and any more that it takes to get back to the cache.
    /// Returns where the trial then is, unless it is over.
    #[inline(always)]
    fn play_slowly(
        &mut self,
        lane: &mut TrialLane,
        batch: &mut Batch,
    ) -> Result<Option<Node>, Unfinished> {
        self.miss_rate.count_misses(1);
        let roll = lane.dice.draw();
        let is_betting = lane.trial.ending.is_none();
        let lookup = StepQuery {
            node: lane.node,
            case: self.cache.case_of[roll].into(),
            net: lane.trial.net,
            is_last: is_betting && lane.trial.rolls + 1 == self.cache.runner.last_roll(),
        };
        let known = if self.miss_rate.is_hopeless() { None } else { self.cache.find(lookup) };
        let Some(index) = known.or_else(|| self.learn(lookup, lane)) else {
            return self.play_on_engine(lane, batch);
        };
        let step = &self.cache.steps[index];
        self.shortcuts.count(index);
        self.shortcuts.offer(lookup.link(), index, step);
        lane.trial.add_roll(step.net);
        lane.trial.add_turn(step.turn());
        Ok(step.next)
    }

    /// Returns the new step. If it is not worth one, the roll is played on the engine instead.
    #[cold]
    fn learn(&mut self, lookup: StepQuery, lane: &mut TrialLane) -> Option<usize> {
        if self.cache.is_full() || self.miss_rate.is_hopeless() {
            self.cache.restore(lookup.node, lookup.net);
            let roll = self.cache.cases[lookup.case].roll;
            self.cache.runner.advance(&mut self.cache.position, &mut lane.trial, roll);
            return None;
        }
        let is_small = self.cache.bytes() < FrequencyFilter::FREE_BYTES;
        match self.cache.learn(lookup, |hash| is_small || self.sightings.admits(hash)) {
            Ok(index) => {
                self.grow();
                Some(index)
            }
            Err(step) => {
                lane.trial.add_roll(step.net);
                lane.trial.add_turn(step.turn());
                None
            }
        }
    }

    /// Goes on from the engine's position, until the cache knows it or the trial is over.
    #[inline(never)]
    fn play_on_engine(
        &mut self,
        lane: &mut TrialLane,
        batch: &mut Batch,
    ) -> Result<Option<Node>, Unfinished> {
        let runner = self.cache.runner;
        // A 7 clears most of a table, so that is when a common position is likely.
        // No roll totals 0, and that spares the loop a second test.
        let total_to_return_on = if self.miss_rate.is_hopeless() { 0 } else { 7 };
        while !self.cache.position.is_over() {
            if self.cancelled.load(Relaxed) {
                return Err(Unfinished::Cancelled);
            }
            let first = lane.trial.rolls;
            let next_mark = self.note_mark(lane, batch).unwrap_or(u64::MAX);
            let last = next_mark.min(first + MAX_ROLLS);
            let position = &mut self.cache.position;
            let mut is_common = false;
            while !is_common && lane.trial.rolls < last && !position.is_over() {
                let roll = ROLLS[lane.dice.draw()];
                runner.advance(position, &mut lane.trial, roll);
                is_common = roll.total() == total_to_return_on && !position.is_over();
            }
            self.miss_rate.count_misses(lane.trial.rolls - first);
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
    fn set_stopping_roll(&self, lane: &mut TrialLane, batch: &mut Batch) {
        let is_betting = lane.trial.ending.is_none();
        let last_roll = if is_betting { self.cache.runner.last_roll() } else { u64::MAX };
        let next_mark = self.note_mark(lane, batch).unwrap_or(u64::MAX);
        lane.until = next_mark.min(last_roll) - 1;
    }

    /// Notes the net if the trial keeps a trajectory and is at a mark. Returns the next mark.
    #[inline]
    fn note_mark(&self, lane: &TrialLane, batch: &mut Batch) -> Option<u64> {
        let place = (lane.number - batch.first) as usize;
        let nets = &mut batch.trajectories.get_mut(place)?.nets;
        if self.marks.get(nets.len()) == Some(&lane.trial.rolls) {
            nets.push(lane.trial.net);
        }
        self.marks.get(nets.len()).copied()
    }

    fn finish(&mut self, lane: &TrialLane, batch: &mut Batch) -> Result<(), Unfinished> {
        if lane.trial.ending == Some(Ending::RollLimit)
            && self.cache.runner.scenario.rolls.is_none()
        {
            return Err(Unfinished::Endless);
        }
        self.miss_rate.count_trial(lane.trial.rolls, &self.cache);
        let place = (lane.number - batch.first) as usize;
        batch.trials[place] = lane.trial;
        if let Some(trajectory) = batch.trajectories.get_mut(place) {
            trajectory.net = lane.trial.net;
        }
        Ok(())
    }

    /// Keeps the shortcuts as many as the links.
    fn grow(&mut self) {
        self.shortcuts.grow_to(self.cache.link_count(), self.cache.steps.len());
    }
}

/// The rolls that nearly every trial is over within.
pub(super) fn trial_length(runner: &Runner, sampling: Sampling, monitor: &Monitor) -> Result<u64> {
    let limit = runner.last_roll();
    if limit <= SHORT_TRIAL || sampling.trials == 1 {
        return Ok(limit);
    }
    let tryouts = (sampling.trials / TRIALS_PER_TRYOUT).clamp(1, MAX_TRYOUTS);
    let mut sampler =
        Sampler::new(runner, TRYOUT_CACHE_BYTES, sampling.seed, &[], &monitor.cancelled);
    let Some(batch) = sampler.play(1..tryouts + 1, Extremes::Ignored)? else {
        return Ok(limit);
    };
    let longest = batch.trials.iter().map(|trial| trial.rolls_bet).fold(1, u64::max);
    // Rounded up to two significant digits, for the axis of a chart.
    let round_number = 10_u64.pow(longest.ilog10().saturating_sub(1));
    Ok(longest.next_multiple_of(round_number).min(limit))
}
