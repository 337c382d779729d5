//! What the last roll won, for the calls that refer to it.

use super::{Bet, Event, Money};

/// The winners of one roll, each with its stake and its winnings.
///
/// It is kept apart from the table, so that two tables with the same bets are the same.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wins(Vec<(Bet, Money, Money)>);

impl Wins {
    pub(crate) fn from_events(events: &[Event]) -> Self {
        let mut wins = Self::default();
        for &event in events {
            wins.note(event);
        }
        wins
    }

    pub(crate) fn note(&mut self, event: Event) {
        if let Event::Won { bet, stake, winnings } = event {
            self.0.push((bet, stake, winnings));
        }
    }

    /// Each winner, its stake and its winnings.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Bet, Money, Money)> {
        self.0.iter().copied()
    }

    /// The stake and winnings of a bet, if it won. `come` stands for a come bet on any number.
    pub(super) fn of(&self, bet: Bet) -> Option<(Money, Money)> {
        let win = self.iter().find(|&(winner, ..)| winner == bet.spot() || winner.origin() == bet);
        win.map(|(_, stake, winnings)| (stake, winnings))
    }
}

impl FromIterator<(Bet, Money, Money)> for Wins {
    fn from_iter<I: IntoIterator<Item = (Bet, Money, Money)>>(wins: I) -> Self {
        Self(wins.into_iter().collect())
    }
}
