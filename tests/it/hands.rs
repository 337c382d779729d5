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
        let (reply, place) = (replies.next().unwrap(), format!("{name}:{number}: {line}"));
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
    assert!(hands.len() >= 19);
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
