//! The inner loop of the simulator, which follows the commonest step of each link, packed to be quick.
//!
//! A roll must wait for the one before it, and mostly that is a wait for memory. So trials are
//! played side by side, each in a *lane*, and the processor waits for them at once.

use std::mem;

use crate::sim::cache::{Cache, CaseOf, Node, Step};
use crate::sim::dice::TrialDice;
use crate::sim::trial::Trial;
use crate::strategy::BetTotals;

pub(super) const LANES: usize = 2;

/// What trials keep up to date besides their nets, since that takes time on every roll.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::sim) enum Extreme {
    #[default]
    Neither,
    Drawdown,
    Need,
}

/// A trial on its way through the cache.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub(super) number: u64,
    /// These are the trial's dice before its first roll.
    pub(super) dice: TrialDice,
    pub(super) node: Node,
    pub(super) trial: Trial,
    /// Shortcuts may take the trial to this many rolls, and no further.
    pub(super) until: u64,
}

impl Lane {
    pub(super) fn next_dice(&self) -> TrialDice {
        self.dice.after(self.trial.rolls)
    }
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
            if shortcut.taken > 0 {
                self.looked_up[step as usize] += mem::take(&mut shortcut.taken);
            }
        }
        for (bet_totals, times) in cache.bet_totals.iter().zip(&mut self.looked_up) {
            if *times > 0 {
                total.add(bet_totals, mem::take(times));
            }
        }
    }

    /// Plays on until a lane can go no further by shortcuts, and gives that lane's index.
    pub(super) fn follow(&mut self, lanes: &mut [Lane], cache: &Cache, extreme: Extreme) -> usize {
        let Self { all, outlays, .. } = self;
        let case_of = &cache.case_of;
        match extreme {
            Extreme::Neither => follow(all, lanes, case_of, |_, _, _| {}),
            Extreme::Drawdown => {
                follow(all, lanes, case_of, |trial, _, net| trial.follow_drawdown(net))
            }
            Extreme::Need => follow(all, lanes, case_of, |trial, link, _| {
                trial.follow_need(outlays[link] - trial.net)
            }),
        }
    }
}

/// `after_roll` is given the trial, the link that it took, and the roll's net.
fn follow(
    all: &mut [Shortcut],
    lanes: &mut [Lane],
    case_of: &CaseOf,
    after_roll: impl Fn(&mut Trial, usize, i64),
) -> usize {
    match lanes {
        [first, second] => follow_in_step(all, [first, second], case_of, after_roll),
        _ => follow_in_step(all, [&mut lanes[0]], case_of, after_roll),
    }
}

/// It is not inlined, so that it has all of the registers to itself.
#[inline(never)]
fn follow_in_step<const COUNT: usize>(
    all: &mut [Shortcut],
    lanes: [&mut Lane; COUNT],
    case_of: &CaseOf,
    after_roll: impl Fn(&mut Trial, usize, i64),
) -> usize {
    let rolls_left = |index: &usize| lanes[*index].until - lanes[*index].trial.rolls;
    let mut stopped = (0..COUNT).min_by_key(rolls_left).unwrap_or(0);
    let rolls = rolls_left(&stopped);
    // These copies can stay in registers.
    let mut dice = lanes.each_ref().map(|lane| lane.next_dice());
    let mut nodes = lanes.each_ref().map(|lane| lane.node as usize);
    let mut trials = lanes.each_ref().map(|lane| lane.trial);
    let mut left = rolls;
    'rolls: while left > 0 {
        let mut links = [0; COUNT];
        for index in 0..COUNT {
            links[index] = nodes[index] + usize::from(case_of[dice[index].draw()]);
            if !all[links[index]].fits(trials[index].net) {
                stopped = index;
                break 'rolls;
            }
        }
        for (index, link) in links.into_iter().enumerate() {
            let shortcut = &mut all[link];
            shortcut.taken += 1;
            nodes[index] = shortcut.next as usize;
            trials[index].net += i64::from(shortcut.net);
            after_roll(&mut trials[index], link, shortcut.net.into());
        }
        left -= 1;
    }
    for (index, lane) in lanes.into_iter().enumerate() {
        lane.node = nodes[index] as Node;
        lane.trial = trials[index];
        lane.trial.rolls += rolls - left;
    }
    stopped
}
