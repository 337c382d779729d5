//! A strategy at the table is saved with its player.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::app::table::{ChosenStrategy, Mode};
use crate::engine::Money;
use crate::strategy::{BUILT_IN, Strategy};

const DICE: &str = "1-1 1-2 3-3 2-2 4-4 3-4 6-5 5-4 3-3 2-3 4-5 6-6 2-6 1-6 1-1 5-5 4-6";

/// It has a list, a fraction, a counter for each number, and a look at its profit.
const OWN: &str = "list row = [1, 2]\ncounter third = 1\nthird = third * 4 / 3\n\
    if pass lost: append 1 to row\nkeep pass sum of row units\n\
    if hits on 6 > 1 and profit < 0: keep field 5 + third";

fn sit(home: &TempDir, dice: &str) -> Session {
    let store = Some(Store::under(home.path()));
    Start { store, ..start(Game::Table, dice) }.with_bankroll("")
}

fn chosen(text: &str, unit: Option<i64>) -> ChosenStrategy {
    let strategy = Strategy::from_text("mine", text).unwrap();
    let unit = unit.map(Money::dollars);
    ChosenStrategy { strategy, text: text.to_owned(), unit, mode: Mode::Betting }
}

fn playing(home: &TempDir, text: &str, dice: &str) -> Session {
    let mut session = sit(home, dice);
    session.ui.app.start_strategy(chosen(text, Some(15)));
    session.ui.perform_effects();
    session
}

fn save_in(home: &TempDir) -> (PathBuf, Value) {
    let path = home.path().join("players/ann-49915e0d7d4b402e.json");
    let save = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    (path, save)
}

#[test]
fn a_restart_before_every_roll_changes_nothing() {
    let built_in = ["martingale", "across-press-regress", "three-point-molly"];
    let texts = BUILT_IN.iter().filter(|(name, _)| built_in.contains(name)).map(|(_, text)| *text);
    for text in texts.chain([OWN]) {
        let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let mut unbroken = playing(&homes[0], text, DICE);
        playing(&homes[1], text, "");
        for roll in DICE.split(' ') {
            let mut restarted = sit(&homes[1], roll);
            restarted.shows("mine carries on").shows("unit $15").lacks("You changed").keys("\r");
            assert_eq!(restarted.table(), unbroken.keys("\r").table(), "{text}");
            assert_eq!(restarted.player().strategy, unbroken.player().strategy, "{text}");
        }
    }
}

#[test]
fn the_same_command_carries_it_on_and_another_unit_starts_it_afresh() {
    for (unit, rolls) in [(None, 1), (Some(15), 1), (Some(20), 0)] {
        let home = tempfile::tempdir().unwrap();
        playing(&home, OWN, "1-1").keys("\r");
        let store = Some(Store::under(home.path()));
        let mut session = Start { store, ..start(Game::Table, "") }.open();
        session.ui.app.start_strategy(chosen(OWN, unit));
        assert_eq!(session.keys("\r\r\r").at_table().strategy.as_ref().unwrap().rolls, rolls);
    }
}

#[test]
fn practice_carries_on_with_its_score_and_the_bets_to_place() {
    let home = tempfile::tempdir().unwrap();
    sit(&home, "3-3").keys("Siron\t\rW\r");
    let mut session = sit(&home, "");
    assert_eq!(session.shows("Practising").shows("1 of 1 roll right").bets(), "pass $10");
    let bets = session.keys("b50\rW").shows("These are its bets").bets();
    assert_eq!(bets, "pass $10, odds $20, place 5 $20, place 8 $24, field $10");
    assert_eq!(session.player().balance(), Money::dollars(1050));
}

#[test]
fn a_strategy_that_was_stopped_or_left_behind_stays_gone() {
    for keys in ["S".to_owned(), format!("X{CTRL_T}")] {
        let home = tempfile::tempdir().unwrap();
        playing(&home, "keep pass 1u", "").keys(&keys);
        assert!(sit(&home, "").at_table().strategy.is_none());
    }
}

#[test]
fn one_that_has_quit_bets_no_more() {
    let home = tempfile::tempdir().unwrap();
    playing(&home, "if pass lost: stop\nkeep pass 1u", "1-1").keys("\r");
    assert_eq!(sit(&home, "3-4").shows("bets no more").keys("\r").bets(), "");
}

#[test]
fn one_that_no_longer_reads_is_reported_and_loses_nothing() {
    let cases = [
        ("/strategy/text", json!("keep pas 1u # my own"), "did you mean"),
        ("/strategy/unit_cents", json!(1), "under the table minimum"),
        ("/strategy/state/counters/third/0/1", json!(0), "counters don't fit"),
        ("/strategy/state/counters/third", json!([]), "counters don't fit"),
    ];
    for (pointer, value, cause) in cases {
        let home = tempfile::tempdir().unwrap();
        playing(&home, OWN, "");
        let (path, mut save) = save_in(&home);
        *save.pointer_mut(pointer).unwrap() = value;
        fs::write(path, save.to_string()).unwrap();

        let mut session = sit(&home, "2-2");
        session.resize(200, 50).shows("mine can't carry on").shows(cause);
        assert_eq!(session.keys("\r").bets(), "pass $45");
        assert_eq!(save_in(&home).1["strategy"], save["strategy"]);
        let text = save["strategy"]["text"].as_str().unwrap();
        session.keys("qae").shows(text.lines().next().unwrap());
    }
}
