//! No key stakes what the player didn't mean, and each says what it staked.

use super::table::at_table;
use super::*;

#[test]
fn a_chip_is_rounded_up_for_the_odds_and_never_for_the_commission() {
    let mut session = at_table("");
    assert_eq!(session.keys("]4↓").shows("Space bet $25").keys(" ").bets(), "buy 4 $25");
    assert_eq!(session.keys("[-").bets(), "buy 4 $20");
    assert_eq!(at_table("").click("lay").bets(), "lay 4 $6");
}

#[test]
fn a_typed_call_leaves_the_cursor_alone() {
    let mut session = at_table("4-4");
    let bets = session.keys(":hardways 5\r\rp").bets();
    assert_eq!(bets, "hard 4 $5, hard 6 $5, hard 8 $10, hard 10 $5");
}

#[test]
fn full_odds_stay_full_from_point_to_point() {
    let mut session = at_table("3-3 3-3 5-5 5-5 4-4");
    assert_eq!(session.keys(":pass 10\r\ro").bets(), "pass $10, odds $50");
    assert_eq!(session.keys("\rr").shows("odds in full").keys("\r").bets(), "pass $10, odds $30");
    assert_eq!(session.keys("\rr\r").bets(), "pass $10, odds $50");
}

#[test]
fn odds_that_were_less_than_full_never_grow() {
    let dice = "3-3 3-3 5-5 5-5 4-4";
    let mut session = at_table(dice);
    assert_eq!(session.keys(":pass 10\r\r:odds 40\r\rr\r").bets(), "pass $10, odds $30");
    assert_eq!(session.keys("\rr\r").bets(), "pass $10, odds $40");
    assert_eq!(at_table("2-2 2-2 4-4").keys("t3:pass 10\r\r\rr\r").bets(), "pass $10, odds $30");
}

#[test]
fn a_pushed_line_bet_stays_up_and_a_repeat_makes_no_second_one() {
    let mut session = at_table("6-6 2-2 6-6");
    assert_eq!(session.keys("L \r").lacks("no line bet").bets(), "dont-pass $5");
    assert_eq!(session.keys("\rM \r").bets(), "dont-pass $5, dont-come $5");
    session.keys("r").shows("nothing to put back");
    assert_eq!(at_table("6-6").keys("kL \r").bets(), "dont-pass $5");
    assert_eq!(at_table("3-4").keys(":world 5\r\r").bets(), "");
}

#[test]
fn every_move_says_what_it_staked_before_the_coach_speaks() {
    let mut session = at_table("3-4 2-2");
    let says = |session: &mut Session, keys: &str, receipt: &str| {
        session.keys(keys).shows(receipt);
        assert_eq!(session.ui.app.context.receipt.as_deref(), Some(receipt), "{keys}");
    };
    says(&mut session, "6 ", "$6 on 6");
    says(&mut session, "u", "Place 6 down; $6 back");
    says(&mut session, ":pass 100; two 6\r\rr", "$100 on Pass, $6 on Two; takes $106");
    let (coach_x, coach_y) = session.place_of("Coach:");
    let (x, y) = session.place_of("$100 on Pass, $6");
    assert!((y, x) < (coach_y, coach_x));
    says(&mut session, "tf\r", "$300 on Odds");
    session.keys("r").keys("r").lacks("$300 on Odds");
}

#[test]
fn standing_orders_offer_only_odds_that_the_table_allows() {
    at_table("").keys("t").shows("5x odds").lacks("10x");
    let mut session = start(Game::Table, "").with_rules("odds=10").with_bankroll("100");
    session.keys("t").shows("Always take 10x odds");
}
