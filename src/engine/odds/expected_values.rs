//! The expected value of each bet tells what moves and rolls cost.
//!
//! A bet's expected value is its average net from here until it is decided, at its real stake and
//! under the real rounding. A move costs the expected value that it takes off the table. A roll
//! costs nothing, except that a winner which stays up is a new bet. So, for any way of playing,
//!
//! ```text
//! average (net + expected value of the bets still up) = -(costs of moves + costs of rolls)
//! ```
//!
//! and whatever else happens is luck.

use std::sync::OnceLock;

use super::chances::{Chances, Solution};
use crate::engine::{Bet, Call, ExpectedMoney, Money, Point, Rules, SideProgress, Table};

/// A smaller share of the stake is only the error of floating point, so the bet is fair.
const NOISE: f64 = 1e-14;

/// Its rules must be those of the tables that it is asked about.
#[derive(Clone, Debug)]
pub(crate) struct ExpectedValues {
    rules: Rules,
    /// Each bet is solved under each call when it is first wanted.
    by_slot: Vec<[OnceLock<Box<Solution<f64>>>; Call::ALL.len()]>,
}

impl ExpectedValues {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, by_slot: (0..Bet::SLOTS).map(|_| Default::default()).collect() }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The point, the progress and the bet's call are taken as they stand. A bet that is called off
    /// is never decided, so its expected value is zero.
    pub(crate) fn expected_value_at(&self, table: &Table, bet: Bet, stake: Money) -> ExpectedMoney {
        if stake.is_zero() {
            return ExpectedMoney::ZERO;
        }
        ExpectedMoney::of_cents(self.expected_cents(bet, stake, self.chances(table, bet)))
    }

    pub(crate) fn expected_value(&self, table: &Table, bet: Bet) -> ExpectedMoney {
        self.expected_value_at(table, bet, table.stake(bet))
    }

    /// Lists the expected value that the moves between two rolls took from each bet that they
    /// changed. Taking a bad bet down has a negative cost.
    pub(crate) fn move_costs(
        &self,
        before: &Table,
        after: &Table,
    ) -> impl Iterator<Item = (Bet, ExpectedMoney)> {
        let state = |table: &Table, bet| (table.stake(bet), table.call_on(bet));
        let bets = before.layout().up().or(after.layout().up());
        bets.iter()
            .filter(move |&bet| state(before, bet) != state(after, bet))
            .map(|bet| (bet, self.expected_value(before, bet) - self.expected_value(after, bet)))
    }

    /// Takes down the bets that favour the house, where they may come down. Those have cost
    /// nothing yet, so a look back at the play leaves them out.
    pub(crate) fn with_free_bets_down(&self, table: &Table) -> Table {
        let mut rest = table.clone();
        for (bet, _) in table.bets() {
            if self.expected_value(table, bet).to_money() < Money::ZERO {
                rest.take_down(bet).ok();
            }
        }
        rest
    }

    /// Lists what the next roll is expected to cost on each bet that may win and stay up.
    pub(crate) fn roll_costs(&self, table: &Table) -> impl Iterator<Item = (Bet, ExpectedMoney)> {
        table.bets().filter(|(bet, _)| bet.stays_after_win()).map(|(bet, stake)| {
            let chances = self.chances(table, bet);
            let renewed = self.expected_cents(bet, stake, chances);
            (bet, ExpectedMoney::of_cents(-renewed * chances.wins_next_roll))
        })
    }

    /// Gives what the bets now up cost a roll in the long run, if each is made again as soon as it
    /// is decided. A bet on a come number counts as a come bet, and rolls that a bet sits out are
    /// free.
    pub(crate) fn cost_per_roll(&self, table: &Table) -> ExpectedMoney {
        // Each pass bet has one come-out roll.
        let share_of_come_outs = 1.0 / self.fresh(Bet::Pass, None).mean_rolls;
        let mut cents = 0.0;
        for (bet, stake) in table.bets() {
            let works = |point| self.rules.works(bet, table.call_on(bet), point);
            let share_of_rolls = match (works(None), works(Some(Point::Six))) {
                (true, _) => 1.0,
                (false, true) => 1.0 - share_of_come_outs,
                (false, false) => 0.0,
            };
            let chances = self.fresh(bet, table.point());
            cents -= self.expected_cents(bet, stake, chances) / chances.mean_rolls * share_of_rolls;
        }
        ExpectedMoney::of_cents(cents)
    }

    /// Gives the house's edge on a new, working bet of this stake, in percent of the stake and any
    /// commission paid up front. Only the odds on the line need the point. With no stake it is 0.
    pub(crate) fn edge_percent(&self, bet: Bet, stake: Money, point: Option<Point>) -> f64 {
        if stake.is_zero() {
            return 0.0;
        }
        let net = self.expected_cents(bet, stake, self.fresh(bet, point));
        // Subtracting from zero keeps a fair bet from showing as -0.
        (0.0 - net) / cents(self.rules.outlay(bet, stake)) * 100.0
    }

    fn solution(&self, bet: Bet, call: Call) -> &Solution<f64> {
        let solve = || Box::new(Solution::new(&self.rules, bet, call));
        self.by_slot[bet.slot()][call as usize].get_or_init(solve)
    }

    fn chances(&self, table: &Table, bet: Bet) -> &Chances<f64> {
        self.solution(bet, table.call_on(bet)).at(bet, table.point(), table.progress())
    }

    /// Gives the chances of the bet as it is when made, and always working.
    fn fresh(&self, bet: Bet, point: Option<Point>) -> &Chances<f64> {
        let starts_on_come_out = matches!(bet, Bet::Pass | Bet::DontPass | Bet::Fire);
        let point = point.filter(|_| !starts_on_come_out);
        self.solution(bet.origin(), Call::On).at(bet.origin(), point, SideProgress::default())
    }

    fn expected_cents(&self, bet: Bet, stake: Money, chances: &Chances<f64>) -> f64 {
        let outlay = cents(self.rules.outlay(bet, stake));
        let mut net = -outlay * chances.loses;
        for &(odds, chance) in &chances.wins {
            net += cents(self.rules.winnings(bet, stake, odds)) * chance;
        }
        if net.abs() < outlay * NOISE { 0.0 } else { net }
    }
}

fn cents(amount: Money) -> f64 {
    // A cast from 128 bits is slow.
    match i64::try_from(amount.cents()) {
        Ok(cents) => cents as f64,
        Err(_) => amount.as_dollars() * 100.0,
    }
}
