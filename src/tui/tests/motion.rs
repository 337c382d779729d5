//! A roll's motion, on a clock that the tests move.

use ratatui::backend::{Backend, CrosstermBackend};

use super::*;

#[test]
fn flying_dice_hide_the_result_and_no_key_skips_it() {
    let mut session = start(Game::PassLine, "2-2 3-3 1-3 3-4").animated().with_bankroll("100");
    session.keys("10\r").lacks("the point is");
    session.keys("\r").shows("the point is 4").lacks("3+3");
    session.keys("\r").shows("3+3").shows("Games     0");
    session.keys("\r").shows("You won $10.00").keys("\r\r").lacks("You won");
    session.wait(999).shows("You won");
    assert_eq!(session.ui.time_to_next_frame(session.now), None);
}

#[test]
fn a_digit_typed_at_flying_dice_is_not_lost() {
    let mut session = start(Game::PassLine, "3-4 5-6").animated().with_bankroll("100");
    session.keys("10\r25").shows("+$10.00").keys("\r").wait(999).shows("You won $25.00");
}

#[test]
fn exit_works_in_mid_roll() {
    let mut session = start(Game::PassLine, "3-4").animated().with_bankroll("100");
    assert!(session.keys("10\r").keys(CTRL_C).ui.app.is_exiting);
}

#[test]
fn at_the_table_a_key_ends_the_motion_and_then_acts() {
    let mut session = start(Game::Table, "2-2 3-3").animated().with_bankroll("100");
    session.keys(" \r").wait(100).lacks("mark the point").keys("o");
    assert_eq!(session.shows("Hard four, mark the point").bets(), "pass $5, odds $15");
    // The last result stays up while the next dice fly.
    session.keys("\r").wait(100).shows("Hard four").wait(899).shows("Hard six");
}

#[test]
fn a_big_win_has_its_moment_with_or_without_motion() {
    let dice = "1-1 1-2 2-2 2-3 3-3";
    let mut session = start(Game::Table, dice).animated().with_bankroll("100");
    session.keys(":small 1\r\r\r\r\r\r").wait(1200).shows("★ Small is complete! ★");
    session.wait(3000).shows("★ Small is complete!").lacks("complete! ★");
    start(Game::PassLine, "3-4")
        .with_bankroll("100")
        .keys("100\r")
        .shows("You doubled your money!");
    start(Game::Table, &"2-2 ".repeat(20))
        .with_bankroll("9")
        .keys(&"\r".repeat(20))
        .shows("What a hand!");
}

/// What a terminal is sent from the key until the screen is still again.
fn bytes_of_a_roll(session: &mut Session) -> usize {
    let mut bytes = Vec::new();
    let mut before = session.wait(9000).buffer.clone();
    session.keys("\r");
    loop {
        let changes = before.diff(&session.buffer);
        CrosstermBackend::new(&mut bytes).draw(changes.into_iter()).unwrap();
        before = session.buffer.clone();
        match session.ui.time_to_next_frame(session.now) {
            Some(time) => session.wait(time.as_millis() as u64),
            None => return bytes.len(),
        };
    }
}

#[test]
fn even_the_loudest_roll_writes_under_100_kb() {
    crossterm::style::force_color_output(true);
    let crowded = ":pass 10\r\roe:hard 4 5; hard 6 5; hard 8 5; hard 10 5; horn 4; field 5; come 5\r\
        :lay 4 40; lay 5 30; lay 9 30; lay 10 40; hop the sevens 3; any 7 5; big 6 5\r";
    let long_shot = ":pass 10\r\roe:twelve 25; horn 4; field 5; come 5; world 5; any craps 5\r";
    let round_chips = ":pass 10\r\r:twelve 25; field 5; come 5; any craps 5\r";
    let rolls = [
        (Game::PassLine, "3-3 1-5", "1000", "1000\r"),
        (Game::Table, "3-3 3-4", "100000", crowded),
        (Game::Table, "3-3 6-6", "100000", long_shot),
        (Game::Table, "3-3 6-6", "100000", round_chips),
    ];
    for (game, dice, bankroll, keys) in rolls {
        // The pass-line game's dice grow with the screen, so its limit is stated for 120x36.
        let sizes = if game == Game::Table { 2 } else { 1 };
        for (width, height) in [(120, 36), (160, 48)].into_iter().take(sizes) {
            let mut session = start(game, dice).animated().with_bankroll(bankroll);
            let bytes = bytes_of_a_roll(session.keys(keys).resize(width, height));
            assert!((20_000..100_000).contains(&bytes), "{bytes} at {width}x{height}");
        }
    }
}
