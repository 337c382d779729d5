//! A set of bets, as one bit for each slot.

use super::Bet;
use super::slot::BY_SLOT;

const _: () = assert!(Bet::SLOTS <= u128::BITS as usize, "a BetSet has no bit for every bet");

/// It iterates in slot order, and never holds a bet that doesn't exist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BetSet(u128);

#[inline]
fn bit(bet: Bet) -> u128 {
    const EXISTING: u128 = (1 << Bet::COUNT) - 1;
    (1 << bet.slot()) & EXISTING
}

impl BetSet {
    #[inline]
    pub(crate) fn contains(self, bet: Bet) -> bool {
        self.0 & bit(bet) != 0
    }

    #[inline]
    pub(crate) fn set(&mut self, bet: Bet, present: bool) {
        if present {
            self.0 |= bit(bet);
        } else {
            self.0 &= !bit(bet);
        }
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn words(self) -> [i64; 2] {
        [self.0 as i64, (self.0 >> 64) as i64]
    }

    pub(super) fn from_words([low, high]: [i64; 2]) -> Self {
        Self(u128::from(low as u64) | u128::from(high as u64) << 64)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Bet> + Clone {
        self.with_slots().map(|(_, bet)| bet)
    }

    #[inline]
    pub(super) fn with_slots(self) -> impl Iterator<Item = (usize, Bet)> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let slot = left.trailing_zeros() as usize;
            let bet = *BY_SLOT.get(slot)?;
            left &= left - 1;
            Some((slot, bet))
        })
    }
}

impl FromIterator<Bet> for BetSet {
    fn from_iter<I: IntoIterator<Item = Bet>>(bets: I) -> Self {
        Self(bets.into_iter().fold(0, |set, bet| set | bit(bet)))
    }
}
