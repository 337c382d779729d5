//! A set of bets has one bit for each slot.

use super::bet::{BY_SLOT, Bet};

const _: () = assert!(Bet::SLOTS <= BetSet::ROOM, "a BetSet has no bit for every bet");

/// It iterates in slot order, and never holds a bet that doesn't exist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BetSet(pub(crate) u128);

/// A look-up is quicker than a shift in 128 bits.
static BITS: [u128; BetSet::ROOM] = {
    let mut bits = [0; BetSet::ROOM];
    let mut slot = 0;
    while slot < BetSet::ROOM {
        bits[slot] = 1 << slot;
        slot += 1;
    }
    bits
};

fn bit(bet: Bet) -> u128 {
    if bet.exists() { BITS[bet.slot()] } else { 0 }
}

impl BetSet {
    /// An array by slot that is this long needs no bounds checks.
    pub(crate) const ROOM: usize = u128::BITS as usize;

    pub(crate) fn contains(self, bet: Bet) -> bool {
        self.0 & bit(bet) != 0
    }

    pub(crate) fn set(&mut self, bet: Bet, present: bool) {
        if present {
            self.0 |= bit(bet);
        } else {
            self.0 &= !bit(bet);
        }
    }

    pub(crate) fn set_slot(&mut self, slot: usize, present: bool) {
        self.0 = if present { self.0 | BITS[slot] } else { self.0 & !BITS[slot] };
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Bet> + Clone {
        self.with_slots().map(|(_, bet)| bet)
    }

    pub(crate) fn with_slots(self) -> impl Iterator<Item = (usize, Bet)> + Clone {
        self.slots().map(|slot| (slot, BY_SLOT[slot]))
    }

    pub(crate) fn slots(self) -> impl Iterator<Item = usize> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            if left == 0 {
                return None;
            }
            let slot = left.trailing_zeros() as usize;
            // This clears the lowest bit.
            left &= left - 1;
            // The remainder changes nothing, but spares a bounds check.
            Some(slot % Self::ROOM)
        })
    }
}

impl FromIterator<Bet> for BetSet {
    fn from_iter<I: IntoIterator<Item = Bet>>(bets: I) -> Self {
        Self(bets.into_iter().fold(0, |set, bet| set | bit(bet)))
    }
}
