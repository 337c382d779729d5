use proptest::prelude::*;

use super::any_rules;
use crate::engine::{Bet, Money, Multiple, Payouts, Point, RULES, Rule, Rules, Table};
use crate::testing::{play, seeded};

fn with(key: &str, value: &str) -> Rules {
    Rules::default().with(key, value).unwrap()
}

#[test]
fn the_crapless_numbers_are_points_only_there() {
    assert_eq!((Point::new(2), Rules::default().point(2)), (None, None));
    assert_eq!(with("game", "crapless").point(2), Some(Point::Two));
    for point in Point::CRAPLESS {
        assert_eq!(Point::in_any_game(point.total()), Some(point));
    }
}

#[test]
fn a_ladder_runs_on_down_to_the_crapless_numbers() {
    let cases = [
        ("3x4x5x", "1 2 3 4 5"),
        ("3X 4X 5X", "1 2 3 4 5"),
        ("3/4/5x", "1 2 3 4 5"),
        ("1-2-3", "1 1 1 2 3"),
        ("10-12-14", "6 8 10 12 14"),
        ("5-5-5", "5 5 5 5 5"),
        ("double", "2 2 2 2 2"),
        ("2x2x2.5x", "2 2 2 2 2.5"),
        ("[2, 2.5, 3]", "1 1.5 2 2.5 3"),
        ("2.50", "2.5 2.5 2.5 2.5 2.5"),
    ];
    for (text, multiples) in cases {
        let odds = with("odds", text).odds;
        let found: Vec<_> =
            Point::CRAPLESS[..5].iter().map(|&point| odds.on(point).to_string()).collect();
        assert_eq!(found.join(" "), multiples, "{text}");
    }
    for text in [
        "", "0", "-3", "3-4", "0.5", "2.", "2,5", "2.125", "1.000", "2.5.5", "100.01", "3-4-5-6",
        "3-4-500", "1,000", "x",
    ] {
        assert!(Rules::default().with("odds", text).is_err(), "{text}");
    }
    assert_eq!(Rules::default().odds_sign(), "3-4-5x");
}

#[test]
fn every_multiple_reads_back_from_its_text() {
    for hundredths in 100..=10_000 {
        let text = format!("2-3-{}.{:02}", hundredths / 100, hundredths % 100);
        let multiple: Multiple = text.parse().unwrap();
        assert_eq!(multiple.on(Point::Six).of(Money::dollars(1)), Money::from_cents(hundredths));
        assert_eq!(multiple.to_string().parse(), Ok(multiple));
    }
}

#[test]
fn a_fractional_limit_is_rounded_down_once() {
    let limit = |script, odds| {
        let mut table = Table::new(with("odds", "2-2-2.5"), Money::dollars(100));
        play(&mut table, script);
        table.odds_limit(odds).unwrap().1.brief()
    };
    assert_eq!(limit("pass 10; 2-2", Bet::Odds), "$20");
    assert_eq!(limit("pass 5; 3-3", Bet::Odds), "$12.50");
    assert_eq!(limit("dont-pass 10; 3-3", Bet::DontOdds), "$30");
    // $5.01 times 2.5 times 6/5 is exactly $15.03.
    assert_eq!(limit("dont-pass 5.01; 3-3", Bet::DontOdds), "$15.03");
}

#[test]
fn a_rule_error_names_only_the_rule_at_fault() {
    let error = |rules: Rules, key| rules.with(key, "20").unwrap_err().to_string();
    assert_eq!(
        error(with("prop_minimum", "50"), "maximum"),
        "`maximum` can't be $20.00; it must be at least `prop_minimum`, $50.00"
    );
    assert_eq!(
        error(Rules::default(), "minimun"),
        "unknown rule `minimun` (did you mean `minimum`?)"
    );
    assert!(error(Rules::default(), "zzzzzz").contains("the rules are minimum, "));
}

#[test]
fn stepping_a_rule_visits_each_usual_value_and_comes_back() {
    for rule in RULES {
        let mut seen = vec![Rules::default()];
        for _ in rule.usual {
            let last = seen[seen.len() - 1];
            seen.push(rule.step(last, true));
            assert_eq!(rule.step(seen[seen.len() - 1], false), last, "{}", rule.key);
        }
        assert_eq!(seen.last(), Some(&Rules::default()), "{}", rule.key);
        assert!(rule.usual.iter().all(|value| seen.contains(&with(rule.key, value))));
        assert!(rule.help.len() <= 76 && rule.label.len() <= 25, "{}", rule.key);
    }
}

#[test]
fn stepping_from_an_unusual_value_goes_to_its_neighbours() {
    let minimum = Rule::named("Minimum").unwrap();
    let stepped = |rules, forward| minimum.text(&minimum.step(rules, forward));
    assert_eq!(stepped(with("minimum", "20"), true), "$25");
    assert_eq!(stepped(with("minimum", "20"), false), "$15");
    assert_eq!(stepped(with("maximum", "5"), true), "$1");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn rules_read_back_from_their_changes(rules in any_rules()) {
        let mut read = Rules::default();
        for (key, value) in rules.changes() {
            read = read.with_unchecked_limits(key, &value).unwrap();
        }
        prop_assert_eq!(read, rules);
    }

    #[test]
    fn the_step_is_the_least_stake_that_pays_evenly(rules in any_rules()) {
        let points = rules.points().iter().copied().map(Some).chain([None]);
        for point in points {
            for bet in Bet::all().filter(|&bet| rules.offers(bet)) {
                let terms = Payouts { bet, point, rules: &rules };
                let least = (1..).map(Money::dollars).find(|&stake| terms.pays_evenly(stake));
                prop_assert_eq!(Some(terms.step()), least, "{}", bet);
            }
        }
    }
}

#[test]
fn each_game_has_no_use_for_two_rules() {
    let idle = |rules: Rules| -> Vec<_> {
        RULES.iter().filter(|rule| !rule.applies_to(&rules)).map(|rule| rule.key).collect()
    };
    assert_eq!(idle(Rules::default()), ["place_2_12", "place_3_11"]);
    assert_eq!(idle(Rules::default().with("game", "crapless").unwrap()), ["bar", "fire"]);
}
