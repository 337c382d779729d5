use std::fs;

use jiff::Timestamp;
use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::engine::tests::{any_rules, any_steps};
use crate::engine::{Bet, ExpectedValues, Generator, Money, Point, Roll, Rules};
use crate::player::{DiceOrigin, Game, History, LogEntry, Name, OddsOrder, Player, StandingOrders};
use crate::saves::format::{Unusable, decode, encode};
use crate::saves::{Found, Store};
use crate::testing::{play, seeded};

const FIXTURE: &str = include_str!("../../../tests/saves/v1/crowded-table.json");
const MID_POINT: &str = include_str!("../../../tests/saves/v1/mid-point.json");
const THREE_SITTINGS: &str = include_str!("../../../tests/saves/v1/three-sittings.json");
const BUSY_TABLE: &str = include_str!("../../../tests/saves/v2/busy-table.json");
const PARKED_HAND: &str = include_str!("../../../tests/saves/v2/parked-hand.json");

fn player(name: &str) -> Player {
    Player::new(
        Name::new(name).unwrap(),
        Game::Table,
        Rules::default(),
        Money::dollars(1000),
        Timestamp::UNIX_EPOCH,
    )
}

fn store_with(names: &[&str]) -> (TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::under(home.path());
    for player in names.iter().map(|name| player(name)) {
        store.claim(&player.name).unwrap().0.save(&player, &[]).unwrap();
    }
    (home, store)
}

fn edited(edits: &[(&str, Value)]) -> String {
    let mut save: Value = serde_json::from_str(FIXTURE).unwrap();
    for (pointer, value) in edits {
        *save.pointer_mut(pointer).unwrap() = value.clone();
    }
    save.to_string()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_table_comes_back_as_it_stood(rules in any_rules(), steps in any_steps()) {
        let mut player = player("Ann");
        player.move_to(Game::Table, rules);
        steps.into_iter().for_each(|step| step.play(&mut player.table));
        let text = String::from_utf8(encode(&player, &[], None, Timestamp::UNIX_EPOCH).unwrap()).unwrap();
        prop_assert_eq!(decode(&text).unwrap().player, player);
    }
}

/// Where format 2 keeps what format 1 had at a place. `None` for what is worked out from it.
fn moved(pointer: &str) -> Option<String> {
    let parts: Vec<_> = pointer.split('/').collect();
    match parts[1..] {
        ["version"] | ["record", "history", ..] => None,
        ["sitting", "hand"] => Some("/sitting/hand/rolls".to_owned()),
        ["log", entry, ..] => Some(format!("/log/{entry}/words/{}", parts[3..].join("/"))),
        _ => Some(pointer.to_owned()),
    }
}

fn leaves(value: &Value, pointer: String) -> Vec<(String, Value)> {
    let below = |(key, inner)| leaves(inner, format!("{pointer}/{key}"));
    match value {
        Value::Object(map) => map.iter().map(|(key, v)| (key.clone(), v)).flat_map(below).collect(),
        Value::Array(list) => list
            .iter()
            .enumerate()
            .map(|(index, v)| (index.to_string(), v))
            .flat_map(below)
            .collect(),
        leaf => vec![(pointer, leaf.clone())],
    }
}

#[test]
fn a_version_1_save_loses_nothing() {
    for fixture in [FIXTURE, MID_POINT, THREE_SITTINGS] {
        let save = decode(fixture).unwrap();
        let again = String::from_utf8(
            encode(&save.player, &save.log, save.history_end, save.last_played).unwrap(),
        )
        .unwrap();
        assert_eq!(decode(&again).unwrap(), save);
        let old: Value = serde_json::from_str(fixture).unwrap();
        let new: Value = serde_json::from_str(&again).unwrap();
        assert_eq!(new["version"], 3);
        for (pointer, value) in leaves(&old, String::new()) {
            if let Some(now) = moved(&pointer) {
                assert_eq!(new.pointer(&now), Some(&value), "{pointer}");
            }
        }
    }
}

#[test]
fn a_version_2_save_loses_nothing() {
    for fixture in [BUSY_TABLE, PARKED_HAND] {
        let save = decode(fixture).unwrap();
        let again = encode(&save.player, &save.log, save.history_end, save.last_played).unwrap();
        let new: Value = serde_json::from_slice(&again).unwrap();
        let mut old: Value = serde_json::from_str(fixture).unwrap();
        assert_eq!(old["version"], 2);
        old["version"] = json!(3);
        for (pointer, value) in leaves(&old, String::new()) {
            assert_eq!(new.pointer(&pointer), Some(&value), "{pointer}");
        }
    }
}

#[test]
fn a_version_2_save_plays_on_with_its_calls_its_repeat_and_its_parked_hand() {
    let ann = decode(BUSY_TABLE).unwrap().player;
    assert_eq!(ann.table.point(), Some(Point::Eight));
    assert_eq!(ann.table.stake(Bet::ComeOdds(Point::Nine)), Money::dollars(40));
    assert!(!ann.table.is_working(Bet::Buy(Point::Four)));
    assert_eq!(ann.orders, StandingOrders { keep_line: true, odds: OddsOrder::Full });
    assert_eq!((ann.repeat.removed.len(), ann.repeat.waiting.len()), (2, 1));
    assert_eq!(ann.record.sittings[0].profit(), Money::dollars(-5));

    let mut bea = decode(PARKED_HAND).unwrap().player;
    let values = ExpectedValues::new(Rules::default());
    bea.roll(Roll::new(3, 3).unwrap(), &values, DiceOrigin::Fair);
    bea.move_to(Game::Table, Rules::default());
    assert_eq!((bea.table.point(), bea.balance()), (Some(Point::Nine), Money::dollars(520)));
}

#[test]
fn the_migration_takes_new_money_out_of_the_results() {
    let dollars =
        |history: &History| history.samples().iter().map(|m| m.cents() / 100).collect::<Vec<_>>();
    let one_sitting = decode(MID_POINT).unwrap().player.record;
    assert_eq!(dollars(&one_sitting.net_history), [0, -10, 0, 10]);
    assert_eq!(one_sitting.old_balances, None);

    // She lost $100, won $20 with $300 more, and then lost $5 of a last $50.
    let record = decode(THREE_SITTINGS).unwrap().player.record;
    assert_eq!(dollars(&record.net_history), [0, -100, -80, -85]);
    assert_eq!(dollars(&record.old_balances.unwrap()), [100, 0, 300, 320, 50, 45]);
}

#[test]
fn amounts_past_64_bits_come_through_the_migration_exactly() {
    let huge = 123_456_789_012_345_678_901_234_567_i128;
    let text = MID_POINT
        .replace("\"cash_cents\": 10000", &format!("\"cash_cents\": {huge}"))
        .replace("-42424242000", &format!("-{huge}"));
    let save = decode(&text).unwrap();
    assert_eq!(save.player.table.cash().cents(), huge);
    let again = encode(&save.player, &save.log, save.history_end, save.last_played).unwrap();
    assert!(String::from_utf8(again).unwrap().contains(&format!("-{huge}")));
}

#[test]
fn a_save_cut_short_at_any_length_is_damaged() {
    for length in (0..FIXTURE.trim_end().len()).filter(|&length| FIXTURE.is_char_boundary(length)) {
        assert!(matches!(decode(&FIXTURE[..length]), Err(Unusable::Damaged(_))), "{length}");
    }
}

#[test]
fn impossible_contents_are_damage() {
    let cases = [
        ("/cash_cents", json!(-1)),
        ("/cash_cents", json!(1.5)),
        ("/point", json!(7)),
        ("/point", json!(null)),
        ("/shooter", json!("new")),
        ("/game", json!("pass-line")),
        ("/name", json!(" ")),
        ("/bets/0/cents", json!(499)),
        ("/bets/0/cents", json!(u64::MAX)),
        ("/bets/0/bet", json!("hard 5")),
        ("/bets/0/bet", json!("field")),
        ("/bets/1/bet", json!("pass")),
        ("/points_made", json!([7])),
        ("/totals_rolled", json!([99])),
        ("/rules/odds", json!("1")),
        ("/rules/bar", json!("7")),
        ("/last_roll", json!("0-9")),
        ("/sitting/streak", json!(999)),
        ("/sitting/wins", json!(u64::MAX)),
        ("/sitting/history/every", json!(0)),
        ("/record/totals/0", json!(u64::MAX)),
        ("/version", json!(0)),
    ];
    for case in cases {
        assert!(
            matches!(decode(&edited(std::slice::from_ref(&case))), Err(Unusable::Damaged(_))),
            "{case:?}"
        );
    }
}

#[test]
fn control_codes_are_dropped_on_load() {
    let save = decode(&edited(&[
        ("/name", json!("A\u{9b}n\u{202e}n")),
        ("/log/0/dice", json!("\u{1b}[2J")),
    ]))
    .unwrap();
    assert_eq!(save.player.name.as_str(), "Ann");
    assert!(matches!(&save.log[0], LogEntry::Words { dice, .. } if dice == "[2J"));
}

#[test]
fn no_name_chooses_a_path() {
    let names = ["Zoë/9", "..", "CON", "李", "a\\b", "/etc/passwd", "."];
    let (home, store) = store_with(&names);
    assert_eq!(store.roster().saves.len(), names.len());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    assert_eq!(fs::read_dir(home.path().join("players")).unwrap().count(), 2 * names.len());
}

#[test]
fn damaged_saves_are_set_aside_one_after_another_and_hide_nobody() {
    let (_home, store) = store_with(&["Ann", "Bob"]);
    let ann = player("Ann").name;
    let path = store.path_of(&player("Ann").name);
    for (number, junk) in [(1, "{"), (2, "")] {
        fs::write(&path, junk).unwrap();
        let roster = store.roster();
        assert_eq!((roster.saves.len(), roster.problems.len()), (1, 1));
        let aside = path.with_extension(format!("damaged-{number}"));
        let Found::SetAside(words) = store.claim(&ann).unwrap().1 else { panic!("not set aside") };
        assert!(
            words.contains("is damaged") && words.ends_with(aside.to_str().unwrap()),
            "{words}"
        );
        assert_eq!(fs::read_to_string(aside).unwrap(), junk);
    }
}

#[test]
fn a_newer_save_is_left_alone() {
    let (_home, store) = store_with(&["Ann"]);
    let path = store.path_of(&player("Ann").name);
    let newer = r#"{"version": 4, "chips": []}"#;
    fs::write(&path, newer).unwrap();
    assert!(store.claim(&player("Ann").name).unwrap_err().to_string().contains("newer version"));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_file_that_began_without_its_lock_never_overwrites_another_terminal() {
    let (home, store) = store_with(&[]);
    let ann = player("Ann");
    let blocker = home.path().join("players");
    fs::write(&blocker, "").unwrap();
    let (mut first, _) = store.claim(&ann.name).unwrap();
    assert!(first.save(&ann, &[]).is_err());
    fs::remove_file(blocker).unwrap();
    store.claim(&ann.name).unwrap().0.save(&ann, &[]).unwrap();
    assert!(first.save(&ann, &[]).unwrap_err().to_string().contains("another terminal"));
}

#[cfg(unix)]
#[test]
fn a_deleted_lock_file_lets_nobody_overwrite_another_terminal() {
    let (_home, store) = store_with(&["Ann"]);
    let ann = player("Ann");
    let (mut first, _) = store.claim(&ann.name).unwrap();
    fs::remove_file(store.path_of(&ann.name).with_extension("lock")).unwrap();
    let (mut second, _) = store.claim(&ann.name).unwrap();
    second.save(&ann, &[LogEntry::Rebuy(Money::dollars(5))]).unwrap();
    assert!(first.save(&ann, &[]).unwrap_err().to_string().contains("another terminal"));
}

#[test]
fn a_save_stops_growing() {
    let mut player = player("Ann");
    let mut dice = Generator::new(1);
    let mut log = Vec::new();
    let prices = ExpectedValues::new(Rules::default());
    for _ in 0..300 {
        let mut next = self::player("Ann");
        next.succeed(player);
        player = next;
        for _ in 0..100 {
            play(&mut player.table, "field 5");
            let roll = dice.roll();
            log.push(LogEntry::Roll(player.roll(roll, &prices, DiceOrigin::Fair).0));
        }
        assert!(encode(&player, &log, None, Timestamp::UNIX_EPOCH).unwrap().len() < 80_000);
    }
    assert_eq!((player.record.rolls(), player.record.closed_sittings), (30_000, 300));
}
