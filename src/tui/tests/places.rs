//! Getting around: the menu, the header, and changing games and tables.

use super::table::at_table;
use super::*;
use crate::app::{Action, Destination};
use crate::engine::Point;

#[test]
fn esc_and_q_open_the_menu_where_there_is_nothing_to_close_or_type() {
    let mut session = start(Game::PassLine, "3-4").open();
    session.keys(ESC).shows("Menu").keys(ESC).lacks("Menu").keys("q").shows("Menu").keys(ESC);
    session.keys("\rq").lacks("Menu").keys("\rq").shows("Menu").keys(ESC);
    session
        .keys("\r\r")
        .shows("You won")
        .keys(ESC)
        .lacks("Menu")
        .keys(ESC)
        .keys("r")
        .shows("Personal bests");
    assert!(session.keys("q").shows("Menu").keys("q").ui.app.is_exiting);
}

#[test]
fn a_place_that_cannot_be_entered_says_why() {
    let mut session = start(Game::PassLine, "2-2").open();
    session
        .click("Record")
        .shows("Sign in first")
        .click("Table")
        .shows("Sit down")
        .click("Pass line");
    session.keys("\r\r\r\rqt").shows("finish this game first");
    assert_eq!(session.ui.app.location(), Destination::PassLine);
}

#[test]
fn leaving_needs_nothing_at_stake_and_keeps_the_money() {
    let mut session =
        start(Game::Table, "3-4 2-2 1-3").with_rules("minimum=25").with_bankroll("100");
    session
        .keys(" n")
        .shows("money at stake")
        .keys("\t")
        .key(KeyCode::F(2))
        .shows("money at stake");
    session.keys("\r").keys(CTRL_T).shows("Balance   $125.00");
    session.keys("5\r").key(KeyCode::F(2)).shows("money at stake");
    session.keys("\r\r").key(KeyCode::F(2)).shows("Cash $130.00").shows("$25 min");
    assert!(session.keys("n").shows("Bankroll").ui.app.seat().is_none());
}

#[test]
fn the_point_and_the_shooter_wait_while_the_player_is_at_the_other_game() {
    let mut session = at_table("2-2 3-3 3-4");
    session.keys("\r\r").keys(CTRL_T).keys("\r\r").keys(CTRL_T).shows("2 rolls");
    assert_eq!(session.table().point(), Some(Point::Four));
    session.keys(":fire 1\r").shows("only before a shooter's first roll");
}

#[test]
fn change_table_offers_the_presets_and_every_rule() {
    let mut session = at_table("");
    session.keys(" qc").shows("money at stake").keys(ESC).keys("xqc").shows("5.38%");
    session.click("strip").keys("\r").shows("strip · $15 min").shows("Space bet $15");
    session.keys("qc\t↓↓↓→").shows("custom").keys("\r").shows("custom crapless · $15");
    assert!(session.table().rules().is_crapless());
    session.keys("qc↓").keys(ESC).shows("custom crapless · $15");
}

#[test]
fn every_place_is_drawn_at_extreme_sizes_and_in_mid_roll() {
    for (width, height) in [(80, 200), (99, 47), (500, 24), (467, 145), (1000, 300)] {
        for game in [Game::PassLine, Game::Table] {
            let mut session = start(game, "3-4").animated().open();
            session
                .resize(width, height)
                .keys("\r\r\r \r")
                .wait(300)
                .wait(400)
                .wait(9000)
                .keys("\r");
            for place in Destination::MENU.into_iter().filter(|&place| place != Destination::Exit) {
                session.ui.act(Action::Go(place), session.now);
                session.draw().shows("CRAPS");
            }
        }
    }
}
