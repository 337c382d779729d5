//! Arithmetic, counts and lists.

use super::*;

/// A value after some rolls, of a strategy that keeps the pass line and the 6.
fn value_after(setup: &str, value: &str, dice: &str) -> String {
    let text =
        format!("counter result\n{setup}\nset result = {value}\nkeep pass 1u\nkeep place 6 12");
    let strategy = parsed(&text).unwrap_or_else(|error| panic!("{value}: {error}"));
    let program = strategy.compile_whole(&usual()).unwrap();
    let counters = program.counters(&TestGame::open(&program, &usual()).play(dice).position.memory);
    counters.into_iter().find(|(name, _)| name == "result").unwrap().1
}

#[test]
fn a_value_is_exact_until_it_is_used() {
    let scenario = Scenario { bankroll: Money::dollars(30_000), ..usual() };
    for (amount, stake) in [
        ("1/3 * cash", "$10,000"),
        ("2/3 * cash", "$20,000"),
        ("1/200 * cash", "$150"),
        ("0.005 * cash", "$150"),
        ("0.5% of cash", "$150"),
        ("1 / third * cash", "$10,000"),
        ("(1 / third + 1 / (third + 3)) * cash", "$15,000"),
        ("cash / 7 * 7", "$30,000"),
        ("min(1/3, 1/2) * cash", "$10,000"),
    ] {
        let text = format!("counter third = 3\nkeep pass {amount}");
        assert_eq!(bets_under(scenario, &text, ""), format!("pass {stake}"), "{amount}");
    }
    assert_bets(&[
        ("if 1/3 * 3 = 1 and 1/300 > 0: field 5", "", "field $5"),
        ("keep pass 300\nkeep odds 1/3 x", "2-2", "pass $300, odds $100"),
    ]);
}

#[test]
fn functions_give_the_right_numbers() {
    for (value, expected) in [
        ("min(3, 1u, 2.5)", "2.50"),
        ("max(cash, $1,500)", "1500"),
        ("abs(3 - 1u)", "7"),
        ("round(2.5)", "3"),
        ("round(7 / 3)", "2"),
        ("round(37, 5)", "35"),
        ("round up(cash / 30, 5)", "35"),
        ("round down(-0.5)", "-1"),
        ("floor(cash / 3)", "333"),
        ("17 mod 5", "2"),
        ("-1 % 3", "2"),
        ("remainder(1u, 3)", "1"),
        ("10 / 3", "3.333333333"),
    ] {
        assert_eq!(value_after("", value, ""), expected, "{value}");
    }
}

#[test]
fn the_built_in_counts_count() {
    // A natural, the 6 as the point and made, a 4 that sees a 6, and then the seven-out.
    let hand = "5-6 3-3 2-4 2-2 1-5";
    for (count, during, after) in [
        ("rolls", "5", "6"),
        ("shooters", "0", "1"),
        ("shooter rolls", "5", "0"),
        ("points made", "1", "0"),
        ("hits on 6", "2", "0"),
        ("hits on point", "0", "0"),
        ("shooter profit", "48", "0"),
        ("last shooter profit", "0", "26"),
        ("peak profit", "48", "48"),
        ("drawdown", "0", "22"),
        ("winnings of place 6", "14", "0"),
        ("place roll winnings", "14", "0"),
        ("loss on everything", "0", "22"),
    ] {
        assert_eq!(value_after("", count, hand), during, "{count}");
        assert_eq!(value_after("", count, &format!("{hand} 3-4")), after, "{count}");
    }
}

#[test]
fn lists_are_read_and_changed() {
    for (setup, value, expected) in [
        ("list a = [1, 2u, 3]", "first of a + last of a + length of a", "7"),
        ("counter a = [1, 3]", "sum of a", "4"),
        ("list a = [25,50,100]", "item 3 of a", "100"),
        ("list a = [5, $1,000]", "a[2] + a[1]", "1005"),
        ("list a\nlist b = [7]\nappend 2 to a; append 3 to a", "last of a * first of b", "21"),
        ("list a = [1, 2, 3]\ndrop first of a", "first of a", "2"),
        ("list a = [1]\ndrop first and last of a", "length of a", "0"),
        ("list a = [1, 2]\nset a[2] = 9; set item 1 of a = 4", "sum of a", "13"),
        ("list a = [1, 2]\nset a = [1u]", "sum of a", "10"),
        ("list a = [1, 2]\ndrop last of a; reset a", "sum of a", "3"),
        ("counter a for each number\nset a = a on 6 + 1", "a on 4 + a on 10", "2"),
        ("counter a for each number = 2\nset a on 6 = 5", "a on 6 + a[8] + a on roll", "7"),
    ] {
        assert_eq!(value_after(setup, value, ""), expected, "{setup}");
    }
}

#[test]
fn a_name_that_is_a_word_of_the_language_is_refused() {
    let names = "rolls shooters drawdown min abs round mod across inside except list reset append \
        drop item pushed put move parlay half same hilo double bets working the my me dollars \
        remove to_win six nickel behind my_bets peak_profit yo11 Cash";
    for name in names.split_whitespace() {
        for declaration in ["counter", "list"] {
            let error = parsed(&format!("keep pass 1u\n{declaration} {name}")).unwrap_err();
            assert!(error.starts_with("f:2:") && error.contains("word of the language"), "{error}");
        }
    }
    assert!(parsed("counter hits for each number").unwrap_err().contains("word of the language"));
}

#[test]
fn a_word_that_is_only_part_of_a_phrase_can_name_a_counter() {
    let names = "hits floor number first last sum length wins winnings loss out peak place2 \
        sevens hit with after quit a i x2 level_2";
    for name in names.split_whitespace() {
        let text = format!(
            "counter {name} = 5\n{name} = {name} + 1\n\
             if {name} > 5 and come-{name} < 0: keep field {name}; place 6 {name}\n\
             if {name} = 6: keep each hard {name}; big 6 to {name}\ndown each hard"
        );
        assert_eq!(bets_after(&text, ""), "place 6 $6, big 6 $6, field $6", "{name}");
    }
}

#[test]
fn money_times_units_is_refused() {
    for (text, line) in [
        ("counter stake = 1u\nkeep pass stake units", 2),
        ("counter stake = $10\nkeep pass stake * 1u", 2),
        ("counter a\ncounter b\nkeep pass a units\nset a = b\nset b = cash / 20", 3),
        ("list row\nappend last net to row\nkeep pass sum of row units", 3),
        ("keep pass 1u\nif won: stop\nelse if cash > (profit / 2) u: stop", 3),
        ("keep pass $2 units", 1),
    ] {
        let error = Strategy::from_text("f", text).unwrap_err();
        assert!(error.message.contains("money by units"), "{text}: {error}");
        assert_eq!(error.span.line, line, "{text}");
    }
    assert_bets(&[
        ("counter stake = 2u\nkeep pass (stake / 1u) units", "", "pass $20"),
        ("keep pass cash * 3u / bankroll", "", "pass $30"),
    ]);
}

#[test]
fn a_counters_first_value_can_be_changed() {
    let strategy = parsed("counter Level = 1\nlist a = [0]\nkeep field level + sum of a").unwrap();
    assert_eq!(strategy.counter_names(), ["level", "a"]);
    let bets = |name, value| {
        listed(&table_under(usual(), &strategy.with_counter(name, value).unwrap().unwrap(), ""))
    };
    assert_eq!(bets("LEVEL", "2u"), "field $20");
    assert_eq!(bets("a", "[3, 4]"), "field $8");
    assert!(strategy.with_counter("rolls", "1").unwrap().is_none());
    assert!(strategy.with_counter("level", "two").unwrap_err().to_string().contains("`two`"));
}
