//! What one roll did to each bet, in a form that is quick to fill and to ask.

use crate::engine::{BetSet, Event, Money};

#[derive(Clone, Debug)]
pub(crate) struct RollResults {
    pub(crate) won: BetSet,
    pub(crate) lost: BetSet,
    pub(crate) pushed: BetSet,
    pub(crate) net: Money,
    /// In cents, by slot. Only those of the bets in `won` and `lost` mean anything.
    pub(super) amounts: [Amounts; BetSet::ROOM],
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Amounts {
    pub(super) stake: i64,
    /// What was won or lost, as a positive amount.
    pub(super) change: i64,
}

impl Default for RollResults {
    fn default() -> Self {
        Self {
            won: BetSet::default(),
            lost: BetSet::default(),
            pushed: BetSet::default(),
            net: Money::ZERO,
            amounts: [Amounts::default(); BetSet::ROOM],
        }
    }
}

impl RollResults {
    pub(crate) fn clear(&mut self) {
        self.won = BetSet::default();
        self.lost = BetSet::default();
        self.pushed = BetSet::default();
        self.net = Money::ZERO;
    }

    pub(crate) fn note(&mut self, event: Event) {
        let Some((bet, stake)) = event.resolved() else { return };
        let settled = match event {
            Event::Won { .. } => &mut self.won,
            Event::Lost { .. } => &mut self.lost,
            _ => &mut self.pushed,
        };
        settled.set(bet, true);
        self.net += event.net();
        self.amounts[bet.slot()] =
            Amounts { stake: stake.narrow(), change: event.net().abs().narrow() };
    }

    /// What some bets, all winners or all losers, won or lost together.
    pub(crate) fn change_on(&self, bets: BetSet) -> Money {
        bets.with_slots().map(|(slot, _)| Money::from_cents(self.amounts[slot].change.into())).sum()
    }

    pub(crate) fn wins(&self) -> Vec<Event> {
        let mut wins = Vec::new();
        for (slot, bet) in self.won.with_slots() {
            let stake = Money::from_cents(self.amounts[slot].stake.into());
            let winnings = Money::from_cents(self.amounts[slot].change.into());
            wins.push(Event::Won { bet, stake, winnings });
        }
        wins
    }
}
