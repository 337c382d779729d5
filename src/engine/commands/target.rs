//! The bets that an order is for.

use crate::engine::{Bet, BetSet, Point, Table, Totals};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    One(Bet),
    /// The order passes over those of these bets that it makes no sense for.
    Several(BetSet),
    /// All of these bets take the order, or none does.
    Each(BetSet),
    /// This is `Each` of the bets that these numbers mean when the order is given.
    Numbers(Totals),
}

impl Target {
    pub(crate) fn everything() -> Self {
        Self::matching(|_| true)
    }

    /// Puts are left out, because once made they are come bets.
    pub(crate) fn matching(test: impl Fn(Bet) -> bool) -> Self {
        Self::Several(Bet::all().filter(|&bet| bet.spot() == bet && test(bet)).collect())
    }

    /// Lists every bet that it can stand for.
    pub(crate) fn bets(self) -> BetSet {
        match self {
            Self::One(bet) => BetSet::from_iter([bet]),
            Self::Several(bets) | Self::Each(bets) => bets,
            Self::Numbers(totals) => {
                let numbers = totals.iter().filter_map(Point::in_any_game);
                numbers.flat_map(|number| [Bet::Place(number), Bet::Buy(number)]).collect()
            }
        }
    }

    /// Lists the bets that it stands for at this table.
    pub(crate) fn bets_at(self, table: &Table) -> Vec<Bet> {
        match self {
            Self::One(bet) => vec![bet],
            Self::Several(bets) | Self::Each(bets) => bets.iter().collect(),
            Self::Numbers(totals) => {
                let numbers = totals.iter().filter_map(Point::in_any_game);
                numbers.map(|number| table.bet_on(number)).collect()
            }
        }
    }
}
