//! Text that is wrong, odd or huge.

use proptest::prelude::*;
use proptest::sample::select;

use super::{BUILT_IN, Scenario, Strategy, bets_after, crapless, parsed, table_under, usual};
use crate::engine::Money;
use crate::testing::{seeded, word_salad};

/// Each case is a text, where its error is, and a part of the message.
#[track_caller]
fn assert_refused(cases: &[(&str, &str, &str)]) {
    let wrong = cases.iter().filter_map(|(text, place, part)| {
        let error = parsed(text).err().unwrap_or_default();
        let is_right = error.starts_with(&format!("f:{place}: ")) && error.contains(part);
        (!is_right).then(|| format!("{text:?}: {error}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[rustfmt::skip]
fn an_error_gives_its_place_and_its_cure() {
    assert_refused(&[
        ("keep pass 1u\n  kepe odds max", "2:3", "`kepe` is not a bet or a command here; did you mean `keep`?"),
        ("keep feild 1u", "1:6", "did you mean `field`?"),
        ("if proft > 0: stop", "1:4", "expected a value, not `proft`; did you mean `profit`?"),
        ("keep pass proft", "1:11", "did you mean `profit`?"),
        ("if point is 7: stop", "1:13", "7 can never be that number"),
        ("if pass wno: stop", "1:9", "expected a test, not `wno`; did you mean `won`?"),
        ("if point is on keep pass 1u", "1:16", "expected `and`, `or` or `:`"),
        ("if point is on\nkeep pass 1u", "1:1", "this `if` has no `end`"),
        ("keep pass 1u\nend", "2:1", "this `end` has no `if`"),
        ("keep pass 1u\nelse: stop", "2:1", "this `else` has no `if`"),
        ("counter level\nset levle = 1", "2:5", "did you mean `level`?"),
        ("keep pass max", "1:11", "only odds can be"),
        ("keep pass", "1:10", "an amount must follow"),
        ("keep dp 1u\nkeep pass odds 2x", "2:1", "these odds go behind `pass`, which this strategy never bets"),
        ("if won\n  if roll is 12: stop\nelse: field 5\nend", "3:1", "could be the block's"),
        ("if losses > 2: stop", "1:4", "declare a counter for it"),
        ("keep pass -1u", "1:11", "an amount can't be negative"),
        ("keep come 6 10", "1:1", "only the dice move"),
        ("keep pass 1 000", "1:11", "`$1,000`"),
        ("list a = [1, 2", "1:15", "`,` or `]` must follow"),
        ("list a = [1,000, 5]", "1:11", "could be `1000` or `1, 000`"),
        ("list a = 1, 2", "1:10", "`[1, 2, 3]`"),
        ("counter a = cash", "1:13", "a first value must be a fixed number"),
        ("counter a = 1/0", "1:13", "a first value must be a fixed number"),
        ("list a\nkeep pass a", "2:11", "`a` is a list; say `first of a`"),
        ("counter a\ndrop first of a", "2:15", "expected a list, not `a`"),
        ("if hits > 2: stop", "1:4", "`hits on 6`"),
        ("if profit >= 50%: stop", "1:16", "`50% of bankroll`"),
        ("keep pass min(5)", "1:11", "`min(cash, 5u)`"),
        ("for each number\nkeep place number 1u", "1:1", "this `for` has no `end`"),
        ("for each a\nfor each b", "2:1", "a `for` can't stand inside another"),
        ("keep field number", "1:12", "`number` has a value only in `for each number`"),
        ("keep across cash / 10", "1:13", "the total, after `for`, or the stake on `each`"),
        ("keep place 6 6\npress 6 18", "2:9", "this could be `by $18` or `to $18`"),
        ("keep pass 5\nkeep odds 0-4-5x", "2:11", "`0-4-5x` is no multiple"),
    ]);
    assert!(parsed("# nothing\n").unwrap_err().starts_with("f is empty of bets"));
}

#[test]
fn nesting_has_a_limit_and_length_has_no_cost_in_stack() {
    for text in [
        "if won\n".repeat(33),
        format!("if {}", "(".repeat(9000)),
        format!("if {}", "not ".repeat(2000)),
        format!("pass 1 + {}", "-".repeat(9000)),
    ] {
        assert!(parsed(&text).unwrap_err().contains("nesting is limited to 32 levels"));
    }
    assert_eq!(bets_after(&format!("keep pass 5{}", "+0".repeat(4900)), ""), "pass $5");
}

#[test]
fn a_first_try_is_led_to_the_right_wording() {
    assert_refused(&[
        ("if 6 hits: press 6", "1:6", "`roll is 6` for the dice, `place 6 won`"),
        ("if a 7 is rolled: stop", "1:4", "`roll is 7`"),
        ("if craps: field 5", "1:9", "`roll is 6`"),
        ("if point is established: stop", "1:13", "`point set`"),
        ("if profit is more than 100: stop", "1:14", "`>=`"),
        ("stop if profit > 100", "1:6", "start the line with its whole test"),
        ("on loss: stop", "1:4", "`if lost: stop`"),
        ("if won: quit", "1:9", "`stop`"),
        ("level = 1", "1:1", "`counter level = 1`"),
        ("unit = 15", "1:1", "in the Lab"),
        ("keep pass 1u with odds", "1:14", "`keep pass 1u; keep odds 2x`"),
        ("keep pass 1u, odds 2x", "1:15", "say `keep` again"),
        ("keep come-odds 2x", "1:16", "`each come-odds`"),
        ("keep pass 1u // the line", "1:14", "`#`"),
        ("two-way yo 2", "1:4", "`yo 1`"),
    ]);
}

#[test]
fn a_strategy_is_refused_where_it_passes_the_size_limit() {
    let line_of_refusal = |line: &str| {
        let error = Strategy::from_text("f", &line.repeat(30_000)).unwrap_err();
        assert!(error.message.contains("limited to 50,000"), "{error}");
        error.span.line
    };
    assert_eq!(line_of_refusal("keep each place 1u\n"), 50_000 / 5 + 1);
    assert_eq!(line_of_refusal("for each n: keep place n 1u\n"), 50_000 / (9 * 10) + 1);
}

#[test]
fn a_strategy_that_compiles_to_too_much_is_refused() {
    let line = format!("field cash{}\n", "+roll+point".repeat(800));
    let error = parsed(&line.repeat(15)).unwrap().check(&usual()).unwrap_err();
    assert!(error.message.contains("too large once it is written out"), "{error}");
}

#[test]
fn an_editor_is_given_the_line_and_the_column() {
    let error = Strategy::from_text("f", "# é\nkeep pass 1u\n  kepe odds").unwrap_err();
    assert_eq!((error.span.line, error.span.column), (3, 3));
    assert!(error.message.starts_with("`kepe` is not"));
    assert_eq!(
        Strategy::from_text("f", &format!("\n{}", "x".repeat(10_001))).unwrap_err().span.line,
        2
    );
}

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "keep", "if", "else", "end", "counter", "set", "n", "=", "<", "+", "*", "/", "u", "x", "max",
    "pass", "odds", "place", "each", "point", "is", "not", "and", "or", "won", "cash", "roll",
    "press", "down", ";", "bets", "come", "for each number", "number", "in", "across", "inside",
    "except", "to", "by", "win", "list", "row", "taps", "on", "[", "]", "first of", "item", "of",
    "append", "drop", "reset", "min(", "round(", "mod", "%", "hits", "rolls", "drawdown", "pushed",
    "would have won", "winnings", "3-4-5x", "half press", "parlay", "move", "same bet", "hi-lo",
    "put", "2", "0.005", "1000000000000", "bet", "the", "field", "dollars", "working",
];

const STARTS: &[&str] =
    &["", "if ", "keep field ", "set n = ", "keep ", "press ", "for each number: "];

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_runs_or_is_refused_in_one_clean_line(start in select(STARTS), text in word_salad(WORDS, 6), is_crapless: bool) {
        let scenario: Scenario = if is_crapless { crapless() } else { usual() };
        let known = "counter n = 1\nlist row = [1]\ncounter taps for each number\nkeep pass n u";
        let strategy = parsed(&format!("{known}\n{start}{text}"));
        match strategy.and_then(|read| read.check(&scenario).map(|()| read).map_err(|error| error.to_string())) {
            Ok(strategy) => prop_assert!(table_under(scenario, &strategy, "2-2 3-3 3-4").cash() >= Money::ZERO),
            Err(error) => prop_assert!(error.starts_with("f:") && !error.contains(char::is_control), "{error}"),
        }
    }
}

#[test]
fn case_spacing_and_comments_change_nothing() {
    let code = |text: &str| {
        let program = parsed(text).unwrap().compile(&usual()).unwrap();
        format!("{:?}", program.code)
    };
    for (name, text) in BUILT_IN {
        let expected = code(text);
        for gap in ["  ", "\t", "\u{a0}"] {
            let changed = text.replace(' ', gap).replace('\n', " # note\r\n").to_uppercase();
            assert_eq!(code(&changed), expected, "{name}");
        }
    }
}
