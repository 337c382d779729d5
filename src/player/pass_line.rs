//! The pass-line game: a table with one pass bet on it.

use crate::engine::{Bet, Event, MINIMUM_BET, Money, Point, Refusal, Table};

/// What a roll meant for the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Throw {
    /// With this net.
    Decided(Money),
    PointSet(Point),
    NoDecision,
}

impl Throw {
    pub(crate) fn of(events: &[Event]) -> Self {
        match events.first() {
            Some(&Event::PointSet(point)) => Self::PointSet(point),
            Some(event) => Self::Decided(event.net()),
            None => Self::NoDecision,
        }
    }
}

/// Makes the game's one bet. A refusal is worded for a game that has no other.
pub(crate) fn bet(table: &mut Table, amount: Money) -> Result<(), String> {
    table.bet(Bet::Pass, amount).map_err(|refusal| match refusal {
        Refusal::NotPositive | Refusal::BelowMinimum(..) => {
            format!("The minimum bet is {MINIMUM_BET}")
        }
        Refusal::NotEnoughCash { cash, .. } => format!("The maximum bet is {cash}, your balance"),
        other => other.to_string(),
    })
}

/// The rules, for the console and the help page.
pub(crate) fn rules_text() -> &'static str {
    include_str!("../../assets/help/pass-line.txt")
}
