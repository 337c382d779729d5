//! A roll reports what it did as a list of events.

use super::bet::Bet;
use super::money::Money;
use super::point::Point;

/// An event is one thing that a roll did.
///
/// ```
/// use craps::engine::{Bet, Event, Money, Roll, Rules, Table};
///
/// let mut table = Table::new(Rules::default(), Money::dollars(100));
/// table.bet(Bet::Field, Money::dollars(5))?;
/// let events = table.roll(Roll::new(6, 6).unwrap());
/// assert!(matches!(events[..], [Event::Won { bet: Bet::Field, .. }]));
/// assert_eq!(events[0].net(), Money::dollars(15));
/// # Ok::<(), craps::engine::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A bet won.
    #[non_exhaustive]
    Won {
        /// This is the winner.
        bet: Bet,
        /// This was on it, without any commission.
        stake: Money,
        /// This is the gain, after commission.
        winnings: Money,
    },
    /// A bet lost.
    #[non_exhaustive]
    Lost {
        /// This is the loser.
        bet: Bet,
        /// This was on it, without any commission.
        stake: Money,
        /// This commission was paid up front, and is lost with it.
        commission: Money,
    },
    /// A bet tied and came down.
    #[non_exhaustive]
    Pushed {
        /// This is the bet that tied.
        bet: Bet,
        /// This went back to the player.
        stake: Money,
    },
    /// Odds that were off came down, because their flat bet was decided.
    #[non_exhaustive]
    Returned {
        /// These are the odds.
        bet: Bet,
        /// This went back to the player.
        stake: Money,
    },
    /// A come or don't come bet moved to its number.
    #[non_exhaustive]
    Travelled {
        /// The bet is now here.
        to: Bet,
        /// This much moved.
        stake: Money,
    },
    /// The come-out roll set a point.
    PointSet(Point),
    /// The shooter made the point.
    PointMade(Point),
    /// A 7 came before the point, and the dice pass on.
    SevenOut,
}

impl Event {
    /// Tells how this changed the sum of cash and table.
    pub fn net(self) -> Money {
        match self {
            Self::Won { winnings, .. } => winnings,
            Self::Lost { stake, commission, .. } => -(stake + commission),
            _ => Money::ZERO,
        }
    }

    pub(crate) fn winner(self) -> Option<Bet> {
        match self {
            Self::Won { bet, .. } => Some(bet),
            _ => None,
        }
    }

    /// A push resolves a bet, but the return of odds that were off does not.
    pub(crate) fn resolved(self) -> Option<(Bet, Money)> {
        match self {
            Self::Won { bet, stake, .. }
            | Self::Lost { bet, stake, .. }
            | Self::Pushed { bet, stake } => Some((bet, stake)),
            _ => None,
        }
    }

    /// Gives the bet and stake that this took off the table.
    pub(crate) fn removed(self) -> Option<(Bet, Money)> {
        match self {
            Self::Won { bet, .. } if bet.stays_after_win() => None,
            Self::Returned { bet, stake } => Some((bet, stake)),
            _ => self.resolved(),
        }
    }
}
