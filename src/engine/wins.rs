//! What the last roll won, for the calls that refer to it.

use super::{Bet, BetSet, Event, Money};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Win {
    pub(super) bet: Bet,
    pub(super) stake: Money,
    pub(super) winnings: Money,
}

/// The winners of one roll.
///
/// It is kept apart from the table, so that two tables with the same bets are the same.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wins(pub(super) Vec<Win>);

impl Wins {
    pub(crate) fn from_events(events: &[Event]) -> Self {
        let mut wins = Vec::new();
        for event in events {
            if let Event::Won { bet, stake, winnings } = *event {
                wins.push(Win { bet, stake, winnings });
            }
        }
        Self(wins)
    }

    pub(crate) fn bets(&self) -> BetSet {
        self.0.iter().map(|win| win.bet).collect()
    }

    /// `come` stands for a come bet on any number.
    pub(super) fn of(&self, bet: Bet) -> Option<&Win> {
        self.0.iter().find(|win| win.bet == bet.spot() || win.bet.origin() == bet)
    }
}
