//! What each word does.

use super::*;

#[test]
fn actions_do_what_they_say() {
    let cases = [
        ("keep place 6 1u; keep place 8 $5", "", "place 6 $12, place 8 $5"),
        ("place 6 $6", "1-1 1-1", "place 6 $18"),
        ("keep pass 1u\nkeep odds 2x", "2-3", "pass $10, odds $20"),
        ("keep pass 1u\nkeep odds 10u", "2-3", "pass $10, odds $40"),
        ("Keep Don’t Pass 1 unit\nmax dont pass", "2-3", "dont-pass $10, dont-odds $60"),
        ("keep place point 1u", "4-4", "place 8 $12"),
        ("keep place 6 1u\nif place 6 won: press place 6 by 1u", "2-2 3-3", "place 6 $24"),
        (
            "if new shooter: keep place 6 $60\nif won: regress place 6 to 1u",
            "2-2 3-3",
            "place 6 $12",
        ),
        (
            "if new shooter: keep place 6 $60\nif point set: reduce place 6 by $6",
            "2-2",
            "place 6 $54",
        ),
        ("keep place 6 1u\non place 6\nif won: down everything", "3-3", ""),
        ("keep field 1,000 / (2 + 2) - -1u", "", "field $260"),
        ("keep field 1u / 0", "", ""),
        ("keep hard point 5\nif hard point won: keep big 6 5", "2-2 2-2", "big 6 $5, hard 4 $5"),
        ("keep pass 1u\nkeep odds 3-4-5x", "2-3", "pass $10, odds $40"),
        ("counter n = 1u\nn = n + $5\nkeep field n", "", "field $15"),
        ("keep place 6 $30\npress place 6 by 1u\nreduce place 6 by 1u", "", "place 6 $30"),
    ];
    for (text, dice, bets) in cases {
        assert_eq!(bets_after(text, dice), bets, "{text}");
    }
}

#[test]
fn looser_wordings_do_the_same() {
    assert_bets(&[
        ("bet pass 1u", "", "pass $10"),
        ("counter n = 2\nkeep n units on the pass line", "", "pass $20"),
        ("keep the field 5 dollars", "", "field $5"),
        ("keep pass 1u, keep odds 2x", "2-2", "pass $10, odds $20"),
        ("$5 pass, $5 field, and stop", "", "pass $5, field $5"),
        ("if the point is on: keep field 5", "2-2", "field $5"),
        ("keep place 6 12\nif place 6 hits: press 6", "2-2 3-3", "place 6 $24"),
        ("if new shooter: keep place 6 12\nplace bets off", "2-2 3-4", "place 6 $12"),
        (
            "keep place 6 and 8 12\nif each place won: press each place, field 5",
            "2-2 3-3",
            "place 6 $24, place 8 $12, field $5",
        ),
    ]);
}

#[test]
fn conditions_hold_when_they_should() {
    let cases = [
        ("point is 6 or 8", "4-4", "2-2"),
        ("point is not 4, 10", "2-3", "4-6"),
        ("last roll was 7 or point made", "2-2 2-2", "2-2"),
        ("roll is hard", "2-2", "1-3"),
        ("roll is craps and lost", "1-1", "2-2 1-1"),
        ("roll is field", "1-2", "2-3"),
        ("roll is eleven", "5-6", "3-4"),
        ("point is six", "3-3", "2-2"),
        ("roll is not craps", "2-2", "1-2"),
        ("seven-out", "2-2 3-4", "3-4"),
        ("not (point is off or cash < 990)", "2-2", "1-1 2-2"),
        ("(profit + 1u) * 2 >= $40", "3-4", "1-1"),
        ("pass is up and on table = 1u", "2-2", "3-4"),
        ("last net is under 0 and cash is at most bankroll - 2u", "1-1 1-1", "1-1"),
        ("profit != 0", "1-1", "2-2"),
    ];
    for (condition, holds, fails) in cases {
        let text = format!("down big 6\nif {condition}: keep big 6 $5\nkeep pass 1u");
        assert!(bets_after(&text, holds).contains("big"), "{condition}");
        assert!(!bets_after(&text, fails).contains("big"), "{condition}");
    }
}

#[test]
fn else_is_written_like_its_if() {
    let one_line =
        "if point is 4: keep field 5\nelse if point is 5: keep field 6\nelse: keep field 7";
    let block =
        "IF point is 4:\nkeep field 5\nelse if point is 5\nkeep field 6\nelse\nkeep field 7\nend";
    for text in [one_line, block] {
        assert_eq!(
            ["2-2", "2-3", "3-3"].map(|dice| bets_after(text, dice)),
            ["field $5", "field $6", "field $7"]
        );
    }
}

#[test]
fn to_is_where_a_bet_ends_and_by_is_how_far_it_moves() {
    assert_bets(&[
        ("place 6 to 30", "1-1 1-1", "place 6 $30"),
        ("if new shooter: place 6 60\nif point set: place 6 to 30", "2-2", "place 6 $30"),
        ("place 6 to 2u", "1-1", "place 6 $24"),
        ("pass to 10", "2-2 1-1", "pass $10"),
        ("keep pass 1u\nodds to 2x", "2-2 1-1 1-1", "pass $10, odds $20"),
        ("keep place 6 12\npress place 6 to 30", "1-1", "place 6 $30"),
        ("keep place 6 60\npress each place to 30", "", "place 6 $60"),
        ("if new shooter: place 6 60\nreduce place 6 to 12", "1-1", "place 6 $12"),
        ("if new shooter: place 6 60; regress place 6 by 12", "1-1", "place 6 $48"),
    ]);
}

#[test]
fn a_ladder_is_odds_for_each_point_whatever_the_house_allows() {
    let odds = |line: &str, ladder: &str| {
        let text = format!("keep pass 1u\nkeep dont-pass 1u\nkeep {line} {ladder}");
        let stake = |dice| {
            bets_under(under("odds", "10"), &text, dice).rsplit(' ').next().unwrap().to_owned()
        };
        ["2-2", "2-3", "3-3"].map(stake)
    };
    for ladder in ["3-4-5x", "3-4-5", "3x4x5x", "3X-4X-5X", "3/4/5x", "3 - 4 - 5 x"] {
        assert_eq!(odds("odds", ladder), ["$30", "$40", "$50"], "{ladder}");
    }
    assert_eq!(odds("odds", "1-2-3x"), ["$10", "$20", "$30"]);
    assert_eq!(odds("dont-odds", "3-4-5x"), ["$60", "$60", "$60"]);
    assert_eq!(odds("odds", "(50-10-20)"), ["$20", "$20", "$20"]);
    assert!(parsed("keep pass 5\nkeep odds 50-10-20").unwrap_err().contains("could be odds"));
}

#[test]
fn each_in_an_action_is_each_that_the_condition_was_about() {
    let both = "if new shooter: keep place 6 12; keep place 8 12\n";
    let cases = [
        ("if each place won: press each place", "place 6 $24, place 8 $12"),
        ("if each place won and cash > 0\npress each place by 6\nend", "place 6 $18, place 8 $12"),
        ("if each place won: half press each place", "place 6 $18, place 8 $12"),
        ("if each place won: down each place", "place 8 $12"),
        ("press it", "place 6 $24, place 8 $12"),
        ("up a unit", "place 6 $24, place 8 $12"),
        ("if any place won: press each place", "place 6 $24, place 8 $24"),
        ("if each place won: field 5\nif won: down each place", "field $5"),
        ("if each place lost\nstop\nelse if won\ndown each place\nend", ""),
        ("if each place is up: down each place", "place 6 $12, place 8 $12"),
    ];
    for (line, bets) in cases {
        assert_eq!(bets_after(&format!("{both}{line}"), "2-2 3-3"), bets, "{line}");
    }
}

#[test]
fn an_each_that_could_mean_two_things_is_refused() {
    for test in ["each place won or each buy won", "not each place lost", "won or each place won"] {
        let error = parsed(&format!("keep across 1u\nif {test}: press each place")).unwrap_err();
        assert!(error.starts_with("f:2:"), "{error}");
        assert!(error.contains("all of them, or only those just settled"), "{error}");
    }
}

#[test]
fn spoken_calls_work_as_at_the_table() {
    assert_bets(&[
        ("keep hardways for 20", "1-1", "hard 4 $5, hard 6 $5, hard 8 $5, hard 10 $5"),
        ("keep place 5 and 6 for 2u", "", "place 5 $10, place 6 $12"),
        ("keep place 6 and 8 for 24", "1-1", "place 6 $12, place 8 $12"),
        ("if point on: keep place 6 and 8 except the point $12", "3-3", "place 8 $12"),
        ("if point on: keep place 6 and 8 $12 except the point", "3-3", "place 8 $12"),
        (
            "keep across 44 except 4 and 10",
            "",
            "place 5 $10, place 6 $12, place 8 $12, place 9 $10",
        ),
        ("keep a nickel on the back line\nkeep 12 behind", "2-2", "dont-pass $5, dont-odds $12"),
        ("keep craps 12 5; keep craps 2u", "", "any-craps $20, twelve $5"),
        ("if new shooter: place 6 12; buy 6 20\nif point set: down 6", "2-2", "buy 6 $20"),
    ]);
}

#[test]
fn numbers_come_from_the_roll_the_point_a_group_or_a_loop() {
    assert_bets(&[
        (
            "keep place 5 10; keep place 6 12\npress place roll",
            "2-2 3-3",
            "place 5 $10, place 6 $24",
        ),
        ("keep place roll 1u", "1-1 3-4 4-5", "place 9 $10"),
        ("keep inside 1u", "", "place 5 $10, place 6 $12, place 8 $12, place 9 $10"),
        ("keep 66 inside", "1-1", "place 5 $15, place 6 $18, place 8 $18, place 9 $15"),
        ("keep inside $30 each", "", "place 5 $30, place 6 $36, place 8 $36, place 9 $30"),
        ("if point on: keep inside 32", "3-3", "place 5 $10, place 8 $12, place 9 $10"),
        (
            "if point on: keep outside 1u except the point",
            "2-2",
            "place 5 $10, place 9 $10, place 10 $10",
        ),
        ("keep across except 4, 5, 9 and 10 1u", "", "place 6 $12, place 8 $12"),
        ("keep buy outside 2u except 5 and 9", "", "buy 4 $20, buy 10 $20"),
        (
            "if new shooter: keep inside 44\nif won: regress inside to 22",
            "2-2 3-3",
            "place 5 $5, place 6 $6, place 8 $6, place 9 $5",
        ),
        ("keep place 6 and 8 1u and keep field 5", "", "place 6 $12, place 8 $12, field $5"),
        ("for each number in 4, 10: keep place number number * 5", "", "place 4 $20, place 10 $50"),
        ("for each n in inside except the point\nif n > 6: keep lay n 6u\nend", "4-4", "lay 9 $60"),
        ("for each number: if number is 6 or 8: keep hard number 1", "", "hard 6 $1, hard 8 $1"),
        ("if point on: keep put 6 1u\nkeep come-odds 6 2x", "2-2", "come 6 $10, come-odds 6 $20"),
        ("keep $10 pass; keep 2x odds; 1u on the field", "2-2", "pass $10, odds $20, field $10"),
        ("keep pass 10; keep 1-2-3x odds", "2-3", "pass $10, odds $20"),
        ("keep place 6, 8 $12 each", "", "place 6 $12, place 8 $12"),
        ("keep 1u pass; keep full odds", "2-2", "pass $10, odds $30"),
        ("keep lay 4 to win 2u", "1-1", "lay 4 $40"),
    ]);
}

#[test]
fn groups_and_loops_take_in_ten_numbers_at_a_crapless_table() {
    for text in ["keep across 1u", "keep each place 1u", "for each number: keep place number 1u"] {
        assert_eq!(table_under(crapless(), &parsed(text).unwrap(), "").bets().count(), 10);
        assert_eq!(table_under(usual(), &parsed(text).unwrap(), "").bets().count(), 6);
    }
    assert_eq!(
        bets_under(crapless(), "if point is 12: keep place point 1u", "6-6"),
        "place 12 $10"
    );
}

#[test]
fn a_bet_that_the_table_lacks_is_named_with_its_line() {
    let error =
        |scenario: Scenario, text| parsed(text).unwrap().check(&scenario).unwrap_err().to_string();
    let lacks =
        |bet: &str| format!("this line needs `{bet}`, which a crapless table doesn't offer");
    assert_eq!(
        error(crapless(), "keep pass 1u\nif won: keep dp 1u"),
        format!("f:2:9: {}", lacks("dont-pass"))
    );
    assert_eq!(error(crapless(), "keep each lay 2u"), format!("f:1:1: {}", lacks("lay")));
    for text in ["keep place 2 1u", "place 2 and 6 $12", "keep place 6 and 2 1u"] {
        assert!(
            error(usual(), text).contains("`place 2`, which this table doesn't offer"),
            "{text}"
        );
    }
    assert!(error(usual(), "if hits on 12 > 1: field 5").starts_with("f:1:1: 12 is not a number"));
    assert!(error(usual(), "keep inside 50").contains("$44"));
    assert!(parsed("keep pass 1u\ndown each lay").unwrap().check(&crapless()).is_ok());
}

#[test]
fn a_strategy_sees_what_it_was_not_on() {
    let cases = [
        ("pass would have won", "2-2 1-3", "2-2 3-4"),
        ("pass would have lost", "1-1", "2-2 1-1"),
        ("dont-pass would have pushed", "6-6", "1-1"),
        ("hard 8 would have won", "4-4", "3-5"),
        ("dont-pass pushed", "6-6", "1-1"),
        ("pushed", "6-6", "3-4"),
        ("come-out", "2-2 2-2", "2-2"),
        ("roll is inside", "2-3", "2-2"),
    ];
    for (condition, holds, fails) in cases {
        let text = format!("down big 6\nif {condition}: keep big 6 $5\nkeep dont-pass 1u");
        assert!(bets_after(&text, holds).contains("big"), "{condition}");
        assert!(!bets_after(&text, fails).contains("big"), "{condition}");
    }
}
