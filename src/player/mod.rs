//! One player: the money, the open game, and what has happened so far.

mod dice_source;
mod history;
mod log;
mod name;
mod record;

pub(crate) mod pass_line;

pub(crate) use dice_source::DiceSource;
pub(crate) use history::History;
pub(crate) use log::{Entry, Tone};
pub(crate) use name::Name;
pub(crate) use record::{Record, Sitting, is_holding};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::odds::Edges;
use crate::engine::{Bet, Event, MINIMUM_BET, Money, Roll, Rules, Table};

/// The two ways to play on the full screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Game {
    PassLine,
    Table,
}

impl Game {
    /// The pass-line game keeps its own rules, whatever the house.
    pub(crate) fn rules(self, house: Rules) -> Rules {
        match self {
            Self::PassLine => Rules::default(),
            Self::Table => house,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub(crate) name: Name,
    pub(crate) game: Game,
    pub(crate) table: Table,
    pub(crate) sitting: Sitting,
    pub(crate) record: Record,
    pub(crate) last_roll: Option<Roll>,
    /// The last bet of the pass-line game.
    pub(crate) last_bet: Option<Money>,
    /// What the last roll to remove any bets took off.
    pub(crate) removed: Vec<(Bet, Money)>,
}

impl Player {
    pub(crate) fn new(
        name: Name,
        game: Game,
        house: Rules,
        bankroll: Money,
        now: Timestamp,
    ) -> Self {
        Self {
            name,
            game,
            table: Table::new(game.rules(house), bankroll),
            sitting: Sitting::new(bankroll, now),
            record: Record::new(bankroll),
            last_roll: None,
            last_bet: None,
            removed: Vec::new(),
        }
    }

    /// Takes over the record of the same player's last sitting, and closes that sitting in it.
    pub(crate) fn succeed(&mut self, earlier: Self) {
        let closing = earlier.balance();
        self.record = earlier.record;
        self.record.close(&earlier.sitting, closing, self.balance());
    }

    /// Cash and stakes together, so it moves only when a bet is decided.
    pub(crate) fn balance(&self) -> Money {
        self.table.worth()
    }

    pub(crate) fn change(&self) -> Money {
        self.balance() - self.sitting.bankroll
    }

    pub(crate) fn has_stake(&self) -> bool {
        !self.table.is_empty()
    }

    pub(crate) fn is_broke(&self) -> bool {
        !self.has_stake() && self.balance() < MINIMUM_BET
    }

    /// Takes the money to another game or house, unless some of it is at stake here.
    pub(crate) fn move_to(&mut self, game: Game, house: Rules) {
        let rules = game.rules(house);
        if !self.has_stake() && (game, &rules) != (self.game, self.table.rules()) {
            (self.game, self.table) = (game, Table::new(rules, self.balance()));
            (self.last_roll, self.sitting.hand) = (None, 0);
            self.removed.clear();
        }
    }

    /// Settles a roll, and counts it in the sitting and the record.
    pub(crate) fn roll(&mut self, roll: Roll, edges: &Edges) -> Vec<Event> {
        let events = self.table.roll(roll);
        let removed: Vec<_> = events.iter().filter_map(|event| event.removed()).collect();
        if !removed.is_empty() {
            self.removed = removed;
        }
        self.last_roll = Some(roll);
        let balance = self.balance();
        self.record.count(&mut self.sitting, roll, &events, balance, edges);
        events
    }
}
