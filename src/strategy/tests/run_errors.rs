//! Fractions in counters, the errors that stop a strategy, and odds that are cut to the limit.

use super::*;

/// The first error of a strategy, which must be the same however much of its memory is kept.
fn error_after(text: &str, dice: &str) -> Option<String> {
    let strategy = parsed(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let programs = [strategy.compile(&usual()).unwrap(), strategy.compile_whole(&usual()).unwrap()];
    let [lean, whole] = programs.map(|program| {
        let mut game = TestGame::open(&program, &usual());
        for roll in rolls(dice) {
            if game.position.error.is_none() {
                game.throw(roll);
                game.act(&mut Untracked);
            }
        }
        game.position.error.map(|error| error.to_string())
    });
    assert_eq!(lean, whole, "{text}");
    lean
}

#[test]
fn counters_and_lists_keep_fractions() {
    let scenario = Scenario { bankroll: Money::dollars(51_000), ..usual() };
    for (share, stake) in
        [("1/40", "$1,275"), ("0.0125", "$638"), ("1/3", "$17,000"), ("2/17", "$6,000")]
    {
        for text in [
            format!("keep pass {share} * cash"),
            format!("counter share\nset share = {share}\nkeep pass share * cash"),
            format!("list row\nappend {share} to row\nkeep pass first of row * cash"),
            format!("list row\nappend {share} to row\nkeep pass sum of row * cash"),
        ] {
            assert_eq!(bets_under(scenario, &text, ""), format!("pass {stake}"), "{text}");
        }
    }
    assert_bets(&[
        ("counter n\nset n = n + 1/3\nif n = 1: big 6 5", "1-1 1-1", "big 6 $5"),
        ("counter n\nset n = n - 1/7\nif n * 7 = -2: big 6 5", "1-1", "big 6 $5"),
        ("counter n\nset n = n + 0.001\nif n > 0.002: big 6 5", "1-1 1-1", "big 6 $5"),
        ("counter n\nset n = cash + 1/300\nif n > cash: big 6 5", "", "big 6 $5"),
    ]);
}

#[test]
fn a_fraction_that_outgrows_its_denominator_keeps_eleven_decimals() {
    // After 31 turns it is 1000 * (1 - (6/7)^31), or 991.592 779 9...
    let text =
        "counter n\nset n = n * 6/7 + 1000/7\nif abs(n - 1000 * (1 - power)) < 0.000001: stop";
    let text = format!("{text}\nkeep big 6 5");
    let text = text.replace("power", &format!("{:.9}", (6.0_f64 / 7.0).powi(31)));
    let program = parsed(&text).unwrap().compile(&usual()).unwrap();
    let after =
        |rolls| TestGame::open(&program, &usual()).play(&"1-1 ".repeat(rolls)).position.decision;
    assert!(after(30).quits && !after(29).quits);
}

#[test]
fn an_error_names_its_line_and_its_cause() {
    let start = "list a = [1, 2]\nlist b\ncounter n\n";
    for (lines, dice, expected) in [
        ("keep pass a[n] units", "", "f:4: the list `a` has no item 0; items count from 1"),
        ("field a[3] units", "", "f:4: the list `a` has no item 3; it has 2 items"),
        ("field a[1.5] units", "", "f:4: the list `a` has no item 1.50; an index is a whole"),
        ("field a[1 + 1/300]", "", "f:4: the list `a` has no item 1.003333333"),
        ("set a[3] = 1", "", "f:4: the list `a` has no item 3"),
        ("set item 1 of b = 1", "", "f:4: the list `b` is empty"),
        ("set n = first of b", "", "f:4: the list `b` is empty"),
        ("set n = last of b", "", "f:4: the list `b` is empty"),
        ("append 1 to b", &"1-1 ".repeat(200), "f:4: the list `b` is full, at 200 numbers"),
        ("field 5 / 0", "", "f:4: division by zero"),
        ("set n = 0 * (1 / n)", "", "f:4: division by zero"),
        ("set n = 5 mod n", "", "f:4: remainder of a division by zero"),
        ("set n = round(5, n)", "", "f:4: can't round to a multiple of zero"),
        ("if 1 / n > 0: set n = 1", "", "f:4: division by zero"),
        ("if 1 / n > 0 and point is on: field 5", "", "f:4: division by zero"),
        ("if 1 / n > 0 or point is off: field 5", "", "f:4: division by zero"),
        ("if n > 0: field 5\nelse if 1 / n > 0: field 6", "", "f:5: division by zero"),
        ("if roll > 0: field 60 / (roll - 4)", "3-3 2-2", "f:4: division by zero"),
    ] {
        let error = error_after(&format!("{start}{lines}\nkeep big 6 5"), dice).unwrap_or_default();
        assert!(error.starts_with(expected), "{lines}: {error}");
    }
}

#[test]
fn what_is_guarded_or_never_reached_is_no_error() {
    for lines in [
        "if n > 0 and 1 / n > 0: field 5",
        "if n = 0 or 1 / n > 0: field 5",
        "if point is on and 60 / point > 9: field 5",
        "if n > 0: field 5 / 0",
        "if not b is empty: field first of b",
        "press place 6 by 6 / n",
        "drop first and last of b",
    ] {
        let text = format!("list b\ncounter n\n{lines}\nkeep big 6 5");
        assert_eq!(error_after(&text, "1-1 3-3 3-4"), None, "{lines}");
    }
    assert_eq!(error_after("list b\nappend 1 to b\nkeep big 6 5", &"1-1 ".repeat(199)), None);
}

#[test]
fn at_the_table_an_error_stops_the_strategy_and_the_bets_stay() {
    let strategy = parsed("keep place 6 12\nfield 5 / roll\nkeep place 8 12").unwrap();
    let mut table = Table::new(Rules::default(), Money::dollars(100));
    let mut live = LiveStrategy::new(&strategy, &table, Money::dollars(10)).unwrap();
    for roll in rolls("1-1 1-2") {
        let played = live.take_turn(&mut table);
        assert_eq!(played.error.unwrap().line, 2);
        assert_eq!(listed(&table), "place 6 $12");
        let events = table.roll(roll);
        live.rolled(roll, None, &events);
    }
}

#[test]
fn kept_odds_in_dollars_are_cut_to_the_limit() {
    assert_bets(&[
        ("keep pass 10\nkeep odds $50", "2-2", "pass $10, odds $30"),
        ("keep pass 10\nkeep odds $50", "2-3", "pass $10, odds $40"),
        ("keep pass 10\nkeep odds $25", "2-3", "pass $10, odds $25"),
        ("keep pass 10\nodds $50", "2-2", "pass $10"),
        ("keep dp 10\nkeep dont-odds $120", "2-2", "dont-pass $10, dont-odds $60"),
        ("if roll is 6: come 10\nkeep come-odds 4 $50", "3-3 2-2", "come 4 $10, come-odds 4 $30"),
    ]);
}
