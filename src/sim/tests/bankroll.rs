//! The search for how much to bring.

use super::{computed, experiment, sampled, scenario, trials};
use crate::engine::{Money, Rules};
use crate::sim::{Advice, Approach, Monitor, advise};
use crate::strategy::Scenario;
use crate::testing::rolls;

fn advice(text: &str, scenario: Scenario, risk: f64, approach: Approach) -> Advice {
    advise(&experiment(text, scenario), risk, approach, &Monitor::default()).unwrap()
}

#[test]
fn four_hours_on_the_line_take_230_dollars() {
    let advice = advice("pass", scenario(1000, 10, 400), 0.05, Approach::Exact);
    assert_eq!(advice.need.bankroll, Some(Money::dollars(230)));
    let risks: Vec<_> = advice.neighbours.iter().map(|need| need.risk).collect();
    assert_eq!(risks, [0.01, 0.02, 0.1, 0.2]);
    assert!(advice.neighbours.is_sorted_by(|safer, bolder| safer.bankroll > bolder.bankroll));
}

#[test]
fn no_smaller_bankroll_is_enough() {
    let scenario = scenario(1000, 10, 10);
    let ruin = |text, dollars, is_exact| {
        let scenario = Scenario { bankroll: Money::dollars(dollars), ..scenario };
        if is_exact { computed(text, scenario) } else { sampled(text, scenario, 500) }
            .chances
            .ruin()
    };
    for (text, is_exact) in [("pass-odds", true), ("martingale", true), ("iron-cross", false)] {
        let approach = if is_exact { Approach::Exact } else { trials(500, 1) };
        let least = (5..).find(|&dollars| ruin(text, dollars, is_exact) <= 0.1);
        assert_eq!(
            advice(text, scenario, 0.1, approach).need.bankroll,
            least.map(Money::dollars),
            "{text}"
        );
    }
}

#[test]
fn no_bankroll_gets_a_martingale_past_the_table_maximum() {
    let rules = Rules::default().with("maximum", "50").unwrap();
    let need =
        advice("martingale", Scenario { rules, ..scenario(1000, 10, 50) }, 0.05, trials(500, 1))
            .need;
    assert_eq!(need.bankroll, None);
    assert!(need.ruin > 0.5);
}

/// However rich, a player on the line gets ten units ahead only (244/251)^10 of the time.
#[test]
fn with_no_roll_limit_ruin_can_level_off_above_the_risk() {
    let scenario =
        Scenario { rolls: None, stop_win: Some(Money::dollars(100)), ..scenario(1000, 10, 1) };
    let need = advice("pass", scenario, 0.05, Approach::Exact).need;
    assert_eq!(need.bankroll, None);
    assert!((need.ruin - (1.0 - (244.0_f64 / 251.0).powi(10))).abs() < 1e-4, "{need:?}");
}

#[test]
fn on_a_dice_file_it_is_what_would_have_lasted() {
    let dice = rolls("1-1 1-1 1-1 3-4");
    let advice = advice("martingale", scenario(1000, 10, 99), 0.05, Approach::Dice(&dice));
    assert_eq!(advice.need.bankroll, Some(Money::dollars(150)));
}

#[test]
fn advice_says_when_the_table_refused_part_of_the_strategy() {
    let text = "keep pass 1u\nkeep field 1";
    for approach in [Approach::Exact, trials(500, 1)] {
        let remarks = advice(text, scenario(1000, 10, 10), 0.05, approach).remarks;
        let words = remarks[0].to_string();
        assert!(words.starts_with("line 2 (`keep field 1`) was always refused: under the minimum"));
    }
}
