//! One player: the money, the open game, and what has happened so far.

mod big_win;
mod dice_source;
mod history;
mod log;
mod name;
mod orders;
mod record;
mod repeat;
mod sitting;

pub(crate) mod pass_line;

pub(crate) use big_win::BigWin;
pub(crate) use dice_source::DiceSource;
pub(crate) use history::History;
pub(crate) use log::{LogEntry, Rolled, Tone};
pub(crate) use name::Name;
pub(crate) use orders::{OddsOrder, StandingOrders};
pub(crate) use record::{BetResults, Record, is_possible_amount};
pub(crate) use repeat::Repeat;
pub(crate) use sitting::{Hand, Sitting};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::{
    Bet, ExpectedMoney, ExpectedValues, MINIMUM_BET, Money, Point, Roll, Rules, Shooter,
    SideProgress, Snapshot, Table,
};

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

/// Where the dice of a game come from. Chosen ones say nothing about luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiceOrigin {
    Fair,
    Seeded,
    FromFile,
}

/// The shooter's hand at the casino table, which goes on waiting while the player is away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Parked {
    pub(crate) point: Option<Point>,
    pub(crate) shooter: Shooter,
    pub(crate) hand: Hand,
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
    pub(crate) repeat: Repeat,
    pub(crate) orders: StandingOrders,
    /// The table that the player picked from the menu.
    pub(crate) house: Option<Rules>,
    pub(crate) parked: Option<Parked>,
}

impl Player {
    pub(crate) fn new(name: Name, game: Game, house: Rules, cash: Money, now: Timestamp) -> Self {
        Self {
            name,
            game,
            table: Table::new(game.rules(house), cash),
            sitting: Sitting::new(cash, now),
            record: Record::default(),
            last_roll: None,
            last_bet: None,
            repeat: Repeat::default(),
            orders: StandingOrders::default(),
            house: None,
            parked: None,
        }
    }

    /// Takes over from the same player's last sitting, and closes that sitting in the record.
    pub(crate) fn succeed(&mut self, earlier: Self) {
        let summary = earlier.sitting.summary(earlier.balance());
        self.record = earlier.record;
        self.record.close(summary);
        self.house = earlier.house;
    }

    /// Cash and stakes together, so it moves only when a bet is decided.
    pub(crate) fn balance(&self) -> Money {
        self.table.balance()
    }

    /// What this sitting has won or lost. A re-buy is neither.
    pub(crate) fn profit(&self) -> Money {
        self.balance() - self.sitting.money_in()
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
        if self.has_stake() || (game == self.game && rules == *self.table.rules()) {
            return;
        }
        if self.game == Game::Table {
            let point = self.table.point();
            let shooter = self.table.shooter();
            self.parked = Some(Parked { point, shooter, hand: self.sitting.hand });
        }
        self.game = game;
        self.table = Table::new(rules, self.balance());
        self.sitting.hand = Hand::default();
        self.last_roll = None;
        self.repeat.waiting.clear();
        if game == Game::Table {
            self.resume_parked_hand();
        }
    }

    /// A crapless point of 2 can't come along to a standard table, which starts a new shooter.
    fn resume_parked_hand(&mut self) {
        let Some(Parked { point, shooter, hand }) = self.parked.take() else {
            return;
        };
        let snapshot = Snapshot {
            rules: *self.table.rules(),
            cash: self.table.cash(),
            point,
            shooter,
            progress: SideProgress::default(),
            bets: Vec::new(),
        };
        if let Ok(table) = snapshot.restore() {
            self.table = table;
            self.sitting.hand = hand;
        }
    }

    pub(crate) fn rebuy(&mut self, amount: Money) {
        self.table.buy_in(amount);
        self.sitting.rebuys += amount;
    }

    /// Takes a table on which bets were made or taken down, and books what those moves cost.
    pub(crate) fn set_bets(&mut self, table: Table, prices: &ExpectedValues, dice: DiceOrigin) {
        let costs: Vec<_> = prices.move_costs(&self.table, &table).collect();
        self.book_costs(costs, dice);
        self.table = table;
        self.repeat.forget_bets_not_on(&self.table);
    }

    /// The player as if the bets that the house is favoured on had come down, where they may.
    /// Those have cost nothing yet, so a look back at the play leaves them out.
    pub(crate) fn with_free_bets_down(&self, prices: &ExpectedValues, dice: DiceOrigin) -> Self {
        let mut table = self.table.clone();
        for (bet, _) in self.table.bets() {
            if prices.expected_value(&self.table, bet).to_money() < Money::ZERO {
                // A contract bet stays.
                table.take_down(bet).ok();
            }
        }
        let mut player = self.clone();
        player.set_bets(table, prices, dice);
        player
    }

    /// Settles a roll, and counts it in the sitting and the record.
    /// Also gives the shooter's hand with this roll in it.
    pub(crate) fn roll(
        &mut self,
        roll: Roll,
        prices: &ExpectedValues,
        dice: DiceOrigin,
    ) -> (Rolled, Hand) {
        let costs: Vec<_> = prices.roll_costs(&self.table).collect();
        self.book_costs(costs, dice);
        self.repeat.note_opening_stakes(&self.table);
        let events = self.table.roll(roll);
        let rules = *self.table.rules();
        let rolled = Rolled { game: self.game, is_crapless: rules.is_crapless(), roll, events };
        for event in &rolled.events {
            if let Some((bet, stake)) = event.resolved() {
                let risked = rules.outlay(bet, stake);
                self.book(
                    bet,
                    BetResults { risked, net: event.net(), ..BetResults::default() },
                    dice,
                );
            }
        }
        if self.game == Game::Table {
            self.repeat.note_roll(&rolled);
        }
        self.last_roll = Some(roll);
        let hand = self.sitting.count(&rolled, self.balance(), dice);
        self.record.count(&rolled, hand, &self.sitting, dice);
        (rolled, hand)
    }

    fn book_costs(&mut self, costs: Vec<(Bet, ExpectedMoney)>, dice: DiceOrigin) {
        for (bet, cost) in costs {
            self.book(bet, BetResults::costing(cost), dice);
        }
    }

    fn book(&mut self, bet: Bet, results: BetResults, dice: DiceOrigin) {
        self.sitting.book(bet, results);
        if dice == DiceOrigin::Fair {
            *self.record.bets.entry(bet.kind()).or_default() += results;
        }
    }
}
