//! What a bet is worth now, and so what moves and rolls cost.
//!
//! A bet's worth is its expected net from here until it is decided, at its real stake and under
//! the real rounding. A move costs what it takes from the table's worth. A roll costs nothing,
//! except that a winner which stays up is a new bet. So, for any way of playing,
//!
//! ```text
//! expected (net + worth of the bets still up) = -(costs of the moves + costs of the rolls)
//! ```
//!
//! and whatever else happens is luck.

use super::chances::{ChanceBook, Chances};
use super::{Bet, Call, ExpectedMoney, Money, Point, Rules, SideProgress, Table};

/// A share of the stake that is only the error of floating point, so that fair is exactly zero.
const NOISE: f64 = 1e-14;

/// The prices under one set of rules, which must be those of the tables that it is asked about.
#[derive(Debug)]
pub(crate) struct ExpectedValues {
    book: ChanceBook,
}

impl ExpectedValues {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { book: ChanceBook::new(rules) }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.book.rules
    }

    /// The expected net of a bet if it had this stake, with the point, the progress and its call
    /// as they stand. A bet that is called off is never decided, and is worth nothing.
    pub(crate) fn expected_value_at(&self, table: &Table, bet: Bet, stake: Money) -> ExpectedMoney {
        if stake.is_zero() {
            return ExpectedMoney::ZERO;
        }
        ExpectedMoney::of_cents(self.expected_cents(bet, stake, self.chances(table, bet)))
    }

    /// The expected net of a bet as it stands.
    pub(crate) fn expected_value(&self, table: &Table, bet: Bet) -> ExpectedMoney {
        self.expected_value_at(table, bet, table.stake(bet))
    }

    /// What the moves between two rolls took from the worth of each bet that they changed.
    /// Taking a bad bet down has a negative cost.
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

    /// What the next roll is expected to cost on each bet that may win and stay up.
    pub(crate) fn roll_costs(&self, table: &Table) -> impl Iterator<Item = (Bet, ExpectedMoney)> {
        table.bets().filter(|(bet, _)| bet.stays_after_win()).map(|(bet, stake)| {
            let chances = self.chances(table, bet);
            let renewed = self.expected_cents(bet, stake, chances);
            (bet, ExpectedMoney::of_cents(-renewed * chances.wins_next))
        })
    }

    /// What the bets now up cost a roll in the long run, if each is made again as soon as it is
    /// decided. A bet on a come number counts as a come bet, and rolls that a bet sits out are free.
    pub(crate) fn cost_per_roll(&self, table: &Table) -> ExpectedMoney {
        // Each pass bet has one come-out roll.
        let share_of_come_outs = 1.0 / self.fresh(Bet::Pass, None).rolls;
        let mut cents = 0.0;
        for (bet, stake) in table.bets() {
            let works = |point| self.rules().works(bet, table.call_on(bet), point);
            let share_of_rolls = match (works(None), works(Some(Point::Six))) {
                (true, _) => 1.0,
                (false, true) => 1.0 - share_of_come_outs,
                (false, false) => 0.0,
            };
            let chances = self.fresh(bet, table.point());
            cents -= self.expected_cents(bet, stake, chances) / chances.rolls * share_of_rolls;
        }
        ExpectedMoney::of_cents(cents)
    }

    /// The house's edge on a new, working bet of this stake, in percent of the stake and any
    /// commission paid up front. Only the odds on the line need the point. With no stake it is 0.
    pub(crate) fn edge_percent(&self, bet: Bet, stake: Money, point: Option<Point>) -> f64 {
        if stake.is_zero() {
            return 0.0;
        }
        let net = self.expected_cents(bet, stake, self.fresh(bet, point));
        // Subtracting from zero keeps a fair bet from showing as -0.
        (0.0 - net) / cents(self.rules().outlay(bet, stake)) * 100.0
    }

    fn chances(&self, table: &Table, bet: Bet) -> &Chances {
        self.book.get(bet, table.call_on(bet), table.point(), table.progress())
    }

    /// The bet as it is when made, and always working.
    fn fresh(&self, bet: Bet, point: Option<Point>) -> &Chances {
        let point = point.filter(|_| !bet.follows_the_puck());
        self.book.get(bet.origin(), Call::On, point, SideProgress::default())
    }

    fn expected_cents(&self, bet: Bet, stake: Money, chances: &Chances) -> f64 {
        let outlay = cents(self.rules().outlay(bet, stake));
        let mut net = -outlay * chances.loses;
        for &(odds, chance) in &chances.wins {
            net += cents(self.rules().winnings(bet, stake, odds)) * chance;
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
