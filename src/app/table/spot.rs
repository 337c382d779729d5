//! The spots on the felt that can be selected.

use crate::engine::{Bet, BetSet, Money, Order, Point, Refusal, Roll, Table, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Spot {
    /// A come bet on its number shares its spot with its odds.
    Bet(Bet),
    /// All 21 hop bets share one spot.
    Hops,
}

impl Spot {
    pub(crate) const PASS: Self = Self::Bet(Bet::Pass);

    pub(crate) const fn place(number: Point) -> Self {
        Self::Bet(Bet::Place(number))
    }

    pub(crate) fn of(bet: Bet) -> Self {
        match bet {
            Bet::Hop(_) => Self::Hops,
            Bet::ComeOdds(_) | Bet::DontComeOdds(_) => Self::Bet(bet.flat().unwrap_or(bet)),
            _ => Self::Bet(bet.spot()),
        }
    }

    pub(crate) fn bets(self) -> BetSet {
        match self {
            Self::Bet(bet) if bet.has_travelled() => [bet].into_iter().chain(bet.odds()).collect(),
            Self::Bet(bet) => BetSet::from_iter([bet]),
            Self::Hops => Roll::all().map(Bet::Hop).collect(),
        }
    }

    pub(crate) fn stakes(self, table: &Table) -> Vec<(Bet, Money)> {
        let bets = self.bets().iter().filter(|&bet| table.is_up(bet));
        bets.map(|bet| (bet, table.stake(bet))).collect()
    }

    /// A chip behind a come bet is its odds, and a chip on an empty come spot is a put bet.
    /// One hop stands for them all.
    pub(crate) fn takes_chips_on(self, table: &Table) -> Bet {
        match self {
            Self::Bet(bet) if bet.has_travelled() && table.is_up(bet) => bet.odds().unwrap_or(bet),
            Self::Bet(Bet::ComeOn(number)) => Bet::Put(number),
            Self::Bet(bet) => bet,
            Self::Hops => Bet::Hop(Roll::nth(1)),
        }
    }

    /// Says why not even the smallest bet can go here now.
    pub(crate) fn closed_because(self, table: &Table) -> Option<Refusal> {
        let bet = self.takes_chips_on(table);
        let least = (table.rules().minimum_on(bet) - table.stake(bet)).max(Money::from_cents(1));
        table.clone().order(Target::One(bet), Order::Add(least)).err()
    }
}

/// Warns of a stake whose winnings would not be whole dollars.
pub(crate) fn uneven_payout(table: &Table, bet: Bet) -> Option<String> {
    let (stake, payouts) = (table.stake(bet), table.payouts(bet));
    (!payouts.pays_evenly(stake)).then(|| {
        let (stake, step) = (stake.brief(), payouts.step().brief());
        format!("{stake} on {} pays unevenly; multiples of {step} pay whole dollars", bet.label())
    })
}
