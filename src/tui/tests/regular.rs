//! Playing as a regular does: calls, pickers, standing orders, repeat and re-buys.

use super::table::at_table;
use super::*;

fn at_15(dice: &str) -> Session {
    start(Game::Table, dice).with_rules("minimum=15").with_bankroll("1000")
}

#[test]
fn a_typed_call_shows_what_it_would_do_before_it_is_made() {
    let mut session = at_15("");
    session.keys(":66 ins\t").shows("$15 on 5 and 9, $18 on 6 and 8");
    assert_eq!(session.bets(), "");
    assert_eq!(session.keys("\r").bets(), "place 5 $15, place 6 $18, place 8 $18, place 9 $15");
}

#[test]
fn the_common_calls_take_three_keys_or_fewer() {
    let cases = [
        ("6du", "place 6 $24"),
        ("6dh", "place 6 $30"),
        ("6p", "place 6 $36"),
        ("6dw", "place 6 $42"),
        ("6dy", "place 6 $39"),
        ("6pdf", "place 6 $18"),
        ("i", "place 5 $15, place 6 $36, place 8 $18, place 9 $15"),
        ("dE", "place 5 $15, place 6 $36, place 8 $18, place 9 $15, place 10 $15"),
        ("s", "place 6 $18"),
    ];
    for (keys, bets) in cases {
        assert_eq!(at_15("2-2 3-3").keys("6 \r\r").keys(keys).bets(), bets, "{keys}");
    }
    assert_eq!(at_15("3-3").keys("6 \rd5").bets(), "place 5 $15");
    assert_eq!(at_15("2-2").keys("f \rs").bets(), "field $15");
    assert_eq!(at_15("").keys("e").table().on_table().brief(), "$96");
}

#[test]
fn hop_and_horn_bets_have_pickers() {
    assert_eq!(at_table("").keys("[j7").bets(), "hop 3-4 $1, hop 2-5 $1, hop 1-6 $1");
    assert_eq!(at_table("").keys("j52j66").bets(), "hop 2-5 $5, hop 6-6 $5");
    assert_eq!(at_table("").click("Hop").keys("↓→\r").bets(), "hop 2-2 $5");
    assert_eq!(at_table("").keys("yy").bets(), "two $1, three $1, eleven $2, twelve $1");
    assert_eq!(at_table("").click("Horn").keys("\r").bets(), "horn $8");
}

#[test]
fn repeat_puts_bets_back_as_first_made_each_when_it_is_legal() {
    let mut session = at_15("2-2 2-3 4-5 5-5 3-3 3-4 4-4 2-3 2-2 5-5");
    session.keys(" \ro6 m \rom \rm \r\r6p\r");
    session.keys("r").shows("To go up when legal");
    assert_eq!(session.keys("r").bets(), "pass $15, place 6 $18");
    assert_eq!(session.keys("\r").bets(), "pass $15, come $15, odds $75, place 6 $18");
    let bets = session.keys("\r").bets();
    assert_eq!(bets, "pass $15, come $15, odds $75, come 5 $15, come-odds 5 $60, place 6 $18");
    session.keys("\r\r").lacks("To go up");
    assert_eq!(session.table().bets().filter(|(bet, _)| bet.has_travelled()).count(), 3);
    assert!(!session.bets().contains("come $"));
}

#[test]
fn waiting_bets_can_be_cancelled_and_never_outlast_a_shooter() {
    let played = "l \rom \r\rr";
    assert_eq!(at_table("2-2 3-3 3-4 4-4").keys(played).keys("X\r").bets(), "");
    let mut session = at_table("2-2 3-3 3-4 4-4 3-4 4-4");
    assert_eq!(session.keys(played).keys("\r\r\r").bets(), "");
}

#[test]
fn standing_orders_keep_the_line_up_and_take_odds() {
    let mut session = at_15("3-4 2-2 4-5 1-3 3-3");
    session.keys(" kt2").shows("line kept up").shows("always 2x");
    assert_eq!(session.keys("\r").bets(), "pass $15");
    assert_eq!(session.keys("\r").bets(), "pass $15, odds $30");
    assert_eq!(session.keys("m \r").bets(), "pass $15, odds $30, come 9 $15, come-odds 9 $30");
    assert_eq!(session.keys("\rtf\r").bets(), "pass $15, odds $75, come 9 $15, come-odds 9 $30");
    session.shows("always full").keys("ktf").lacks("kept up").lacks("always");
}

#[test]
fn an_order_that_the_cash_cannot_follow_says_so() {
    let mut session = start(Game::Table, "1-1").with_bankroll("7");
    assert_eq!(session.keys(" k\r").shows("A bet was left out").bets(), "");
}

#[test]
fn a_come_out_without_the_line_bet_is_mentioned_but_not_blocked() {
    let mut session = at_table("3-4 2-2 3-3");
    session
        .keys(" \r")
        .shows("no line bet")
        .keys("\r")
        .shows("mark the point")
        .shows("no line bet");
    session.keys("\r").lacks("no line bet");
}

#[test]
fn a_rebuy_is_money_in_and_never_a_win() {
    let mut session = start(Game::Table, "1-1").with_bankroll("100");
    session.keys(":pass 100\r\r").shows("b buys more chips").keys("b\r:rebuy 200\r");
    session.shows("Cash $300.00").shows("Profit -$100.00").shows("Re-buy $200.00");
    session.keys("f b5\ru").shows("Cash $305.00");
    let player = session.player();
    let history = player.record.net_history.samples().iter().map(|net| net.brief());
    assert_eq!(history.collect::<Vec<_>>(), ["$0", "-$100"]);
    assert_eq!(player.record.biggest_win.brief(), "$0");
}

#[test]
fn the_log_adds_up_lost_hops() {
    let mut session = at_15("3-4");
    session.keys(":hop the sevens 6; hop 2-2 1\r\r").shows("3 hops lost $5");
    session.shows("Hop 3-4 won $30 on $2");
}

#[test]
fn a_bet_that_can_still_come_down_has_cost_nothing_yet() {
    let mut session = at_15("3-3");
    // The field's edge is 1 in 36.
    session.keys(":field 18\r\r:place 4 100\r").key(KeyCode::F(3)).shows("your play cost $0.50");
    session.lacks("Place 4").shows("none yet");
}

#[test]
fn with_no_line_bet_full_odds_go_behind_the_come_bets() {
    let mut session = at_15("2-2 4-5");
    session.keys("\rm \r8o");
    assert_eq!(session.bets(), "come 9 $15, come-odds 9 $60");
}

#[test]
fn a_newcomer_who_missed_the_come_out_is_told_how_to_go_on() {
    at_15("2-2").shows("Space bets Pass").keys("\r").shows("R rolls on, or bet Come with m");
}

#[test]
fn chips_never_leave_part_of_a_price_beside_their_amount() {
    let mut session = at_15("");
    session.keys(":hard 8 5\r").resize(120, 36).look(Colours::None, false).shows("4·4  ");
}
