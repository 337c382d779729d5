//! A repeat puts bets back as they were first made, each when it becomes legal.

use super::log::Rolled;
use crate::engine::{Bet, Event, Money, Refusal, Table};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Repeat {
    /// These are the bets that are up, each at the stake with which it met its first roll.
    pub(crate) opening: Vec<(Bet, Money)>,
    /// The last roll to remove any bets took these off, at their opening stakes.
    pub(crate) removed: Vec<(Bet, Money)>,
    /// These were asked back, and are not legal yet.
    pub(crate) waiting: Vec<(Bet, Money)>,
}

impl Repeat {
    pub(crate) fn opening_stake(&self, bet: Bet) -> Option<Money> {
        self.opening.iter().find(|(opened, _)| *opened == bet).map(|&(_, stake)| stake)
    }

    pub(super) fn forget_bets_not_on(&mut self, table: &Table) {
        self.opening.retain(|&(bet, _)| table.is_up(bet));
    }

    pub(super) fn note_opening_stakes(&mut self, table: &Table) {
        for (bet, stake) in table.bets() {
            if self.opening_stake(bet).is_none() {
                self.opening.push((bet, stake));
            }
        }
    }

    pub(super) fn note_roll(&mut self, rolled: &Rolled) {
        let mut removed = Vec::new();
        for event in &rolled.events {
            if let Some((bet, stake)) = event.removed() {
                removed.push((bet, self.opening_stake(bet).unwrap_or(stake)));
                self.opening.retain(|(opened, _)| *opened != bet);
            } else if let Event::Travelled { to, stake } = *event {
                self.opening.retain(|(opened, _)| *opened != to.origin());
                self.opening.push((to, stake));
            }
        }
        if rolled.is_seven_out() {
            // Nothing is staked for the next shooter until the player asks again.
            removed.append(&mut self.waiting);
        }
        if !removed.is_empty() {
            self.removed = removed;
        }
    }

    /// Asks for the removed bets back, and makes those that are legal now.
    pub(crate) fn start(&mut self, table: &mut Table) -> Option<Refusal> {
        self.waiting.append(&mut self.removed);
        self.make_what_is_legal(table, &[])
    }

    /// Gives the first refusal that waiting can't fix. Such a bet is dropped.
    pub(crate) fn make_what_is_legal(
        &mut self,
        table: &mut Table,
        events: &[Event],
    ) -> Option<Refusal> {
        let mut first_refusal = None;
        for (bet, stake) in std::mem::take(&mut self.waiting) {
            match spot_for(bet, table, events) {
                Some(spot) => first_refusal = first_refusal.or(top_up(table, spot, stake).err()),
                None => self.waiting.push((bet, stake)),
            }
        }
        first_refusal
    }
}

fn spot_for(bet: Bet, table: &Table, events: &[Event]) -> Option<Bet> {
    let spot = match bet.flat() {
        // Come odds follow the bet that has just travelled, to whichever number.
        Some(flat) if flat.has_travelled() => events.iter().find_map(|event| match event {
            Event::Travelled { to, .. } if to.origin() == flat.origin() => to.odds(),
            _ => None,
        })?,
        _ => bet.origin(),
    };
    // Come bets and their odds go back one to a roll, as they were made.
    let is_taken = (spot != bet || matches!(spot, Bet::Come | Bet::DontCome)) && table.is_up(spot);
    // A bet that this table lacks is tried at once, so that the player hears why it can't be made.
    let is_due = table.may_bet(spot).is_ok() || !table.rules().offers(spot);
    (is_due && !is_taken).then_some(spot)
}

/// Odds are cut to what the new number allows.
fn top_up(table: &mut Table, bet: Bet, stake: Money) -> Result<(), Refusal> {
    let wanted = table.full_odds(bet).map_or(stake, |full| stake.min(full));
    let missing = wanted - table.stake(bet);
    if missing > Money::ZERO { table.bet(bet, missing) } else { Ok(()) }
}
