//! Every sitting is kept, and its replay ends where the save does.

use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::sample::select;
use tempfile::TempDir;

use super::*;
use crate::app::Action;
use crate::app::table::TableAction;
use crate::engine::{Bet, Generator, Money};
use crate::files::Replay;
use crate::files::hand::HandFile;
use crate::player::Name;
use crate::saves::Sittings;
use crate::testing::seeded;

pub(super) fn sit(home: &TempDir, start: Start, bankroll: &str) -> Session {
    Start { store: Some(Store::under(home.path())), ..start }.with_bankroll(bankroll)
}

pub(super) fn first_visit(dice: &str) -> (TempDir, Session) {
    let home = tempfile::tempdir().unwrap();
    let session = sit(&home, start(Game::Table, dice), "1000");
    (home, session)
}

fn sittings(home: &TempDir) -> Sittings {
    Store::under(home.path()).sittings(&Name::new("Ann").unwrap()).unwrap()
}

/// Gives each sitting without its title, on one line.
pub(super) fn texts(home: &TempDir) -> Vec<String> {
    let sittings = sittings(home);
    let text = |number| {
        let source = sittings.read(number).unwrap();
        source.text().lines().skip(1).collect::<Vec<_>>().join("; ")
    };
    sittings.numbers().into_iter().map(text).collect()
}

pub(super) fn path_of(home: &TempDir, extension: &str) -> PathBuf {
    home.path().join("players/ann-49915e0d7d4b402e").with_extension(extension)
}

/// Gives `None` if there is no history.
fn replayed(home: &TempDir) -> Option<Table> {
    let sittings = sittings(home);
    let source = sittings.read(*sittings.numbers().last()?).unwrap();
    let hand = HandFile::check(source, Path::new(""), None).unwrap();
    let mut replay = Replay::new(hand.rules);
    for (_, text, step) in hand.steps() {
        replay.play(&step).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
    }
    Some(replay.table)
}

#[track_caller]
pub(super) fn assert_history_ends_as_the_save(home: &TempDir) {
    let saved = Store::under(home.path()).roster().saves.remove(0).player.table;
    let Some(replayed) = replayed(home) else {
        return assert_eq!(saved.cash(), Money::dollars(1000));
    };
    // A table that the player has moved to, and not yet played at, has no sitting.
    if saved.is_empty() {
        assert_eq!((replayed.cash(), replayed.is_empty()), (saved.cash(), true));
    } else {
        assert_eq!(replayed, saved);
    }
}

fn back_to_the_felt(session: &mut Session) {
    for action in [Action::Close, Action::Table(TableAction::Cancel)] {
        session.ui.act(action, session.now);
    }
}

#[test]
fn keys_calls_standing_orders_and_rebuys_are_written_as_plain_bets() {
    let (home, mut session) = first_visit("2-2 1-3");
    assert_eq!(texts(&home), [""; 0]);
    session.keys(" k\ro:6 and 8 12 each; off 8\r:rebuy 50\r\r");
    let expected = "rules vegas; bankroll $1,000; pass $5; roll 2-2; odds $15; place 6 $12; \
        place 8 $12; off place 8; rebuy $50; roll 1-3; pass $5";
    assert_eq!(texts(&home), [expected]);
}

#[test]
fn a_later_sitting_starts_with_all_that_was_carried_over() {
    let (home, mut session) = first_visit("2-2 1-3 3-3 4-5");
    session.keys(":fire 1; small 1\r\r\r:pass 10\r\r:come 5; place 8 6; off 8\r\r");
    drop(session);
    sit(&home, start(Game::Table, ""), "");
    assert_eq!(texts(&home).len(), 1);
    sit(&home, start(Game::Table, "1-1"), "").keys("\r");
    let expected = "rules vegas; bankroll $1,000; resume point 6, pass $10, come 9 $5, \
        place 8 $6 off, fire $1, small $1, points made 4, totals rolled 4 6; roll 1-1";
    assert_eq!(texts(&home)[1], expected);
    assert_history_ends_as_the_save(&home);
}

#[test]
fn every_bet_goes_up_and_comes_down_by_a_call() {
    for rules in ["game=standard", "game=crapless"] {
        let home = tempfile::tempdir().unwrap();
        let mut session = sit(&home, start(Game::Table, "2-2").with_rules(rules), "100000");
        for _ in 0..2 {
            for bet in Bet::all() {
                back_to_the_felt(session.keys(&format!(":{bet} $20\r")));
            }
            assert!(session.table().bets().count() > 40);
            session.keys("CC-X \r");
        }
        assert!(!texts(&home)[0].contains("resume"), "{:?}", texts(&home));
        assert_history_ends_as_the_save(&home);
    }
}

#[test]
fn an_undo_that_no_call_can_make_is_written_as_the_felt() {
    let (home, mut session) = first_visit("2-2");
    session.keys("\r:put 6 10\ru");
    assert_eq!(texts(&home), ["rules vegas; bankroll $1,000; roll 2-2; put 6 $10; resume point 4"]);
}

#[test]
fn other_rules_start_a_sitting_and_a_visit_without_play_does_not() {
    let (home, mut session) = first_visit("3-4 3-4 3-4");
    session.keys(" \rqc").click("strip").keys("\r ").keys("\r").keys(CTRL_T).keys(CTRL_T);
    session.keys(" x").keys(CTRL_T).keys("\r");
    let expected = [
        "rules vegas; bankroll $1,000; pass $5; roll 3-4",
        "rules strip; bankroll $1,005; resume after a seven; pass $15; roll 3-4; pass $15; down pass",
        "rules vegas; bankroll $1,020; pass $10; roll 3-4",
    ];
    assert_eq!(texts(&home), expected);
}

#[test]
fn what_the_save_does_not_count_is_never_read_and_is_dropped() {
    let (home, mut session) = first_visit("3-4");
    session.keys(" \r");
    drop(session);
    let before = texts(&home);
    let first = path_of(&home, "history").join("00001.hand");
    let whole = fs::read_to_string(&first).unwrap();
    fs::write(&first, format!("{whole}pass $5\nroll 6")).unwrap();
    fs::write(first.with_file_name("00002.hand"), "bankroll 7\nroll 1-1\n".repeat(50)).unwrap();
    assert_eq!(texts(&home), before);
    sit(&home, start(Game::Table, ""), "").keys(" ");
    assert_eq!(fs::read_to_string(&first).unwrap(), whole);
    assert_history_ends_as_the_save(&home);
}

#[test]
fn a_history_that_cannot_be_written_is_reported_and_catches_up() {
    let (home, mut session) = first_visit("3-4 3-4");
    let folder = path_of(&home, "history");
    fs::write(&folder, "a file, not a folder").unwrap();
    session.keys(" ").shows("saved, but not its history").keys("\r").shows("no history");
    assert_eq!(Store::under(home.path()).roster().saves[0].player.table, *session.table());
    fs::remove_file(&folder).unwrap();
    session.keys(" ").lacks("no history");
    fs::remove_dir_all(&folder).unwrap();
    session.keys("\r");
    let expected = "rules vegas; bankroll $1,000; pass $5; roll 3-4; pass $5; roll 3-4";
    assert_eq!(texts(&home), [expected]);
}

#[test]
fn a_damaged_save_costs_no_history() {
    let (home, mut session) = first_visit("3-4");
    session.keys(" \r");
    drop(session);
    fs::write(path_of(&home, "json"), "{").unwrap();
    sit(&home, start(Game::Table, ""), "1000").keys("\r ");
    assert_eq!(texts(&home).len(), 2);
}

#[test]
fn a_balance_too_large_to_type_is_carried_over() {
    let home = tempfile::tempdir().unwrap();
    sit(&home, start(Game::Table, "3-4"), "1000000000000").keys(" \r");
    sit(&home, start(Game::Table, ""), "").keys(" ");
    assert_history_ends_as_the_save(&home);
}

/// Each is a few keys that start and end on the felt.
#[rustfmt::skip]
const MOVES: &[&str] = &[
    "\r", "\r", "\r", "\r", "\r", "\r", "\r", "\r", "l ", "L ", "m ", "M ", "f ", "6 ", "4 ", "h ", "o", "O",
    "p", "-", "x", "X", "c", "C", "i", "r", "s", "u", "u", "k", "]", "\t", "b\r", "t\r",
    ":put 5 10\r", ":buy 4 25; lay 10 41\r", ":fire 1; all 2\r", ":horn high yo 5\r", ":press it\r",
    "X\u{14}", "Xqc↓\r", "qsiron\r", "qsmartin\r", "S", "Xqo", "\r34", "\r13", "U",
];

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_evening_replays_to_the_cent(
        seed: u64,
        rules in select(vec!["", "game=crapless", "commission=up-front odds=10"]),
        visits in prop::collection::vec(prop::collection::vec(select(MOVES), 0..50), 1..4),
    ) {
        let home = tempfile::tempdir().unwrap();
        for (visit, moves) in (0..).zip(visits) {
            let mut start = start(Game::Table, "").with_rules(if visit == 1 { "" } else { rules });
            start.setup.rolls = DiceSource::Seeded(Generator::new(seed.wrapping_add(visit)));
            let mut session = sit(&home, start, if visit == 0 { "1000" } else { "" });
            for keys in moves {
                back_to_the_felt(session.keys(keys));
                // A broke player's next visit has a new bankroll, and no sitting until it is bet.
                if session.ui.app.seat().is_none_or(|seat| seat.player.is_broke()) {
                    return Ok(());
                }
                assert_history_ends_as_the_save(&home);
            }
        }
    }
}
