//! How and when a trial ends.

use super::{computed, on_dice, refusal, sampled, scenario, trials, with_goal};
use crate::engine::{Money, Rules};
use crate::strategy::Scenario;

#[test]
fn a_martingale_is_stuck_at_the_maximum_and_bust_without_cash() {
    let run = |scenario: Scenario| {
        let figures = on_dice("martingale", scenario, &"1-1 ".repeat(20));
        (figures.net.mean, figures.chances.stuck(), figures.chances.bust, figures.commonest_skip())
    };
    let rules = Rules { maximum: Some(Money::dollars(50)), ..Rules::default() };
    assert_eq!(
        run(Scenario { rules, ..scenario(1000, 10, 99) }),
        (-70.0, 1.0, 0.0, Some("over the maximum"))
    );
    assert_eq!(run(scenario(70, 10, 99)), (-70.0, 0.0, 1.0, Some("not enough cash")));
}

#[test]
fn a_trial_goes_on_while_one_wanted_bet_only_has_to_wait() {
    let stuck = |text| on_dice(text, scenario(100, 10, 9), "2-2 5-6").chances.stuck();
    assert_eq!(stuck("keep pass 200\nkeep come 10"), 0.0);
    assert_eq!(stuck("keep pass 200\nkeep come 200"), 1.0);
    assert_eq!(stuck("keep pass 200\nkeep odds 10\nodds 10"), 1.0);
}

#[test]
fn a_trial_ends_early_only_if_it_can_never_bet_again() {
    let patient =
        sampled("if roll is 12: field 5000\nif roll is 6: field 1u", scenario(1000, 10, 200), 200);
    assert_eq!((patient.rolls, patient.chances.ruin()), (200.0, 0.0));
    let all_in =
        on_dice("if point is off: keep pass cash", scenario(100, 10, 99), "1-1 3-4 3-4 3-4");
    assert_eq!((all_in.rolls, all_in.chances.bust), (1.0, 1.0));
}

#[test]
fn ruin_is_bust_or_stuck() {
    let bust = computed("pass", scenario(300, 25, 400));
    let stuck = computed("pass", scenario(310, 25, 400));
    assert_eq!(format!("{:.4}", bust.chances.ruin()), "0.3174");
    assert_eq!(stuck.chances.bust, 0.0);
    assert!((stuck.chances.ruin() - bust.chances.ruin()).abs() < 0.005);
}

#[test]
fn the_goal_counts_only_those_who_leave_with_it() {
    let chances =
        sampled("three-point-molly", with_goal(scenario(200, 10, 100_000), 200), 20_000).chances;
    assert!((chances.stop_win - 0.47).abs() < 0.015, "{chances:?}");
    assert!((chances.goal - 0.27).abs() < 0.015, "{chances:?}");
}

#[test]
fn line_bets_are_played_out_and_the_rest_come_down() {
    let text = "keep dp 1u\nkeep dont-odds 2x\nkeep place 6 $12";
    let net = |dice| on_dice(text, scenario(1000, 10, 2), dice).net.mean;
    assert_eq!(net("2-2 5-6 3-3 3-4 1-1"), 20.0);
    assert_eq!(net("2-2 5-6 3-3"), 0.0);
}

#[test]
fn a_progression_that_outgrows_every_limit_is_stuck() {
    let text = "counter n = 1\nkeep twelve n units\nset n = n * n * 1000";
    let figures = sampled(text, scenario(1_000_000_000_000, 10, 100), 100);
    assert_eq!(
        (figures.chances.stuck(), figures.commonest_skip()),
        (1.0, Some("over the maximum"))
    );
}

#[test]
fn with_no_roll_limit_every_trial_ends_or_the_run_does() {
    let unlimited = Scenario { rolls: None, ..scenario(50, 10, 1) };
    assert_eq!(sampled("pass", unlimited, 200).chances.bust, 1.0);
    let waits_for_the_point = sampled("if point is on: keep field 40", unlimited, 200);
    assert_eq!(waits_for_the_point.chances.ruin(), 1.0);
    let content = sampled("if profit = 0: keep field 1u", unlimited, 200);
    assert_eq!((content.rolls, content.chances.ruin()), (1.0, 0.0));
    let endless = refusal("keep place 6 1u\noff place 6", unlimited, trials(2, 1));
    assert!(endless.contains("still going after 10,000,000 rolls"), "{endless}");
}

#[test]
fn a_bet_that_the_maximum_will_forbid_is_not_put_down_to_short_cash() {
    let rules = Rules { maximum: Some(Money::dollars(50)), ..Rules::default() };
    let endless = Scenario { rules, rolls: None, ..scenario(1000, 10, 1) };
    let chances = sampled("if point is on: keep place 6 $60", endless, 10).chances;
    assert_eq!((chances.table_limit.chance, chances.short.chance), (1.0, 0.0));
}
