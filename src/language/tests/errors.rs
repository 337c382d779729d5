//! Lines that can't be read.

use crate::language::{Dialect, steps};

/// Each case is a line, the text that its error points to, and a part of its message.
#[track_caller]
fn assert_refused(cases: &[(&str, &str, &str)]) {
    let mut wrong = Vec::new();
    for &(line, place, part) in cases {
        let Err(error) = steps(line, Dialect::Table) else {
            wrong.push(format!("`{line}` was read"));
            continue;
        };
        let marked: String =
            line.chars().skip(error.span.column - 1).take(error.span.width).collect();
        if marked != place || !error.to_string().contains(part) {
            wrong.push(format!("`{line}` at `{marked}`: {error}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn thousands_with_a_space_are_refused_with_the_cure() {
    assert_refused(&[
        ("pass 1 000", "1 000", "`$1,000`"),
        ("pass 12 500", "12 500", "`$12,500`"),
        ("come 10 000", "10 000", "`$10,000`"),
        ("place 6 6 000", "6 000", "`$6,000`"),
        ("place 6 5 000", "5 000", "`$5,000`"),
        ("place 6 1 200", "1 200", "`$1,200`"),
        ("place 6 12 500", "12 500", "`$12,500`, or for a list `6 and 12 $500`"),
        ("1 100 inside", "1 100", "`$1,100`"),
        ("any craps 12 100", "12 100", "a space parts two numbers"),
    ]);
}

#[test]
fn two_readings_are_both_named() {
    assert_refused(&[
        ("place 6,8", "8", "`$8` on 6 or 6 and 8 with no amount"),
        ("place 5 6 8 9", "9", "`$9` on 5, 6 and 8 or 5, 6, 8 and 9 with no amount"),
        ("press 6 18", "18", "`by $18` or `to $18`"),
        ("regress 6 18", "18", "`by $18` or `to $18`"),
        ("press inside 44", "44", "`by $44` or `to $44`"),
        ("buy outside 80", "80", "the total, after `for`, or the stake on `each`"),
        ("hard 6 5, 8 5", "8", "a place bet"),
        ("place 5 10 and 9 10", "5 10 and 9 10", "two bets with their amounts, or three"),
        ("place 4 5 and 9 5", "4 5 and 9 5", "two bets with their amounts, or three"),
        ("c and e 5 each", "5", "one bet, which shares its stake"),
        ("30 behind the 4", "4", "`come-odds` on that number or a `lay`"),
        ("pass 1.000", "1.000", "`1.00` or `1,000`"),
    ]);
}

#[test]
fn an_error_says_what_was_expected_and_what_to_write() {
    assert_refused(&[
        ("plcae 6 12", "plcae", "did you mean `place`?"),
        ("down feild", "feild", "did you mean `field`?"),
        ("66 insdie", "insdie", "did you mean `inside`?"),
        ("place 7 12", "7", "4, 5, 6, 8, 9, 10"),
        ("hard 5 1", "5", "4, 6, 8, 10"),
        ("place 6 and 8", "", "an amount must follow"),
        ("place 6", "", "an amount must follow"),
        ("odds", "", "an amount must follow"),
        ("on the 6", "", "an amount must follow"),
        ("craps 2", "", "part of the bet's name"),
        ("inside 12 each", "12", "$5, $10, $15"),
        ("move 6 to 6", "6 to 6", "already"),
        ("horn high 5", "high", "2, 3, 11 or 12"),
        ("field 2x", "2x", "only odds"),
        ("pass -10", "-10", "negative"),
        ("pass 5.001", "5.001", "two decimals"),
        ("pass 2u", "2u", "give dollars"),
        ("keep pass 5", "keep", "strategies"),
        ("hop 2-7 1", "2-7", "two faces"),
        ("down pass now", "now", "`now` is left over"),
        ("pass 10 field 5", "field", "put `;` between commands"),
        ("two-way yo 2", "-way", "as in `yo 1`"),
        ("Colour me up", "Colour", "made up for you"),
        ("pass 10 with odds", "with", "`odds 2x`"),
        ("roll 7", "7", "write both dice"),
    ]);
}
