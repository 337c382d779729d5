//! What the last roll did to each bet, in a form that is quick to fill and to ask.

use super::situation;
use crate::engine::{Bet, BetSet, Event, Money, Point, Roll};
use crate::language::syntax::Settled;

#[derive(Clone, Debug)]
pub(crate) struct LastRoll {
    /// There is none before the first roll.
    pub(super) roll: Option<Roll>,
    /// It is a `situation::index`, and picks the routine of the next turn.
    pub(super) situation: usize,
    pub(crate) won: BetSet,
    pub(super) lost: BetSet,
    pub(super) pushed: BetSet,
    pub(crate) net: Money,
    /// The index is a bet's slot. Only those of the bets in `won` and `lost` mean anything.
    pub(super) amounts: [Amounts; BetSet::ROOM],
}

/// Both are in cents, and a loss is positive too.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Amounts {
    pub(super) stake: i64,
    pub(super) won_or_lost: i64,
}

impl LastRoll {
    /// Stands for no roll yet, at a table that has this point.
    pub(super) fn none(point: Option<Point>) -> Self {
        Self {
            roll: None,
            situation: situation::index(point, 0),
            won: BetSet::default(),
            lost: BetSet::default(),
            pushed: BetSet::default(),
            net: Money::ZERO,
            amounts: [Amounts::default(); BetSet::ROOM],
        }
    }

    /// Becomes a roll that has settled nothing yet.
    pub(super) fn start(&mut self, roll: Roll, point_before: Option<Point>) {
        self.roll = Some(roll);
        self.situation = situation::index(point_before, roll.total());
        self.won = BetSet::default();
        self.lost = BetSet::default();
        self.pushed = BetSet::default();
        self.net = Money::ZERO;
    }

    pub(super) fn note(&mut self, event: Event) {
        let Some((bet, stake)) = event.resolved() else { return };
        let settled = match event {
            Event::Won { .. } => &mut self.won,
            Event::Lost { .. } => &mut self.lost,
            _ => &mut self.pushed,
        };
        settled.set(bet, true);
        self.net += event.net();
        self.amounts[bet.slot()] =
            Amounts { stake: stake.narrow(), won_or_lost: event.net().abs().narrow() };
    }

    pub(super) fn settled(&self, how: Settled) -> BetSet {
        match how {
            Settled::Won => self.won,
            Settled::Lost => self.lost,
            Settled::Pushed => self.pushed,
        }
    }

    /// Adds up what was won or lost on those of these bets that were settled this way.
    pub(super) fn total_on(&self, bets: BetSet, how: Settled) -> Money {
        let slots = bets.and(self.settled(how)).slots();
        Money::from_cents(slots.map(|slot| i128::from(self.amounts[slot].won_or_lost)).sum())
    }

    pub(super) fn wins(&self) -> Vec<Event> {
        let mut wins = Vec::new();
        for (slot, bet) in self.won.with_slots() {
            let stake = Money::from_cents(self.amounts[slot].stake.into());
            let winnings = Money::from_cents(self.amounts[slot].won_or_lost.into());
            wins.push(Event::Won { bet, stake, winnings });
        }
        wins
    }
}

/// Tells whether a line that names a bet means this settled one. `come` means it on any number.
pub(super) fn is_name_for(named: Bet, settled: Bet) -> bool {
    named.spot() == settled || named == settled.origin()
}
