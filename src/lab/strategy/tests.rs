use proptest::prelude::{Strategy as _, *};
use proptest::sample::select;

use super::{BUILT_IN, Strategy, imitation, load};
use crate::engine::tests::any_steps;
use crate::engine::{Money, Rules, Table};
use crate::files::Source;
use crate::lab::trial::Runner;
use crate::lab::{Entry, Plan};
use crate::testing::{rolls, seeded, table_after, word_salad};

fn parsed(text: &str) -> Result<Strategy, String> {
    Source::new("f", text)
        .and_then(|source| Strategy::parse(&source))
        .map_err(|error| error.to_string())
}

fn table_under(plan: Plan, strategy: &Strategy, dice: &str) -> Table {
    let runner = Runner::new(&Entry::new(strategy.clone(), plan), strategy.compile(&plan).unwrap());
    runner.play(rolls(dice).into_iter()).1.table
}

/// The bets that are up after some rolls, from $1,000 with a $10 unit.
fn bets_after(text: &str, dice: &str) -> String {
    let table = table_under(Plan::usual(Rules::default()), &parsed(text).unwrap(), dice);
    table
        .bets()
        .map(|(bet, stake)| format!("{bet} {}", stake.brief()))
        .collect::<Vec<_>>()
        .join(", ")
}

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
        ("keep field 1 000 / (2 + 2) - -1u", "", "field $260"),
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
fn conditions_hold_when_they_should() {
    let cases = [
        ("point is 6 or 8", "4-4", "2-2"),
        ("point is not 4, 10", "2-3", "4-6"),
        ("last roll was 7 or point made", "2-2 2-2", "2-2"),
        ("roll is hard", "2-2", "1-3"),
        ("roll is craps and lost", "1-1", "2-2 1-1"),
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
fn fibonacci_steps_up_one_and_back_two() {
    let text = super::built_in("fibonacci").unwrap().1;
    let after = |dice| bets_after(text, dice);
    assert_eq!(after("1-1 1-1 1-1 1-1 1-1"), "pass $80");
    assert_eq!(after("1-1 1-1 1-1 1-1 1-1 3-4"), "pass $30");
    assert_eq!(after("1-1 3-4 1-1"), "pass $10");
}

#[test]
fn built_ins_pay_evenly_at_any_unit() {
    let dice = "2-3 3-3 4-5 4-4 3-3 2-3 1-1 4-4 2-3 4-6 3-4";
    for ((name, _), cents) in
        BUILT_IN.iter().flat_map(|it| [500, 700, 750, 1300].map(|cents| (it, cents)))
    {
        let rules = Rules::default().with("odds", "1").unwrap();
        let plan = Plan { unit: Money::from_cents(cents), ..Plan::usual(rules) };
        for end in (3..dice.len()).step_by(4) {
            let table = table_under(plan, &load(name).unwrap(), &dice[..end]);
            assert!(
                table.bets().all(|(bet, stake)| table.terms(bet).pays_evenly(stake)),
                "{name} at {cents}"
            );
        }
    }
}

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
fn a_table_becomes_a_strategy() {
    let table =
        table_after("pass 10; 2-2; odds 25; come 5; 3-3; come 6 max; come 5; hard 8 1; off hard 8");
    let expected = "# Always bet like this.\nkeep pass $10\nif come bets < 2: keep come $5\nkeep odds 2.5x\n\
                    keep each come-odds max\nkeep hard 8 $1\noff hard 8\n";
    assert_eq!(imitation(&table), expected);
}

const WORDS: [&str; 32] = [
    "keep", "if", "else", "end", "counter", "set", "n", "=", "<", "+", "*", "/", "u", "x", "max",
    "pass", "odds", "place", "each", "point", "is", "not", "and", "or", "won", "cash", "roll",
    "press", "down", ";", "bets", "come",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_runs_or_is_refused_in_one_clean_line(start in select(vec!["", "if ", "keep field ", "set n = "]), text in word_salad(&WORDS, 7)) {
        match parsed(&format!("counter n = 1\nkeep pass n u\n{start}{text}")) {
            Ok(strategy) => prop_assert!(table_under(Plan::usual(Rules::default()), &strategy, "2-2 3-3 3-4").cash() >= Money::ZERO),
            Err(error) => prop_assert!(error.starts_with("f:") && !error.contains(char::is_control), "{error}"),
        }
    }

    #[test]
    fn case_spacing_and_comments_change_nothing((name, text) in select(BUILT_IN), gap in select(vec!["  ", "\t", "\u{a0}"]), shout: bool) {
        let changed = text.replace(' ', gap).replace('\n', " # note\r\n\r\n");
        let changed = if shout { changed.to_uppercase() } else { changed };
        prop_assert_eq!(format!("{:?}", parsed(&changed).unwrap().statements), format!("{:?}", load(name).unwrap().statements));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_table_becomes_a_strategy_that_can_be_read(steps in any_steps().prop_filter("some", |steps| !steps.is_empty())) {
        let mut table = table_after("");
        steps.into_iter().for_each(|step| step.play(&mut table));
        prop_assert_eq!(parsed(&imitation(&table)).is_ok(), !table.is_empty());
    }
}
