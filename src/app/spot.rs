//! The spots on the felt, and where each lies.

use std::sync::LazyLock;

use crate::engine::{Bet, BetSet, Point, Roll, Table};

/// The felt's right edge. Its left is 0, so these are the columns of an 80-column screen.
pub(crate) const GRID_WIDTH: u16 = 79;

/// Where the line bets end and the centre bets begin.
pub(crate) const CENTRE_EDGE: u16 = 34;

type OnNumber = fn(Point) -> Bet;

/// The rows under the numbers, with their labels.
pub(crate) const NUMBER_ROWS: [(&str, OnNumber); 5] = [
    ("Place", Bet::Place),
    ("Buy", Bet::Buy),
    ("Lay", Bet::Lay),
    ("Come", Bet::ComeOn),
    ("Don't", Bet::DontComeOn),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    /// A come bet on its number shares its spot with its odds.
    Bet(Bet),
    /// All 21 hop bets.
    Hops,
}

impl Spot {
    pub(crate) fn of(bet: Bet) -> Self {
        match bet {
            Bet::Hop(_) => Self::Hops,
            Bet::ComeOdds(_) | Bet::DontComeOdds(_) => Self::Bet(bet.flat().unwrap_or(bet)),
            _ => Self::Bet(bet),
        }
    }

    pub(crate) fn bets(self) -> BetSet {
        match self {
            Self::Bet(bet) => [bet, self.takes_chips_on()].into_iter().collect(),
            Self::Hops => Roll::all().map(Bet::Hop).collect(),
        }
    }

    /// Those of its bets that are up.
    pub(crate) fn up(self, table: &Table) -> BetSet {
        self.bets().and(table.layout().up())
    }

    /// The bet that a chip here goes on; for the hops, one to stand for all.
    pub(crate) fn takes_chips_on(self) -> Bet {
        match self {
            Self::Bet(bet) if bet.has_travelled() => bet.odds().unwrap_or(bet),
            Self::Bet(bet) => bet,
            Self::Hops => Bet::Hop(Roll::nth(1)),
        }
    }
}

/// A spot in its row, between two edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placed {
    pub(crate) spot: Spot,
    pub(crate) row: u16,
    pub(crate) left: u16,
    pub(crate) right: u16,
}

impl Placed {
    pub(crate) const ROWS: u16 = 10;

    /// In reading order.
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Placed>> = LazyLock::new(lay_out);
        &ALL
    }
}

fn lay_out() -> Vec<Placed> {
    use Bet::*;
    use Point::{Eight, Four, Six, Ten};
    const LABELS_EDGE: u16 = 7;
    let (mid, end) = (CENTRE_EDGE, GRID_WIDTH);
    let numbers = NUMBER_ROWS
        .map(|(_, on)| Point::ALL.map(|it| (on(it), LABELS_EDGE + 12 * (it as u16 + 1))));
    // Each bet with its right edge.
    let others: [&[(Bet, u16)]; 5] = [
        &[
            (Pass, 18),
            (Odds, mid),
            (Hard(Four), 45),
            (Hard(Six), 56),
            (Hard(Eight), 67),
            (Hard(Ten), end),
        ],
        &[(DontPass, 18), (DontOdds, mid), (Two, 45), (Three, 56), (Eleven, 67), (Twelve, end)],
        &[
            (Come, 18),
            (Big(Six), mid),
            (AnySeven, 49),
            (AnyCraps, 64),
            (Spot::Hops.takes_chips_on(), end),
        ],
        &[(DontCome, 18), (Big(Eight), mid), (Horn, 49), (World, 64), (CAndE, end)],
        &[(Field, 18), (Fire, mid), (Small, 49), (Tall, 64), (All, end)],
    ];
    let rows = numbers.iter().map(|row| (LABELS_EDGE, &row[..])).chain(others.map(|row| (0, row)));
    let mut placed = Vec::new();
    for (row, (mut left, bets)) in (0..).zip(rows) {
        for &(bet, right) in bets {
            placed.push(Placed { spot: Spot::of(bet), row, left, right });
            left = right;
        }
    }
    placed
}
