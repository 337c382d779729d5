//! The seeded dice of a trial.

use crate::engine::{Generator, Roll};

/// These two constants are those of wyrand.
const INCREMENT: u64 = 0xa076_1d64_78bd_642f;
const SCRAMBLER: u64 = 0xe703_7ed1_a0b4_28db;

/// The wyrand generator: its state is one register, which leaves the rest to the inner loop.
/// What a seed rolls is promised, so none of this may change.
#[derive(Clone, Copy)]
pub(super) struct TrialDice(u64);

impl TrialDice {
    /// Each trial has dice of its own, so that it is the same on whichever thread plays it.
    /// Trials are numbered from 1.
    pub(super) fn new(seed: u64, number: u64) -> Self {
        let mixed_seed = Generator::new(seed).bits();
        Self(Generator::new(mixed_seed ^ number.wrapping_sub(1)).bits())
    }

    /// Gives the dice as they are after so many more rolls.
    pub(super) fn after(self, rolls: u64) -> Self {
        Self(self.0.wrapping_add(rolls.wrapping_mul(INCREMENT)))
    }

    /// Gives the next roll as its place in [`Roll::all`].
    #[inline]
    pub(super) fn draw(&mut self) -> usize {
        *self = self.after(1);
        let product = u128::from(self.0) * u128::from(self.0 ^ SCRAMBLER);
        let bits = (product >> 64) as u64 ^ product as u64;
        // Scales the top 58 bits to 0..36. 9 / 2^56 is 36 / 2^58, and a product with 9 is quicker.
        (((bits >> 6) * (Roll::COUNT as u64 / 4)) >> 56) as usize
    }
}

impl Iterator for TrialDice {
    type Item = Roll;

    fn next(&mut self) -> Option<Roll> {
        Some(Roll::nth(self.draw()))
    }
}
