//! The review of a sitting.

use super::history::{first_visit, path_of, sit};
use super::table::at_table;
use super::*;
use crate::app::Destination;

/// Two hands, with Any Seven on the third roll.
fn after_a_night() -> Session {
    let mut session = at_table("2-2 3-4 5-6 3-3 2-4");
    session.keys(" \r\r:pass 5; any seven 6\r\r \r\r");
    session
}

#[test]
fn a_player_with_no_history_is_told_how_to_make_one() {
    at_table("").keys(CTRL_R).shows("v review").keys("v").shows("play a few rolls at the table");
}

#[test]
fn the_cursor_steps_by_roll_by_hand_and_to_a_costly_move() {
    let mut session = after_a_night();
    let before = session.player().clone();
    session.keys("qv").shows("After 5 of 5 rolls, in hand 2").shows("you -$1");
    session.keys("→←←").shows("After 3 of").shows("you -$6").keys("↑").shows("After 2 of");
    session.keys("↑").shows("After 0 of").keys("↓↓").shows("After 5 of");
    session.shows("$6 on Any Seven").keys("2").shows("After 5 of").keys("1").shows("After 2 of");
    session.shows("Cash $984.00").shows("Leave it alone").shows("P A S S").keys(" x\t");
    session.click("$6 on Any Seven").shows("Tab shows the figures");
    assert_eq!(*session.keys(ESC).player(), before);
}

#[test]
fn a_strategy_plays_the_same_dice_and_leads_to_the_lab() {
    let mut session = after_a_night();
    session.keys("qvs").lacks("practise").keys(ESC).shows("Press s").keys("spass\r");
    session.shows("pass +$10").shows("One night is mostly luck").shows("in the Lab.");
    assert!(session.keys("l").ui.app.is_in_lab());
    assert_eq!(session.ui.app.lab.comparison.column().name, "pass");
    assert!(session.keys(ESC).at_table().strategy.is_none());
}

#[test]
fn the_menu_offers_it_on_leaving_and_ctrl_c_does_not() {
    assert!(at_table("").keys("qq").ui.app.is_exiting);
    for keys in [CTRL_C, &format!("q{CTRL_C}"), "qq\r", "qqq", "qqvqq"] {
        assert!(after_a_night().keys(keys).ui.app.is_exiting, "{keys}");
    }
    let mut session = after_a_night();
    session.keys("q").click("Exit").shows("Before you go").click("Review the night");
    assert_eq!(session.ui.app.location(), Destination::Review);
}

#[test]
fn the_last_sitting_with_a_roll_opens_and_a_damaged_one_says_so() {
    let (home, mut session) = first_visit("3-4");
    session.keys(" \r");
    drop(session);
    let mut session = sit(&home, start(Game::Table, ""), "");
    session.keys(" qv").shows("After 1 of 1 roll").shows("+$5.00").keys(ESC);
    std::fs::write(path_of(&home, "history").join("00001.hand"), "nonsense\nroll 1-1").unwrap();
    session.keys("qv").shows("can't be shown").shows("nonsense");
}

#[test]
fn it_is_whole_at_each_size_and_in_ascii() {
    let mut session = after_a_night();
    session.keys("qvsiron\r").look(Colours::None, true);
    for (width, height) in [(80, 24), (117, 36), (118, 36), (120, 35), (160, 48)] {
        session.resize(width, height).shows("o iron-cross").shows("Pass has 1.41%").shows("Luck");
        session.shows("Lab.").lacks("??");
    }
}
