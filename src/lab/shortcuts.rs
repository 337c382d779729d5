//! The inner loop of the simulator: the commonest step of each edge, packed to be quick.

use super::cache::{Node, Step};
use super::dice::TrialDice;
use super::trial::Trial;
use crate::engine::Roll;

/// The most rolls that a lane plays in its turn. Each roll waits for the one before it, so turns
/// are short enough for the processor to work on several lanes at once.
pub(super) const TURN: u64 = 4;

/// With more edges than this, rolls wait for main memory, and turns are of one roll.
const NEAR_EDGES: usize = 1 << 15;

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

    /// Gives each lane from `first` on its turn, and stops at one that can't go on by shortcuts.
    #[inline]
    pub(super) fn follow(
        &mut self,
        lanes: &mut [Lane],
        first: usize,
        case_of: &[u8; Roll::COUNT],
        with_drawdown: bool,
    ) -> Option<usize> {
        let give_turns = match (self.all.len() <= NEAR_EDGES, with_drawdown) {
            (true, true) => give_turns::<TURN, true>,
            (true, false) => give_turns::<TURN, false>,
            (false, true) => give_turns::<1, true>,
            (false, false) => give_turns::<1, false>,
        };
        Some(first + give_turns(&mut self.all, &mut lanes[first..], case_of)?)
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

/// Not inlined, so that all of its state stays in registers.
#[inline(never)]
fn give_turns<const ROLLS: u64, const WITH_DRAWDOWN: bool>(
    all: &mut [Shortcut],
    lanes: &mut [Lane],
    case_of: &[u8; Roll::COUNT],
) -> Option<usize> {
    for (index, lane) in lanes.iter_mut().enumerate() {
        let left = lane.until - lane.trial.rolls;
        if left < ROLLS {
            play::<WITH_DRAWDOWN>(all, lane, left, case_of);
            return Some(index);
        }
        if play::<WITH_DRAWDOWN>(all, lane, ROLLS, case_of) < ROLLS {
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
    case_of: &[u8; Roll::COUNT],
) -> u64 {
    let Lane { dice, node, trial, .. } = lane;
    let mut played = 0;
    let mut ahead = *dice;
    let mut at = *node;
    let mut net = trial.net;
    while played < rolls {
        let shortcut = &mut all[at as usize + usize::from(case_of[ahead.draw()])];
        if net.wrapping_sub(shortcut.low) as u64 >= shortcut.width {
            break;
        }
        played += 1;
        at = shortcut.next;
        net += shortcut.net;
        shortcut.taken += 1;
        if WITH_DRAWDOWN {
            trial.add_to_drawdown(shortcut.net);
        }
    }
    dice.pass_over(played);
    *node = at;
    trial.net = net;
    trial.rolls += played;
    played
}
