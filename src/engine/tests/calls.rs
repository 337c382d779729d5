//! Players' calls, from their words to the table.

use crate::describe::change::describe;
use crate::engine::{Money, Refusal, Rules, Table};
use crate::language;
use crate::testing::{carry_out, play};

/// What a line does after a script that ends on a roll, or why it is refused.
fn outcome_under(rules: Rules, script: &str, line: &str) -> String {
    let (opening, last_roll) = script.rsplit_once(';').unwrap_or(("", script));
    let mut table = Table::new(rules, Money::dollars(1000));
    play(&mut table, opening);
    let wins = table.roll(language::roll(last_roll.trim()).unwrap());
    let before = table.clone();
    match carry_out(&mut table, line, &wins) {
        Ok(()) => describe(&before, &table),
        Err(refusal) => refusal.to_string(),
    }
}

/// Each case lists its wordings with `|` between them.
#[track_caller]
fn check_under(rules: Rules, script: &str, cases: &[(&str, &str)]) {
    for (wordings, expected) in cases {
        for line in wordings.split('|') {
            assert_eq!(outcome_under(rules, script, line), *expected, "{line}");
        }
    }
}

#[track_caller]
fn check(script: &str, cases: &[(&str, &str)]) {
    check_under(Rules::default(), script, cases);
}

#[test]
#[rustfmt::skip]
fn a_total_is_spread_in_whole_units() {
    check("3-3", &[
        ("66 inside|inside 66|$66 Inside|place the inside for $66|place 66 inside|66 on the inside|\
          inside 15 each|give me 66 dollars inside|inside: 66.00",
            "$15 on 5 and 9, $18 on 6 and 8; takes $66"),
        ("48 inside|inside except the point 48|48 inside, without the point|15 each inside but the point",
            "$15 on 5 and 9, $18 on 8; takes $48"),
        ("outside 40|40 outside except the point", "$10 on 4, 5, 9 and 10; takes $40"),
        // Also 16 units of $26 without the 6.
        ("416 across the board", "$65 on 4, 5, 9 and 10, $78 on 6 and 8; takes $416"),
        ("65 inside", "That total doesn't divide evenly; the nearest that do are $64 and $66"),
        ("66 inside except the point", "That total doesn't divide evenly; the nearest that do are $64 and $80"),
        ("48 inside including the point", "That total doesn't divide evenly; the nearest that do are $44 and $66"),
        ("10 inside", "That total is too small to divide and meet each minimum; the least is $16"),
        ("1,100 inside", "That takes $1,100.00, and your cash is $1,000.00"),
    ]);
    check("110 inside; 2-2", &[
        ("regress inside to 44|inside to 44|down to 44 inside",
            "Place 5 and 9 from $25 to $10, Place 6 and 8 from $30 to $12; $66 back"),
        ("press inside|inside press|press inside by 110|press to 220 inside",
            "Place 5 and 9 from $25 to $50, Place 6 and 8 from $30 to $60; takes $110"),
        ("outside to 30", "Place 5 and 9 from $25 to $10, $10 on 10; $20 back"),
        ("place 4 5; outside to 30", "Place 5 and 9 from $25 to $10, $10 on 10; $20 back"),
        ("inside off|turn off the inside", "Place 5, 6, 8 and 9 off"),
        ("down outside", "Place 5 and 9 down; $50 back"),
    ]);
    check_under(Rules::default().with("game", "crapless").unwrap(), "1-1", &[
        ("52 across", "$5 on 2, 3, 4, 5, 9, 10, 11 and 12, $6 on 6 and 8; takes $52"),
        ("place 6 12|place 6, 12", "$12 on 6"),
        ("place 6 and 12 12|place 6 12 $12", "$12 on 6 and 12; takes $24"),
        ("lay 4 40", "Lay 4 is not offered at a crapless table"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_list_takes_the_amount_on_each_number() {
    check("2-2", &[
        ("place 6 and 8 18|place 6 and 8 for 36|place 6 8 18|place 6, 8, 18|place the six and the eight for $18 each|\
          place 6/8 18|place 6&8 18|$18 each on the 6 and 8|18 on place 6 and 8|6 and 8 for 36|\
          place $18 on the 6 and 8|place 18 each on 6, 8",
            "$18 on 6 and 8; takes $36"),
        ("place 5 9 10|place 5 and 9 10|place 5 9 $10", "$10 on 5 and 9; takes $20"),
        ("place 5 9 10.50", "$10.50 on 5 and 9; takes $21"),
        ("place 4 10 $15|place 4 10 15", "$15 on 4 and 10; takes $30"),
        ("place 6 and 8 120", "$120 on 6 and 8; takes $240"),
        ("hard 6 and 8 2|$2 hard 6 8", "$2 on Hard 6 and 8; takes $4"),
        ("$12 six|12 on the 6|place 6 to 12|place 6 to win 14", "$12 on 6"),
        ("10 on the field|bet $10 field", "$10 on Field"),
        ("place 6 and 8 600.00 each", "That takes $1,200.00, and your cash is $1,000.00"),
        ("place 6 and 12 10", "Place 12 is not offered at a standard table"),
    ]);
}

#[test]
#[rustfmt::skip]
fn presses_round_up_to_pay_evenly() {
    check("2-2; place 6 18; place 8 12; buy 10 20; 2-4", &[
        ("press 6|press the six|6 press|full press 6|press place 6|place 6 to 36|press 6 to 36",
            "Place 6 from $18 to $36; takes $18"),
        ("press 6 by 6|press 6 a unit|press the 6 one unit", "Place 6 from $18 to $24; takes $6"),
        ("half press 6|half-press place 6|press 6 by half", "Place 6 from $18 to $30; takes $12"),
        ("power press 6|6 power press|power press|power press inside", "Place 6 from $18 to $42; takes $24"),
        ("parlay 6|parlay it", "Place 6 from $18 to $39; takes $21"),
        ("press 10", "Buy 10 from $20 to $40; takes $20"),
        ("press 6 and 8|press 6 8", "Place 6 from $18 to $36, Place 8 from $12 to $24; takes $30"),
        ("regress place 6 to 6|6 down to 6|reduce 6 to 6", "Place 6 from $18 to $6; $12 back"),
        ("place 6 to 18", "Nothing changes"),
        ("place 6 to 0|take down the 6|6 down", "Place 6 down; $18 back"),
        ("move 6 to 5|move the six to the five|move place 6 to place 5", "Place 6 down, $15 on 5; $3 back"),
        ("move 6 to 8", "Place 6 down, Place 8 from $12 to $30"),
        ("off 6; move 6 to 9", "Place 6 down, $15 on 9, Place 9 off; $3 back"),
        ("press 6 and 9|regress 9 to 5|move 9 to 5", "There is no bet on Place 9"),
        ("power press 8|parlay 6 and 8", "Place 8 didn't win on the last roll"),
    ]);
}

#[test]
#[rustfmt::skip]
fn winners_that_came_down_go_back() {
    check("pass 10; 2-2; odds 20; field 5; 1-3", &[
        ("same bet|Same Bets", "$10 on Pass, $5 on Field; takes $15"),
        ("parlay field", "$10 on Field"),
        ("parlay|let it ride", "$20 on Pass, $10 on Field; takes $30"),
        ("same bet; same bet", "There is nothing to put back: no winner of the last roll is still down"),
    ]);
    check("2-2; come 10; 3-3; 3-3", &[
        ("same bet", "$10 on Come"),
        ("parlay come|parlay come 6", "$20 on Come"),
    ]);
    check("2-2; come 10; 3-4", &[("same bet", "Come can be bet only while a point is on")]);
}

#[test]
#[rustfmt::skip]
fn odds_and_lays_are_worked_out() {
    check("pass 10; dp 10; 4-5", &[
        ("odds 2x|2x odds|take double odds|odds x2|odds 2 times|$20 in odds", "$20 on Odds"),
        ("odds 3-4-5x|odds 3x4x5x|3-4-5x odds|odds 3-4-5", "$40 on Odds"),
        ("odds 10; odds to 3x", "$30 on Odds"),
        ("odds 10x", "Odds on 9 are limited to $40.00"),
        ("dont-odds to win 20|lay odds 3x", "$30 on Don't Odds"),
        ("dont-odds 3-4-5x|dont-odds 6x", "$60 on Don't Odds"),
        ("lay 4 to win 20|lay the four to win $20|lay to win 20 on the 4|lay 40 on 4", "$40 on Lay 4"),
        ("put 6 10; come-odds 6 5x", "$10 on Come 6, $50 on Come Odds 6; takes $60"),
        ("field to win 20", "Field has several payouts, so name the stake"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_split_goes_in_equal_parts() {
    check("2-2", &[
        ("horn high yo 5|$5 horn high eleven|horn high 11 for 5|horn-high yo $5",
            "$1 on Two, Three and Twelve, $2 on Eleven; takes $5"),
        ("hi-lo 2|2 high low|hilo 1 each", "$1 on Two and Twelve; takes $2"),
        ("three-way craps 3|3-way craps 3|3 three way craps", "$1 on Two, Three and Twelve; takes $3"),
        ("hop the sevens 3|3 on hop sevens|hop the 7s $3", "$1 on Hop 3-4, 2-5 and 1-6; takes $3"),
        ("three-way craps 10", "That total doesn't divide evenly; the nearest that do are $9 and $12"),
        ("horn high yo 4", "That total is too small to divide and meet each minimum; the least is $5"),
    ]);
}

#[test]
#[rustfmt::skip]
fn for_gives_the_total_and_each_the_stake_on_each() {
    check("3-3", &[
        ("hardways for 20|hardways 5 each|hardways 5|all the hardways for $20",
            "$5 on Hard 4, 6, 8 and 10; takes $20"),
        ("hardways except the point for 6|hardways for 6 except 6", "$2 on Hard 4, 8 and 10; takes $6"),
        ("place 5 and 6 for 22", "$10 on 5, $12 on 6; takes $22"),
        ("buy 4 and 10 for 50", "$25 on Buy 4 and 10; takes $50"),
        ("inside for 44|inside 10 each|make the inside 10 each|across except 4 and 10 for 44",
            "$10 on 5 and 9, $12 on 6 and 8; takes $44"),
        ("place 6 and 8 except the point 12|place 6 and 8 12 except the point", "$12 on 8"),
        ("place the point 12", "$12 on 6"),
    ]);
    assert!(outcome_under(Rules::default(), "3-3", "place 5 and 6 for 20").ends_with("$11 and $22"));
}

#[test]
#[rustfmt::skip]
fn a_call_with_no_bet_is_about_the_winner() {
    check("2-2; place 6 18; place 8 12; field 5; 2-4", &[
        ("press it|full press", "Place 6 from $18 to $36; takes $18"),
        ("up a unit", "Place 6 from $18 to $24; takes $6"),
        ("half press", "Place 6 from $18 to $30; takes $12"),
    ]);
    let refusal = |line| outcome_under(Rules::default(), "place 6 12; 1-1", line);
    assert_eq!(refusal("press it"), Refusal::NoWinner.to_string());
    assert_eq!(refusal("place the point 10"), Refusal::NoPoint.to_string());
}

#[test]
fn odds_are_laid_when_the_only_line_bet_is_the_dont() {
    check("dp 10; 2-2", &[("full odds|lay the odds|60 behind", "$60 on Don't Odds")]);
    check("dp 10; pass 10; 2-2", &[("full odds|30 behind", "$30 on Odds")]);
}
