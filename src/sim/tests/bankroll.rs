//! How much to bring.

use super::{experiment, scenario, trials, with_goal};
use crate::engine::{Money, Rules};
use crate::sim::bankroll::Advice;
use crate::sim::bankroll::NoSum;
use crate::sim::dice::TrialDice;
use crate::sim::trial::Runner;
use crate::sim::{Approach, Monitor, advise};
use crate::strategy::{Scenario, Skip};
use crate::testing::rolls;

fn advice(text: &str, scenario: Scenario, risk: f64, approach: Approach) -> Advice {
    advise(&experiment(text, scenario), risk, approach, &Monitor::default()).unwrap()
}

fn with_rule(name: &str, value: &str, rolls: u64) -> Scenario {
    Scenario { rules: Rules::default().with(name, value).unwrap(), ..scenario(1000, 10, rolls) }
}

#[test]
fn four_hours_on_the_line_take_230_dollars() {
    let advice = advice("pass", scenario(1000, 10, 400), 0.05, Approach::Exact);
    assert_eq!(advice.need.bankroll, Ok(Money::dollars(230)));
    let risks: Vec<_> = advice.neighbours.iter().map(|need| need.risk).collect();
    assert_eq!(risks, [0.01, 0.02, 0.1, 0.2]);
    let sums = advice.neighbours.iter().map(|need| need.bankroll.unwrap());
    assert!(sums.is_sorted_by(|safer, bolder| safer > bolder));
}

/// The sums come from a separate model of 400,000 evenings.
#[test]
fn the_sum_covers_the_odds() {
    let cases =
        [("3-4-5", 400, 0.05, 1070.0), ("20", 100, 0.1, 1900.0), ("100", 200, 0.05, 15_310.0)];
    for (odds, rolls, risk, right) in cases {
        let need =
            advice("pass-odds", with_rule("odds", odds, rolls), risk, trials(20_000, 2)).need;
        let sum = need.bankroll.unwrap().as_dollars();
        assert!((sum / right - 1.0).abs() < 0.04, "{odds}: {sum}");
    }
}

#[test]
fn a_dollar_less_runs_short_too_often() {
    let scenario = Scenario { stop_loss: Some(Money::dollars(150)), ..scenario(1000, 10, 30) };
    for text in ["pass-odds", "house-money", "keep buy 4 $25; keep lay 10 $41\nfield 9; down field"]
    {
        let short_trials = |bankroll| {
            let runner = Runner::of(&experiment(text, Scenario { bankroll, ..scenario })).unwrap();
            let skips = (1..=300).map(|trial| runner.play(TrialDice::new(1, trial)).1.bet_totals);
            skips.filter(|totals| totals.skips[Skip::Cash as usize] > 0).count()
        };
        let need = advice(text, scenario, 0.1, trials(300, 1)).need;
        let sum = need.bankroll.unwrap();
        assert_eq!(need.chance_short, Some(short_trials(sum) as f64 / 300.0), "{text}");
        assert!(short_trials(sum) <= 30 && short_trials(sum - Money::dollars(1)) > 30, "{text}");
    }
}

/// Each field bet loses 20 times in 36, and the third bet needs $30 only after two losses.
#[test]
fn the_exact_chance_of_running_short_matches_a_sum_by_hand() {
    let need = |risk| advice("field", scenario(1000, 10, 3), risk, Approach::Exact).need;
    assert_eq!(need(0.3).bankroll, Ok(Money::dollars(30)));
    assert_eq!(need(0.31).bankroll, Ok(Money::dollars(20)));
    assert!((need(0.31).chance_short.unwrap() - (20.0_f64 / 36.0).powi(2)).abs() < 1e-12);
}

#[test]
fn no_bankroll_gets_a_martingale_past_the_table_maximum() {
    for approach in [trials(500, 1), Approach::Exact] {
        let need = advice("martingale", with_rule("maximum", "50", 50), 0.05, approach).need;
        assert_eq!(need.bankroll, Err(NoSum::TableLimit));
        assert!(need.chance_short > Some(0.5));
    }
}

/// This is the gambler's ruin, with 200 units to lose and 10 to win.
#[test]
fn with_no_roll_limit_the_chance_can_level_off_above_the_risk() {
    let scenario = Scenario { rolls: None, ..with_goal(scenario(1000, 10, 1), 100) };
    let need = advice("pass", scenario, 0.1, Approach::Exact).need;
    assert_eq!(need.bankroll, Err(NoSum::MoreThan(Money::dollars(2000))));
    let ratio = 251.0_f64 / 244.0;
    let ruin = 1.0 - (ratio.powi(200) - 1.0) / (ratio.powi(210) - 1.0);
    assert!((need.chance_short.unwrap() - ruin).abs() < 1e-9, "{need:?}");
}

#[test]
fn only_bets_that_follow_the_cash_have_no_sum() {
    let sum = |text| advice(text, scenario(1000, 10, 40), 0.05, trials(200, 1)).need.bankroll;
    let following = [
        "proportional",
        "keep pass bankroll / 100",
        "if cash > 500: keep pass 1u",
        "if cash > 500 and cash < 5000: keep pass 1u",
    ];
    for text in following {
        assert_eq!(sum(text), Err(NoSum::FollowsCash), "{text}");
    }
    let by_difference = "counter floor\nif new shooter: set floor = cash - 3u\n\
        if cash - floor >= 1u: keep pass 1u";
    for text in ["house-money", "if cash > bankroll - 50: keep field 1u", by_difference] {
        assert!(sum(text).is_ok(), "{text}");
    }
}

#[test]
fn on_a_dice_file_it_is_what_would_have_lasted() {
    let dice = rolls("1-1 1-1 1-1 3-4");
    let advice = advice("martingale", scenario(1000, 10, 99), 0.05, Approach::Dice(&dice));
    assert_eq!(advice.need.bankroll, Ok(Money::dollars(150)));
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
