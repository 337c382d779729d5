//! Standing orders are what the dealer does for a player without being asked each time.

use serde::{Deserialize, Serialize};

use crate::engine::{Bet, Event, Money, Multiple, Order, Refusal, Table, Target, Times};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum OddsOrder {
    #[default]
    Never,
    /// It takes so many times the flat bet, or full odds if the table allows fewer.
    Times(u8),
    Full,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StandingOrders {
    pub(crate) keep_line: bool,
    pub(crate) odds: OddsOrder,
}

impl StandingOrders {
    /// Acts on what a roll did, so a bet that the player takes down stays down.
    /// Gives the first refusal.
    pub(crate) fn follow(self, table: &mut Table, events: &[Event]) -> Option<Refusal> {
        let removed = events.iter().filter_map(|event| event.removed());
        let mut refusal = self.keep_line_up(table, removed);
        for event in events {
            let flats = match *event {
                Event::PointSet(_) => vec![Bet::Pass, Bet::DontPass],
                Event::Travelled { to, .. } => vec![to],
                _ => continue,
            };
            refusal = refusal.or(self.take_odds(table, &flats));
        }
        refusal
    }

    /// Makes again the line bets among some that came down.
    pub(crate) fn keep_line_up(
        self,
        table: &mut Table,
        down: impl Iterator<Item = (Bet, Money)>,
    ) -> Option<Refusal> {
        let mut refusal = None;
        for (bet, stake) in down {
            let is_wanted = self.keep_line && matches!(bet, Bet::Pass | Bet::DontPass);
            if is_wanted && !table.is_up(bet) && table.may_bet(bet).is_ok() {
                refusal = refusal.or(table.bet(bet, stake).err());
            }
        }
        refusal
    }

    /// Backs those of these flat bets that have a number and no odds yet.
    pub(crate) fn take_odds(self, table: &mut Table, flats: &[Bet]) -> Option<Refusal> {
        let mut refusal = None;
        for odds in flats.iter().filter_map(|flat| flat.odds()) {
            if !table.is_up(odds) && table.may_bet(odds).is_ok() {
                refusal = refusal.or(self.odds.take(table, odds).err());
            }
        }
        refusal
    }
}

/// The engine hands a pushed bet back, where a dealer would leave it up.
pub(crate) fn keep_pushed_bets_up(table: &mut Table, events: &[Event]) -> Option<Refusal> {
    let mut pushed = events.iter().copied().filter_map(pushed_line_bet);
    pushed.find_map(|(bet, stake)| table.bet(bet, stake).err())
}

pub(super) fn pushed_line_bet(event: Event) -> Option<(Bet, Money)> {
    match event {
        Event::Pushed { bet, stake } if bet.is_line() => Some((bet, stake)),
        _ => None,
    }
}

impl OddsOrder {
    fn take(self, table: &mut Table, odds: Bet) -> Result<(), Refusal> {
        let target = Target::One(odds);
        match self {
            Self::Never => Ok(()),
            Self::Full => table.order(target, Order::FullOdds),
            Self::Times(times) => {
                let multiple = Multiple::Flat(Times::whole(times.into()));
                match table.order(target, Order::SetOdds(multiple)) {
                    Err(Refusal::OddsLimit(..)) => table.order(target, Order::FullOdds),
                    result => result,
                }
            }
        }
    }
}
