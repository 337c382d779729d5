use crossterm::event::KeyEventKind;

use super::*;
use crate::app::{Control, Control::*, Phase};
use crate::player::Entry;

fn in_phase(phase: Phase) -> Session {
    let mut session = Session::new(setup(Game::PassLine, "2-2 1-1 1-1"));
    session.keys(match phase {
        Phase::NoPlayer => "",
        Phase::SignIn => "\r",
        Phase::Betting => "\rAnn\r100\r",
        _ => "\rAnn\r100\r10\r",
    });
    assert_eq!(session.app.phase, phase);
    session
}

fn text_in(session: &Session, control: Control) -> &str {
    session.app.field(control).unwrap().text()
}

#[test]
fn every_control_in_every_phase() {
    let phases: [(Phase, &[Control]); 4] = [
        (Phase::NoPlayer, &[NewPlayer, Exit]),
        (Phase::SignIn, &[Name, Bankroll, Play, NewPlayer, Exit]),
        (Phase::Betting, &[Bet, Go, NewPlayer, Exit]),
        (Phase::AwaitingContinue, &[Continue, Exit]),
    ];
    for (phase, enabled) in phases {
        let mut session = in_phase(phase);
        for &expected in enabled {
            assert_eq!(session.app.focus, expected);
            session.keys("\t");
        }
        assert_eq!(session.keys("⇤").app.focus, Exit);
        for control in [Name, Bankroll, Play, Bet, Go, Continue, NewPlayer, Exit] {
            let (mut session, label) = (in_phase(phase), format!("{} ", control.label()));
            assert_eq!(
                session.has_style(&label, Modifier::DIM),
                !enabled.contains(&control),
                "{phase:?} {control:?}"
            );
            let before = session.screen();
            if !enabled.contains(&control) {
                assert_eq!(session.click(&label).screen(), before, "{phase:?} {control:?}");
            }
        }
        assert!(in_phase(phase).click("Exit").app.is_exiting);
    }
}

#[test]
fn an_invalid_entry_changes_nothing_and_names_its_cause() {
    let cases = [
        (Phase::SignIn, " \r100", "Type a name"),
        (Phase::SignIn, "Ann\r", "The minimum bankroll is $5.00"),
        (Phase::SignIn, "Ann\r4.99", "The minimum bankroll is $5.00"),
        (Phase::SignIn, "Ann\r1e2", "not an amount"),
        (Phase::SignIn, "Ann\r1000000000001", "$1,000,000,000,000.00"),
        (Phase::Betting, "0", "The minimum bet is $5.00"),
        (Phase::Betting, "100.01", "The maximum bet is $100.00"),
        (Phase::Betting, "5.001", "two decimals"),
        (Phase::Betting, "-10", "negative"),
    ];
    for (phase, keys, cause) in cases {
        let mut session = in_phase(phase);
        let focus = session.keys(keys).app.focus;
        let text = text_in(&session, focus).to_owned();
        session.keys("\r").shows(cause);
        assert_eq!(
            (session.app.phase, session.app.focus, text_in(&session, focus)),
            (phase, focus, &*text)
        );
    }
}

#[test]
fn enter_alone_plays_on_and_totals_move_only_on_a_decision() {
    let mut session = Session::signed_in(Game::PassLine, "3-4 2-2 1-3 1-1");
    session.keys("10,50\r").shows("You won $10.50").shows("3+4 = 7, natural").shows("●");
    session.keys("99\t?").keys(ESC).lacks("You won").keys("\r");
    session
        .shows("Balance   $110.50")
        .shows("Games     1")
        .shows("Roll a 4 before a 7: 3 chances in 9.");
    session.keys("\r\r").shows("Streak    2").keys("5\r").shows("You lost $5.00").keys("\r");
    session
        .shows("Wins      2      66.7%")
        .shows("Losses    1")
        .shows("Streak    0")
        .shows("Change    +$16.00");
    session.click("New Player").lacks("Ann").lacks("Game 1").lacks("●").shows("Games     0");
}

#[test]
fn a_broke_player_gets_the_result_and_then_a_summary() {
    let mut session = Session::signed_in(Game::PassLine, "1-1");
    session.keys("96\r").shows("You lost $96.00").lacks("out of money");
    session.keys("\r").shows("out of money").shows("$4.00").keys("\r");
    assert_eq!((session.app.phase, session.app.focus), (Phase::Betting, NewPlayer));
    assert!(session.has_style("Bet ", Modifier::DIM) && session.has_style("Go ", Modifier::DIM));
}

#[test]
fn the_tumble_hides_the_result_and_no_key_skips_it() {
    let mut session =
        Session::new(Setup { animate: true, ..setup(Game::PassLine, "2-2 3-3 1-3 3-4") });
    session.keys("\rAnn\r100\r10\r").lacks("the point is");
    session.keys("\r").shows("the point is 4").lacks("3+3");
    session.keys("\r").shows("3+3").shows("Games     0");
    session.keys("\r").shows("You won $10.00").keys("\r\r");
    (0..6).for_each(|_| session.app.tick());
    assert!(session.app.has_dialog() && !session.app.is_busy());
    assert!(session.click("Exit").app.is_exiting);

    let mut session = Session::new(Setup { animate: true, ..setup(Game::PassLine, "3-4") });
    assert!(session.keys("\rAnn\r100\r10\r").keys(CTRL_C).app.is_exiting);
}

#[test]
fn after_the_last_roll_nothing_changes() {
    let mut session = Session::signed_in(Game::PassLine, "3-4");
    session.keys("10\r\r\r").shows("The dice file has no more rolls").lacks("Game 2");
    assert_eq!((session.app.phase, session.bets()), (Phase::Betting, String::new()));
}

#[test]
fn fields_edit_as_in_a_shell_and_a_paste_never_submits() {
    let mut session = in_phase(Phase::SignIn);
    session
        .keys("junk")
        .keys(CTRL_U)
        .keys("xAn?\u{8}←n")
        .key(KeyCode::Home)
        .key(KeyCode::Delete)
        .key(KeyCode::End);
    session.send(Event::Paste(" Lee\r\n\u{1b}Jr\u{202e}\u{9b}\n".into()));
    assert_eq!((text_in(&session, Name), session.app.focus), ("Ann Lee Jr", Name));
    assert_eq!(session.keys("\n").app.focus, Bankroll);
    session.keys("?").shows("Rules").keys(ESC).click("Name").key(KeyCode::F(1)).shows("Keys");
}

#[test]
fn a_name_is_limited_by_its_width() {
    let mut session = in_phase(Phase::SignIn);
    session.send(Event::Paste("李".repeat(50))).shows("The limit here is 40");
    assert_eq!(text_in(&session, Name), "李".repeat(20));
}

#[test]
fn a_released_key_does_nothing() {
    let mut session = in_phase(Phase::NoPlayer);
    session.send(Event::Key(KeyEvent::new_with_kind(
        KeyCode::Enter,
        KeyModifiers::NONE,
        KeyEventKind::Release,
    )));
    assert_eq!(session.app.phase, Phase::NoPlayer);
}

#[test]
fn the_log_follows_the_newest_and_scrolls_back_past_65535_lines() {
    let mut session = Session::signed_in(Game::PassLine, &"3-4 ".repeat(33_001));
    session.keys("5");
    for _ in 0..2 * 33_000 {
        input::handle(&mut session.app, &Event::Key(key_event('\r')), &session.drawn);
    }
    session.draw();
    assert_eq!(session.app.log()[65_998], Entry::heading("Game 33,000 · $5.00".into()));
    session.shows("Game 33,000").key(KeyCode::PageUp).lacks("Game 33,000").shows("Game 32,990");
    session
        .key(KeyCode::PageDown)
        .shows("Game 33,000")
        .mouse(MouseEventKind::ScrollUp, (0, 0))
        .lacks("Game 33,000");
    session.keys("\r\r").shows("Game 33,001");
}

#[test]
fn a_small_terminal_keeps_the_game_and_lets_exit_work() {
    let mut session = in_phase(Phase::AwaitingContinue);
    let before = session.screen();
    session
        .resize(1, 1)
        .resize(80, 0)
        .resize(79, 24)
        .shows("too small")
        .keys("\r\r")
        .resize(467, 145)
        .shows("Continue");
    assert_eq!(session.resize(80, 24).screen(), before);
    assert!(session.resize(10, 3).keys(CTRL_C).app.is_exiting);
}

#[test]
fn without_colour_focus_and_dimming_remain() {
    let mut session = in_phase(Phase::AwaitingContinue);
    session.theme = Theme::monochrome();
    session.draw();
    assert!(
        session.has_style("Continue", Modifier::REVERSED) && session.has_style("Go", Modifier::DIM)
    );
    let reset = ratatui::style::Color::Reset;
    assert!(
        session
            .terminal
            .backend()
            .buffer()
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (reset, reset))
    );
}
