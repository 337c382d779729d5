//! What a roll did.

use super::{Bet, Money, Point};

/// One thing that a roll did.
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
        /// Which bet.
        bet: Bet,
        /// What was on it, without any commission.
        stake: Money,
        /// The gain, after commission.
        winnings: Money,
    },
    /// A bet lost.
    #[non_exhaustive]
    Lost {
        /// Which bet.
        bet: Bet,
        /// What was on it, without any commission.
        stake: Money,
        /// The up-front commission lost with it.
        commission: Money,
    },
    /// A bet tied and came down.
    #[non_exhaustive]
    Pushed {
        /// Which bet.
        bet: Bet,
        /// What went back to the player.
        stake: Money,
    },
    /// Odds that were off came down, because their flat bet was decided.
    #[non_exhaustive]
    Returned {
        /// Which odds.
        bet: Bet,
        /// What went back to the player.
        stake: Money,
    },
    /// A come or don't come bet moved to its number.
    #[non_exhaustive]
    Travelled {
        /// Where it is now.
        to: Bet,
        /// What moved.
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
    /// How this changed the sum of cash and table.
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

    /// The bet and stake that this resolved. A push counts; odds that were off don't.
    pub(crate) fn resolved(self) -> Option<(Bet, Money)> {
        match self {
            Self::Won { bet, stake, .. }
            | Self::Lost { bet, stake, .. }
            | Self::Pushed { bet, stake } => Some((bet, stake)),
            _ => None,
        }
    }

    /// The bet and stake that this took off the table.
    pub(crate) fn removed(self) -> Option<(Bet, Money)> {
        match self {
            Self::Won { bet, .. } if bet.stays_after_win() => None,
            Self::Returned { bet, stake } => Some((bet, stake)),
            _ => self.resolved(),
        }
    }
}
