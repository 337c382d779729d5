//! What can be worked out about each bet before a strategy runs.

use std::sync::OnceLock;

use super::compile::table_at;
use crate::engine::{Bet, ExpectedMoney, Money, Point, Rules};
use crate::strategy::fast::Offer;

/// One bet, with the puck in one place.
#[derive(Debug)]
pub(super) struct Wager {
    pub(super) offer: Offer,
    /// The least stake that pays evenly, in cents.
    pub(super) even_step: i64,
    /// The worth of the least even stake, once asked. Twice the stake is worth twice as much.
    pub(super) worth: OnceLock<ExpectedMoney>,
}

/// A wager for each bet that a table offers, and each place of the puck.
#[derive(Debug)]
pub(super) struct WagerTable(Vec<Option<Wager>>);

impl WagerTable {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut wagers = Vec::new();
        wagers.resize_with(Point::PUCK_INDEXES * Bet::COUNT, || None);
        for point in rules.puck_positions() {
            let table = table_at(rules, Money::ZERO, point);
            for bet in Bet::all().filter(|&bet| rules.offers(bet)) {
                wagers[index(point, bet)] = Some(Wager {
                    offer: Offer::new(&table, bet),
                    even_step: table.payouts(bet).step().narrow(),
                    worth: OnceLock::new(),
                });
            }
        }
        Self(wagers)
    }

    /// `None` if the table doesn't offer the bet.
    #[inline]
    pub(super) fn get(&self, point: Option<Point>, bet: Bet) -> Option<&Wager> {
        self.0[index(point, bet)].as_ref()
    }
}

#[inline]
fn index(point: Option<Point>, bet: Bet) -> usize {
    Point::puck_index(point) * Bet::COUNT + bet.slot()
}
