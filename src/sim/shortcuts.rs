//! The inner loop of the simulator: the commonest step of each link, packed to be quick.
//!
//! A roll must wait for the one before it, and mostly that is a wait for memory. So several
//! trials are played side by side, each in a *lane*, and the processor waits for all at once.
//! A roll that no shortcut fits is a *miss*, which the sampler handles.

use std::hint::{black_box, select_unpredictable};

use super::cache::{Node, Step};
use super::cases::CaseOf;
use super::dice::TrialDice;
use super::trial::Trial;

/// Lanes take turns of this many rolls: few enough for the processor to look past to the next lane.
const TURN: u64 = 4;

/// Up to this many links fit the processor's own cache. Two lanes then hide the wait.
const FEW_LINKS: usize = 1 << 15;

/// The most lanes in a [`Shortcuts::sweep`], which has a bit for each.
pub(super) const SWEPT_LANES: usize = u64::BITS as usize;

/// The most rolls of all lanes in one call of [`Shortcuts::follow`].
pub(super) const MAX_ROLLS: u64 = 4096;

/// Whether trials keep their drawdowns and needs up to date, which takes time on every roll.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extremes {
    Followed,
    Ignored,
}

/// A trial on its way through the cache.
#[derive(Clone, Copy)]
pub(super) struct TrialLane {
    pub(super) number: u64,
    pub(super) dice: TrialDice,
    pub(super) node: Node,
    pub(super) trial: Trial,
    /// Shortcuts may take it to this many rolls, and no further.
    pub(super) until: u64,
}

impl TrialLane {
    fn rolls_left(&self) -> u64 {
        self.until - self.trial.rolls
    }

    /// Takes over what its head has played.
    #[inline(always)]
    fn catch_up(&mut self, head: &LaneHead, rolls: u64) {
        self.dice.pass_over(rolls);
        self.node = head.node;
        self.trial.net = head.net;
        self.trial.rolls += rolls;
    }
}

/// The part of a lane that changes on every roll, apart so that it can stay in registers.
struct LaneHead {
    dice: TrialDice,
    node: Node,
    net: i64,
}

impl LaneHead {
    #[inline(always)]
    fn at(lane: &TrialLane) -> Self {
        Self { dice: lane.dice, node: lane.node, net: lane.trial.net }
    }

    #[inline(always)]
    fn next_link(&mut self, case_of: &CaseOf) -> usize {
        self.node as usize + usize::from(case_of[self.dice.draw()])
    }

    #[inline(always)]
    fn take(&mut self, shortcut: &mut Shortcut) {
        self.node = shortcut.next;
        self.net += i64::from(shortcut.net);
        shortcut.taken += 1;
    }
}

/// A step after which the trial just goes on. The default fits no net.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Shortcut {
    /// It fits the nets from `low` up to, but not including, `low + width`.
    low: i64,
    width: u64,
    net: i32,
    outlay: i32,
    next: Node,
    /// Counting is cheaper than adding up the step's figures on the way.
    taken: u32,
}

impl Shortcut {
    #[inline(always)]
    fn fits(&self, net: i64) -> bool {
        // A net under `low` wraps round to a huge number, so one comparison checks both ends.
        (net.wrapping_sub(self.low) as u64) < self.width
    }
}

#[derive(Default)]
pub(super) struct Shortcuts {
    /// One for each link of the cache.
    all: Vec<Shortcut>,
    /// The step that each stands for.
    steps: Vec<u32>,
    /// How often each step was taken, besides what its shortcut has counted.
    taken: Vec<u64>,
}

impl Shortcuts {
    pub(super) fn grow_to(&mut self, links: usize, steps: usize) {
        self.all.resize(links, Shortcut::default());
        self.steps.resize(links, 0);
        self.taken.resize(steps, 0);
    }

    /// Plays a roll in every lane that has a shortcut for it. Returns a bit for each of the others.
    #[inline]
    pub(super) fn sweep(
        &mut self,
        lanes: &mut [TrialLane],
        case_of: &CaseOf,
        extremes: Extremes,
    ) -> u64 {
        match extremes {
            Extremes::Followed => sweep::<true>(&mut self.all, lanes, case_of),
            Extremes::Ignored => sweep::<false>(&mut self.all, lanes, case_of),
        }
    }

    /// Plays on from the lane `first`. Returns the lane that missed, if one did.
    #[inline]
    pub(super) fn follow(
        &mut self,
        lanes: &mut [TrialLane],
        first: usize,
        case_of: &CaseOf,
        extremes: Extremes,
    ) -> Option<usize> {
        let all = &mut self.all[..];
        if extremes == Extremes::Followed {
            return give_turns::<true>(all, lanes, first, case_of);
        }
        match lanes.first_chunk_mut() {
            Some(pair) if all.len() <= FEW_LINKS => play_pair(all, pair, case_of),
            _ => give_turns::<false>(all, lanes, first, case_of),
        }
    }

    /// Counts a step that was taken without a shortcut.
    pub(super) fn count(&mut self, index: usize) {
        self.taken[index] += 1;
    }

    /// Makes a step that was looked up its link's shortcut, if it is now the commonest there.
    #[inline]
    pub(super) fn offer(&mut self, link: usize, index: usize, step: &Step) {
        let Some(next) = step.next else {
            return;
        };
        let (Ok(net), Ok(outlay)) = (step.net.try_into(), step.outlay.try_into()) else {
            return;
        };
        if step.ending.is_some() {
            return;
        }
        let shortcut = &mut self.all[link];
        // The shortcut's own count settles most contests without a slow look at its step's.
        if self.taken[index] <= u64::from(shortcut.taken) {
            return;
        }
        if shortcut.width > 0 {
            let rival = self.steps[link] as usize;
            if self.taken[index] <= self.taken[rival] + u64::from(shortcut.taken) {
                return;
            }
            self.taken[rival] += u64::from(shortcut.taken);
        }
        let width = step.high.abs_diff(step.low) + 1;
        *shortcut = Shortcut { low: step.low, width, net, outlay, next, taken: 0 };
        self.steps[link] = index as u32;
    }

    /// How often each step has been taken. It must be asked for before a count can pass 32 bits.
    pub(super) fn taken(&mut self) -> &[u64] {
        for (shortcut, &step) in self.all.iter_mut().zip(&self.steps) {
            self.taken[step as usize] += u64::from(std::mem::take(&mut shortcut.taken));
        }
        &self.taken
    }
}

/// No `if` depends on a shortcut, so the waits for memory overlap, and a miss delays no other lane.
/// That is why a lane that misses goes through the same sums, with zeroes.
#[inline(never)]
fn sweep<const WITH_EXTREMES: bool>(
    all: &mut [Shortcut],
    lanes: &mut [TrialLane],
    case_of: &CaseOf,
) -> u64 {
    let mut links = [0; SWEPT_LANES];
    for (link, lane) in links.iter_mut().zip(&*lanes) {
        *link = LaneHead::at(lane).next_link(case_of);
    }
    // Reads each shortcut only to fetch it early. The shorter the loop, the more waits overlap.
    black_box(links[..lanes.len()].iter().fold(0, |bits, &link| bits ^ all[link].low));
    let mut missed = 0;
    for (lane, &link) in lanes.iter_mut().zip(&links).rev() {
        let mut head = LaneHead::at(lane);
        let shortcut = &mut all[link];
        let goes = shortcut.fits(head.net) & (lane.trial.rolls < lane.until);
        let net = i64::from(shortcut.net) * i64::from(goes);
        if WITH_EXTREMES {
            lane.trial.add_to_drawdown(net);
            lane.trial.add_need(i64::from(shortcut.outlay) * i64::from(goes) - head.net - net);
        }
        head.net += net;
        head.node = select_unpredictable(goes, shortcut.next, head.node);
        shortcut.taken += u32::from(goes);
        lane.catch_up(&head, goes.into());
        missed = missed << 1 | u64::from(!goes);
    }
    missed
}

/// Plays two lanes roll for roll. Not inlined, so that all of its state stays in registers.
#[inline(never)]
fn play_pair(all: &mut [Shortcut], pair: &mut [TrialLane; 2], case_of: &CaseOf) -> Option<usize> {
    let [first, second] = pair;
    let rolls = first.rolls_left().min(second.rolls_left()).min(MAX_ROLLS / 2);
    let mut first_head = LaneHead::at(first);
    let mut second_head = LaneHead::at(second);
    let mut left = rolls;
    let missed = loop {
        if left == 0 {
            break [&first, &second].iter().position(|lane| lane.rolls_left() == rolls);
        }
        let first_link = first_head.next_link(case_of);
        let second_link = second_head.next_link(case_of);
        if !all[first_link].fits(first_head.net) {
            break Some(0);
        }
        if !all[second_link].fits(second_head.net) {
            break Some(1);
        }
        first_head.take(&mut all[first_link]);
        second_head.take(&mut all[second_link]);
        left -= 1;
    };
    first.catch_up(&first_head, rolls - left);
    second.catch_up(&second_head, rolls - left);
    missed
}

/// Gives a turn to each lane from `first` on, up to one that misses.
#[inline(never)]
fn give_turns<const WITH_EXTREMES: bool>(
    all: &mut [Shortcut],
    lanes: &mut [TrialLane],
    first: usize,
    case_of: &CaseOf,
) -> Option<usize> {
    for (index, lane) in (first..).zip(&mut lanes[first..]) {
        let left = lane.rolls_left();
        if left < TURN {
            play::<WITH_EXTREMES>(all, lane, left, case_of);
            return Some(index);
        }
        if play::<WITH_EXTREMES>(all, lane, TURN, case_of) < TURN {
            return Some(index);
        }
    }
    None
}

/// Plays up to so many rolls, and returns how many there were shortcuts for.
#[inline(always)]
fn play<const WITH_EXTREMES: bool>(
    all: &mut [Shortcut],
    lane: &mut TrialLane,
    rolls: u64,
    case_of: &CaseOf,
) -> u64 {
    let mut head = LaneHead::at(lane);
    let mut played = 0;
    while played < rolls {
        let shortcut = &mut all[head.next_link(case_of)];
        if !shortcut.fits(head.net) {
            break;
        }
        head.take(shortcut);
        if WITH_EXTREMES {
            lane.trial.add_to_drawdown(shortcut.net.into());
            lane.trial.add_need(i64::from(shortcut.outlay) - head.net);
        }
        played += 1;
    }
    lane.catch_up(&head, played);
    played
}
