//! The search for how much to bring.

use super::{computed, experiment, plan, sampled, trials};
use crate::engine::{Money, Rules};
use crate::lab::{Advice, Approach, Monitor, Plan, advise};
use crate::testing::rolls;

fn advice(text: &str, plan: Plan, risk: f64, approach: Approach) -> Advice {
    advise(&experiment(text, plan), risk, approach, &Monitor::default()).unwrap()
}

#[test]
fn four_hours_on_the_line_take_230_dollars() {
    let advice = advice("pass", plan(1000, 10, 400), 0.05, Approach::Exact);
    assert_eq!(advice.need.bankroll, Some(Money::dollars(230)));
    let risks: Vec<_> = advice.neighbours.iter().map(|need| need.risk).collect();
    assert_eq!(risks, [0.01, 0.02, 0.1, 0.2]);
    assert!(advice.neighbours.is_sorted_by(|safer, bolder| safer.bankroll > bolder.bankroll));
}

#[test]
fn no_smaller_bankroll_is_enough() {
    let plan = plan(1000, 10, 10);
    let ruin = |text, dollars, is_exact| {
        let plan = Plan { bankroll: Money::dollars(dollars), ..plan };
        if is_exact { computed(text, plan) } else { sampled(text, plan, 500) }.chances.ruin()
    };
    for (text, is_exact) in [("pass-odds", true), ("martingale", true), ("iron-cross", false)] {
        let approach = if is_exact { Approach::Exact } else { trials(500, 1) };
        let least = (5..).find(|&dollars| ruin(text, dollars, is_exact) <= 0.1);
        assert_eq!(
            advice(text, plan, 0.1, approach).need.bankroll,
            least.map(Money::dollars),
            "{text}"
        );
    }
}

#[test]
fn no_bankroll_gets_a_martingale_past_the_table_maximum() {
    let rules = Rules::default().with("maximum", "50").unwrap();
    let need =
        advice("martingale", Plan { rules, ..plan(1000, 10, 50) }, 0.05, trials(500, 1)).need;
    assert_eq!(need.bankroll, None);
    assert!(need.ruin > 0.5);
}

/// However rich, a player on the line gets ten units ahead only (244/251)^10 of the time.
#[test]
fn with_no_roll_limit_ruin_can_level_off_above_the_risk() {
    let plan = Plan { rolls: None, stop_win: Some(Money::dollars(100)), ..plan(1000, 10, 1) };
    let need = advice("pass", plan, 0.05, Approach::Exact).need;
    assert_eq!(need.bankroll, None);
    assert!((need.ruin - (1.0 - (244.0_f64 / 251.0).powi(10))).abs() < 1e-4, "{need:?}");
}

#[test]
fn on_a_dice_file_it_is_what_would_have_lasted() {
    let dice = rolls("1-1 1-1 1-1 3-4");
    let advice = advice("martingale", plan(1000, 10, 99), 0.05, Approach::Dice(&dice));
    assert_eq!(advice.need.bankroll, Some(Money::dollars(150)));
}

#[test]
fn advice_says_when_the_table_refused_part_of_the_strategy() {
    let text = "keep pass 1u\nkeep field 1";
    for approach in [Approach::Exact, trials(500, 1)] {
        let remarks = advice(text, plan(1000, 10, 10), 0.05, approach).remarks;
        let words: Vec<_> = remarks.iter().map(ToString::to_string).collect();
        assert_eq!(words, ["line 2 (`keep field 1`) was always refused: under the minimum"]);
    }
}
