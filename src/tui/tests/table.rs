use super::*;
use crate::app::{Outlook, Phase, Placed, Spot};
use crate::engine::{Bet, Call, Money, Point};

fn at_table(dice: &str) -> Session {
    let mut session = Session::new(setup(Game::Table, dice));
    session.keys("\rAnn\r1000\r");
    session
}

#[test]
fn a_regulars_hand_takes_few_keys() {
    let mut session = at_table("2-2 4-5 3-3 3-4 2-3");
    session.keys(" \rom \ro6 8 h h H");
    assert_eq!(
        session.bets(),
        "pass $5, odds $15, come 9 $5, come-odds 9 $20, place 6 $6, place 8 $6, hard 6 $5, hard 8 $5"
    );
    session
        .shows("$5+$20")
        .shows("H6 $5 off")
        .keys("\r")
        .shows("$6 ▲$7")
        .shows("Place 6 won $7.00 on $6.00");
    session.keys("6p\r").shows("▼$12").shows("seven out").keys("r").shows("what is legal now");
    assert_eq!(session.bets(), "pass $5, place 6 $12, place 8 $6, hard 6 $5, hard 8 $5");
    session.keys("r\rr");
    assert_eq!(
        session.bets(),
        "pass $5, come $5, odds $15, place 6 $12, place 8 $6, hard 6 $5, hard 8 $5"
    );
    assert_eq!(session.keys("OX").bets(), "pass $5");
}

#[test]
fn every_bet_has_a_spot_and_every_spot_can_be_reached() {
    let spots: Vec<_> = Placed::all().iter().map(|placed| placed.spot).collect();
    assert!(Bet::all().all(|bet| spots.contains(&Spot::of(bet))));
    let mut session = at_table("");
    let mut seen = Vec::new();
    for key in "→→→→→→↓".repeat(10).chars() {
        seen.push(session.keys(&key.to_string()).app.felt.selected);
        let explanation = session.screen().lines().nth(20).unwrap().to_owned();
        assert!(
            explanation.contains("dge ") && explanation.trim_end_matches('.').ends_with('%'),
            "{explanation}"
        );
        assert!(explanation.matches(". ").count() >= 2, "{explanation}");
    }
    assert!(spots.iter().all(|spot| seen.contains(spot)));
}

#[test]
fn the_selected_bet_is_explained_and_a_closed_one_says_why() {
    let mut session = at_table("");
    session
        .keys("8  ")
        .shows("Place 8 (off): wins on 8, loses on 7. $12 pays $14 (7:6). House edge 1.52%.");
    assert!(
        session.has_style("Don't Come", Modifier::DIM)
            && !session.has_style("Field", Modifier::DIM)
    );
    session.keys("m").shows("Come can be bet only while a point is on");
}

#[test]
fn the_line_below_says_what_the_felt_has_no_room_for() {
    let mut session = at_table("2-2");
    session
        .keys("L")
        .shows("12 pushes")
        .keys("f")
        .shows("Pays 1:1 on 3 4 9 10 11; 2:1 on 2; 3:1 on 12");
    session.keys(":small 1\r\r").shows("Still to roll: 2 3 5 6");
    session.keys(":hop 1-3 1; hop 5-5 3\r").shows("Hop 1-3 $1, Hop 5-5 $3");
    let horn = session.place_of("Horn");
    session.mouse(MouseEventKind::Down(MouseButton::Right), horn).shows("Horn: wins on");
    assert!(!session.table().is_up(Bet::Horn));
}

#[test]
fn repeat_puts_back_every_come_bet_and_only_once() {
    let mut session = at_table("2-2 3-3 4-4 3-4 2-2");
    assert_eq!(session.keys("\rm \r3 \r\r\rrr").bets(), "come $30");
}

#[test]
fn the_same_keys_make_a_second_come_bet() {
    assert_eq!(
        at_table("2-2 4-5").keys("l \rm \rom ").bets(),
        "pass $5, come $5, come 9 $5, come-odds 9 $20"
    );
}

#[test]
fn chips_clicks_and_typed_amounts() {
    let mut session = at_table("");
    session
        .keys("3")
        .click("Field")
        .click("$100")
        .click("Horn")
        .keys("2f-6a5\r")
        .shows("pays unevenly; multiples of $6");
    assert_eq!(session.bets(), "place 6 $5, field $20, horn $100");
    session.click("Hop").keys("2-5 1\r");
    assert_eq!(session.keys("\tx").bets(), "place 6 $5, field $20, hop 2-5 $1");
}

#[test]
fn calls_toggle_and_return_to_the_house_way() {
    let (mut session, six) = (at_table("2-2"), Bet::Place(Point::Six));
    let mut call_after = |keys| session.keys(keys).table().call_on(six);
    assert_eq!(
        [call_after("6 c"), call_after("c"), call_after("\rc"), call_after("C")],
        [Call::On, Call::Auto, Call::Off, Call::Auto]
    );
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
    session
        .keys(":plcae 8 6\r")
        .shows("did you mean `place`?")
        .keys(":roll 3-4\r")
        .shows("the dice decide");
    assert_eq!(session.bets(), "place 6 $12, field $5");
}

#[test]
fn the_strip_marks_totals_that_depend_on_the_faces() {
    let mut session = at_table("3-3");
    session.keys(":pass 10\r\r:odds 25; field 5; hard 6 1\r").shows("+$34*");
    let six = Outlook { total: 6, net: Money::dollars(34), depends_on_faces: true };
    assert_eq!(Outlook::at(session.table())[4], six);
}

#[test]
fn leaving_needs_nothing_at_stake_and_keeps_the_money() {
    let house = Rules { minimum: Money::dollars(25), ..Rules::default() };
    let mut session = Session::new(Setup { house, ..setup(Game::Table, "3-4 2-2 1-3") });
    session
        .keys("\rAnn\r100\r ")
        .keys("n")
        .shows("money at stake")
        .keys("\t")
        .key(KeyCode::F(2))
        .shows("money at stake");
    session
        .keys("\r")
        .shows("F2 pass line")
        .keys(CTRL_T)
        .shows("Balance   $125.00")
        .shows("F2 table");
    session
        .keys("5\r")
        .key(KeyCode::F(2))
        .shows("money at stake")
        .keys("\r\r")
        .key(KeyCode::F(2))
        .shows("Cash $130.00");
    assert_eq!((*session.table().rules(), session.keys("n").app.phase), (house, Phase::SignIn));
}

#[test]
fn what_if_reports_and_leaves_the_game_and_its_dice_alone() {
    let mut session = at_table("3-4");
    let before = session.keys("w").shows("Put up some bets").keys(" ").table().clone();
    session.keys("w");
    while session.app.is_busy() {
        session.app.tick();
    }
    session.draw();
    session
        .shows("Mean net")
        .shows("Bankroll $1,000.00")
        .shows("█")
        .key(KeyCode::PageDown)
        .shows("keep pass $5");
    assert_eq!(session.keys(ESC).table(), &before);
    session.keys("\r").shows("Pass won $5.00");
}
