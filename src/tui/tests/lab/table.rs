//! A strategy at the player's table.

use super::*;

fn at_table(dice: &str, bankroll: &str) -> Session {
    start(Game::Table, dice).with_bankroll(bankroll)
}

#[test]
fn it_bets_before_each_roll_just_as_in_the_lab() {
    let dice = "3-3 2-2 4-4 1-1 5-4 3-3 6-5 4-5 2-3 3-4 1-2 4-3 5-5 6-6 5-5 2-6 1-6";
    for name in ["three-point-molly", "martingale", "across-press-regress"] {
        let mut session = at_table(dice, "1000");
        session.keys(&format!("S{name}\r"));
        let strategy = crate::strategy::load(name).unwrap();
        let experiment = Experiment::new(strategy, Scenario::usual(Rules::default()));
        for round in Playback::new(&experiment, PlaybackDice::File(rolls(dice))).unwrap() {
            let Some(throw) = round.throw else { break };
            let mut table = session.table().clone();
            table.roll(throw.roll);
            assert_eq!(table, throw.table, "{name}");
            session.keys("\r");
        }
        let player = session.player();
        assert_eq!(player.record.all_bets().net, player.profit());
    }
}

#[test]
fn its_bets_can_be_changed_undone_or_left_behind() {
    let mut session = at_table("3-3 1-2 3-4", "500");
    session.keys("Siron").reads_in_ascii();
    assert_eq!(session.bets(), "");
    session.keys("\r\r").reads_in_ascii();
    let wanted = session.bets();
    assert_eq!(session.keys("u").bets(), "pass $10");
    assert_eq!(session.shows("You changed").keys("\r").bets(), wanted);
    assert_eq!(session.keys("fxS").shows("has stopped").keys("\r").bets(), "");
}

#[test]
fn from_the_menu_it_waits_for_a_player_but_not_for_a_later_visit() {
    let mut session = start(Game::PassLine, "").open();
    session.keys(ESC).keys("spass→\r").shows("pass starts when you sit down");
    assert_eq!(session.keys("\rAnn\r100\r").lacks("when you sit down").bets(), "pass $15");

    let mut session = start(Game::PassLine, "").open();
    session.keys(ESC).keys("spass\r").keys(CTRL_T).keys(CTRL_T);
    assert_eq!(session.keys("\rAnn\r100\r").bets(), "");
}

#[test]
fn a_strategy_that_the_table_lacks_a_bet_for_is_refused() {
    let mut session = start(Game::Table, "").with_rules("game=crapless").with_bankroll("100");
    session.keys("Sdont-pass\r").shows("dont-pass:2:").keys(ESC);
    assert!(session.at_table().strategy.is_none());
}

#[test]
fn after_a_rebuy_it_makes_the_bet_that_it_could_not_afford() {
    let mut session = at_table("1-1", "15");
    session.keys("Smartingale\r\r").shows("Skipped $20 on Pass");
    assert_eq!(session.keys("b100\r").bets(), "pass $20");
}

#[test]
fn practice_shows_the_bets_stakes_nothing_and_tells_where_you_strayed() {
    let mut session = at_table("3-3 2-2 5-6", "500");
    assert_eq!(session.keys("Siron\t\r").shows("→$10").shows("Bet $10 on Pass").bets(), "");
    session.keys("  ").shows("These are its bets").keys("\r").shows("1 of 1 roll right");
    session.keys(":odds 20; place 5 10; place 8 24; hard 4 1\r").snapshot("strategy_practice");
    session.shows("Make Place 5 $20, not $10").shows("Take Hard 4 down").resize(200, 55).keys("\r");
    session.shows("You strayed: Place 5 was $10, not $20; missed Field; extra Hard 4");
    session.keys("W").shows("Nothing to add").keys("\r").shows("2 of 3 rolls right");
}

#[test]
fn the_lab_takes_an_unsaved_edit_to_the_table() {
    let mut session = at_table("", "500");
    session.keys("qa→↑ekeep field 2u").keys(ESC).keys("p\r");
    assert_eq!(session.bets(), "pass $15, field $30");
}

#[test]
fn in_practice_a_chip_stops_at_the_amount_asked_for_and_the_end_gives_the_score() {
    let mut session = at_table("3-3", "500");
    session.keys("Siron\t\r").lacks("0 of 0");
    assert_eq!(session.keys("] \r").bets(), "pass $10");
    assert_eq!(session.keys("lo").bets(), "pass $10, odds $20");
    session.keys("S").shows("Practice over: 1 of 1 roll right");
}

#[test]
fn a_press_is_told_from_a_new_bet() {
    let mut session = at_table("2-2 3-3", "500");
    session.keys("Spress-6-8\r\r").shows("$12 on Place 6");
    session.keys("\r").shows("Place 6 raised to $24").shows("+$14.00");
}

#[test]
fn a_new_player_brings_the_labs_bankroll_to_the_table() {
    let mut session = start(Game::Table, "").open();
    session.keys("qa1500\rp\r\rAnn\r").shows("$1,500.00").keys("\r");
    assert_eq!(session.player().balance(), Money::dollars(1500));
}

#[test]
fn the_labs_bankroll_stays_behind_if_no_strategy_is_taken() {
    let mut session = start(Game::Table, "").open();
    session.keys("qa1500\rp").keys(ESC).keys("\rAnn\r\r");
    assert_eq!(session.player().balance(), Money::dollars(1000));
}

#[test]
fn a_long_call_leaves_the_net_in_sight() {
    let mut session = at_table("3-4", "500");
    let screen = session.keys("Spass\r\r").screen();
    let under_the_dice = |row: &str| row.chars().take(22).collect::<String>();
    assert!(screen.lines().map(under_the_dice).any(|row| row.contains("+$10.00")), "{screen}");
}
