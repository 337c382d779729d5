//! One thread's trials of one strategy: the inner loop of the simulator.

use std::iter;
use std::mem::take;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::cache::{Cache, Node};
use super::dice::TrialDice;
use super::trial::{Activity, Runner, Trial};
use crate::engine::{Money, Roll};

/// How many rolls may pass before a look at whether the run is cancelled.
const LONGEST_STRETCH: u64 = 1 << 20;

/// The step last taken along an edge, packed for the inner loop. The default fits no worth.
#[derive(Clone, Copy, Default)]
struct Shortcut {
    low: i64,
    width: u64,
    net: i64,
    /// Counting is cheaper than adding up the step's figures on the way.
    taken: u64,
}

/// One shortcut for each edge of the cache.
#[derive(Default)]
struct Shortcuts {
    all: Vec<Shortcut>,
    /// Where each leads. Every roll waits for this, so it is kept apart, small and quick to index.
    next: Vec<Node>,
    /// The step that each stands for.
    step: Vec<u32>,
}

/// Where a trial stands in the cache.
#[derive(Clone, Copy)]
struct Place {
    node: Node,
    worth: i64,
    rolls: u64,
}

pub(super) struct Sampler<'a> {
    cache: Cache<'a>,
    shortcuts: Shortcuts,
    /// How often each step was taken, besides what its shortcut has counted.
    taken: Vec<u64>,
    openings: u64,
    /// The betting of trials that left a full cache for the plain engine.
    uncached: Activity,
    cancelled: &'a AtomicBool,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(runner: Runner<'a>, cache_bytes: usize, cancelled: &'a AtomicBool) -> Self {
        let cache = Cache::new(runner, cache_bytes);
        let mut shortcuts = Shortcuts::default();
        shortcuts.grow_to(cache.edge_count());
        Self {
            cache,
            shortcuts,
            taken: Vec::new(),
            openings: 0,
            uncached: Activity::default(),
            cancelled,
        }
    }

    pub(super) fn play(&mut self, mut dice: TrialDice) -> Trial {
        let (opening, runner) = (&self.cache.opening, self.cache.runner);
        let (bankroll, limit) = (opening.low, runner.plan.rolls.unwrap_or(u64::MAX));
        let (mut next, mut ending) = (opening.next, opening.ending);
        let mut place = Place { node: 0, worth: bankroll, rolls: 0 };
        let trial = |place: Place, ending| Trial {
            net: Money::from_cents((place.worth - bankroll).into()),
            rolls: place.rolls,
            ending,
        };
        self.openings += 1;
        while let Some(node) = next
            && !self.cancelled.load(Relaxed)
        {
            place.node = node;
            let is_betting = ending.is_none();
            let stretch = if is_betting { limit - 1 - place.rolls } else { u64::MAX };
            let roll = self.shortcuts.follow(
                &self.cache.case_of,
                &mut place,
                &mut dice,
                stretch.min(LONGEST_STRETCH),
            );
            let (case, is_last) =
                (usize::from(self.cache.case_of[roll]), is_betting && place.rolls + 1 == limit);
            let Some(index) = self.cache.step(place.node, case, place.worth, is_last) else {
                let dice = iter::once(Roll::nth(roll))
                    .chain(dice.take_while(|_| !self.cancelled.load(Relaxed)));
                let position = self.cache.position(place.node, place.worth);
                return runner.resume(
                    position,
                    trial(place, ending),
                    dice,
                    &mut self.uncached,
                    &mut (),
                );
            };
            self.count(place.node as usize + case, index);
            let step = &self.cache.steps[index];
            (next, ending) = (step.next, ending.or(step.ending));
            place.worth += step.net;
            place.rolls += 1;
        }
        trial(place, ending)
    }

    /// Counts a step that was looked up, and makes it its edge's shortcut if the trial just goes on.
    fn count(&mut self, edge: usize, index: usize) {
        if index >= self.taken.len() {
            self.taken.resize(self.cache.steps.len(), 0);
            self.shortcuts.grow_to(self.cache.edge_count());
        }
        self.taken[index] += 1;
        let step = &self.cache.steps[index];
        if let (Some(next), None) = (step.next, step.ending) {
            let Shortcuts { all, next: nexts, step: steps } = &mut self.shortcuts;
            self.taken[steps[edge] as usize] += all[edge].taken;
            let width = step.high.abs_diff(step.low) + 1;
            all[edge] = Shortcut { low: step.low, width, net: step.net, taken: 0 };
            (nexts[edge], steps[edge]) = (next, index as u32);
        }
    }

    /// Adds the betting since the last call to `total`.
    pub(super) fn hand_over(&mut self, total: &mut Activity) {
        total.add(&take(&mut self.uncached), 1);
        total.add(&self.cache.opening.activity, take(&mut self.openings));
        let shortcuts = self.shortcuts.all.iter_mut().zip(&self.shortcuts.step);
        for (shortcut, &step) in shortcuts.filter(|(shortcut, _)| shortcut.taken > 0) {
            self.taken[step as usize] += take(&mut shortcut.taken);
        }
        for (step, taken) in
            self.cache.steps.iter().zip(&mut self.taken).filter(|(_, taken)| **taken > 0)
        {
            total.add(&step.activity, take(taken));
        }
    }
}

impl Shortcuts {
    fn grow_to(&mut self, edges: usize) {
        self.all.resize(edges, Shortcut::default());
        self.next.resize(edges, 0);
        self.step.resize(edges, 0);
    }

    /// Plays at most `stretch` rolls, and returns the first roll that it did not play.
    ///
    /// Not inlined, so that all of its state stays in registers.
    #[inline(never)]
    fn follow(
        &mut self,
        case_of: &[u8; Roll::COUNT],
        place: &mut Place,
        dice: &mut TrialDice,
        stretch: u64,
    ) -> usize {
        let (all, next) = (&mut self.all[..self.next.len()], &self.next[..]);
        let (mut node, mut worth, mut left) = (place.node as usize, place.worth, stretch);
        // Each case is looked up a roll ahead, so that it never waits for the count before it.
        let mut ahead = *dice;
        let mut case = usize::from(case_of[ahead.draw()]);
        while left > 0 {
            let (edge, shortcut) = (node + case, &mut all[node + case]);
            if worth.wrapping_sub(shortcut.low) as u64 >= shortcut.width {
                break;
            }
            (node, worth, left) = (next[edge] as usize, worth + shortcut.net, left - 1);
            case = usize::from(case_of[ahead.draw()]);
            shortcut.taken += 1;
        }
        dice.pass_over(stretch - left);
        *place = Place { node: node as Node, worth, rolls: place.rolls + stretch - left };
        dice.draw()
    }
}
