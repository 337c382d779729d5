//! Any text is read or refused cleanly, and what is read survives being printed.

use proptest::prelude::*;
use proptest::sample::select;

use super::print::Printer;
use crate::engine::Money;
use crate::language::syntax::{Script, Statement, StatementKind, Step};
use crate::language::vocabulary::phrases;
use crate::language::{Dialect, ParseError, Span, script, steps};
use crate::testing::{seeded, table_after, word_salad};

const DECLARATIONS: &str = "counter n = 1\nlist row = [1, 2u]\ncounter taps for each number";

fn parsed(text: &str) -> Result<Script, ParseError> {
    let mut script = script((1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()))?;
    forget_spans(&mut script.statements);
    Ok(script)
}

fn forget_spans(statements: &mut [Statement]) {
    for statement in statements {
        statement.span = Span::default();
        match &mut statement.kind {
            StatementKind::For(_, body) => forget_spans(body),
            StatementKind::If(arms) => {
                for arm in arms {
                    arm.span = Span::default();
                    forget_spans(&mut arm.body);
                }
            }
            _ => {}
        }
    }
}

/// One choice from each list, in order.
fn sentence(slots: &[&[&'static str]]) -> BoxedStrategy<String> {
    let slots: Vec<_> = slots.iter().map(|words| select(words.to_vec())).collect();
    slots.prop_map(|words| words.join(" ")).boxed()
}

#[rustfmt::skip]
const VERBS: &[&str] = &[
    "", "", "", "", "press", "half press", "parlay", "regress", "reduce", "down", "off", "on", "make", "up",
];

#[rustfmt::skip]
const BETS: &[&str] = &[
    "pass", "odds", "line odds", "come", "come 6", "place 6", "hard 6, 8", "6 and 8", "the point", "inside",
    "buy outside", "any inside", "each come-odds", "place bets", "hardways", "hi-lo", "ats", "it", "bets",
    "craps 12", "hop 2-5", "across except 4 and the point", "no 4",
];

#[rustfmt::skip]
const AMOUNTS: &[&str] = &[
    "", "", "10", "$12.50", "nickel", "to 30", "by 6", "for 20", "15 each", "a unit", "2x", "3-4-5x",
    "max", "to win 20", "44 with the point",
];

#[rustfmt::skip]
const VALUES: &[&str] = &[
    "0.0125", "2u", "-n", "$5", "cash / 20", "n units", "min(cash, 5u, 1)", "abs(profit)", "round up(n)",
    "5% of bankroll", "row[n] + last of row", "taps on roll mod 3", "hits on 6", "drawdown", "place 6",
    "winnings of place roll", "come bets", "point", "shooter rolls * (1 - sum of row)",
];

#[rustfmt::skip]
const TESTS: &[&str] = &[
    "won", "not seven-out", "point is 6 or 8", "roll is not craps", "each place won", "inside is up",
    "come is not up", "row is empty", "pass would have lost", "(n + 1) * 2 >= cash", "(lost or pushed)",
];

fn any_call() -> impl Strategy<Value = String> {
    let small_words = ["and", "to", "by", "on", "the", "x", "8", "12", "66", ";", "bets", "for"];
    prop_oneof![
        sentence(&[VERBS, BETS, AMOUNTS]),
        sentence(&[VERBS, AMOUNTS, &["", "on the"], BETS]),
        word_salad(&[&phrases()[..], &small_words, &["roll", "bankroll", "rule", "="]].concat(), 6),
    ]
}

fn any_statement() -> impl Strategy<Value = String> {
    let words =
        [VALUES, TESTS, BETS, &["if", "else", "end", "keep", "set", "for each a", "[", "]"]];
    prop_oneof![
        any_call(),
        sentence(&[
            &["keep", "", "press"],
            BETS,
            &["", "by", "to", "for"],
            VALUES,
            &["", "each", "x"]
        ]),
        sentence(&[&["if"], TESTS, &["and", "or"], TESTS, &[": stop", ": stop\nelse: reset n"]]),
        sentence(&[
            &["if"],
            VALUES,
            &["<", "=", "is not"],
            VALUES,
            &["\ndrop both ends of row\nend"]
        ]),
        sentence(&[
            &["n =", "set taps on 6 =", "set item 1 of row ="],
            VALUES,
            &["+", "*"],
            VALUES
        ]),
        sentence(&[
            &["for each a"],
            &["", "in 6, 8 except roll"],
            &[": keep place a taps", ": append a to row"]
        ]),
        word_salad(&words.concat(), 8),
    ]
}

fn is_clean(error: &ParseError, text: &str) -> bool {
    let is_within = error.span.column + error.span.width <= text.chars().count() + 1;
    is_within && !error.cure.is_empty() && !error.to_string().contains(char::is_control)
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_line_is_refused_cleanly_or_prints_back_to_its_tree(line in any_call()) {
        let read = match steps(&line, Dialect::Hand) {
            Ok(read) => read,
            Err(error) => {
                prop_assert!(is_clean(&error, &line), "{error:?}");
                return Ok(());
            }
        };
        let mut table = table_after("pass 10; 2-2; place 6 12; hard 8 1");
        for (_, step) in read {
            let printed = Printer(&[]).step(&step);
            let again = steps(&printed, Dialect::Hand).map(|mut steps| steps.remove(0).1);
            prop_assert_eq!(again.as_ref(), Ok(&step), "{}", printed);
            if let Step::Action(action) = step {
                let _ = action.carry_out(&mut table, &[]);
            }
        }
        prop_assert_eq!(table.balance(), Money::dollars(1000));
    }

    #[test]
    fn any_strategy_is_refused_cleanly_or_prints_back_to_its_tree(lines in any_statement()) {
        let text = format!("{DECLARATIONS}\n{lines}");
        match parsed(&text) {
            Ok(script) => {
                let printed = Printer(&script.variables).script(&script.statements);
                prop_assert_eq!(parsed(&printed), Ok(script), "{}", printed);
            }
            Err(error) => prop_assert!(is_clean(&error, &text), "{error:?}"),
        }
    }
}
