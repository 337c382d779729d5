//! What the last roll did.

use crate::engine::{Bet, BetSet, Event, Money, Point, Roll, Wins};
use crate::lab::strategy::syntax::Settled;

/// The default stands for the time before the first roll.
#[derive(Clone, Debug, Default)]
pub(crate) struct LastRoll {
    pub(crate) roll: Option<Roll>,
    pub(crate) net: Money,
    /// The point that it was rolled against.
    pub(super) point: Option<Point>,
    settled: Vec<Settlement>,
}

#[derive(Clone, Copy, Debug)]
struct Settlement {
    bet: Bet,
    how: Settled,
    stake: Money,
    net: Money,
}

impl LastRoll {
    /// Forgets the roll before. `point` is as it stood when the dice were thrown.
    #[inline]
    pub(crate) fn begin(&mut self, roll: Roll, point: Option<Point>) {
        self.roll = Some(roll);
        self.net = Money::ZERO;
        self.point = point;
        self.settled.clear();
    }

    #[inline]
    pub(crate) fn note(&mut self, event: Event) {
        let (bet, stake, how) = match event {
            Event::Won { bet, stake, .. } => (bet, stake, Settled::Won),
            Event::Lost { bet, stake, .. } => (bet, stake, Settled::Lost),
            Event::Pushed { bet, stake } => (bet, stake, Settled::Pushed),
            _ => return,
        };
        let net = event.net();
        self.net += net;
        self.settled.push(Settlement { bet, how, stake, net });
    }

    #[inline]
    pub(super) fn settled_any(&self, bets: BetSet, how: Settled) -> bool {
        self.settlements(bets, how).next().is_some()
    }

    /// What these bets won, or what they lost, as a positive amount.
    pub(super) fn result(&self, bets: BetSet, how: Settled) -> Money {
        self.settlements(bets, how).map(|settlement| settlement.net.abs()).sum()
    }

    pub(super) fn wins(&self) -> Wins {
        let won = self.settled.iter().filter(|each| each.how == Settled::Won);
        won.map(|each| (each.bet, each.stake, each.net)).collect()
    }

    fn settlements(&self, bets: BetSet, how: Settled) -> impl Iterator<Item = &Settlement> {
        self.settled.iter().filter(move |each| each.how == how && bets.contains(each.bet))
    }
}
