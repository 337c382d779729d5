//! Layouts, rolling on, the mouse and the help.

use MouseButton::{Left, Right};
use MouseEventKind::{Down, Drag, Up};

use super::table::at_table;
use super::*;
use crate::app::table::Spot;
use crate::engine::{Bet, Call, Point};

const SIX: Bet = Bet::Place(Point::Six);

impl Session {
    fn place_of_bet(&self, bet: Bet) -> (u16, u16) {
        let plan = self.ui.plan().unwrap();
        let area = plan.placement_of(Spot::Bet(bet)).unwrap().area;
        (area.x, area.y)
    }

    fn drag_to(&mut self, from: Bet, to: (u16, u16)) -> &mut Self {
        self.mouse(Down(Left), self.place_of_bet(from)).mouse(Drag(Left), to).mouse(Up(Left), to)
    }

    fn drag(&mut self, from: Bet, to: Bet) -> &mut Self {
        self.drag_to(from, self.place_of_bet(to))
    }

    /// Starts rolling on, and waits for longer than any of these dice take.
    fn roll_on(&mut self) -> &mut Self {
        self.keys("R");
        for _ in 0..20 {
            self.wait(1000);
        }
        self
    }

    fn rolls_made(&self) -> u64 {
        self.player().sitting.totals.iter().sum()
    }
}

#[test]
fn a_layout_goes_up_with_one_key_and_comes_down_with_one_undo() {
    let mut session = at_table("");
    session.keys(":pass 10; place 6 12; place 6 on; field 5\rzsmy usual\r").shows("F5 puts up my");
    let saved = session.table().clone();
    session.keys("Xz").shows("my usual").shows("$27").shows("pass $10, place 6 $12").keys(ESC);
    assert_eq!(session.key(KeyCode::F(5)).shows("takes $27").table(), &saved);
    assert_eq!(session.table().call_on(SIX), Call::On);
    assert_eq!(session.key(KeyCode::F(5)).shows("up already").table(), &saved);
    assert_eq!(session.keys("u").bets(), "");
    assert_eq!(session.keys("z5").table(), &saved);
}

#[test]
fn a_layout_names_each_bet_that_the_cash_leaves_out() {
    let mut session = at_table("");
    session.keys(":place 5 300; place 6 300; place 8 300\rzsbig\rX:field 500\r");
    session.key(KeyCode::F(5)).shows("Left out Place 6 and Place 8.");
}

#[test]
fn a_layout_makes_each_bet_when_it_is_legal_and_counts_those_that_are_up() {
    let mut session = at_table("2-2 4-5 3-4 3-3 4-4 2-3");
    session.keys(" \rom \rozsmolly\r").key(KeyCode::F(5)).shows("up already");
    assert_eq!(session.keys("\r").key(KeyCode::F(5)).shows("To go up").bets(), "pass $5");
    let bets = session.keys("\r\r\r").bets();
    assert_eq!(bets, "pass $5, odds $25, come 8 $5, come-odds 8 $25");
}

#[test]
fn layouts_keep_their_keys_and_only_enter_replaces_or_deletes_one() {
    let mut session = at_table("");
    session
        .keys("zsa\r")
        .shows("nothing to save")
        .keys(ESC)
        .key(KeyCode::F(6))
        .shows("no layout yet");
    for name in ["a", "b", "c", "d", "e"] {
        session.keys(&format!("f zs{name}\r"));
    }
    session.keys("zs\r").shows("Type a name").keys("f\r").shows("Every key has a layout");
    session.keys("B").shows("Replaces the layout b").keys("\r").shows("F6 puts up B");
    session.keys("zxy5").lacks("Deleted").keys("\r").shows("Deleted a");
    assert_eq!(session.keys("X").key(KeyCode::F(7)).bets(), "field $15");
}

#[test]
fn layouts_outlast_a_restart_and_a_new_sitting() {
    let home = tempfile::tempdir().unwrap();
    let visit = |dice, bankroll| {
        let store = Some(Store::under(home.path()));
        Start { store, ..start(Game::Table, dice) }.with_bankroll(bankroll)
    };
    visit("2-2 3-4", "100").keys(" \rozsline\r\r");
    let mut session = visit("3-3", "500");
    assert_eq!(session.keys("\r").key(KeyCode::F(5)).keys("\r").bets(), "pass $5, odds $25");
}

#[test]
fn rolling_on_says_why_it_stopped() {
    let cases = [
        (" ", "3-3 2-2", 1, "Stopped: Pass can take odds"),
        ("tf ", "3-3 2-2 5-6 3-3 2-2", 4, "Stopped: Pass came down"),
        ("ktf 8 ", "3-4 3-3 4-4 3-3 2-2 3-4 2-2", 6, "Stopped: the hand is over"),
        ("ktf h ", "2-2 5-4 2-4 2-2", 3, "Stopped: Hard 6 lost"),
        (" \rom ", "2-2 4-5 2-2", 2, "Stopped: Come 9 can take odds"),
        ("", "2-2 4-5 2-2 3-3", 3, "Stopped: the next roll is a come-out"),
        ("k:pass 1000\r", "1-1 2-2", 1, "Stopped. A bet was left out"),
        ("tf ", "3-3 2-2", 2, "no more rolls"),
        ("Spass\r", "3-4 3-3 3-3 2-2 3-4 2-2", 5, "Stopped: the hand is over"),
        ("Spass\t\rW", "3-3 2-2 3-3 2-2", 3, "Stopped: Pass is yours to change"),
    ];
    for (keys, dice, rolls, reason) in cases {
        let mut session = at_table(dice);
        assert_eq!(session.keys(keys).roll_on().shows(reason).rolls_made(), rolls, "{reason}");
        assert_eq!(session.ui.time_to_next_frame(session.now), None);
    }
}

#[test]
fn any_key_stops_the_rolling_and_does_nothing_else() {
    for key in [" ", "\r", "X", ESC] {
        let mut session = at_table("2-2 3-3 4-4");
        session.keys("6 R").shows("Any key stops").wait(800).keys(key).shows("Stopped at your key");
        assert_eq!(session.wait(5000).bets(), "place 6 $6");
        assert_eq!(session.rolls_made(), 2);
    }
    let mut session = start(Game::Table, "2-2").animated().with_bankroll("100");
    assert_eq!(session.keys(" 6R").wait(100).keys(" ").shows("can take odds").bets(), "pass $5");
}

#[test]
fn a_click_adds_a_chip_and_a_drag_never_does() {
    let mut session = at_table("");
    let (x, y) = session.place_of_bet(Bet::Field);
    assert_eq!(session.mouse(Down(Left), (x, y)).bets(), "");
    session.mouse(Drag(Left), (x + 1, y)).mouse(Up(Left), (x + 1, y));
    assert_eq!(session.bets(), "field $5");
    assert_eq!(session.drag_to(Bet::Field, (x + 5, y)).bets(), "field $5");
    session.mouse(Down(Left), (x, y)).mouse(Drag(Left), (0, 0)).mouse(Up(Left), (x, y));
    assert_eq!(session.drag(Bet::Pass, SIX).mouse(Up(Left), (x, y)).bets(), "field $5");
}

#[test]
fn a_click_on_the_dice_throws_them() {
    assert_eq!(at_table("2-2").click("Throw").rolls_made(), 1);
    for keys in ["\r", "Spass\r\r"] {
        assert_eq!(at_table("2-2 3-3").keys(keys).click("█●█").rolls_made(), 2);
    }
}

#[test]
fn a_stack_moves_by_mouse_or_by_keys_and_one_undo_moves_it_back() {
    let mut session = at_table("2-2");
    session.keys(" \r:place 6 12\r");
    assert_eq!(session.drag(SIX, Bet::Place(Point::Five)).bets(), "pass $5, place 5 $10");
    assert_eq!(session.keys("u").drag(SIX, Bet::Field).bets(), "pass $5, field $12");
    assert_eq!(session.keys("G8").shows("$12 on 8").keys(" ").bets(), "pass $5, place 8 $12");
    let before = session.table().clone();
    session.drag(Bet::Pass, SIX).drag(Bet::Place(Point::Eight), Bet::Pass).shows("Pass can");
    session.drag(Bet::Place(Point::Eight), Bet::ComeOn(Point::Six)).shows("can't go there");
    assert_eq!(session.keys("8G→").keys(ESC).table(), &before);
}

#[test]
fn a_stack_comes_down_by_a_right_click_or_off_the_felt() {
    let mut session = at_table("");
    assert_eq!(session.keys("6 f ").drag_to(SIX, (40, 20)).bets(), "field $5");
    assert_eq!(session.mouse(Down(Right), session.place_of_bet(Bet::Field)).bets(), "");
    assert_eq!(session.keys("u").bets(), "field $5");
}

#[test]
fn the_help_starts_with_six_keys_and_fills_every_group() {
    let mut session = at_table("");
    let (x, y) = session.keys("?").place_of("Start with these six");
    assert_eq!(session.place_of("←↑↓→"), (x, y + 1));
    assert_eq!(session.place_of("d         list what can be done"), (x, y + 6));
    let help = crate::tui::table::help();
    for name in help.groups.iter().flat_map(|(_, names)| *names) {
        assert!(help.keys.iter().any(|binding| binding.name == *name), "{name}");
    }
}
