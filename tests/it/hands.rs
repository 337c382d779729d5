//! Hand files, whose comments hold the right amounts.

use std::fs;

use craps::engine::Money;
use serde_json::{Value, json};

use crate::pipes::{Sandbox, project_file};

/// Compares each reply with its line's comment: `refused`, or any of `cash=10.50 table=5 point=off`.
#[track_caller]
pub fn check(name: &str, hand: &str, replies: &str) {
    let lines = (1..).zip(hand.trim_start_matches('\u{feff}').lines());
    let mut replies = replies.lines().map(|reply| serde_json::from_str::<Value>(reply).unwrap());
    for (number, line) in lines {
        let (command, comment) = line.split_once('#').unwrap_or((line, ""));
        if command.trim().is_empty() {
            continue;
        }
        // The comment is about the last command on its line.
        let reply = replies.nth(command.matches(';').count()).unwrap();
        let place = format!("{name}:{number}: {line}");
        assert_eq!(
            (&reply["line"], reply["refused"].is_string()),
            (&json!(number), comment.contains("refused")),
            "{place}"
        );
        for (key, value) in comment.split_whitespace().filter_map(|pair| pair.split_once('=')) {
            match key {
                "point" => assert_eq!(reply[key], json!(value.parse::<u8>().ok()), "{place}"),
                _ => assert_eq!(
                    reply[format!("{key}_cents")],
                    value.parse::<Money>().unwrap().cents() as i64,
                    "{place}"
                ),
            }
        }
    }
    assert_eq!(replies.next(), None);
}

#[test]
fn every_hand_pays_what_its_comments_say() {
    let paths =
        fs::read_dir(project_file("tests/hands")).unwrap().map(|entry| entry.unwrap().path());
    let hands: Vec<_> = paths.filter(|path| path.extension().unwrap() == "hand").collect();
    assert!(hands.len() >= 28);
    for path in hands {
        let output = Sandbox::new().command("replay --json").arg(&path).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        check(
            &path.display().to_string(),
            &fs::read_to_string(&path).unwrap(),
            &String::from_utf8(output.stdout).unwrap(),
        );
    }
}

#[test]
fn a_replay_tells_each_bet_and_each_refusal() {
    let told = Sandbox::new()
        .answer("replay -", "bankroll 100\npass 10\nroll 2-2\nodds 31\nodds 30\nfield 5\nroll 3-1");
    let expected = "\
Under vegas rules
   1  bankroll 100
   2  pass 10
   3  2+2 =  4  hard four, the point is 4
        Cash $90.00, on table $10.00
   4  odds 31  refused: Odds on 4 are limited to $30.00
   5  odds 30
   6  field 5
   7  3+1 =  4  easy four, point made
        Pass won $10.00 on $10.00
        Odds won $60.00 on $30.00
        Field won $5.00 on $5.00
        Cash $175.00, on table $0.00
Cash $175.00, on table $0.00, change +$75.00
";
    assert_eq!(told, expected);
}

#[test]
fn the_rules_flag_overrides_the_file() {
    let hand = "rules tight\nbankroll 100\nfield 5\nroll 6-6 # cash=115";
    check("hand", hand, &Sandbox::new().answer("replay - --json --rules vegas", hand));
}

#[test]
fn an_unreadable_line_stops_the_replay_before_it_starts() {
    Sandbox::new()
        .with("h", "bankroll 100\npass 10\nplcae 6 12")
        .refuses("replay h --json", "h:3:1: `plcae` is not a bet");
}

#[test]
fn rule_flags_go_on_top_of_the_file_in_any_order() {
    let hand = "rules tight; bankroll 100\nfield 2; roll 6-6 # cash=108\nfield 4 # refused";
    for command in [
        "replay - --json --rule maximum=3 --rule minimum=2 --rule field_12=4",
        "--rule field-12=4 --rule=Minimum=$2 replay - --json --rule maximum=3",
    ] {
        check(command, hand, &Sandbox::new().answer(command, hand));
    }
    let sandbox = Sandbox::new();
    sandbox.refuses("odds --rule odds", "--rule: `odds` needs a key and a value");
    sandbox.refuses("odds --rule gmae=crapless", "did you mean `game`?");
    sandbox.refuses("odds --rules strip --rule maximum=10", "at least the minimum, $15.00");
}

#[test]
fn a_semicolon_may_stand_between_two_faces() {
    let told = Sandbox::new().answer("replay -", "bankroll 100\nroll 2;2");
    assert!(told.contains("the point is 4"), "{told}");
}

#[test]
fn a_replay_spells_out_a_call() {
    let told = Sandbox::new().answer("replay -", "bankroll 100; 66 inside;");
    assert!(
        told.contains("66 inside\n        $15 on 5 and 9, $18 on 6 and 8; takes $66\n"),
        "{told}"
    );
}

#[test]
fn a_rule_file_of_many_keys_is_refused_by_its_length() {
    let keys: String = (0..90_000).map(|key| format!("k{key}=1\n")).collect();
    Sandbox::new()
        .with("r", &keys)
        .refuses("odds --rules r", "r:1001: a rule file is limited to 1000 lines");
}

#[test]
fn odds_list_the_bets_of_the_game() {
    let bets = |rules| {
        let list = Sandbox::new().json(&format!("odds --rules {rules}"));
        list.as_array().unwrap().iter().map(|record| record["bet"].clone()).collect::<Vec<_>>()
    };
    let has =
        |bets: Vec<Value>| ["put 6", "place 2", "lay 4"].map(|bet| bets.contains(&json!(bet)));
    assert_eq!(has(bets("strip")), [true, false, true]);
    assert_eq!(has(bets("crapless")), [true, true, false]);
}
