//! The layout stores what lies on the felt, and how far the side bets have got.

use super::bet::{Bet, BetSet, Call};
use super::dice::Roll;
use super::money::Money;
use super::point::Point;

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
            if self.has_calls() {
                self.set_call(bet, Call::Auto);
            }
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
        self.cents[slot % BetSet::ROOM] = cents;
        self.up.set_slot(slot % BetSet::ROOM, true);
    }

    /// Takes the stake off a bet that has no call, and gives it in cents.
    pub(crate) fn take(&mut self, slot: usize) -> i64 {
        self.up.set_slot(slot, false);
        std::mem::take(&mut self.cents[slot])
    }

    pub(crate) fn has_calls(&self) -> bool {
        !self.called_on.or(self.called_off).is_empty()
    }

    pub(crate) fn set_call(&mut self, bet: Bet, call: Call) {
        self.called_on.set(bet, call == Call::On);
        self.called_off.set(bet, call == Call::Off);
    }

    pub(super) fn staked(&self) -> Money {
        Money::from_cents(self.up.slots().map(|slot| i128::from(self.cents[slot])).sum())
    }
}

/// Each total from 2 to 12 has one bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Totals(pub(crate) u16);

impl Totals {
    const fn of(totals: &[u8]) -> Self {
        match totals {
            [] => Self(0),
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    pub(crate) const fn with(self, total: u8) -> Self {
        Self(self.0 | 1 << total)
    }

    pub(crate) const fn contains(self, total: u8) -> bool {
        self.0 >> total & 1 == 1
    }

    pub(crate) const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        (2..=12).filter(move |&total| self.contains(total))
    }
}

impl FromIterator<u8> for Totals {
    fn from_iter<I: IntoIterator<Item = u8>>(totals: I) -> Self {
        totals.into_iter().fold(Self::default(), Self::with)
    }
}

/// It holds what the shooter has done since the side bets went up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SideProgress {
    pub(crate) points_made: Totals,
    pub(crate) totals_rolled: Totals,
}

impl SideProgress {
    /// Gives what a side bet needs for its top prize. Other bets need nothing.
    pub(crate) fn goal(bet: Bet) -> Totals {
        match bet {
            Bet::Fire => const { Totals::of(&[4, 5, 6, 8, 9, 10]) },
            Bet::Small => const { Totals::of(&[2, 3, 4, 5, 6]) },
            Bet::Tall => const { Totals::of(&[8, 9, 10, 11, 12]) },
            Bet::All => const { Totals::of(&[2, 3, 4, 5, 6, 8, 9, 10, 11, 12]) },
            _ => Totals::default(),
        }
    }

    pub(crate) fn toward(self, bet: Bet) -> Totals {
        let done = if bet == Bet::Fire { self.points_made } else { self.totals_rolled };
        Totals(done.0 & Self::goal(bet).0)
    }

    pub(super) fn after(self, point: Option<Point>, roll: Roll) -> Self {
        let total = roll.total();
        let made = point.is_some_and(|point| point.total() == total);
        Self {
            points_made: if made { self.points_made.with(total) } else { self.points_made },
            totals_rolled: self.totals_rolled.with(total),
        }
    }

    /// Forgets what none of these bets needs, so that equal tables compare equal.
    pub(super) fn kept_for(self, up: BetSet) -> Self {
        let needed = |bet| if up.contains(bet) { self.toward(bet).0 } else { 0 };
        Self {
            points_made: Totals(needed(Bet::Fire)),
            totals_rolled: Totals(needed(Bet::Small) | needed(Bet::Tall) | needed(Bet::All)),
        }
    }
}
