//! A repeat or a layout puts bets back as they were meant, each when it becomes legal.

use serde::{Deserialize, Serialize};

use super::log::Rolled;
use super::name::Name;
use super::orders::{OddsOrder, pushed_line_bet};
use crate::engine::{Bet, Call, Event, Money, Order, Refusal, Table, Target};

/// Each layout has a function key of its own.
pub(crate) const MAX_LAYOUTS: usize = 5;

/// A wager is a bet that can be made again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wager {
    pub(crate) bet: Bet,
    #[serde(rename = "cents")]
    pub(crate) stake: Money,
    #[serde(default)]
    pub(crate) call: Call,
    /// Full odds are full again on any number, whatever the stake was.
    #[serde(default, rename = "full_odds")]
    pub(crate) is_full: bool,
}

impl Wager {
    /// A standing order for so many times the bet may reach the limit without meaning it.
    pub(crate) fn all_on(table: &Table, odds_order: OddsOrder) -> Vec<Self> {
        let may_be_full = !matches!(odds_order, OddsOrder::Times(_));
        let wager = |(bet, stake)| {
            let is_full = may_be_full && table.full_odds(bet).is_some_and(|full| stake >= full);
            Self { bet, stake, call: table.call_on(bet), is_full }
        };
        table.bets().map(wager).collect()
    }

    pub(crate) fn for_snapshot(wagers: &[Self]) -> Vec<(Bet, Money, Call)> {
        wagers.iter().map(|wager| (wager.bet, wager.stake, wager.call)).collect()
    }

    /// Tops the bet up to this wager. Odds are cut to what their number allows.
    fn make(self, table: &mut Table) -> Result<(), Refusal> {
        let Self { bet, stake, call, is_full } = self;
        let wanted = match table.full_odds(bet) {
            Some(full) if is_full || full < stake => full,
            _ => stake,
        };
        let missing = wanted - table.stake(bet);
        if missing > Money::ZERO {
            let order = if is_full { Order::FullOdds } else { Order::Add(missing) };
            table.order(Target::One(bet), order)?;
        }
        if call == Call::Auto { Ok(()) } else { table.call(bet, call) }
    }
}

/// A player saves the bets that are up as a layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NamedLayout {
    pub(crate) name: Name,
    pub(crate) wagers: Vec<Wager>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Repeat {
    /// These are the bets that are up, each as it was meant when it met its first roll.
    pub(crate) opening: Vec<Wager>,
    /// The last roll to remove any bets took these off.
    pub(crate) removed: Vec<Wager>,
    /// These were asked for, and are not legal yet.
    pub(crate) waiting: Vec<Wager>,
}

impl Repeat {
    pub(crate) fn opening_stake(&self, bet: Bet) -> Option<Money> {
        self.opening.iter().find(|opened| opened.bet == bet).map(|opened| opened.stake)
    }

    pub(super) fn forget_bets_not_on(&mut self, table: &Table) {
        self.opening.retain(|opened| table.is_up(opened.bet));
    }

    /// A call lasts only as long as its bet, so a repeat leaves it out.
    pub(super) fn note_opening(&mut self, wagers: Vec<Wager>) {
        for wager in wagers {
            if self.opening_stake(wager.bet).is_none() {
                self.opening.push(Wager { call: Call::Auto, ..wager });
            }
        }
    }

    pub(super) fn note_roll(&mut self, rolled: &Rolled) {
        let mut removed = Vec::new();
        for &event in rolled.events.iter().filter(|&&event| pushed_line_bet(event).is_none()) {
            if let Some((bet, _)) = event.removed() {
                removed.extend(self.opening.extract_if(.., |opened| opened.bet == bet));
            } else if let Event::Travelled { to, stake } = event {
                self.opening.retain(|opened| opened.bet != to.origin());
                self.opening.push(Wager { bet: to, stake, call: Call::Auto, is_full: false });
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

    pub(crate) fn ask_for_removed(&mut self) {
        self.waiting.append(&mut self.removed);
    }

    /// Bets that are up count toward a layout, so that asking twice never doubles it.
    pub(crate) fn ask_for_layout(&mut self, layout: &NamedLayout, table: &Table) {
        self.waiting.clone_from(&layout.wagers);
        for (bet, _) in table.bets() {
            let can_be_topped_up = table.may_bet(bet).is_ok() && !is_come_or_its_odds(bet);
            let same = self.waiting.iter().position(|wager| role(wager.bet) == role(bet));
            if let Some(index) = same.filter(|_| !can_be_topped_up) {
                self.waiting.remove(index);
            }
        }
    }

    /// Gives the bets whose refusal waiting can't fix. They are dropped.
    pub(crate) fn make_what_is_legal(
        &mut self,
        table: &mut Table,
        events: &[Event],
    ) -> Vec<(Bet, Refusal)> {
        let mut refused = Vec::new();
        for wager in std::mem::take(&mut self.waiting) {
            let Some(bet) = spot_for(wager.bet, table, events) else {
                self.waiting.push(wager);
                continue;
            };
            let wager = Wager { bet, ..wager };
            match wager.make(table) {
                // Odds that were cut to one number's limit must not pass for full on the next.
                Ok(()) if table.stake(bet) < wager.stake => self.note_opening(vec![wager]),
                Ok(()) => {}
                Err(refusal) => refused.push((bet, refusal)),
            }
        }
        refused
    }
}

/// Gives the flat bet as it was made, and whether these are its odds.
fn role(bet: Bet) -> (Bet, bool) {
    (bet.flat().unwrap_or(bet).origin(), bet.flat().is_some())
}

fn is_come_or_its_odds(bet: Bet) -> bool {
    matches!(role(bet), (Bet::Come | Bet::DontCome, _))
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
    let is_taken = is_come_or_its_odds(spot) && table.is_up(spot);
    // A bet that this table lacks is tried at once, so that the player hears why it can't be made.
    let is_due = table.may_bet(spot).is_ok() || !table.rules().offers(spot);
    (is_due && !is_taken).then_some(spot)
}
