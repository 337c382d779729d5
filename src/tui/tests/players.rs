//! Saved players.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;

fn visit_as(home: &TempDir, start: Start) -> Session {
    let mut session = Start { store: Some(Store::under(home.path())), ..start }.open();
    session.keys("\r");
    session
}

fn visit(home: &TempDir, game: Game, dice: &str) -> Session {
    visit_as(home, start(game, dice))
}

/// Ann has signed in with $100, and played these keys on these dice.
fn home_after(game: Game, dice: &str, keys: &str) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    visit(&home, game, dice).keys("Ann\r100\r").keys(keys);
    home
}

fn save_in(home: &TempDir) -> PathBuf {
    let entries = fs::read_dir(home.path().join("players")).unwrap();
    let mut paths = entries.map(|entry| entry.unwrap().path());
    paths.find(|path| path.extension().unwrap() == "json").unwrap()
}

#[test]
fn an_open_game_comes_back_on_its_own_screen() {
    let home = home_after(Game::PassLine, "3-4 3-3", "10\r\r\r");
    let mut session = visit(&home, Game::Table, "2-4");
    session.shows("in a game  $110.00").keys(" ANN \r50\r").shows("A game is still open");
    session.keys(CTRL_U).keys("\r").shows("Game 2 · $10.00").shows("Games     1");
    assert_eq!(session.phase(), Phase::AwaitingContinue);
    session.keys("\r").shows("You won $10.00").shows("Balance   $120.00");
}

#[test]
fn a_returning_player_is_greeted_as_one() {
    let home = home_after(Game::Table, "3-3", " \r");
    let open = |game| Start { store: Some(Store::under(home.path())), ..start(game, "") }.open();
    open(Game::Table).shows("Ann has $5.00 on the table").shows("Sit down").lacks("Never played");
    open(Game::PassLine).shows("Ann, your game is waiting. New Player signs you back in");
}

#[test]
fn the_last_player_is_suggested_and_the_command_chooses_the_screen() {
    let home = home_after(Game::Table, "3-4", " \r");
    visit(&home, Game::PassLine, "").lacks("Guest").keys("\r\r").shows("Balance   $105.00");
    visit(&home, Game::PassLine, "").keys("↓\r").shows("Balance   $105.00");
}

#[test]
fn a_new_bankroll_asks_first_files_the_old_sitting_and_is_no_win() {
    let home = home_after(Game::PassLine, "3-4", "10\r");
    let before = fs::read(save_in(&home)).unwrap();
    let mut session = visit(&home, Game::PassLine, "");
    session.keys("Ann\r300\r").shows("$110.00 saved").shows("$300.00?").keys(ESC);
    assert_eq!(fs::read(save_in(&home)).unwrap(), before);
    session.keys("\r\r").shows("Balance   $300.00").shows("Games     0");
    session.keys(CTRL_R).key(KeyCode::PageDown).shows("Sittings (2)").shows("$110.00");
    let history = session.player().record.net_history.samples().iter().map(|net| net.brief());
    assert_eq!(history.collect::<Vec<_>>(), ["$0", "$10"]);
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
        assert_eq!(session.buffer[(x, y + 1)].symbol(), "│");
    }
}

#[test]
fn a_broke_player_starts_again_unasked() {
    let home = home_after(Game::PassLine, "1-1", "100\r");
    let mut session = visit(&home, Game::PassLine, "");
    session.keys("Ann\r").shows("Only $0.00 is left").keys("20\r").shows("Balance   $20.00");
}

#[test]
fn the_record_tells_luck_from_choice() {
    let home = home_after(Game::Table, "6-6 3-4", ":field 36\r\r:any 7 6\r\r");
    let mut session = visit(&home, Game::Table, "");
    session.keys("Ann\r\r").key(KeyCode::F(3)).shows("2 rolls").shows("$108.00");
    let screen = session.screen();
    let rows: Vec<_> =
        screen.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for row in
        ["Field $36.00 +$108.00 -$1.00 +$109.00", "One-roll bets $6.00 +$24.00 -$1.00 +$25.00"]
    {
        assert!(rows.contains(&row.to_owned()), "{screen}");
    }
}

#[test]
fn the_record_charges_a_move_what_it_gives_away() {
    // A don't pass bet with a point of 4 is worth a third of its stake, and it cost 3/220.
    let mut session = start(Game::Table, "2-2").with_bankroll("1000");
    session.keys(":dp 660\r\r:down dp\r");
    assert_eq!(session.player().record.all_bets().expected().brief(), "-$229");
    assert_eq!(session.keys("u").player().record.all_bets().expected().brief(), "-$9");
}

#[test]
fn chosen_dice_are_marked_and_stay_out_of_luck_and_bests() {
    let home = tempfile::tempdir().unwrap();
    let mut chosen = start(Game::Table, "3-4 2-2 1-3");
    chosen.setup.dice = DiceOrigin::FromFile;
    visit_as(&home, chosen).keys("Ann\r100\r \r \r\r").shows("dice file");
    assert!(fs::read_to_string(save_in(&home)).unwrap().contains("\"on_chosen_dice\": true"));
    let mut session = visit(&home, Game::Table, "2-2 3-4");
    session
        .keys("\r\r\r\r")
        .lacks("dice file")
        .keys(CTRL_R)
        .shows("3 rolls of chosen or own dice, for +$10.00");
    let record = &session.player().record;
    assert!(record.bets.is_empty() && record.biggest_win.is_zero() && record.best_hand.is_zero());
    assert_eq!([record.longest_hand, record.longest_streak, record.rolls()], [0, 0, 2]);
}

#[test]
fn a_chosen_table_and_standing_orders_are_remembered_and_flags_override_the_table() {
    let home = home_after(Game::Table, "", "kqc↑\r");
    visit(&home, Game::Table, "").shows("crapless ·");
    let chosen = *visit(&home, Game::Table, "").keys("\r\r").shows("line kept up").table().rules();
    assert_ne!(chosen, Rules::default());
    visit_as(&home, start(Game::Table, "").with_rules("minimum=50")).keys("\r\r").shows("$50 min");
    assert_eq!(*visit(&home, Game::Table, "").keys("\r\r").table().rules(), chosen);
}

#[test]
fn a_game_resumed_under_other_rules_says_so_and_changes_over() {
    let home = home_after(Game::Table, "2-2", " \r");
    let mut session = visit_as(&home, start(Game::Table, "3-3 1-3").with_rules("minimum=50"));
    session.keys("\r\r").shows("goes on under vegas rules").keys("\r").shows("$5 min");
    session.keys("\r").shows("Winner!").shows("$50 min").shows("You are now at the custom table");
}

#[test]
fn a_damaged_save_is_told_of() {
    let home = home_after(Game::PassLine, "", "");
    fs::write(save_in(&home), "{").unwrap();
    let mut session = visit(&home, Game::PassLine, "");
    session
        .shows("1 save can't be opened")
        .keys("Ann\r20\r")
        .shows("is damaged")
        .shows("damaged-1");
    session.keys("\r").shows("Balance   $20.00");
}

/// Returns the permissions that the file had.
fn make_read_only(path: &std::path::Path) -> fs::Permissions {
    let before = fs::metadata(path).unwrap().permissions();
    let mut read_only = before.clone();
    read_only.set_readonly(true);
    fs::set_permissions(path, read_only).unwrap();
    before
}

#[test]
fn a_failed_save_warns_until_one_works() {
    let home = home_after(Game::Table, "", "");
    let good = fs::read(save_in(&home)).unwrap();
    let writable = make_read_only(&save_in(&home));
    let mut session = visit(&home, Game::Table, "");
    session.keys("Ann\r\r ").shows("not saved").keys("→ ").shows("not saved");
    assert_eq!(fs::read(save_in(&home)).unwrap(), good);
    fs::set_permissions(save_in(&home), writable).unwrap();
    let bets = session.keys("f ").lacks("not saved").bets();
    drop(session);
    assert_eq!(visit(&home, Game::Table, "").keys("Ann\r\r").bets(), bets);
}

#[test]
fn leaving_the_seat_unsaved_is_told_of() {
    let home = home_after(Game::Table, "", "");
    make_read_only(&save_in(&home));
    visit(&home, Game::Table, "3-4").keys("Ann\r\r \rn").shows("was not saved");
}

#[test]
fn a_roll_is_saved_before_it_is_shown() {
    let home = tempfile::tempdir().unwrap();
    let mut session = visit_as(&home, start(Game::PassLine, "1-1").animated());
    session.keys("Ann\r100\r10\r").shows("Balance   $100.00");
    assert_eq!(Store::under(home.path()).roster().saves[0].player.balance().brief(), "$90");
}

#[test]
fn a_bet_that_has_not_been_rolled_has_had_no_cost_and_no_luck() {
    let mut session = start(Game::Table, "").with_bankroll("100");
    let screen = session.keys(":field 36\r").keys(CTRL_R).resize(120, 48).screen();
    let row = screen.lines().find(|row| row.contains("All bets")).unwrap();
    let figures: Vec<_> = row.split_whitespace().skip(2).take(4).collect();
    assert_eq!(figures, ["$0.00"; 4]);
}
