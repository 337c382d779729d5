//! Betting at the casino table.

use super::*;
use crate::app::table::Spot;
use crate::engine::{Bet, Call, Money, Point};
use crate::tui::widgets::rolls::NextPay;

pub(super) fn at_table(dice: &str) -> Session {
    start(Game::Table, dice).with_bankroll("1000")
}

#[test]
fn a_regulars_hand_takes_few_keys() {
    let mut session = at_table("2-2 4-5 3-3");
    session.keys(" \rom \ro6 8 h h H");
    assert_eq!(
        session.bets(),
        "pass $5, odds $15, come 9 $5, come-odds 9 $20, place 6 $6, place 8 $6, hard 6 $5, hard 8 $5"
    );
    session
        .shows("$5 $20")
        .shows("$5 off")
        .keys("\r")
        .shows("$6 ▲$7")
        .shows("Place 6 won $7 on $6");
    assert_eq!(session.keys("OX").bets(), "pass $5, come 9 $5");
}

#[test]
fn digits_always_go_to_numbers_and_chips_have_other_keys() {
    assert_eq!(
        at_table("").keys("5 6 4 0 ").bets(),
        "place 4 $5, place 5 $5, place 6 $6, place 10 $5"
    );
    assert_eq!(
        at_table("").keys("10 11 12 2 7 ").bets(),
        "place 10 $5, any-seven $5, two $5, eleven $5, twelve $5"
    );
    let mut crapless = start(Game::Table, "").with_rules("game=crapless").with_bankroll("1000");
    assert_eq!(crapless.keys("2 11 ").bets(), "place 2 $6, place 11 $8");
    assert_eq!(at_table("").keys("]f [[[[h ").bets(), "hard 6 $1, field $25");
}

#[test]
fn the_key_bar_says_what_space_will_bet() {
    let mut session = start(Game::Table, "2-2").with_rules("minimum=15").with_bankroll("1000");
    session.shows("Space bet $15").keys("6").shows("Space bet $18").keys(" ").shows("Space bet $6");
    session.keys("m").lacks("Space").keys("\r6↑").shows("Space put $15");
}

#[test]
fn the_selected_bet_is_explained_and_a_closed_one_says_why() {
    let mut session = at_table("2-2");
    session.shows("Pass: 7 11 win, 2 3 12 lose; else a point.");
    session.keys("8  ");
    session.shows("Place 8 (off): wins on 8, loses on 7. $12 pays $14 (7:6). House edge 1.52%.");
    session.keys("m").shows("Come can be bet only while a point is on");
    session.keys(":all 1\r\t\t").shows("All: roll every total but 7 before a 7");
    session.keys("l \r").shows("Pass: wins on the point, 4; loses on 7");
}

#[test]
fn the_explanation_has_the_edge_at_the_real_stake() {
    let mut session = start(Game::Table, "").with_rules("rounding=dollar").with_bankroll("100");
    session.keys(":place 6 5\r6").shows("$5 pays $5").shows("9.09%");
}

#[test]
fn the_line_below_says_what_the_felt_has_no_room_for() {
    let mut session = at_table("2-2");
    session
        .keys("L")
        .shows("12 pushes")
        .keys("f")
        .shows("Pays 1:1 on 3 4 9 10 11; 2:1 on 2; 3:1 on 12");
    // With the coach off, who would have a word about these bets.
    session.keys("v:small 1\r\r").shows("1/5").keys("\t").shows("Still to roll: 2 3 5 6");
    session.keys(":hop 1-3 1; hop 5-5 3\r").shows("hop 1-3 $1 5-5 $3");
    session.keys("tfj12j14j23j45j36j7").shows("hops: listed below").shows("always full");
    session.keys("l").shows("Hops: 1-2 2-3 1-4 4-5 3-6 $5; 1-3 $1; 3-4 2-5 1-6 $2; 5-5 $3");
}

#[test]
fn the_same_keys_make_a_second_come_bet() {
    let bets = at_table("2-2 4-5").keys("l \rm \rom ").bets();
    assert_eq!(bets, "pass $5, come $5, come 9 $5, come-odds 9 $20");
}

#[test]
fn chips_clicks_and_typed_amounts() {
    let mut session = at_table("");
    session.click("$25").click("FIELD").click("$100").click("World").click("NINE");
    session.keys("[[f-6a5\r").shows("pays unevenly; multiples of $6");
    assert_eq!(session.bets(), "place 6 $5, place 9 $100, field $20, world $100");
}

#[test]
fn a_click_beside_a_list_only_closes_it() {
    let mut session = at_table("");
    let big_six = session.place_of("Big 6");
    session.keys("d").click_at(big_six).lacks("Add a chip");
    session.keys("q").click_at((1, big_six.1)).lacks("Menu");
    assert_eq!(session.bets(), "");
}

#[test]
fn calls_toggle_and_return_to_the_house_way() {
    let mut session = at_table("2-2");
    let calls = ["6 c", "c", "\rc", "C"]
        .map(|keys| session.keys(keys).table().call_on(Bet::Place(Point::Six)));
    assert_eq!(calls, [Call::On, Call::Auto, Call::Off, Call::Auto]);
}

#[test]
fn undo_goes_back_to_the_roll_and_no_further() {
    let mut session = at_table("2-2");
    let after_roll = session.keys(" \r").table().clone();
    session.keys("o6 pcXuuuuu").lacks("Nothing to undo").keys("u").shows("Nothing to undo");
    assert_eq!(session.table(), &after_roll);
}

#[test]
fn the_command_line_completes_recalls_and_runs_all_or_nothing() {
    let mut session = at_table("");
    session.keys(":pl\t6 12; fie\t5\r:↑").shows("place 6 12; field 5").keys(ESC);
    session.keys(":yo 1; come 5\r").shows("only while a point is on");
    session.keys(":plcae 8 6\r").shows("did you mean `place`?");
    session.keys(":roll 3-4\r").shows("the dice decide");
    assert_eq!(session.bets(), "place 6 $12, field $5");
}

#[test]
fn a_paste_keeps_every_line_and_waits_for_enter() {
    for opening in [":", ""] {
        let mut session = at_table("3-4");
        assert_eq!(session.keys(opening).paste("pass 10 # note\nfield 5\n").bets(), "");
        assert_eq!(session.keys("\r").bets(), "pass $10, field $5");
    }
    let too_long = "field 5\n".repeat(44) + "pass 100";
    assert_eq!(at_table("").paste(&too_long).shows("The limit here").keys("\r").bets(), "");
}

#[test]
fn next_pays_marks_totals_that_depend_on_the_faces() {
    let mut session = at_table("3-3");
    session.keys(":pass 10\r\r:odds 25; field 5; hard 6 1\r").shows("+$34").shows("6*");
    let six = NextPay { total: 6, net: Money::dollars(34), depends_on_faces: true };
    assert_eq!(NextPay::at(session.table())[4], six);
}

#[test]
fn a_roll_stays_in_sight_under_its_own_payouts_and_a_seven_out_sums_up() {
    let mut session = super::pictures::crowded_table("");
    session.keys("\r").shows("Seven out, line away").shows("3+4 =  7").shows("Hand over");
    session.shows("5 rolls, 0 points");
    assert_eq!(session.keys("l ").at_table().selected, Spot::PASS);
    assert!(session.table().is_up(Bet::Pass));
}

#[test]
fn a_refused_line_stays_open_so_that_retyping_it_stakes_nothing_else() {
    let mut session = start(Game::Table, "2-2").with_rules("minimum=15").with_bankroll("1000");
    session.keys(":feild 15\r").shows("did you mean").keys("field 15\r");
    session.keys("4a10\r").shows("The minimum").keys("25\r");
    assert_eq!(session.bets(), "place 4 $25, field $15");
    assert_eq!(session.player().last_roll, None);
}

#[test]
fn a_put_bet_takes_more_than_a_click_and_shows_its_own_edge() {
    let mut session = at_table("2-2");
    let (x, y) = session.keys("\r").place_of("SIX");
    session.click_at((x, y + 1)).shows("House edge 9.09%");
    assert_eq!(session.bets(), "");
    session.keys("v:put 6 11\r").shows("averages -$1.00");
}

#[test]
fn winners_stay_in_sight_in_a_short_log() {
    let mut session = at_table("2-2 3-3");
    session.keys("\r6 yyj7\r").shows("Place 6 won $7");
}

#[test]
fn all_my_bets_can_be_called_off() {
    let mut session = at_table("2-2");
    session.keys("\r:all the hardways 5\r:all off\r").shows("say `everything`");
    let table = session.keys("turn my bets off\r").table();
    assert_eq!(table.bets().filter(|&(bet, _)| !table.is_working(bet)).count(), 4);
}

#[test]
fn press_goes_to_the_winner_when_the_selected_bet_cannot_grow() {
    let mut session = at_table("2-2 4-4");
    session.keys(" \r8 l").lacks("press").keys("\r").shows("p press 8");
    assert_eq!(session.keys("p").bets(), "pass $5, place 8 $12");
    session.lacks("p press");
}

#[test]
fn the_coach_leaves_the_split_of_a_call_in_sight() {
    let mut session = at_table("");
    session.keys(":horn high yo 5\r").shows("Coach:").shows("$2 on Eleven");
}
