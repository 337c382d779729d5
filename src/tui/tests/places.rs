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

/// A screen must show its first and its last part, and its keys, however odd the size.
fn must_show(place: Destination) -> &'static [&'static str] {
    match place {
        Destination::PassLine => &["Totals", "Balance   $1,005.00", "Continue", "bet $10 and roll"],
        Destination::Table => &["Cash $1,005.00", "Hop", "Next", "Shooter", "Enter roll"],
        Destination::ChangeTable => &["Mix, an hour", "▶ vegas", "Its rules", "Enter sit down"],
        Destination::OwnDice => &["You throw the dice now"],
        Destination::Strategy => &["pass-odds", "Enter start"],
        Destination::Learn => &["Glossary", "Enter open"],
        Destination::Glossary => &["↑↓ choose", "Esc back"],
        Destination::Plan => &["I have", "or to reach"],
        Destination::Lab => &["Bankroll", "s strategies"],
        Destination::Record => &["Won and lost", "Biggest win", "Cost and luck", "Esc back"],
        Destination::Help => {
            &["Start with these six", "roll the dice", "exit, at any time", "Rules"]
        }
        Destination::Review => &["The night", "Luck", "Another way", "Esc back"],
        Destination::Exit => &[],
    }
}

#[test]
fn every_place_shows_its_subject_at_extreme_sizes() {
    for (width, height) in [(80, 200), (99, 47), (500, 24), (467, 145), (1000, 300)] {
        let mut session = at_table("3-4");
        session.keys(" \r").resize(width, height);
        for place in Destination::MENU.into_iter().filter(|&place| place != Destination::Exit) {
            session.ui.act(Action::Go(Destination::Table), session.now);
            session.ui.act(Action::Go(place), session.now);
            session.draw();
            for text in must_show(place) {
                // The help is the one page here that is taller than the lowest screen.
                if place == Destination::Help && height == 24 && *text == "exit, at any time" {
                    session.key(KeyCode::End);
                }
                session.shows(text);
            }
        }
    }
}

#[test]
fn a_roll_shows_its_result_only_once_the_dice_land_at_extreme_sizes() {
    for (width, height) in [(80, 200), (99, 47), (500, 24), (467, 145)] {
        for (game, keys) in [(Game::PassLine, "5\r"), (Game::Table, " \r")] {
            let mut session = start(game, "3-4").animated().with_bankroll("100");
            session.resize(width, height).keys(keys).wait(300).lacks("$105.00");
            session.wait(400).shows("$105.00").wait(9000).shows("3+4 =  7");
        }
    }
}

#[test]
fn wins_losses_refusals_and_the_focus_have_their_own_colours() {
    let mut session = start(Game::PassLine, "3-4 1-1").with_bankroll("100");
    let theme = session.ui.theme.clone();
    let colours = |session: &Session, text| {
        let cell = &session.buffer[session.place_of(text)];
        (cell.fg, cell.bg)
    };
    assert_eq!(colours(session.keys("10\r"), "You won").0, theme.won);
    assert_eq!(colours(session.keys("10\r"), "You lost").0, theme.lost);
    assert_eq!(colours(session.keys("1\r"), "The minimum bet").0, theme.lost);
    assert_eq!(colours(session.keys("\t"), "Go ◀"), (theme.background, theme.gold));
    assert_eq!(colours(&session, "Continue").0, theme.faint);
}
