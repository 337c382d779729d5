//! Text that is wrong, odd or huge.

use proptest::prelude::*;
use proptest::sample::select;

use super::{BUILT_IN, Plan, Strategy, bets_after, crapless, parsed, table_under, usual};
use crate::engine::Money;
use crate::testing::{seeded, word_salad};

#[test]
fn an_error_gives_line_column_and_a_suggestion() {
    let cases = [
        (
            "keep pass 1u\n  kepe odds max",
            "f:2:3: `kepe` is not a bet or a command here (did you mean `keep`?)",
        ),
        ("keep feild 1u", "f:1:6: `feild` is not a bet (did you mean `field`?)"),
        ("if proft > 0: stop", "f:1:4: `proft` is not a value (did you mean `profit`?)"),
        ("if point is 7: stop", "f:1:13: the point is 4, 5"),
        ("if pass wno: stop", "f:1:9: expected a test such as"),
        ("if point is on keep pass 1u", "f:1:16: expected `and`, `or`, or `:`"),
        ("if point is on\nkeep pass 1u", "f:1:1: this `if` has no `end`"),
        ("keep pass 1u\nend", "f:2:1: this `end` has no `if`"),
        ("keep pass 1u\nelse: stop", "f:2:1: this `else` has no `if`"),
        ("counter level\nset levle = 1", "f:2:5: `levle` is not a counter (did you mean `level`?)"),
        ("counter cash", "f:1:9: `cash` already means something"),
        ("keep pass max", "f:1:11: only odds can be"),
        ("keep pass", "f:1:10: an amount must follow"),
        (
            "keep dp 1u\nkeep odds 2x",
            "f:2:11: these odds go behind `pass`, which this strategy never bets",
        ),
        (
            "if won\n  if roll is 12: stop\nelse: field 5\nend",
            "f:3:1: this `else` seems to be the block's",
        ),
        ("if losses > 2: stop", "f:1:4: count that yourself"),
        ("keep pass -1u", "f:1:11: an amount can't be negative"),
        ("keep come 6 10", "f:1:13: only the dice move"),
        ("# nothing\n", "f is empty of bets"),
    ];
    for (text, start) in cases {
        let error = parsed(text).unwrap_err();
        assert!(error.starts_with(start), "{text}: {error}");
    }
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
fn the_newer_words_have_errors_of_their_own() {
    let cases = [
        ("list a = [1, 2", "f:1:15: expected `,` or `]`"),
        ("list a = [1,000, 5]", "f:1:11: `1,000` could be one number or several; write `1000` or"),
        ("list a = 1, 2", "f:1:10: write a list in square brackets"),
        ("list a\nkeep pass a", "f:2:11: `a` is a list; say `first of a`"),
        ("counter a\ndrop first of a", "f:2:15: `a` is not a list"),
        ("if hits > 2: stop", "f:1:4: `hits` is counted for each number"),
        ("if profit >= 50%: stop", "f:1:16: say what it is a share of"),
        ("keep pass min(5)", "f:1:11: `min` takes two values or more"),
        ("for each number\nkeep place number 1u", "f:1:1: this `for` has no `end`"),
        ("for each a\nfor each b", "f:2:1: a `for` can't stand inside another"),
        ("keep field number", "f:1:12: `number` has a value only in `for each number`"),
        ("keep across cash / 10", "f:1:13: this could be the total or the amount on each number"),
        ("keep across 54 except 4", "f:1:13: a total can leave out only the point"),
        ("keep place 6 6\npress 6 18", "f:2:9: this could be `by $18` or `to $18`"),
        ("keep pass 5\nkeep odds 0-4-5x", "f:2:11: `0-4-5x`: a multiple is"),
    ];
    for (text, start) in cases {
        let error = parsed(text).unwrap_err();
        assert!(error.starts_with(start), "{text}: {error}");
    }
}

#[test]
fn a_first_try_is_led_to_the_right_wording() {
    let cases = [
        ("if 6 hits: press 6", "`roll is 6` for the dice, or `place 6 won`"),
        ("if a 7 is rolled: stop", "`roll is 7`"),
        ("if craps: field 5", "`roll is craps`"),
        ("if point is established: stop", "`point set`"),
        ("if profit is more than 100: stop", "`>=`"),
        ("stop if profit > 100", "start the line with its whole test"),
        ("on loss: stop", "`if lost: stop`"),
        ("if won: quit", "`stop`"),
        ("level = 1", "`counter level = 1`"),
        ("keep pass 1u with odds", "`keep pass 1u; keep odds 2x`"),
        ("keep pass 1u, odds 2x", "say `keep` again"),
        ("keep come-odds 2x", "`each come-odds 2x`"),
        ("keep pass 1u // the line", "`#`"),
        ("two-way yo 2", "`yo 1`"),
    ];
    for (text, advice) in cases {
        let error = parsed(text).unwrap_err();
        assert!(error.contains(advice), "{text}: {error}");
    }
}

#[test]
fn huge_loops_are_refused_where_they_pass_the_limit() {
    // Each line has 15 characters after its colon, and 3,334 of them pass 50,000.
    let text = "for each n: keep place n 1u\n".repeat(30_000);
    let error = Strategy::from_text("f", &text).unwrap_err();
    assert!(error.message.contains("limited to 50,000"), "{error}");
    assert_eq!(error.line, 3334);
}

/// The first release set no limit but the size of the file.
#[test]
fn a_file_without_loops_may_have_any_number_of_lines() {
    let text = "keep each place 1u\n".repeat(20_000);
    assert_eq!(Strategy::from_text("f", &text).unwrap().line_text(20_000), "keep each place 1u");
}

#[test]
fn an_editor_is_given_the_line_and_the_column() {
    let error = Strategy::from_text("f", "# é\nkeep pass 1u\n  kepe odds").unwrap_err();
    assert_eq!((error.line, error.column), (3, 3));
    assert!(error.message.starts_with("`kepe` is not"));
    assert_eq!(Strategy::from_text("f", &format!("\n{}", "x".repeat(10_001))).unwrap_err().line, 2);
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
        let plan: Plan = if is_crapless { crapless() } else { usual() };
        let known = "counter n = 1\nlist row = [1]\ncounter taps for each number\nkeep pass n u";
        let strategy = parsed(&format!("{known}\n{start}{text}"));
        match strategy.and_then(|read| read.check(&plan).map(|()| read).map_err(|error| error.to_string())) {
            Ok(strategy) => prop_assert!(table_under(plan, &strategy, "2-2 3-3 3-4").cash() >= Money::ZERO),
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
