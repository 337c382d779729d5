use proptest::prelude::*;

use super::{any_rules, any_steps};
use crate::engine::odds::{Odds, percent};
use crate::engine::{
    Bet, BetKind, Event, ExpectedMoney, ExpectedValues, Money, Roll, Rules, Table,
};
use crate::files::house;
use crate::language;
use crate::testing::{play, seeded, table_after};

/// The sums over a whole table.
impl ExpectedValues {
    /// The expected net of all the bets that are up.
    fn value(&self, table: &Table) -> ExpectedMoney {
        table.bets().map(|(bet, stake)| self.expected_value_at(table, bet, stake)).sum()
    }

    fn move_cost(&self, before: &Table, after: &Table) -> ExpectedMoney {
        self.move_costs(before, after).map(|(_, cost)| cost).sum()
    }

    fn roll_cost(&self, table: &Table) -> ExpectedMoney {
        self.roll_costs(table).map(|(_, cost)| cost).sum()
    }
}

fn dollars(amount: ExpectedMoney) -> String {
    format!("{:.4}", amount.as_dollars())
}

#[test]
fn a_bets_expected_value_is_its_average_net_as_it_stands() {
    let values = ExpectedValues::new(Rules::default());
    let cases = [
        ("pass 10", "-0.1414"),
        ("pass 10; 2-2", "-3.3333"),
        ("pass 10; 2-2; odds 30", "-3.3333"),
        ("dont-pass 11; 3-3", "1.0000"),
        ("place 6 6", "-0.0909"),
        ("place 6 6; off place 6", "0.0000"),
        // Only the 2 is missing: it wins $30 once for six losses.
        ("small 1; 1-2; 2-2; 2-3; 3-3", "3.4286"),
    ];
    for (script, value) in cases {
        assert_eq!(dollars(values.value(&table_after(script))), value, "{script}");
    }
    let fair = table_after("pass 100; 4-4; odds 500");
    assert_eq!(values.expected_value(&fair, Bet::Odds), ExpectedMoney::ZERO);
}

#[test]
fn taking_down_an_established_dont_gives_its_value_away() {
    let values = ExpectedValues::new(Rules::default());
    let before = table_after("dont-pass 11; 3-3; field 5");
    let mut after = before.clone();
    play(&mut after, "down dont-pass");
    let costs: Vec<_> =
        values.move_costs(&before, &after).map(|(bet, cost)| (bet, cost.to_money())).collect();
    assert_eq!(costs, [(Bet::DontPass, Money::dollars(1))]);
}

#[test]
fn the_real_edge_counts_the_rounding() {
    let values = ExpectedValues::new(house::load("tight", "".as_ref()).unwrap());
    let edge = |name, stake| {
        let edge = values.edge_percent(language::bet(name).unwrap(), Money::dollars(stake), None);
        format!("{edge:.2}")
    };
    assert_eq!([edge("place 6", 5), edge("place 6", 6)], ["9.09", "1.52"]);
    assert_eq!([edge("come-odds 5", 5), edge("come-odds 5", 6)], ["4.00", "0.00"]);
    assert_eq!(edge("buy 4", 39), "2.50");
}

#[test]
fn at_an_even_stake_the_real_edge_is_the_exact_one() {
    let rules = Rules::default().with("commission", "on-win-4-10").unwrap();
    for rules in [rules, rules.with("game", "crapless").unwrap()] {
        let values = ExpectedValues::new(rules);
        for bet in rules.bets().filter(|&bet| bet.kind() != BetKind::Side || !rules.is_crapless()) {
            let exact = percent(&Odds::of(bet, &rules).house_edge);
            let real = values.edge_percent(bet, Money::dollars(1200), None);
            assert!((real - exact).abs() < 1e-10, "{bet}: {real} is not {exact}");
        }
    }
}

#[test]
fn keeping_bets_up_costs_their_edge_on_the_rolls_that_they_work() {
    let values = ExpectedValues::new(Rules::default());
    let cases = [
        // $10 x 7/495 for each 557/165 rolls, whatever the point.
        ("pass 10", "4.1891"),
        ("pass 10; 2-2; odds 30", "4.1891"),
        ("2-2; come 10; 3-3", "4.1891"),
        ("field 9", "25.0000"),
        // $1 in 36 rolls, and the point is on for 392 rolls in 557.
        ("place 6 6; on place 6", "2.7778"),
        ("place 6 6", "1.9549"),
        ("place 6 6; off place 6", "0.0000"),
    ];
    for (script, cost) in cases {
        let per_hundred = values.cost_per_roll(&table_after(script)).times(100);
        assert_eq!(dollars(per_hundred), cost, "{script}");
    }
}

/// The mean, over all 36 rolls, of the net and the change in value.
fn mean_gain_of_a_roll(table: &Table, values: &ExpectedValues) -> f64 {
    let mut sum = 0.0;
    for roll in Roll::all() {
        let mut next = table.clone();
        let net: Money = next.roll(roll).into_iter().map(Event::net).sum();
        sum += net.as_dollars() + (values.value(&next) - values.value(table)).as_dollars();
    }
    sum / 36.0
}

proptest! {
    #![proptest_config(seeded(40))]

    /// If each step gains on average just what it is said to cost, so does any play.
    #[test]
    fn the_costs_add_up_to_the_expected_result(rules in any_rules(), steps in any_steps()) {
        let values = ExpectedValues::new(rules);
        let mut table = Table::new(rules, Money::dollars(3000));
        for step in steps {
            let before = table.clone();
            step.play(&mut table);
            if step.is_roll() {
                let error = mean_gain_of_a_roll(&before, &values) + values.roll_cost(&before).as_dollars();
                prop_assert!(error.abs() < 1e-9, "{error}");
            } else {
                prop_assert_eq!(values.move_cost(&before, &table), values.value(&before) - values.value(&table));
            }
        }
    }
}
