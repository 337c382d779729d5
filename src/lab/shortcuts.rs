//! The inner loop of the simulator: the commonest step of each edge, packed to be quick.

use std::hint::{black_box, select_unpredictable};

use super::cache::{CaseOf, Node, Step};
use super::dice::TrialDice;
use super::trial::Trial;

/// Each roll waits for the one before it. So lanes take turns of this many rolls, short enough
/// for the processor to wait for several lanes at once.
const TURN: u64 = 4;

/// Up to this many edges stay in near memory. Two lanes in step then hide the wait.
const FEW_EDGES: usize = 1 << 15;

/// The most lanes in a [`Shortcuts::sweep`], which has a bit for each.
pub(super) const SWEPT_LANES: usize = u64::BITS as usize;

/// The most rolls of all lanes in one call of [`Shortcuts::follow`].
pub(super) const MOST_ROLLS: u64 = 4096;

/// A trial on its way through the cache.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub(super) number: u64,
    pub(super) dice: TrialDice,
    pub(super) node: Node,
    pub(super) trial: Trial,
    /// Shortcuts may take it to this many rolls, and no further.
    pub(super) until: u64,
}

impl Lane {
    fn rolls_left(&self) -> u64 {
        self.until - self.trial.rolls
    }

    #[inline(always)]
    fn catch_up(&mut self, cursor: &Cursor, rolls: u64) {
        self.dice.pass_over(rolls);
        self.node = cursor.node;
        self.trial.net = cursor.net;
        self.trial.rolls += rolls;
    }
}

/// The part of a lane that changes on every roll, apart so that it can stay in registers.
struct Cursor {
    dice: TrialDice,
    node: Node,
    net: i64,
}

impl Cursor {
    #[inline(always)]
    fn at(lane: &Lane) -> Self {
        Self { dice: lane.dice, node: lane.node, net: lane.trial.net }
    }

    #[inline(always)]
    fn next_edge(&mut self, case_of: &CaseOf) -> usize {
        self.node as usize + usize::from(case_of[self.dice.draw()])
    }

    #[inline(always)]
    fn take(&mut self, shortcut: &mut Shortcut) {
        self.node = shortcut.next;
        self.net += shortcut.net;
        shortcut.taken += 1;
    }
}

/// A step after which the trial just goes on. The default fits no net.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Shortcut {
    low: i64,
    width: u64,
    net: i64,
    next: Node,
    /// Counting is cheaper than adding up the step's figures on the way.
    taken: u32,
}

impl Shortcut {
    #[inline(always)]
    fn fits(&self, net: i64) -> bool {
        (net.wrapping_sub(self.low) as u64) < self.width
    }
}

#[derive(Default)]
pub(super) struct Shortcuts {
    /// One for each edge of the cache.
    all: Vec<Shortcut>,
    /// The step that each stands for.
    steps: Vec<u32>,
    /// How often each step was taken, besides what its shortcut has counted.
    taken: Vec<u64>,
}

impl Shortcuts {
    pub(super) fn grow_to(&mut self, edges: usize, steps: usize) {
        self.all.resize(edges, Shortcut::default());
        self.steps.resize(edges, 0);
        self.taken.resize(steps, 0);
    }

    /// Plays a roll in every lane that has a shortcut for it. Returns a bit for each of the others.
    #[inline]
    pub(super) fn sweep(
        &mut self,
        lanes: &mut [Lane],
        case_of: &CaseOf,
        with_drawdown: bool,
    ) -> u64 {
        match with_drawdown {
            true => sweep::<true>(&mut self.all, lanes, case_of),
            false => sweep::<false>(&mut self.all, lanes, case_of),
        }
    }

    /// Plays on from the lane `first`, and stops at one that can't go on by shortcuts, if any.
    #[inline]
    pub(super) fn follow(
        &mut self,
        lanes: &mut [Lane],
        first: usize,
        case_of: &CaseOf,
        with_drawdown: bool,
    ) -> Option<usize> {
        let all = &mut self.all[..];
        match lanes.first_chunk_mut() {
            _ if with_drawdown => give_turns::<true>(all, lanes, first, case_of),
            Some(pair) if all.len() <= FEW_EDGES => play_pair(all, pair, case_of),
            _ => give_turns::<false>(all, lanes, first, case_of),
        }
    }

    pub(super) fn count(&mut self, index: usize) {
        self.taken[index] += 1;
    }

    /// Makes a step that was looked up its edge's shortcut, if it is now the commonest there.
    #[inline]
    pub(super) fn offer(&mut self, edge: usize, index: usize, step: &Step) {
        let (Some(next), None) = (step.next, step.ending) else {
            return;
        };
        let shortcut = &mut self.all[edge];
        // The shortcut's own count settles most contests without a look at far memory.
        if self.taken[index] <= u64::from(shortcut.taken) {
            return;
        }
        if shortcut.width > 0 {
            let rival = self.steps[edge] as usize;
            if self.taken[index] <= self.taken[rival] + u64::from(shortcut.taken) {
                return;
            }
            self.taken[rival] += u64::from(shortcut.taken);
        }
        let width = step.high.abs_diff(step.low) + 1;
        *shortcut = Shortcut { low: step.low, width, net: step.net, next, taken: 0 };
        self.steps[edge] = index as u32;
    }

    /// How often each step has been taken. It must be asked for before a count can pass 32 bits.
    pub(super) fn taken(&mut self) -> &[u64] {
        for (shortcut, &step) in self.all.iter_mut().zip(&self.steps) {
            self.taken[step as usize] += u64::from(std::mem::take(&mut shortcut.taken));
        }
        &self.taken
    }
}

/// No branch depends on a shortcut, so the waits for far memory overlap, and a miss delays no
/// other lane.
#[inline(never)]
fn sweep<const WITH_DRAWDOWN: bool>(
    all: &mut [Shortcut],
    lanes: &mut [Lane],
    case_of: &CaseOf,
) -> u64 {
    let mut edges = [0; SWEPT_LANES];
    for (edge, lane) in edges.iter_mut().zip(&*lanes) {
        *edge = Cursor::at(lane).next_edge(case_of);
    }
    // The shorter the loop, the more of its waits overlap.
    black_box(edges[..lanes.len()].iter().fold(0, |bits, &edge| bits ^ all[edge].low));
    let mut stuck = 0;
    for (lane, &edge) in lanes.iter_mut().zip(&edges).rev() {
        let mut cursor = Cursor::at(lane);
        let shortcut = &mut all[edge];
        let goes = shortcut.fits(cursor.net) & (lane.trial.rolls < lane.until);
        let net = shortcut.net * i64::from(goes);
        if WITH_DRAWDOWN {
            lane.trial.add_to_drawdown(net);
        }
        cursor.net += net;
        cursor.node = select_unpredictable(goes, shortcut.next, cursor.node);
        shortcut.taken += u32::from(goes);
        lane.catch_up(&cursor, goes.into());
        stuck = stuck << 1 | u64::from(!goes);
    }
    stuck
}

/// Not inlined, so that all of its state stays in registers.
#[inline(never)]
fn play_pair(all: &mut [Shortcut], pair: &mut [Lane; 2], case_of: &CaseOf) -> Option<usize> {
    let [one, other] = pair;
    let rolls = one.rolls_left().min(other.rolls_left()).min(MOST_ROLLS / 2);
    let mut ones = Cursor::at(one);
    let mut others = Cursor::at(other);
    let mut left = rolls;
    let stopped = loop {
        if left == 0 {
            break [&one, &other].iter().position(|lane| lane.rolls_left() == rolls);
        }
        let ones_edge = ones.next_edge(case_of);
        let others_edge = others.next_edge(case_of);
        if !all[ones_edge].fits(ones.net) {
            break Some(0);
        }
        if !all[others_edge].fits(others.net) {
            break Some(1);
        }
        ones.take(&mut all[ones_edge]);
        others.take(&mut all[others_edge]);
        left -= 1;
    };
    one.catch_up(&ones, rolls - left);
    other.catch_up(&others, rolls - left);
    stopped
}

#[inline(never)]
fn give_turns<const WITH_DRAWDOWN: bool>(
    all: &mut [Shortcut],
    lanes: &mut [Lane],
    first: usize,
    case_of: &CaseOf,
) -> Option<usize> {
    for (index, lane) in (first..).zip(&mut lanes[first..]) {
        let left = lane.rolls_left();
        if left < TURN {
            play::<WITH_DRAWDOWN>(all, lane, left, case_of);
            return Some(index);
        }
        if play::<WITH_DRAWDOWN>(all, lane, TURN, case_of) < TURN {
            return Some(index);
        }
    }
    None
}

/// Plays up to so many rolls, and returns how many there were shortcuts for.
#[inline(always)]
fn play<const WITH_DRAWDOWN: bool>(
    all: &mut [Shortcut],
    lane: &mut Lane,
    rolls: u64,
    case_of: &CaseOf,
) -> u64 {
    let mut cursor = Cursor::at(lane);
    let mut played = 0;
    while played < rolls {
        let shortcut = &mut all[cursor.next_edge(case_of)];
        if !shortcut.fits(cursor.net) {
            break;
        }
        if WITH_DRAWDOWN {
            lane.trial.add_to_drawdown(shortcut.net);
        }
        cursor.take(shortcut);
        played += 1;
    }
    lane.catch_up(&cursor, played);
    played
}
