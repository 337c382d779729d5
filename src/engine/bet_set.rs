//! A set of bets, as one bit for each slot.

use super::Bet;
use super::bet::BY_SLOT;

/// It iterates in slot order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BetSet(u128);

impl BetSet {
    pub(crate) fn contains(self, bet: Bet) -> bool {
        self.0 >> bet.slot() & 1 == 1
    }

    pub(crate) fn set(&mut self, bet: Bet, present: bool) {
        let slot = bet.slot();
        self.0 = self.0 & !(1 << slot) | u128::from(present) << slot;
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Bet> + Clone {
        let (mut left, bets) = (self.0, &*BY_SLOT);
        std::iter::from_fn(move || {
            let bet = *bets.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(bet)
        })
    }
}

impl FromIterator<Bet> for BetSet {
    fn from_iter<I: IntoIterator<Item = Bet>>(bets: I) -> Self {
        Self(bets.into_iter().fold(0, |set, bet| set | 1 << bet.slot()))
    }
}
