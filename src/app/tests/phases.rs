//! Which controls of the pass-line game are enabled, after each thing that a player can do.

use super::Control::*;
use super::*;

const SIGNING_IN: &[Control] = &[Name, Bankroll, Play, NewPlayer, Exit];
const BETWEEN_GAMES: &[Control] = &[Bet, Go, NewPlayer, Exit];
const IN_A_GAME: &[Control] = &[Continue, Exit];

/// Closes any dialog, and asks the app about every control.
fn enabled(app: &mut App) -> Vec<Control> {
    while app.may(Action::Form(FormAction::Dismiss)).is_ok() {
        app.act(Action::Form(FormAction::Dismiss));
    }
    let all = [Name, Bankroll, Play, Bet, Go, Continue, NewPlayer, Exit];
    all.into_iter().filter(|&control| app.may(press(control)).is_ok()).collect()
}

fn after_betting(amount: &str, dice: &str) -> App {
    let mut app = seated(Game::PassLine, dice);
    enter(&mut app, Bet, amount, Go);
    app
}

#[test]
fn signing_in_needs_new_player_and_then_a_bankroll_of_at_least_the_minimum_bet() {
    let mut app = started(Game::PassLine, "");
    assert_eq!(enabled(&mut app), [NewPlayer, Exit]);
    app.act(press(NewPlayer));
    assert_eq!(enabled(&mut app), SIGNING_IN);
    enter(&mut app, Bankroll, "4.99", Play);
    assert_eq!(enabled(&mut app), SIGNING_IN);
    enter(&mut app, Bankroll, "5", Play);
    assert_eq!(enabled(&mut app), BETWEEN_GAMES);
}

#[test]
fn a_bet_under_the_minimum_or_over_the_balance_changes_nothing() {
    for amount in ["4.99", "100.01"] {
        let mut app = after_betting(amount, "2-2");
        assert_eq!(enabled(&mut app), BETWEEN_GAMES, "{amount}");
        assert_eq!(app.seat().unwrap().player.last_roll, None);
    }
}

#[test]
fn only_continue_is_enabled_until_a_game_is_decided() {
    let cases = [
        ("3-4", BETWEEN_GAMES),
        ("1-1", BETWEEN_GAMES),
        ("2-2", IN_A_GAME),
        ("2-2 5-6", IN_A_GAME),
        ("2-2 5-6 1-3", BETWEEN_GAMES),
        ("2-2 3-4", BETWEEN_GAMES),
    ];
    for (dice, controls) in cases {
        let mut app = after_betting("10", dice);
        for _ in 1..rolls(dice).len() {
            app.act(press(Continue));
        }
        assert_eq!(enabled(&mut app), controls, "{dice}");
    }
}

#[test]
fn a_player_who_cannot_make_the_minimum_bet_can_only_make_way() {
    assert_eq!(enabled(&mut after_betting("95", "1-1")), BETWEEN_GAMES);
    assert_eq!(enabled(&mut after_betting("95.01", "1-1")), [NewPlayer, Exit]);
}

#[test]
fn new_player_clears_the_last_one() {
    let mut app = seated(Game::PassLine, "");
    app.act(press(NewPlayer));
    assert!(app.seat().is_none());
    assert_eq!(enabled(&mut app), SIGNING_IN);
}

#[test]
fn a_disabled_control_does_nothing() {
    let mut app = after_betting("10", "2-2 2-2");
    for control in [NewPlayer, Go, Play] {
        app.act(press(control));
    }
    assert!(effects(&mut app).is_empty());
    assert_eq!(enabled(&mut app), IN_A_GAME);
}
