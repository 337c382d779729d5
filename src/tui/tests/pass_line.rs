//! The pass-line game: its four phases, its fields and its log.

use ratatui::style::Color;

use super::*;
use crate::app::Control::*;
use crate::engine::Money;
use crate::player::LogEntry;

const NO_PLAYER: &str = "";
const SIGN_IN: &str = "\r";
const BETTING: &str = "\rAnn\r100\r";
const AWAITING_CONTINUE: &str = "\rAnn\r100\r10\r";

fn after(keys: &str) -> Session {
    let mut session = start(Game::PassLine, "2-2 1-1 1-1").open();
    session.keys(keys).look(Colours::None, false);
    session
}

fn signed_in(dice: &str) -> Session {
    start(Game::PassLine, dice).with_bankroll("100")
}

fn typed(session: &Session) -> &str {
    session.form().2.unwrap().text()
}

#[test]
fn every_control_in_every_phase() {
    let phases: [(&str, &[Control]); 4] = [
        (NO_PLAYER, &[NewPlayer, Exit]),
        (SIGN_IN, &[Name, Bankroll, Play, NewPlayer, Exit]),
        (BETTING, &[Bet, Go, NewPlayer, Exit]),
        (AWAITING_CONTINUE, &[Continue, Exit]),
    ];
    for (keys, enabled) in phases {
        let mut session = after(keys);
        for &expected in enabled {
            assert_eq!(session.focus(), expected);
            session.keys("\t");
        }
        assert_eq!(session.keys("⇤").focus(), Exit);
        for control in [Name, Bankroll, Play, Bet, Go, Continue, NewPlayer, Exit] {
            let mut session = after(keys);
            let is_brought = control == Bankroll && session.ui.app.seat().is_some();
            let label = format!("{} ", if is_brought { "Brought" } else { control.label() });
            let is_enabled = enabled.contains(&control);
            assert_eq!(
                session.has_style(&label, Modifier::DIM),
                !is_enabled,
                "{keys:?} {control:?}"
            );
            let before = session.screen();
            if !is_enabled {
                assert_eq!(session.click(&label).screen(), before, "{keys:?} {control:?}");
            }
        }
        assert!(after(keys).click("Exit").ui.app.is_exiting);
    }
}

#[test]
fn four_enters_reach_a_first_roll_on_the_suggestions() {
    let mut session = start(Game::PassLine, "3-4").open();
    session.keys("\r").shows("Guest").shows("$1,000.00").keys("\r\r").shows("bet $10 and roll");
    session.keys("\r").shows("You won $10.00").shows("Balance   $1,010.00");
    start(Game::PassLine, "3-4").with_bankroll("9.99").keys("\r").shows("You won $5.00");
    start(Game::Table, "3-4").open().lacks("Continue").keys("\r\r\r\r").shows("3+4 =  7");
}

#[test]
fn an_invalid_entry_changes_nothing_names_its_cause_and_stays_selected() {
    let cases = [
        (SIGN_IN, "\u{a0}\r100", "\u{a0}", "Type a name"),
        (SIGN_IN, "Ann\r4.99", "4.99", "The minimum bankroll is $5.00"),
        (SIGN_IN, "Ann\r1e2", "1e2", "not an amount"),
        (SIGN_IN, "Ann\r1000000000001", "1000000000001", "$1,000,000,000,000.00"),
        (BETTING, "0", "0", "The minimum bet is $5.00"),
        (BETTING, "100.01", "100.01", "The maximum bet is $100.00"),
        (BETTING, "5.001", "5.001", "two decimals"),
        (BETTING, "-10", "-10", "negative"),
        (BETTING, "4\t", "4", "The minimum bet is $5.00"),
    ];
    for (phase, keys, entry, cause) in cases {
        let mut session = after(phase);
        let phase = session.phase();
        session.keys(keys).keys("\r").shows(cause);
        assert_eq!(session.phase(), phase);
        assert_eq!(typed(&session), entry);
        assert_eq!(typed(session.keys("10")), "10");
    }
}

#[test]
fn enter_alone_plays_on_and_totals_move_only_on_a_decision() {
    let mut session = signed_in("3-4 2-2 1-3 1-1");
    session.keys("10,50\r").shows("You won $10.50").shows("3+4 = 7, natural").shows("●");
    session.keys("x\t").keys(ESC).lacks("You won").keys("\r");
    session.shows("Balance   $110.50").shows("Games     1");
    session.shows("Roll a 4 before a 7: 3 chances in 9.");
    session.keys("\r\r").shows("Streak    2").keys("5\r").shows("You lost $5.00").keys("\r");
    session.shows("Wins      2      66.7%").shows("Losses    1").shows("Streak    0");
    session.shows("Profit    +$16.00");
    session.click("New Player").lacks("Ann").lacks("Game 1").shows("Games     0");
}

#[test]
fn a_digit_closes_the_result_and_starts_the_next_bet() {
    let mut session = signed_in("3-4 5-6");
    session.keys("10\r2").lacks("You won").keys("5\r").shows("You won $25.00");
}

#[test]
fn the_dialog_hides_neither_dice_nor_log_nor_buttons() {
    for (width, height) in [(80, 24), (100, 30), (120, 36), (200, 55)] {
        let mut session = signed_in("2-2 1-3");
        session.resize(width, height).keys("10\r\r").shows("You won $10.00").shows("1+3 =  4");
        for button in ["New Player", "Play", "Go", "Continue", "Exit"] {
            session.shows(button);
        }
        let dice = session.ui.drawn.stage.as_ref().unwrap().landing;
        assert!(!dice.contains(session.place_of("You won").into()));
    }
}

#[test]
fn a_broke_player_gets_the_result_and_a_summary_in_one_dialog() {
    let mut session = signed_in("1-1");
    session.keys("96\r").shows("You lost $96.00").shows("out of money").keys("5").shows("You lost");
    session
        .shows("You brought $100.00")
        .shows("$4.00")
        .keys("\r")
        .lacks("OK")
        .look(Colours::None, false);
    assert_eq!(session.phase(), Phase::Broke);
    assert_eq!(session.focus(), NewPlayer);
    assert!(session.has_style("Bet ", Modifier::DIM) && session.has_style("Go ", Modifier::DIM));
}

#[test]
fn after_the_last_roll_nothing_changes() {
    let mut session = signed_in("3-4");
    session.keys("10\r\r\r").shows("The dice file has no more rolls").lacks("Game 2");
    assert_eq!(session.phase(), Phase::Betting);
    assert_eq!(session.bets(), "");
}

#[test]
fn fields_edit_as_in_a_shell_and_a_paste_never_submits() {
    let mut session = after(SIGN_IN);
    session.keys("junk").keys(CTRL_U).keys("xAn?\u{7f}←n");
    session.key(KeyCode::Home).key(KeyCode::Delete).key(KeyCode::End);
    session.paste(" Lee\r\n\u{1b}Jr\u{202e}\u{9b}\n");
    assert_eq!((typed(&session), session.focus()), ("Ann Lee Jr", Name));
    assert_eq!(session.keys("\r").focus(), Bankroll);
    session.keys("?").shows("Rules").keys(ESC).click("Name").key(KeyCode::F(1)).shows("Keys");
}

#[test]
fn pasted_lines_never_run_together_into_one_amount() {
    after(BETTING).paste("1\n000").keys("\r").shows("not an amount");
}

#[test]
fn a_name_is_limited_by_its_width() {
    let mut session = after(SIGN_IN);
    session.paste(&"李".repeat(50)).shows("The limit here is 40");
    assert_eq!(typed(&session), "李".repeat(20));
}

#[test]
fn the_log_follows_the_newest_and_scrolls_back_past_65535_lines() {
    let mut session = signed_in("3-4 3-4");
    session.keys("5\r\r");
    let Screen::PassLine(game) = &mut session.ui.app.screen else { panic!("not the pass line") };
    let seat = &mut game.seat;
    let roll = seat.log[1].clone();
    for number in 2..=33_000 {
        seat.log.extend([LogEntry::Game { number, bet: Money::dollars(5) }, roll.clone()]);
    }
    session
        .draw()
        .shows("Game 33,000")
        .key(KeyCode::PageUp)
        .lacks("Game 33,000")
        .shows("Game 32,995");
    session.key(KeyCode::PageDown).shows("Game 33,000");
    session.mouse(MouseEventKind::ScrollUp, (0, 0)).lacks("Game 33,000");
    session.keys("\r").shows("Game 2 ");
}

#[test]
fn a_small_terminal_keeps_the_game_and_lets_exit_work() {
    let mut session = after(AWAITING_CONTINUE);
    let before = session.screen();
    session.resize(1, 1).resize(80, 0).resize(79, 24).shows("too small").keys("\r\r");
    session.resize(467, 145).shows("Continue");
    assert_eq!(session.resize(80, 24).screen(), before);
    assert!(session.resize(10, 3).keys(CTRL_C).ui.app.is_exiting);
}

#[test]
fn without_colour_focus_and_dimming_remain() {
    let session = after(AWAITING_CONTINUE);
    assert!(session.has_style("Continue", Modifier::REVERSED));
    assert!(session.has_style("Go", Modifier::DIM));
    let mut cells = session.buffer.content.iter();
    assert!(cells.all(|cell| cell.fg == Color::Reset && cell.bg == Color::Reset));
}

#[test]
fn a_stray_space_keeps_the_suggestion() {
    start(Game::PassLine, "3-4").open().keys("\r \r \r \r").shows("Guest").shows("You won $10.00");
}
