//! A player has money, an open game and a past. This imports `engine` and `text`, and does no I/O.

mod big_win;
mod dice;
mod log;
mod name;
mod orders;
mod record;
mod repeat;
mod sitting;
mod strategy;
mod totals;

pub(crate) mod pass_line;

#[cfg(test)]
mod tests;

pub(crate) use big_win::BigWin;
pub(crate) use dice::{DiceOrigin, DiceSource};
pub(crate) use log::{Game, Hand, LogEntry, Rolled, Tone};
pub(crate) use name::Name;
pub(crate) use orders::{OddsOrder, StandingOrders, keep_pushed_bets_up};
pub(crate) use record::{Record, Sevens};
pub(crate) use repeat::{MAX_LAYOUTS, NamedLayout, Repeat, Wager};
pub(crate) use sitting::Sitting;
pub(crate) use strategy::{KeptStrategy, StrategyState};
pub(crate) use totals::{BetResults, History, is_possible_amount};

use jiff::Timestamp;

use crate::engine::{
    Bet, ExpectedMoney, ExpectedValues, MINIMUM_BET, Money, Point, Roll, Rules, Shooter, Snapshot,
    Table,
};

/// The shooter's hand at the casino table waits while the player is away.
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
    /// This is the last bet of the pass-line game.
    pub(crate) last_bet: Option<Money>,
    pub(crate) repeat: Repeat,
    pub(crate) orders: StandingOrders,
    pub(crate) layouts: [Option<NamedLayout>; MAX_LAYOUTS],
    pub(crate) strategy: Option<Box<KeptStrategy>>,
    /// The player picked this table from the menu.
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
            layouts: Default::default(),
            strategy: None,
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
        self.layouts = earlier.layouts;
    }

    /// It counts cash and stakes together, so it moves only when a bet is decided.
    pub(crate) fn balance(&self) -> Money {
        self.table.balance()
    }

    /// A re-buy is neither won nor lost.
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
        let snapshot = Snapshot { point, shooter, ..Snapshot::of(&self.table) };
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
    pub(crate) fn set_bets(&mut self, table: Table, values: &ExpectedValues, dice: DiceOrigin) {
        self.book_costs(values.move_costs(&self.table, &table).collect(), dice);
        self.table = table;
        self.repeat.forget_bets_not_on(&self.table);
    }

    pub(crate) fn with_free_bets_down(&self, values: &ExpectedValues, dice: DiceOrigin) -> Self {
        let mut player = self.clone();
        player.set_bets(values.with_free_bets_down(&self.table), values, dice);
        player
    }

    /// Settles a roll, and counts it in the sitting and the record.
    /// Also gives the shooter's hand with this roll in it.
    pub(crate) fn roll(
        &mut self,
        roll: Roll,
        values: &ExpectedValues,
        dice: DiceOrigin,
    ) -> (Rolled, Hand) {
        self.book_costs(values.roll_costs(&self.table).collect(), dice);
        self.repeat.note_opening(Wager::all_on(&self.table, self.orders.odds));
        let events = self.table.roll(roll);
        let rules = *self.table.rules();
        let rolled = Rolled { game: self.game, is_crapless: rules.is_crapless(), roll, events };
        for event in &rolled.events {
            if let Some((bet, stake)) = event.resolved() {
                let risked = rules.outlay(bet, stake);
                let results = BetResults { risked, net: event.net(), ..BetResults::default() };
                self.book(bet, results, dice);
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
            self.book(bet, BetResults { predicted: -cost, ..BetResults::default() }, dice);
        }
    }

    fn book(&mut self, bet: Bet, results: BetResults, dice: DiceOrigin) {
        self.sitting.book(bet, results);
        if dice == DiceOrigin::Fair {
            *self.record.bets.entry(bet.kind()).or_default() += results;
        }
    }
}
