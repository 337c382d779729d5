use std::fs;
use std::time::Duration;

use crate::learn::drill::Skill;
use crate::learn::{Progress, Score};
use crate::saves::Store;

fn with_done(lesson: &str) -> Progress {
    let mut progress = Progress::default();
    progress.bookmark_mut(lesson).is_done = true;
    progress
}

#[test]
fn two_terminals_lose_nothing_of_each_other() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::under(&home.path().join("new"));
    assert_eq!(store.load_progress().unwrap(), Progress::default());
    store.save_progress(&Progress::default(), with_done("dice")).unwrap();
    store.save_progress(&Progress::default(), with_done("odds")).unwrap();
    assert_eq!(store.load_progress().unwrap().lessons_done(), 2);
    assert_eq!(fs::read_dir(store.home()).unwrap().count(), 1);
}

#[test]
fn a_terminal_saves_only_what_it_has_changed() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::under(home.path());
    let mut shared = Progress::default();
    shared.bookmark_mut("odds").step = 1;
    store.save_progress(&Progress::default(), shared.clone()).unwrap();

    let [mut first, mut second] = [shared.clone(), shared.clone()];
    first.is_coach_off = true;
    first.bookmark_mut("odds").step = 5;
    first.add_score(Skill::Odds, Score::of_one(true, Duration::ZERO));
    second.add_score(Skill::Odds, Score::of_one(false, Duration::ZERO));
    store.save_progress(&shared, first).unwrap();
    let both = store.save_progress(&shared, second).unwrap();
    assert!(both.is_coach_off);
    assert_eq!(both.bookmark("odds").step, 5);
    assert_eq!(both.score(Skill::Odds), Score { asked: 2, right: 1, milliseconds: 0 });
}

#[test]
fn a_file_that_an_editor_saved_as_utf_16_is_read() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::under(home.path());
    store.save_progress(&Progress::default(), with_done("dice")).unwrap();
    let text = format!("\u{feff}{}", fs::read_to_string(store.progress_path()).unwrap());
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(store.progress_path(), bytes).unwrap();
    assert_eq!(store.load_progress().unwrap(), with_done("dice"));
}

#[test]
fn a_released_file_is_read_and_written_back_whole() {
    let released = include_str!("../../../tests/saves/v2/learning.json");
    let home = tempfile::tempdir().unwrap();
    let store = Store::under(home.path());
    fs::write(store.progress_path(), released).unwrap();
    let progress = store.load_progress().unwrap();
    assert_eq!((progress.lessons_done(), progress.bookmark("pass-line").step), (1, 2));
    assert!(progress.is_coach_off);

    fs::remove_file(store.progress_path()).unwrap();
    store.save_progress(&Progress::default(), progress).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&fs::read_to_string(store.progress_path()).unwrap()), json(released));
}

#[test]
fn a_newer_file_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::under(home.path());
    let newer = r#"{"version": 2, "lessons": []}"#;
    fs::write(store.progress_path(), newer).unwrap();
    assert!(
        store
            .save_progress(&Progress::default(), with_done("dice"))
            .unwrap_err()
            .to_string()
            .contains("newer")
    );
    assert_eq!(fs::read_to_string(store.progress_path()).unwrap(), newer);
}

#[test]
fn a_damaged_file_is_set_aside() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::under(home.path());
    fs::write(store.progress_path(), "{\"version\": 1, \"less").unwrap();
    assert!(store.load_progress().unwrap_err().to_string().contains("damaged"));
    store.save_progress(&Progress::default(), with_done("dice")).unwrap();
    assert_eq!(store.load_progress().unwrap(), with_done("dice"));
    assert!(home.path().join("learning.damaged-1").exists());
}
