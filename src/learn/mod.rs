//! Teaching: the course, drills, the coach, the glossary and the crib card.
//!
//! Every amount and chance here is asked of the engine. Nothing here draws, or touches a file.

pub(crate) mod card;
pub(crate) mod coach;
pub(crate) mod drill;
pub(crate) mod glossary;
pub(crate) mod lesson;

mod blanks;
mod dealer;
mod progress;
mod script;

#[cfg(test)]
mod tests;

pub(crate) use progress::{Progress, Score};

use crate::engine::{
    Bet, ExpectedMoney, ExpectedValues, Money, Payouts, Point, Roll, Rules, Table, Verdict,
};
use crate::strategy::ROLLS_AN_HOUR;

/// What the bets now up cost an hour, if each is made again whenever it is decided.
pub(crate) fn cost_per_hour(table: &Table, prices: &ExpectedValues) -> Money {
    prices.cost_per_roll(table).times(ROLLS_AN_HOUR).to_money()
}

/// A table with all the cash that any example needs, and a point on if one is given.
fn example_table(rules: Rules, point: Option<Point>) -> Table {
    let mut table = Table::new(rules, Money::MAX_TYPED.times(1000));
    if let Some(point) = point {
        table.roll(roll_of(point.total()));
    }
    table
}

/// A roll with this total, which is not a pair if it can be helped.
fn roll_of(total: u8) -> Roll {
    let easy = Roll::making(total).find(|roll| !roll.is_pair());
    easy.or(Roll::making(total).next()).unwrap_or(Roll::nth(0))
}

/// The rolls that win a bet, of the 36.
fn winning_rolls(terms: Payouts) -> impl Iterator<Item = Roll> {
    Roll::all().filter(move |&roll| matches!(terms.on(roll), Verdict::Win(_)))
}

/// What a stake wins, if the bet has one price.
fn payout(terms: Payouts, stake: Money) -> Option<Money> {
    match terms.prizes()[..] {
        [odds] => Some(terms.rules.winnings(terms.bet, stake, odds)),
        _ => None,
    }
}

/// What a new bet loses on average, in dollars, from when it is made until it is decided.
fn cost_of(prices: &ExpectedValues, bet: Bet, stake: Money, point: Option<Point>) -> f64 {
    let outlay = prices.rules().outlay(bet, stake);
    prices.edge_percent(bet, stake, point) / 100.0 * outlay.as_dollars()
}

/// What one bet alone costs an hour, or nothing if it can't be made by itself.
fn hourly_cost_of(prices: &ExpectedValues, bet: Bet, stake: Money) -> Option<Money> {
    [None, Some(Point::Four)].into_iter().find_map(|point| {
        let mut table = example_table(*prices.rules(), point);
        table.bet(bet, stake).ok()?;
        Some(cost_per_hour(&table, prices))
    })
}

/// The edge on the least stake that pays evenly, which is the one that books quote.
fn usual_edge(prices: &ExpectedValues, bet: Bet) -> f64 {
    let point = Some(Point::Six);
    let terms = Payouts { bet, point, rules: prices.rules() };
    prices.edge_percent(bet, terms.even_from(Money::ZERO), point)
}

/// `1.41%`, and `0%` for a fair bet.
pub(crate) fn percent(edge: f64) -> String {
    if edge == 0.0 { "0%".to_owned() } else { format!("{edge:.2}%") }
}

fn is_a_cent_or_more(cost: ExpectedMoney) -> bool {
    cost.to_money() > Money::ZERO
}
