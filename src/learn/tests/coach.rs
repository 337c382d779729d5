//! What the coach says, and the review of a sitting.

use jiff::Timestamp;

use super::{many_tables, preset};
use crate::engine::{ExpectedValues, Money, Rules, Table};
use crate::language;
use crate::learn::figures::example_table;
use crate::learn::{Coach, OddsAdvice, review};
use crate::plan::Way;
use crate::player::{DiceOrigin, Game, LogEntry, Name, Player};

fn player(rules: Rules, cash: i64) -> Player {
    Player::new(Name::guest(), Game::Table, rules, Money::dollars(cash), Timestamp::UNIX_EPOCH)
}

/// Gives all that the coach says during some moves and rolls, and then its review.
fn played(house: &str, cash: i64, script: &str) -> (Vec<String>, Vec<String>) {
    let mut player = player(preset(house), cash);
    let (values, advice) = (&ExpectedValues::new(preset(house)), &OddsAdvice::default());
    let mut log = Vec::new();
    let mut said = Vec::new();
    for step in script.split(';').map(str::trim) {
        let before = player.table.clone();
        let remark = if let Ok(roll) = language::roll(step) {
            log.push(LogEntry::Roll(player.roll(roll, values, DiceOrigin::Fair).0));
            Coach::of(&player, values, advice).on_roll(&before, &player.table)
        } else {
            let mut after: Table = before.clone();
            crate::testing::carry_out(&mut after, step, &[]).unwrap();
            player.set_bets(after, values, DiceOrigin::Fair);
            Coach::of(&player, values, advice).on_move(&before, &player.table)
        };
        said.extend(remark.map(|remark| remark.to_string().replace("Coach: ", "")));
    }
    (said, review::sentences(&player, &log, &Coach::of(&player, values, advice)))
}

#[track_caller]
fn says(house: &str, script: &str, words: &[&str]) {
    assert_eq!(played(house, 1000, script).0, words, "{script}");
}

fn reviewed(house: &str, script: &str) -> Vec<String> {
    played(house, 2000, script).1
}

#[test]
fn sound_play_gets_no_remark() {
    for point in ["2-2", "2-3", "2-6"] {
        for (cash, moves) in
            [(300, "place 6 and 8 18"), (900, "odds 30"), (2000, "odds max; come 15")]
        {
            let script = format!("pass 15; {point}; {moves}; {point}; pass 15; 2-4; 3-4");
            assert_eq!(played("strip", cash, &script).0, [""; 0], "{script}");
        }
    }
    says("vegas", "dont-pass 5; 2-2; dont-odds max; down dont-odds; buy 4 20; lay 10 40", &[]);
    says("vegas", "dont-pass 5; down dont-pass; pass 5; 2-2; odds max; 2-2; pass 15", &[]);
}

#[test]
fn it_finds_the_cheaper_bet_on_the_same_rolls() {
    says(
        "vegas",
        "big 6 6",
        &["$6 on Place 6 wins on the same rolls. Average loss $0.09, not $0.55"],
    );
    says(
        "vegas",
        "place 4 20",
        &["$20 on Buy 4 wins on the same rolls. Average loss $0.33, not $1.33"],
    );
    says(
        "vegas",
        "2-2; put 8 6",
        &["$6 on Place 8 wins on the same rolls. Average loss $0.09, not $0.55"],
    );
    says(
        "vegas",
        "pass 5; 2-2; place 4 10",
        &["$10 on Odds wins on the same rolls. Average loss $0.00, not $0.67"],
    );
}

#[test]
fn the_buy_is_advised_only_where_the_rules_make_it_cheaper() {
    says(
        "vegas",
        "place 5 20",
        &["$20 on Buy 5 wins on the same rolls. Average loss $0.40, not $0.80"],
    );
    says("strip", "place 5 20", &[]);
}

#[test]
fn it_suggests_only_good_bets_in_amounts_that_a_real_table_takes() {
    says(
        "vegas",
        "any 7 5",
        &["$5 on Any Seven costs $83.33 an hour (edge 16.67%; Pass has 1.41%)"],
    );
    says("vegas", "horn 4", &["$4 on Horn costs $50.00 an hour (edge 12.50%; Pass has 1.41%)"]);
    says("vegas", "place 9 5", &[]);
    says("strip", "buy 5 20", &[]);
}

#[test]
fn it_urges_no_odds_that_the_money_cannot_carry() {
    let said = |cash, script| played("strip", cash, script).0;
    let too_much = "odds cost nothing on average, but swing more:";
    assert_eq!(said(300, "pass 15; 2-4; odds max"), [format!("{too_much} $300 carries no odds")]);
    assert_eq!(said(600, "dont-pass 15; 2-2; dont-odds 30"), [""; 0]);
    assert_eq!(
        said(600, "dont-pass 15; 2-2; dont-odds 60"),
        [format!("{too_much} $600 carries single odds")]
    );
    assert_eq!(said(300, "pass 60"), ["$60 on Pass loses $0.85 on average; $15 loses $0.21"]);
    assert_eq!(
        said(600, "pass 60"),
        ["$60 on Pass loses $0.85 on average; $15 with $15 in odds loses $0.21"]
    );
    assert!(said(300, "pass 15; 2-2; place 4 20")[0].starts_with("$20 on Buy 4"));
    assert!(said(2000, "pass 15; 2-2; place 4 20")[0].starts_with("$20 on Odds"));
}

#[test]
fn the_plan_is_asked_again_only_when_the_table_or_the_money_has_changed_much() {
    let advice = OddsAdvice::default();
    let ask = |house, cash| advice.most_odds(&Table::new(preset(house), Money::dollars(cash)));
    assert_eq!(
        OddsAdvice::default().most_odds(&player(preset("strip"), 500).table),
        Way::LineAlone
    );
    assert_eq!([ask("strip", 600), ask("strip", 500)], [Way::SingleOdds; 2]);
    assert_eq!([ask("strip", 450), ask("vegas", 500)], [Way::LineAlone, Way::FullOdds]);
}

#[test]
fn it_prices_rounding_where_the_house_rounds() {
    says("strip", "place 6 15", &["$15 on Place 6 loses $0.23 a bet to rounding. $18 pays evenly"]);
    says("vegas", "place 6 15", &[]);
}

#[test]
fn it_prices_flat_bets_costly_bets_and_what_is_given_away() {
    says(
        "vegas",
        "pass 20",
        &["$20 on Pass loses $0.28 on average; $5 with $15 in odds loses $0.07"],
    );
    says("vegas", "yo 9", &["$9 on Eleven costs $100.00 an hour (edge 11.11%; Pass has 1.41%)"]);
    says(
        "vegas",
        "hop the sevens 27",
        &["$27 on these 3 bets costs $300.00 an hour (edge 11.11%; Pass has 1.41%)"],
    );
    let gave_away = "Don't Pass was the favourite: that gave away $2.00. u undoes it";
    says("vegas", "dont-pass 6; 2-2; down dont-pass", &[gave_away]);
}

#[test]
fn it_warns_once_as_one_seven_comes_to_take_too_much() {
    let said = played("vegas", 300, "place 6 and 8 60; 2-2; 2-3").0;
    assert_eq!(said, ["one 7 now takes $120 in all, which is 40% of your $300"]);
}

#[test]
fn any_remark_saves_money_and_keeps_to_one_line() {
    for rules in many_tables() {
        let (values, advice) = (&ExpectedValues::new(rules), &OddsAdvice::default());
        let player = player(rules, 1000);
        let coach = Coach::of(&player, values, advice);
        for bet in rules.bets().filter(|bet| bet.flat().is_none()) {
            for extra in [0, 1, 20, 995] {
                let point =
                    rules.point(4).filter(|_| example_table(rules, None).may_bet(bet).is_err());
                let mut table = example_table(rules, point);
                let stake = rules.minimum_on(bet) + Money::dollars(extra);
                if table.bet(bet, stake).is_ok()
                    && let Some(remark) = coach.on_bets(&table, &[(bet, stake)])
                {
                    assert!(remark.share_saved > 0.0 && remark.to_string().len() <= 78, "{remark}");
                }
            }
        }
    }
}

#[test]
fn a_review_parts_cost_from_luck_and_names_the_best_saving() {
    // Big 6 costs $6 to make, and 5/36 of that again for a roll that may renew it. Pass costs 7 cents.
    assert_eq!(
        reviewed("vegas", "pass 5; 2-2; big 6 66; 3-4"),
        [
            "At the house's edge your play cost $6.90; bad luck took another $64.10.",
            "Best saving: $5.69 of the $6.83 that Big 6 cost: Place 6 wins on the same rolls, with an edge of 1.52%, not 9.09%."
        ]
    );
}

#[test]
fn a_review_finds_a_dont_taken_down_and_nothing_in_sound_play() {
    let saving = |house, script| reviewed(house, script).remove(1);
    let taken_down = saving("vegas", "dont-pass 6; 2-2; down dont-pass");
    assert!(
        taken_down.contains("saving: $2.08") && taken_down.contains("leave it up"),
        "{taken_down}"
    );
    assert!(saving("strip", "pass 15; 2-3; odds 15; 2-3").contains("$0.20 of the $0.20 that Odds"));
    let sound = "pass 15; 2-3; odds max; place 6 and 8 18; 3-3; 3-4";
    assert_eq!(saving("strip", sound), "The coach found no cheaper way to make these bets.");
}

#[test]
fn a_bet_that_is_still_up_brings_no_luck() {
    let luck = |script| reviewed("vegas", script)[0].split_once(';').unwrap().1.to_owned();
    assert_eq!(luck("field 5; 2-3; any 7 6"), luck("field 5; 2-3"));
}
