//! The inner loop of the simulator: the commonest step of each edge, packed to be quick.

use super::cache::{Node, Step};
use super::dice::TrialDice;
use super::trial::Trial;
use crate::engine::Roll;

/// The rolls that a lane plays in its turn. Each roll waits for the one before it, so the turns
/// are short enough for the processor to work on several lanes at once.
pub(super) const TURN: u64 = 8;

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
    ///
    /// Not inlined, so that all of its state stays in registers.
    #[inline(never)]
    pub(super) fn follow(
        &mut self,
        lanes: &mut [Lane],
        first: usize,
        case_of: &[u8; Roll::COUNT],
    ) -> Option<usize> {
        let all = &mut self.all[..];
        for (index, lane) in lanes.iter_mut().enumerate().skip(first) {
            let left = lane.until - lane.trial.rolls;
            if left < TURN {
                play(all, lane, left, case_of);
                return Some(index);
            }
            if !play(all, lane, TURN, case_of) {
                return Some(index);
            }
        }
        None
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

/// Plays so many rolls, and tells whether there was a shortcut for each.
#[inline(always)]
fn play(all: &mut [Shortcut], lane: &mut Lane, rolls: u64, case_of: &[u8; Roll::COUNT]) -> bool {
    let mut dice = lane.dice;
    let mut node = lane.node;
    let mut trial = lane.trial;
    let mut is_clear = true;
    for _ in 0..rolls {
        let shortcut = &mut all[node as usize + usize::from(case_of[dice.draw()])];
        if trial.net.wrapping_sub(shortcut.low) as u64 >= shortcut.width {
            dice.put_back();
            is_clear = false;
            break;
        }
        node = shortcut.next;
        trial.add_roll(shortcut.net);
        shortcut.taken += 1;
    }
    lane.dice = dice;
    lane.node = node;
    lane.trial = trial;
    is_clear
}
