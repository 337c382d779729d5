use jiff::Timestamp;

use super::{many_tables, preset};
use crate::engine::{ExpectedValues, Money, Rules, Table};
use crate::language;
use crate::learn::coach::{Coach, Remark, Review};
use crate::learn::figures::example_table;
use crate::player::{DiceOrigin, Game, LogEntry, Name, Player};

/// A player at the table, with all that the coach has said.
struct Coached {
    player: Player,
    log: Vec<LogEntry>,
    prices: ExpectedValues,
    said: Vec<String>,
}

fn played(rules: Rules, cash: i64, script: &str) -> Coached {
    let mut player =
        Player::new(Name::guest(), Game::Table, rules, Money::dollars(cash), Timestamp::UNIX_EPOCH);
    let prices = ExpectedValues::new(rules);
    let mut log = Vec::new();
    let mut said = Vec::new();
    for step in script.split(';').map(str::trim) {
        let before = player.table.clone();
        let remark = if let Ok(roll) = language::roll(step) {
            log.push(LogEntry::Roll(player.roll(roll, &prices, DiceOrigin::Fair).0));
            Coach::of(&player, &prices).on_roll(&before, &player.table)
        } else {
            let mut after: Table = before.clone();
            crate::testing::carry_out(&mut after, step, &[]).unwrap();
            player.set_bets(after, &prices, DiceOrigin::Fair);
            Coach::of(&player, &prices).on_move(&before, &player.table)
        };
        said.extend(remark.map(|remark| remark.to_string().replace("Coach: ", "")));
    }
    Coached { player, log, prices, said }
}

#[track_caller]
fn says(house: &str, script: &str, words: &[&str]) {
    assert_eq!(played(preset(house), 1000, script).said, words, "{script}");
}

fn review(house: &str, script: &str) -> Review {
    let Coached { player, log, prices, .. } = played(preset(house), 1000, script);
    Review::of(&player, &log, &prices).unwrap()
}

#[test]
fn sound_play_gets_no_remark() {
    for point in ["2-2", "2-3", "2-4", "2-6", "4-5", "4-6"] {
        for moves in
            ["odds max; place 6 and 8 18", "place 6 and 8 18; odds 30", "odds max; come 15"]
        {
            for cash in [300, 1000] {
                let script = format!("pass 15; {point}; {moves}; {point}; pass 15; 2-4; 3-4");
                assert_eq!(played(preset("strip"), cash, &script).said, [""; 0], "{script}");
            }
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
        "any 7 6",
        &["Hop the sevens is dear too, but loses $0.67 on average, not $1.00"],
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
    says(
        "strip",
        "buy 5 20",
        &["$20 on Place 5 wins on the same rolls. Average loss $0.80, not $1.00"],
    );
}

#[test]
fn it_prices_rounding_where_the_house_rounds() {
    says("strip", "place 6 15", &["$15 on Place 6 loses $0.23 a bet to rounding. $18 pays evenly"]);
    says("vegas", "place 6 15", &[]);
}

#[test]
fn it_prices_flat_bets_dear_bets_and_what_is_given_away() {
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
    let said = played(preset("vegas"), 300, "place 6 and 8 60; 2-2; 2-3").said;
    assert_eq!(said, ["one 7 now takes $120 in all, which is 40% of your $300"]);
}

#[test]
fn any_advice_is_cheaper_and_keeps_to_one_line() {
    for rules in many_tables() {
        let prices = ExpectedValues::new(rules);
        let coach = Coach { prices: &prices, takes_odds: false };
        for bet in rules.bets() {
            for extra in [0, 1, 20, 995] {
                let point =
                    rules.point(4).filter(|_| example_table(rules, None).may_bet(bet).is_err());
                let mut table = example_table(rules, point);
                let stake = rules.minimum_on(bet) + Money::dollars(extra);
                let remark =
                    table.bet(bet, stake).ok().and_then(|()| coach.on_bet(&table, bet, stake));
                if let Some(
                    Remark::Cheaper { mine, better } | Remark::Rounding { mine, better, .. },
                ) = &remark
                {
                    assert!(better.edge < mine.edge, "{remark:?}");
                }
                let line = remark.map(|remark| remark.to_string()).unwrap_or_default();
                assert!(line.len() <= 78, "{line}");
            }
        }
    }
}

#[test]
fn a_review_parts_cost_from_luck_and_names_the_leak() {
    // Big 6 costs $6 to make, and 5/36 of that again for a roll that may renew it. Pass costs 7 cents.
    let review = review("vegas", "pass 5; 2-2; big 6 66; 3-4");
    assert_eq!(
        review.cost_and_luck(),
        "At the house's edge your play cost $6.90; bad luck took another $64.10."
    );
    assert_eq!(
        review.leak_and_cure(),
        "Best saving: $5.69 of the $6.83 that Big 6 cost: Place 6 wins on the same rolls, with an edge of 1.52%, not 9.09%."
    );
}

#[test]
fn a_review_finds_a_dont_taken_down_and_nothing_in_sound_play() {
    let leak = review("vegas", "dont-pass 6; 2-2; down dont-pass").leak.unwrap();
    assert_eq!(leak.saving, Money::from_cents(208));
    assert!(leak.cure.contains("leave it up"));
    let leak = review("strip", "pass 15; 2-3; odds 15; 2-3").leak.unwrap();
    assert_eq!((leak.bet.label(), leak.saving), ("Odds".to_owned(), Money::from_cents(20)));
    assert_eq!(review("strip", "pass 15; 2-3; odds max; place 6 and 8 18; 3-3; 3-4").leak, None);
}

#[test]
fn a_bet_that_is_still_up_brings_no_luck() {
    let decided = review("vegas", "field 5; 2-3").luck;
    assert_eq!(review("vegas", "field 5; 2-3; any 7 6").luck, decided);
}
