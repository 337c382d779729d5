//! What the notation reads, and what it says of the rest.

use proptest::prelude::*;

use super::*;
use crate::engine::Point::{Six, Ten};
use crate::engine::{Call, Money, Order, Roll, Wins};
use crate::testing::{seeded, table_after, word_salad};

fn add(bet: Bet, dollars: i64) -> Command {
    Command::Order(Target::One(bet), Order::Add(Money::dollars(dollars)))
}

#[test]
fn every_bet_reads_back_from_its_name_and_its_label() {
    for each in Bet::all() {
        assert_eq!(bet(&each.to_string()), Ok(each));
        assert_eq!(bet(&each.label()), Ok(each));
        assert_eq!(command(&format!("{each} 25")), Ok(add(each, 25)));
    }
}

#[test]
fn spellings_read_the_same() {
    let cases = [
        ("Don’t  Pass $10", add(Bet::DontPass, 10)),
        ("DONT_PASS 10.00", add(Bet::DontPass, 10)),
        ("pass line bet 1 000", add(Bet::Pass, 1000)),
        ("place6 $12", add(Bet::Place(Six), 12)),
        ("place the six for 12", add(Bet::Place(Six), 12)),
        ("place 6 600", add(Bet::Place(Six), 600)),
        ("place 6 6 000", add(Bet::Place(Six), 6000)),
        ("place\t6\t10", add(Bet::Place(Six), 10)),
        ("place,6,10", add(Bet::Place(Six), 10)),
        ("any 7 7", add(Bet::AnySeven, 7)),
        ("C & E 2", add(Bet::CAndE, 2)),
        ("boxcars 1", add(Bet::Twelve, 1)),
        ("hop 5 2 3", add(Bet::Hop(Roll::new(2, 5).unwrap()), 3)),
        ("come 10", add(Bet::Come, 10)),
        ("come 10 000", add(Bet::Come, 10_000)),
        ("come 10,500", add(Bet::Come, 10_500)),
        ("come 12 500", add(Bet::Come, 12_500)),
        ("place 6 12 500", add(Bet::Place(Six), 12_500)),
        ("come 10 25", add(Bet::ComeOn(Ten), 25)),
        ("down dc 10", Command::Order(Target::One(Bet::DontComeOn(Ten)), Order::Down)),
        ("come 10 max", Command::Order(Target::One(Bet::ComeOn(Ten)), Order::FullOdds)),
        ("full odds", Command::Order(Target::One(Bet::Odds), Order::FullOdds)),
        ("place 6 off", Command::Order(Target::One(Bet::Place(Six)), Order::Call(Call::Off))),
        ("down all", Command::Order(Target::One(Bet::All), Order::Down)),
        ("down all bets", Command::Order(Target::everything(), Order::Down)),
    ];
    for (line, meaning) in cases {
        assert_eq!(command(line), Ok(meaning), "{line}");
    }
    assert_eq!(command("hardways off"), command("off each hard"));
}

#[test]
fn table_talk_reads_as_the_plain_commands() {
    let cases = [
        ("bets off", "off everything"),
        ("I'm off", "off everything"),
        ("my bets are working", "on everything"),
        ("place bets off", "off each place"),
        ("odds not working", "off odds"),
        ("take me down", "down everything"),
        ("take down my bets", "down everything"),
        ("take my odds down", "down odds"),
        ("remove all my place bets", "down each place"),
        ("pass 10, field 5", "pass 10; field 5"),
        ("$5 pass and $1,000 field", "pass 5; field 1000"),
        ("place 6 and 8 12, 2x odds, and c and e 2", "place 6 and 8 12; odds 2x; c-and-e 2"),
    ];
    for (line, plain) in cases {
        assert_eq!(commands(line), Ok(commands(plain).unwrap()), "{line}");
    }
}

#[test]
fn a_comma_within_a_command_does_not_end_it() {
    for line in ["place 5, 6 and 8 12", "32 inside, except the point", "66, inside"] {
        assert_eq!(commands(line), Ok(vec![command(line).unwrap()]), "{line}");
    }
    for line in ["hard 6 5, 8 5", "field 1,000 pass", "down field, place 6"] {
        assert!(commands(line).is_err(), "{line}");
    }
}

#[test]
fn faults_name_the_cause_and_the_column() {
    let cases = [
        ("plcae 6 12", 1, "did you mean `place`?"),
        ("down feild", 6, "did you mean `field`?"),
        ("place 7 12", 7, "4, 5, 6, 8, 9, 10"),
        ("hard 5 1", 6, "4, 6, 8, 10"),
        ("place 6 8 120", 1, "`place 6 $8,120` or `place 6 and 8 $120`"),
        ("place 6 4 800", 1, "`place 6 $4,800` or `place 6 and 4 $800`"),
        ("place 2 12 500", 1, "`place 2 $12,500` or `place 2 and 12 $500`"),
        ("place 6,8", 1, "`place 6 $8` or `place 6 and 8` with no amount"),
        ("place 5 6 8 9", 1, "`place 5, 6 and 8 $9` or `place 5, 6, 8 and 9` with no"),
        ("place 6 and 8", 14, "an amount must follow"),
        ("press 6 18", 9, "`by $18` or `to $18`"),
        ("press inside 44", 1, "`press inside by 22`"),
        ("inside press by 6", 1, "`press inside by 22`"),
        ("inside 12 each", 1, "$5, $10, $15"),
        ("inside", 7, "an amount must follow"),
        ("insdie 66", 1, "did you mean `inside`?"),
        ("66 insdie", 4, "did you mean `inside`?"),
        ("regress 6 18", 11, "`to` and an amount"),
        ("move 6 to 6", 11, "already"),
        ("horn high 5", 11, "2, 3, 11 or 12"),
        ("horn high 12", 13, "an amount must follow"),
        ("field 2x", 7, "only odds"),
        ("odds 2.5x", 6, "a whole number"),
        ("place 6", 8, "an amount must follow"),
        ("pass -10", 6, "negative"),
        ("pass 5.001", 6, "two decimals"),
        ("hop 2-7 1", 5, "two faces"),
        ("down pass now", 11, "`now` is left over"),
        ("pass 10 field 5", 9, "put `;` between commands"),
        ("pass 1e2", 6, "not an amount"),
        ("two-way yo 2", 4, "as in `yo 1`"),
        ("$2 two way hard 8", 8, "as in `yo 1`"),
        ("yo for a dollar", 8, "in figures"),
        ("odds on my nine", 9, "`come-odds 9 20`"),
        ("press it", 7, "`press 6`"),
        ("make the 6 look like 30", 1, "`place 6 to 30`"),
        ("Colour me up", 1, "no need"),
        ("Change, please", 1, "no need"),
        ("no 4 40", 1, "`lay 4 40`"),
        ("pass 10 with odds", 9, "`odds 2x`"),
        ("place bets 10", 7, "`each place`"),
    ];
    for (line, column, cause) in cases {
        let fault = command(line).unwrap_err();
        assert!(fault.message.contains(cause) && fault.column == column, "{line}: {fault:?}");
    }
}

#[test]
fn rolls_need_two_faces() {
    for text in ["3-4", "3 4", "3,4", "3 - 4", "\"3\";\"4\"", "3.0,4.00"] {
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
        assert!(roll(text).unwrap_err().contains(cause), "{text}");
    }
}

fn words_of_calls() -> Vec<&'static str> {
    let small_words =
        ["and", "to", "by", "on", "the", "x", "8", "12", "66", ";", "bets", "working"];
    [&phrases()[..], &small_words].concat()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_line_is_read_or_faulted_within_its_length(line in word_salad(&words_of_calls(), 6)) {
        match commands(&line) {
            Ok(commands) => {
                let mut table = table_after("pass 10; 2-2; place 6 12; hard 8 1");
                for command in commands {
                    let _ = table.carry_out(command, &Wins::default());
                }
                prop_assert_eq!(table.balance(), Money::dollars(1000));
            }
            Err(fault) => {
                prop_assert!(fault.column <= line.chars().count() + 1);
                prop_assert!(!fault.message.contains(char::is_control));
            }
        }
    }
}
