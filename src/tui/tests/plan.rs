use super::*;
use crate::app::Reply;

impl Session {
    fn planned(&mut self) -> &mut Self {
        if let Some(planner) = self.ui.services.planner.take() {
            self.ui.app.receive(Reply::Planned(planner.answer()));
        }
        self.draw()
    }
}

/// Opens the plan from the opening screen, and types into its fields.
fn planning(dice: &str, fields: &str) -> Session {
    let mut session = start(Game::PassLine, dice).open();
    session.keys(ESC).keys("n").keys(fields).planned();
    session
}

#[test]
fn the_answer_follows_the_fields() {
    let mut session = planning("", "300\t15");
    session.shows("Bet $15 on the pass line, and take no odds.").shows("96 times in 100");
    session.keys("c").shows("When to leave").keys(ESC).lacks("When to leave");
    session.keys("\t\t290").planned().shows("must be more than your $300").lacks("Enter play");
    session.keys(CTRL_U).keys("x").planned().shows("amount");
}

#[test]
fn a_key_that_comes_before_the_answer_waits_for_it() {
    let mut session = start(Game::PassLine, "").open();
    session.keys(ESC).keys("n300\t15c").lacks("15c").lacks("When to leave");
    session.planned().shows("When to leave").shows("$15");
    session.keys(ESC).keys("\t2c.5").planned().lacks("When to leave");
}

#[test]
fn it_starts_from_the_players_money_and_table() {
    let mut session = start(Game::Table, "").with_rules("minimum=25").with_bankroll("240");
    session.keys(ESC).keys("n").planned().shows("$240").shows("Even $25 on the pass line");
    session.keys("l").shows("pass-odds").shows("$240");
}

#[test]
fn one_key_makes_each_move_to_the_goal_and_then_cashes_out() {
    let mut session = planning("3-4", "10\t5\t\t15");
    session.keys("\r\r\r").shows("$10 of $15").shows("$5 on");
    let dice = if session.keys("W").bets().starts_with("pass") { "3-4" } else { "1-1" };
    let mut session = planning(dice, "10\t5\t\t15");
    session.keys("\r\r\rW\r").shows("You have reached your goal");
    session.keys("W").shows("You cash out with $15.00");
}

#[test]
fn the_plan_carries_on_after_other_bets_and_leaves_other_money_alone() {
    let mut session = start(Game::Table, "2-2 3-4").with_bankroll("1000");
    session.keys(ESC).keys("n100\t\t0:01").planned().keys("\r").shows("your other $900");
    session.keys(":pass 20\r\rW");
    assert_eq!(session.bets(), "pass $20, odds $60");
    session.keys("\r").shows("You have lasted your hours").shows("with $20");
    session.keys("S").shows("The plan has ended").lacks("Cash out");
}
