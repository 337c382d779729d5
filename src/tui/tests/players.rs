use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::app::{Control, Phase};
use crate::saves::Store;

fn visit(home: &TempDir, game: Game, dice: &str) -> Session {
    let mut session =
        Session::new(Setup { store: Some(Store::under(home.path())), ..setup(game, dice) });
    session.keys("\r");
    session
}

/// Ann has signed in with $100, and played these keys on these dice.
fn home_after(game: Game, dice: &str, keys: &str) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    visit(&home, game, dice).keys("Ann\r100\r").keys(keys);
    home
}

fn save_in(home: &TempDir) -> PathBuf {
    let paths =
        fs::read_dir(home.path().join("players")).unwrap().map(|entry| entry.unwrap().path());
    paths.into_iter().find(|path| path.extension().unwrap() == "json").unwrap()
}

#[test]
fn an_open_game_comes_back_on_its_own_screen() {
    let home = home_after(Game::PassLine, "3-4 3-3", "10\r\r\r");
    let mut session = visit(&home, Game::Table, "2-4");
    session.shows("Recent players").keys(" ANN \r").shows("$110.00 saved");
    session.keys("50\r").shows("A game is still open");
    assert_eq!((session.app.phase, session.app.focus), (Phase::SignIn, Control::Bankroll));
    session.keys(CTRL_U).keys("\r").shows("Game 2 · $10.00").shows("Games     1");
    assert_eq!(session.app.phase, Phase::AwaitingContinue);
    session.keys("\r").shows("You won $10.00").shows("Balance   $120.00");
}

#[test]
fn with_nothing_at_stake_the_command_chooses_the_screen() {
    let home = home_after(Game::Table, "3-4", " \r");
    visit(&home, Game::PassLine, "").keys("↓\r").shows("Balance   $105.00");
}

#[test]
fn a_new_bankroll_asks_first_and_files_the_old_sitting() {
    let home = home_after(Game::PassLine, "3-4", "10\r");
    let before = fs::read(save_in(&home)).unwrap();
    let mut session = visit(&home, Game::PassLine, "");
    session.keys("Ann\r50\r").shows("$110.00").shows("$50.00").keys(ESC);
    assert_eq!((session.app.phase, fs::read(save_in(&home)).unwrap()), (Phase::SignIn, before));
    session.keys("\r\r").shows("Balance   $50.00").shows("Games     0");
    session
        .keys(CTRL_R)
        .key(KeyCode::PageDown)
        .shows("Sittings (2)")
        .shows("$100.00  $110.00  +$10.00");
}

#[test]
fn wide_names_never_cover_a_dialogs_border() {
    let home = tempfile::tempdir().unwrap();
    for number in 0..20 {
        visit(&home, Game::PassLine, "").keys(&format!("{number}{}\r100\r", "李".repeat(15)));
    }
    let mut session = visit(&home, Game::PassLine, "");
    session.keys("↓50\r");
    for width in 100..104 {
        let (x, y) = session.resize(width, 30).place_of("╭ Start again?");
        assert_eq!(session.terminal.backend().buffer()[(x, y + 1)].symbol(), "│");
    }
}

#[test]
fn a_broke_player_starts_again_unasked() {
    let home = home_after(Game::PassLine, "1-1", "100\r");
    visit(&home, Game::PassLine, "")
        .keys("Ann\r\r")
        .shows("Only $0.00 is left")
        .keys("20\r")
        .shows("Balance   $20.00");
}

#[test]
fn the_record_tells_luck_from_choice() {
    let home = home_after(Game::Table, "6-6 3-4", ":field 36\r\r:any 7 6\r\r");
    let mut session = visit(&home, Game::Table, "");
    session
        .keys("Ann\r\r")
        .key(KeyCode::F(3))
        .shows("Biggest win $108.00")
        .shows("Longest hand 2 rolls");
    session
        .shows("$36.00  +$108.00         -$1.00  +$109.00")
        .shows("$6.00   +$24.00         -$1.00   +$25.00");
}

#[test]
fn a_damaged_save_is_told_of() {
    let home = home_after(Game::PassLine, "", "");
    fs::write(save_in(&home), "{").unwrap();
    let mut session = visit(&home, Game::PassLine, "");
    session.shows("1 save can't be opened").keys("Ann\r\r").shows("is damaged").shows("damaged-1");
    session.keys("\r20\r").shows("Balance   $20.00");
}

#[test]
fn a_failed_save_warns_until_one_works() {
    let home = home_after(Game::Table, "", "");
    let (good, draft) = (fs::read(save_in(&home)).unwrap(), save_in(&home).with_extension("tmp"));
    // Permissions don't stop the superuser, but a folder in the way stops anyone.
    fs::create_dir(&draft).unwrap();
    let mut session = visit(&home, Game::Table, "");
    session.keys("Ann\r\r ").shows("not saved").keys("→ ").shows("not saved");
    assert_eq!(fs::read(save_in(&home)).unwrap(), good);
    fs::remove_dir(draft).unwrap();
    session.keys("f ").lacks("not saved");
    drop(session);
    assert_eq!(visit(&home, Game::Table, "").keys("Ann\r\r").bets(), "pass $5, field $5");
}

#[test]
fn leaving_the_seat_unsaved_is_told_of() {
    let home = home_after(Game::Table, "", "");
    fs::create_dir(save_in(&home).with_extension("tmp")).unwrap();
    visit(&home, Game::Table, "3-4").keys("Ann\r\r \rn").shows("was not saved");
}

#[test]
fn a_roll_is_saved_before_it_is_shown() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::under(home.path());
    let mut session = Session::new(Setup {
        store: Some(store.clone()),
        animate: true,
        ..setup(Game::PassLine, "1-1")
    });
    session.keys("\rAnn\r100\r10\r").shows("Balance   $100.00");
    assert_eq!(store.roster().saves[0].player.balance().brief(), "$90");
}
