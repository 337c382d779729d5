//! The layout stores what lies on the felt. It knows no rules.

use super::bet::{Bet, Call};
use super::bet_set::BetSet;
use super::money::Money;
use super::point::Point;
use super::progress::SideProgress;

/// This is all that decides what a roll does. Cash and the shooter's history are kept apart, so
/// that the simulator can cache on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    up: BetSet,
    pub(crate) called_on: BetSet,
    pub(crate) called_off: BetSet,
    pub(crate) point: Option<Point>,
    pub(crate) progress: SideProgress,
    cents: [i64; BetSet::ROOM],
    /// The simulator asks for the sum of the stakes on every roll.
    staked: i128,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            up: BetSet::default(),
            called_on: BetSet::default(),
            called_off: BetSet::default(),
            point: None,
            progress: SideProgress::default(),
            cents: [0; BetSet::ROOM],
            staked: 0,
        }
    }
}

impl Layout {
    pub(crate) fn up(&self) -> BetSet {
        self.up
    }

    /// The caller has checked the bet and the stake against the rules, so they fit a slot.
    pub(crate) fn set_stake(&mut self, bet: Bet, stake: Money) {
        let slot = bet.spot().slot();
        if stake.is_zero() {
            self.take(slot);
            self.set_call(bet, Call::Auto);
        } else {
            self.fill(slot, stake.narrow());
        }
    }

    pub(crate) fn cents_at(&self, slot: usize) -> i64 {
        // The remainder changes nothing, but spares a bounds check.
        self.cents[slot % BetSet::ROOM]
    }

    /// The stake must be more than nothing.
    pub(crate) fn fill(&mut self, slot: usize, cents: i64) {
        let old = std::mem::replace(&mut self.cents[slot], cents);
        self.staked += i128::from(cents - old);
        self.up.set_slot(slot, true);
    }

    /// Takes the stake off a bet that has no call, and gives it in cents.
    pub(crate) fn take(&mut self, slot: usize) -> i64 {
        let cents = std::mem::take(&mut self.cents[slot]);
        self.staked -= i128::from(cents);
        self.up.set_slot(slot, false);
        cents
    }

    pub(crate) fn has_calls(&self) -> bool {
        !self.called_on.or(self.called_off).is_empty()
    }

    pub(crate) fn set_call(&mut self, bet: Bet, call: Call) {
        self.called_on.set(bet, call == Call::On);
        self.called_off.set(bet, call == Call::Off);
    }

    pub(super) fn staked(&self) -> Money {
        Money::from_cents(self.staked)
    }
}
