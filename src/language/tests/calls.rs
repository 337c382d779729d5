//! Lines that can be read, each beside its plainest wording.

use crate::engine::{Bet, Money, Roll};
use crate::language::syntax::{Action, Amount, Step};
use crate::language::{Dialect, actions, bet, completions, roll, steps, synonyms};
use crate::testing::{carry_out, table_after};

#[track_caller]
fn assert_same(cases: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (wordings, plain) in cases {
        let expected = actions(plain).unwrap_or_else(|error| panic!("{plain}: {error}"));
        for line in wordings.split('|') {
            let read = actions(line);
            if read.as_ref() != Ok(&expected) {
                wrong.push(format!("`{line}` is not `{plain}`: {read:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_bet_reads_back_from_its_name_and_its_label() {
    for each in Bet::all() {
        assert_eq!(bet(&each.to_string()), Ok(each));
        assert_eq!(bet(&each.label()), Ok(each));
        // The table's `a` key types the name, and the player any amount.
        for dollars in [2, 6, 8, 10, 11, 12, 25, 500] {
            let [Action::Stake(stake)] = &actions(&format!("{each} {dollars}")).unwrap()[..] else {
                panic!("{each} {dollars} is no single stake");
            };
            assert!(stake.bets.is_single() && stake.bets.candidates().contains(each), "{each}");
            assert_eq!(stake.amount, Amount::Dollars(Money::dollars(dollars)), "{each}");
        }
    }
}

#[test]
fn case_and_spacing_change_nothing() {
    assert_same(&[
        ("Don’t  Pass $10|DONT_PASS 10.00|dontpass 10|dp 10$|back line 10", "dont-pass $10"),
        ("pass line bet 1,000|pass 1'000|pass $ 1000|pass: 1.000,00", "pass $1000"),
        ("pass 10,50|pass 10,5|$10.5 pass", "pass $10.50"),
        ("place6 $12|place-6 12|place the six for 12|place\t6\t12|place,6,12", "place 6 $12"),
        ("place 6, 12|place 12 on the 6", "place 6 $12"),
        ("6 12|12 on the 6|12 dollar six", "6 $12"),
        ("place 6 10,50", "place 6 $10.50"),
        ("any 7 7|any7 7|big red 7", "any-seven $7"),
        ("hop 5 2 3|hop 2-5 for 3", "hop 2-5 $3"),
        ("come 10,500", "come $10500"),
    ]);
}

#[test]
fn a_space_parts_two_numbers() {
    assert_same(&[
        ("place 6 8 120", "place 6 and 8 $120"),
        ("place 6 4 800", "place 6 and 4 $800"),
        ("place 6 600", "place 6 $600"),
        ("place 5 9 10", "place 5 and 9 $10"),
        ("place 6 12 $500", "place 6 and 12 $500"),
        ("come 10 25", "come 10 $25"),
    ]);
}

#[test]
fn an_amount_that_stands_alone_may_have_spaces() {
    let thousand = Money::dollars(1000);
    assert_eq!(steps("bankroll 1 000", Dialect::Hand).unwrap()[0].1, Step::Bankroll(thousand));
    assert_eq!(steps("rebuy $1 000,00", Dialect::Table).unwrap()[0].1, Step::Rebuy(thousand));
}

#[test]
fn a_bets_own_number_belongs_to_its_name() {
    assert_same(&[
        ("craps 12 100|100 on craps 12|craps twelve 100", "twelve $100"),
        ("craps 2 5|nickel craps 2", "two $5"),
        ("craps 3 1", "three $1"),
        ("yo 11 100", "eleven $100"),
        ("craps $2|any craps 2|craps 2 dollars|craps for 2", "any-craps $2"),
        ("craps and eleven 2|C & E 2", "c-and-e $2"),
        ("3 way 7 for 3|$3 3 way 7", "hop the sevens $3"),
    ]);
}

#[test]
fn the_amount_comes_first_or_last_in_dollars_or_chips() {
    assert_same(&[
        ("dollar yo|yo for a dollar|a buck on the yo|one dollar yo", "eleven $1"),
        ("two dollar yo|2 dollars yo", "eleven $2"),
        ("nickel on the line|front line nickel|put 5 on the pass line", "pass $5"),
        ("two nickels on the field|dime field|place 10 on the field|10 field", "field $10"),
        ("nickel hard eight|hard 8 nickel|5 hard 8", "hard 8 $5"),
        ("quarter on the ten|ten for a quarter", "10 $25"),
        ("30 behind|odds 30|take 30 odds", "odds $30"),
        ("40 no 4|no four for 40|lay 40 on the 4|40 against the 4", "lay 4 $40"),
        ("lay 30 odds|lay 30 behind", "dont-odds $30"),
        ("lay 12 behind", "dont-odds $12"),
        ("place the point 10|place 10 on the point", "place point $10"),
        ("make the 6 look like 30|6 up to 30", "6 to 30"),
        ("all the hardways for 4", "hardways for 4"),
        ("inside except the point 48|48 inside, without the point", "48 inside except the point"),
        ("across except 4 and 10 15 each", "across 15 each except 4 and 10"),
    ]);
}

#[test]
fn table_talk_reads_as_the_plain_commands() {
    assert_same(&[
        ("bets off|I'm off|turn my bets off", "off everything"),
        ("bets on|back on|my bets are on|I'm back on|all bets on", "auto everything"),
        ("place bets on", "auto place bets"),
        ("my bets are working|everything on", "on everything"),
        ("odds not working", "off odds"),
        ("take me down|take down my bets", "down everything"),
        ("take my odds down", "down odds"),
        ("remove all my place bets", "down place bets"),
        ("hardways off", "off any hard"),
        ("press it|full press|press", "press it"),
        ("up a unit|press it one unit|press a unit", "press it by 1u"),
        ("6 up a unit|up the 6 one unit", "press 6 a unit"),
        ("lay the odds|lay full odds", "dont-odds max"),
        ("full odds|take the odds|full double odds", "odds max"),
        ("pass 10, field 5", "pass 10; field 5"),
        ("$5 pass and $1,000 field", "pass 5; field 1000"),
        ("place 6 12, field 5", "place 6 12; field 5"),
        ("place 6 and 8 12, 2x odds, and c and e 2", "place 6 and 8 12; odds 2x; c-and-e 2"),
        ("66, inside", "66 inside"),
    ]);
}

#[test]
fn rolls_need_two_faces() {
    for text in ["3-4", "3 4", "3,4", "3 - 4", "\"3\";\"4\"", "3.0,4.00", "(3, 4)"] {
        assert_eq!(roll(text).ok(), Roll::new(3, 4), "{text}");
    }
    for (text, cause) in [
        ("7", "only a total"),
        ("0-4", "1 to 6"),
        ("3-260", "1 to 6"),
        ("1 2 3", "more than two"),
        ("-3-4", "not a roll"),
        ("3.4", "not a roll"),
    ] {
        assert!(roll(text).unwrap_err().problem.contains(cause), "{text}");
    }
}

#[test]
fn completion_and_help_come_from_the_vocabulary() {
    assert_eq!(completions("dont-c"), ["dont-come", "dont-come-odds"]);
    assert_eq!(completions("nic"), ["nickel"]);
    assert_eq!(completions("front"), ["front line"]);
    for (word, meaning) in synonyms() {
        let (line, plain) = match meaning.starts_with('$') {
            true => (format!("{word} yo"), format!("{meaning} yo")),
            false => (format!("down {word} 6"), format!("down {meaning} 6")),
        };
        let outcome = |line: &str| {
            let mut table = table_after("");
            actions(line).is_ok().then(|| (carry_out(&mut table, line, &[]), table))
        };
        assert_eq!(outcome(&line), outcome(&plain), "{word}");
        assert!(outcome(&line).is_some() || bet(word) == bet(&meaning), "{word}");
    }
}
