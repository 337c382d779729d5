//! The inner loop of the simulator, which follows the commonest step of each link, packed to be quick.
//!
//! A roll must wait for the one before it, and mostly that is a wait for memory. So trials are
//! played side by side, each in a *lane*, and the processor waits for them at once.

use std::{array, mem};

use crate::sim::cache::{Cache, Node, Step};
use crate::sim::dice::TrialDice;
use crate::sim::trial::{BetTotals, Trial};

pub(super) const LANES: usize = 2;

/// Whether trials keep their drawdowns and needs up to date, which takes time on every roll.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sim) enum Extremes {
    Followed,
    Ignored,
}

/// A trial on its way through the cache.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub(super) number: u64,
    pub(super) dice: TrialDice,
    pub(super) node: Node,
    pub(super) trial: Trial,
    /// Shortcuts may take the trial to this many rolls, and no further.
    pub(super) until: u64,
}

impl Lane {
    pub(super) fn take(&mut self, step: &Step) {
        self.trial.add_roll(step.net);
        self.trial.add_turn(step.turn);
    }
}

/// The part of a lane that changes on every roll is kept apart, so that it can stay in registers.
struct LaneHead {
    dice: TrialDice,
    node: Node,
    net: i64,
}

/// A step after which the trial just goes on. Two fit a line of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Shortcut {
    /// It fits the nets from `low` up to, but not including, `low + width`. So the default fits none.
    low: i64,
    width: u64,
    net: i32,
    next: Node,
    /// Counting is cheaper than adding up the step's bet totals on the way.
    taken: u64,
}

impl Shortcut {
    fn fits(&self, net: i64) -> bool {
        // A net under `low` wraps round to a huge number, so one comparison checks both ends.
        (net.wrapping_sub(self.low) as u64) < self.width
    }
}

#[derive(Default)]
pub(super) struct Shortcuts {
    /// Each link of the cache has a place here, and in the next two lists.
    all: Vec<Shortcut>,
    /// Each shortcut stands for one of these steps.
    steps: Vec<u32>,
    /// Only a trial that follows its need reads these, so they are kept out of the way.
    outlays: Vec<i64>,
    /// Each step was taken this often without a shortcut.
    looked_up: Vec<u64>,
}

impl Shortcuts {
    pub(super) fn grow_with(&mut self, cache: &Cache) {
        self.all.resize(cache.link_count(), Shortcut::default());
        self.steps.resize(cache.link_count(), 0);
        self.outlays.resize(cache.link_count(), 0);
        self.looked_up.resize(cache.steps.len(), 0);
    }

    /// Counts a step that was looked up, and makes it its link's shortcut if it is now the
    /// commonest there.
    #[inline]
    pub(super) fn count(&mut self, link: usize, index: usize, step: &Step) {
        self.looked_up[index] += 1;
        let (rival, rival_taken) = (self.steps[link] as usize, self.all[link].taken);
        if self.looked_up[index] > self.looked_up[rival] + rival_taken
            && step.turn.ending.is_none()
            && let Some(next) = step.next
            && let Ok(net) = step.net.try_into()
        {
            self.looked_up[rival] += rival_taken;
            let width = step.high.abs_diff(step.low) + 1;
            self.all[link] = Shortcut { low: step.low, width, net, next, taken: 0 };
            self.steps[link] = index as u32;
            self.outlays[link] = step.turn.outlay;
        }
    }

    /// Moves the bets of all the steps that were counted into a total.
    pub(super) fn drain_into(&mut self, total: &mut BetTotals, cache: &Cache) {
        for (shortcut, &step) in self.all.iter_mut().zip(&self.steps) {
            self.looked_up[step as usize] += mem::take(&mut shortcut.taken);
        }
        for (step, times) in cache.steps.iter().zip(&mut self.looked_up) {
            if *times > 0 {
                total.add(&step.bet_totals, mem::take(times));
            }
        }
    }

    /// Plays on until a lane can go no further by shortcuts, and gives that lane's index.
    pub(super) fn follow(
        &mut self,
        lanes: &mut [Lane],
        cache: &Cache,
        extremes: Extremes,
    ) -> usize {
        match (lanes.len(), extremes) {
            (LANES, Extremes::Followed) => self.follow_lanes::<LANES, true>(lanes, cache),
            (LANES, Extremes::Ignored) => self.follow_lanes::<LANES, false>(lanes, cache),
            _ => self.follow_lanes::<1, true>(lanes, cache),
        }
    }

    /// It is not inlined, so that it has all of the registers to itself.
    #[inline(never)]
    fn follow_lanes<const COUNT: usize, const EXTREMES: bool>(
        &mut self,
        lanes: &mut [Lane],
        cache: &Cache,
    ) -> usize {
        let all = &mut self.all[..];
        let lanes = &mut lanes[..COUNT];
        let rolls_left = |index: &usize| lanes[*index].until - lanes[*index].trial.rolls;
        let mut stopped = (0..COUNT).min_by_key(rolls_left).unwrap_or(0);
        let rolls = rolls_left(&stopped);
        let mut heads: [_; COUNT] = array::from_fn(|index| {
            let Lane { dice, node, trial, .. } = lanes[index];
            LaneHead { dice, node, net: trial.net }
        });
        let mut left = rolls;
        'rolls: while left > 0 {
            let mut links = [0; COUNT];
            for (index, head) in heads.iter_mut().enumerate() {
                links[index] = head.node as usize + usize::from(cache.case_of[head.dice.draw()]);
                if !all[links[index]].fits(head.net) {
                    stopped = index;
                    break 'rolls;
                }
            }
            for (index, head) in heads.iter_mut().enumerate() {
                let shortcut = &mut all[links[index]];
                head.node = shortcut.next;
                head.net += i64::from(shortcut.net);
                shortcut.taken += 1;
                if EXTREMES {
                    let outlay = self.outlays[links[index]];
                    lanes[index].trial.follow_drawdown(shortcut.net.into());
                    lanes[index].trial.follow_need(outlay - head.net);
                }
            }
            left -= 1;
        }
        for (lane, head) in lanes.iter_mut().zip(heads) {
            // The head may have drawn a roll that it did not play.
            lane.dice.pass_over(rolls - left);
            lane.node = head.node;
            lane.trial.net = head.net;
            lane.trial.rolls += rolls - left;
        }
        stopped
    }
}
