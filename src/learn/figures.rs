//! The figures that the teaching quotes, asked of the engine.

use crate::engine::{Bet, ExpectedValues, Money, Payouts, Point, Roll, Rules, Table, Verdict};
use crate::strategy::ROLLS_AN_HOUR;
use crate::text::listed;

/// A bet with no more edge than this, in percent, is about as cheap as the line.
pub(super) const MAX_GOOD_EDGE: f64 = 2.0;

/// Gives what the bets now up cost an hour, if each is made again whenever it is decided.
pub(crate) fn cost_per_hour(table: &Table, values: &ExpectedValues) -> Money {
    values.cost_per_roll(table).times(ROLLS_AN_HOUR).to_money()
}

/// Sets up a table with all the cash that any example needs.
pub(super) fn example_table(rules: Rules, point: Option<Point>) -> Table {
    let mut table = Table::new(rules, Money::MAX_TYPED.times(1000));
    if let Some(point) = point {
        table.roll(roll_of(point.total()));
    }
    table
}

/// Avoids a pair where it can, since that would bring the hardways into an example.
pub(super) fn roll_of(total: u8) -> Roll {
    let easy = Roll::making(total).find(|roll| !roll.is_pair());
    easy.or(Roll::making(total).next()).unwrap_or(Roll::nth(0))
}

pub(super) fn winning_rolls(payouts: Payouts) -> impl Iterator<Item = Roll> {
    Roll::all().filter(move |&roll| matches!(payouts.on(roll), Verdict::Win(_)))
}

/// Gives `2, 3 or 12`.
pub(super) fn totals(rolls: impl Iterator<Item = Roll>) -> String {
    let mut totals: Vec<u8> = rolls.map(Roll::total).collect();
    totals.sort_unstable();
    totals.dedup();
    listed(&totals).replace(" and ", " or ")
}

/// Gives what a stake wins, or `None` if the bet has several prices.
pub(super) fn payout(payouts: Payouts, stake: Money) -> Option<Money> {
    match payouts.prizes()[..] {
        [odds] => Some(payouts.rules.winnings(payouts.bet, stake, odds)),
        _ => None,
    }
}

/// Gives the dollars that a new bet loses on average, by the time that it is decided.
pub(super) fn cost_of(
    values: &ExpectedValues,
    bet: Bet,
    stake: Money,
    point: Option<Point>,
) -> f64 {
    let outlay = values.rules().outlay(bet, stake);
    values.edge_percent(bet, stake, point) / 100.0 * outlay.as_dollars()
}

/// Gives what one bet costs an hour, or `None` if it can't be made by itself.
pub(super) fn hourly_cost_of(values: &ExpectedValues, bet: Bet, stake: Money) -> Option<Money> {
    [None, Some(Point::Four)].into_iter().find_map(|point| {
        let mut table = example_table(*values.rules(), point);
        table.bet(bet, stake).ok()?;
        Some(cost_per_hour(&table, values))
    })
}

/// Gives the edge on the least stake that pays evenly, which is the one that books quote.
pub(super) fn usual_edge(values: &ExpectedValues, bet: Bet) -> f64 {
    let point = Some(Point::Six);
    let payouts = Payouts { bet, point, rules: values.rules() };
    let edge = values.edge_percent(bet, payouts.even_from(Money::ZERO), point);
    // The error of floating point must never tell two equal edges apart.
    (edge * 1e6).round() / 1e6
}

/// The card lists only such bets as good, and the coach suggests no others.
pub(super) fn is_good(values: &ExpectedValues, bet: Bet) -> bool {
    usual_edge(values, bet) <= MAX_GOOD_EDGE
}

pub(crate) fn percent(edge: f64) -> String {
    if edge == 0.0 { "0%".to_owned() } else { format!("{edge:.2}%") }
}
