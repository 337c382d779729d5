//! The side bets depend on earlier rolls, so the table remembers how far they have got.

use super::bet::Bet;
use super::bet_set::BetSet;
use super::dice::Roll;
use super::point::Point;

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
