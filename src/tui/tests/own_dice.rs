//! Playing with real dice.

use super::history::{assert_history_ends_as_the_save, first_visit, path_of, texts};
use super::table::at_table;
use super::*;

fn with_own_dice() -> Session {
    let mut session = at_table("");
    session.keys("qo");
    session
}

#[test]
fn enter_asks_and_two_faces_or_two_clicks_or_a_line_throw_the_roll() {
    let mut session = with_own_dice();
    session.shows(" own dice ").keys(" \r").shows("What did you roll?");
    session.keys("\r x37").shows("1 to 6").keys("5\u{7f}31").shows("3+1 =  4");
    assert_eq!(session.bets(), "pass $5");
    session.keys("\r").click("[ 6 ]").click("[ 5 ]").shows("6+5 = 11");
    session.keys("\r2").keys(ESC).keys(":roll 1-3; pass 5\r").shows("a line of its own");
    session.keys("roll 4\r").shows("only a total").keys("roll 1-3\r").shows("Cash $1,005.00");
}

#[test]
fn the_games_own_dice_take_no_typed_roll_and_none_back() {
    let mut session = at_table("3-4 2-2");
    session.keys(" qo").shows("money at stake").keys(ESC).keys(":roll 3-4\r").shows("Own dice");
    session.keys(ESC).keys("\rqo\r11qo\rU").shows("Only a roll that you typed");
    assert_eq!(session.player().sitting.totals.iter().sum::<u64>(), 3);
}

#[test]
fn the_pass_line_game_keeps_the_games_dice() {
    let mut session = at_table("3-4");
    session.keys("qo").keys(CTRL_T).lacks("own dice").keys("\r").shows("You won");
    assert_eq!(session.player().record.rolls(), 1);
    session.keys(CTRL_T).shows(" own dice ");
}

#[test]
fn rolling_on_asks_again_until_a_bet_needs_the_player() {
    let mut session = with_own_dice();
    session.keys(" \r22R56").wait(5000).shows("What did you roll?").keys("U").shows("5-6 is taken");
    session.keys("6634").shows("Stopped: the hand is over").lacks("What did you roll?");
    assert_eq!(session.player().record.own_dice.rolls, 3);
}

#[test]
fn a_roll_is_taken_back_from_the_save_the_record_the_history_and_a_strategy() {
    let (home, mut session) = first_visit("");
    session.keys("qoqsmartingale\r\r11");
    let saved = || Store::under(home.path()).roster().saves.remove(0);
    let (before, history) = (saved(), texts(&home));
    session.keys("\r12f b\r\r66UU").shows("The 1-2 is taken back");
    assert_eq!((saved().player, saved().log), (before.player, before.log));
    assert_eq!(texts(&home), history);
    let file = std::fs::read_to_string(path_of(&home, "history").join("00001.hand")).unwrap();
    assert!(file.ends_with("# own dice\nroll 1-1\npass $20\n"), "{file}");
    assert_eq!(session.keys("\r12").bets(), "pass $40");
    assert_history_ends_as_the_save(&home);
}

#[test]
fn a_roll_that_changed_the_table_is_taken_back_to_the_old_one() {
    let (home, mut session) = first_visit("");
    session.keys(" k");
    drop(session);
    let mut session = super::history::sit(&home, start(Game::Table, "").with_rules("odds=10"), "");
    session.ui.app.use_own_dice(true);
    session.keys("\r34").shows("10x odds");
    assert_eq!(texts(&home).len(), 3);
    session.keys("U").shows("3-4-5x odds");
    assert_eq!(texts(&home).len(), 2);
    assert_history_ends_as_the_save(&home);
}

#[test]
fn twenty_lucky_rolls_are_no_skill_and_no_personal_best() {
    let mut session = with_own_dice();
    session.keys(&"\r33".repeat(20)).keys("\r").shows("Too few rolls to tell. No seven in 20");
    assert_eq!(session.player().record.longest_hand, 0);
    session.keys(ESC).resize(120, 60).keys(CTRL_R).shows("about 1,900 rolls, and you have 20");
    session.shows(" own ").lacks("were chosen");
}

#[test]
fn an_open_game_resumes_on_the_players_own_dice() {
    let (home, mut session) = first_visit("");
    session.keys("qo \r33");
    drop(session);
    let mut session = super::history::sit(&home, start(Game::Table, "3-4"), "");
    session.shows(" own dice ").keys("\r").shows("What did you roll?");
    assert_eq!(session.bets(), "pass $5");
}
