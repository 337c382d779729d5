//! Words that writers try and the language lacks, each with what to write instead.

use super::totals::total;
use crate::notation::{AdviceTable, Cursor, Fault};

const COMMENT: &str = "a comment starts with `#`";

const COMPARE: &str = "compare with `>`, `>=`, `<`, `<=`, `=` or `!=`, as in `profit >= 100`";

const POINT_ON: &str =
    "say `point is on`, `point is off`, or `point set` for the roll that sets it";

const POINT_MADE: &str = "say `point made` for the point, or `roll is 6` for any number";

const SEVEN: &str = "say `roll is 7` for any 7, or `seven-out`";

const TEST_FIRST: &str =
    "start the line with its whole test, as in `if point is on and profit < 100: keep odds 2x`";

/// Where an action should start.
#[rustfmt::skip]
pub(super) const FOR_AN_ACTION: AdviceTable = &[
    (&["//"], COMMENT),
    (&["if", "when"], TEST_FIRST),
    (&["while", "unless", "until", "after", "on win", "on loss", "on a win", "on a loss"],
        "a test is written with `if`, as in `if lost: stop` or `if not point is on: stop`"),
    (&["elif", "elseif", "elsif"], "write `else if`"),
    (&["quit", "leave", "exit", "walk", "go home", "cash out", "color up", "colour up"],
        "to stop betting, write `stop`"),
    (&["always"], "to have a bet up at all times, write `keep`, as in `keep pass 1u`"),
    (&["double", "add", "increase", "increment", "raise"],
        "raise a bet as in `press place 6 by 1u`, or a counter as in `set level = level + 1`"),
    (&["collect"], "a win is collected unless a line presses it, so leave this out"),
    (&["wait", "repeat"],
        "the file runs before every roll; test a count, as in `if shooter rolls >= 3: field 5`"),
    (&["let", "var"], "declare a counter as in `counter level = 1`"),
    (&["unit", "bankroll"],
        "this is set outside the file: in the Lab, or by `--unit` and `--bankroll`"),
];

/// Where a line should end.
#[rustfmt::skip]
pub(super) const AFTER_AN_ACTION: AdviceTable = &[
    (&["//"], COMMENT),
    (&["if", "when", "while", "unless", "until", "after", "at"], TEST_FIRST),
    (&["with"], "odds are a bet of their own, as in `keep pass 1u; keep odds 2x`"),
    (&["up to"], "test how many are up, as in `if come bets < 2: keep come 1u`"),
];

/// Where a value should stand.
#[rustfmt::skip]
pub(super) const FOR_A_VALUE: AdviceTable = &[
    (&[">", "<", "more", "less", "greater", "above", "below", "equal"], COMPARE),
    (&["puck", "no point", "established", "set"], POINT_ON),
    (&["made", "hit"], POINT_MADE),
    (&["off", "working"], "test the bet with `place 6 is up`, or the puck with `point is off`"),
    (&["i", "last bet"],
        "for the last roll say `won`, `lost` or `pass lost`; keep a stake in a counter"),
    (&["rolled", "natural", "even", "odd"], "list the totals, as in `roll is 7 or 11`"),
    (&["up", "down", "ahead", "behind"],
        "test the profit, as in `profit >= 100` or `profit <= -100`"),
    (&["balance", "money"], "say `cash` for the money in hand, or `profit`"),
    (&["minimum", "table minimum"], "write `1u`, and set the unit to the minimum"),
    (&["one", "four", "five", "six", "eight", "nine", "ten"],
        "write numbers in figures, as in `6` or `1u`"),
    (&["x"], "a multiple follows its bet, as in `come-odds 6 2x` or `each come-odds 2x`"),
    (&["on come", "on the come", "on each"], "write come odds as in `each come-odds 2x`"),
    (&["number of"], "to count bets, say `come bets` or `place bets`"),
    (&["number"], "`number` has a value only in `for each number`"),
];

/// Where a comparison should follow a value.
#[rustfmt::skip]
pub(super) const FOR_A_COMPARISON: AdviceTable = &[
    (&["more", "less", "greater", "above", "below", "over", "under", "equals", "reaches"], COMPARE),
    (&["established"], POINT_ON),
    (&["hit", "hits"], POINT_MADE),
    (&["in", "between"], "list the totals, as in `roll is 4, 5 or 6`"),
];

/// Where a test should start.
#[rustfmt::skip]
const FOR_A_TEST: AdviceTable = &[
    (&["seven :", "sevens out", "shooter sevens"], SEVEN),
    (&["craps :"], "say `roll is craps`"),
    (&["point :"], POINT_ON),
];

/// For a test that starts here and can't be read.
pub(super) fn for_a_test(start: &Cursor) -> Option<Fault> {
    start.advice(FOR_A_TEST).or_else(|| for_a_bare_total(start))
}

/// `6 hits` could be about the dice or about the bet, which is off on the come-out.
fn for_a_bare_total(start: &Cursor) -> Option<Fault> {
    let mut cursor = *start;
    cursor.eat_any(&["the", "an", "a"]);
    let total = total(&mut cursor)?;
    let verbs = ["hits", "hit", "wins", "won", "rolls", "rolled", "is rolled", "out", "- out"];
    if !cursor.at_end() && !cursor.is_at_any(&verbs) && !cursor.is_at_any(&["or", ":", "then"]) {
        return None;
    }
    Some(start.fault(match total {
        7 => SEVEN.to_owned(),
        2 | 3 => {
            format!("say `roll is {total}` for the dice, or `hits on 6 = {total}` for a count")
        }
        _ => format!("say `roll is {total}` for the dice, or `place {total} won` for the bet"),
    }))
}
