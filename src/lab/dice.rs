//! The dice of a trial.

use crate::engine::{Generator, Roll};

/// [`Roll::all`], to look a draw up in.
pub(super) const ROLLS: [Roll; Roll::COUNT] = {
    let mut rolls = [Roll::nth(0); Roll::COUNT];
    let mut index = 0;
    while index < Roll::COUNT {
        rolls[index] = Roll::nth(index);
        index += 1;
    }
    rolls
};

/// The wyrand generator: its state is one register, which leaves the rest to the inner loop.
/// What a seed rolls is promised, so none of this may change.
#[derive(Clone, Copy)]
pub(super) struct TrialDice(u64);

impl TrialDice {
    /// Each trial has dice of its own, so that it is the same on whichever thread plays it.
    /// Trials are numbered from 1.
    pub(super) fn new(seed: u64, number: u64) -> Self {
        Self(Generator::new(Generator::new(seed).bits() ^ number.wrapping_sub(1)).bits())
    }

    #[inline]
    pub(super) fn pass_over(&mut self, rolls: u64) {
        self.0 = self.0.wrapping_add(rolls.wrapping_mul(0xa076_1d64_78bd_642f));
    }

    /// The next roll, as its place in [`Roll::all`].
    #[inline]
    pub(super) fn draw(&mut self) -> usize {
        self.pass_over(1);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        let bits = (product >> 64) as u64 ^ product as u64;
        // The top 58 bits times 36, with the 4 in 36 taken out of the shift.
        (((bits >> 6) * (Roll::COUNT as u64 / 4)) >> 56) as usize
    }
}

impl Iterator for TrialDice {
    type Item = Roll;

    fn next(&mut self) -> Option<Roll> {
        Some(ROLLS[self.draw()])
    }
}
