//! Every key, stated once, for key handling, the key bar and the help page.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use self::Key::{Char, Code, Ctrl};
use crate::app::{Action, App, Control, Deal, Denied, Direction, Reach, Spot};
use crate::engine::{Bet, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
}

impl Key {
    /// `None` for a combination that only a text field might understand.
    pub(super) fn of(event: &KeyEvent) -> Option<Self> {
        let modifiers = event.modifiers - KeyModifiers::SHIFT;
        match (event.code, modifiers) {
            // A line feed and Ctrl+H arrive as letters.
            (KeyCode::Char('j' | 'm'), KeyModifiers::CONTROL) => Some(ENTER),
            (KeyCode::Char('h'), KeyModifiers::CONTROL) => Some(Code(KeyCode::Backspace)),
            (KeyCode::Char(c), KeyModifiers::CONTROL) => Some(Ctrl(c.to_ascii_lowercase())),
            (KeyCode::Char(c), KeyModifiers::NONE) => Some(Char(c)),
            (code, KeyModifiers::NONE) => Some(Code(code)),
            _ => None,
        }
    }
}

/// Keys that are explained together.
pub(super) struct Binding {
    pub(super) shown: &'static str,
    /// For the key bar; empty to stay out of it.
    pub(super) brief: &'static str,
    /// For the help page; empty to stay out of it.
    pub(super) help: &'static str,
    pub(super) keys: &'static [(Key, Action)],
}

const fn bind(
    shown: &'static str,
    brief: &'static str,
    help: &'static str,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding { shown, brief, help, keys }
}

const fn one(deal: Deal) -> Action {
    Action::Deal(deal, Reach::Selected)
}

const fn all(deal: Deal) -> Action {
    Action::Deal(deal, Reach::Everything)
}

macro_rules! jump {
    ($($bet:expr),+) => { Action::Jump(&[$(Spot::Bet($bet)),+]) };
}

const ENTER: Key = Code(KeyCode::Enter);
const ESC: Key = Code(KeyCode::Esc);
const TAB: Key = Code(KeyCode::Tab);
const BACK_TAB: Key = Code(KeyCode::BackTab);
const UP: Key = Code(KeyCode::Up);
const DOWN: Key = Code(KeyCode::Down);
const F1: Key = Code(KeyCode::F(1));
const F2: Key = Code(KeyCode::F(2));
const F3: Key = Code(KeyCode::F(3));

#[rustfmt::skip]
const OVERLAYS: &[Binding] = &[
    bind("Enter", "close", "", &[(ENTER, Action::Dismiss), (ESC, Action::Dismiss)]),
    bind("Enter", "yes", "", &[(ENTER, Action::Confirm), (Char('y'), Action::Confirm)]),
    bind("Enter", "run", "", &[(ENTER, Action::RunCommand)]),
    bind("Esc", "cancel", "", &[(ESC, Action::Cancel), (Char('n'), Action::Cancel)]),
    bind("Tab", "complete", "", &[(TAB, Action::Complete)]),
    bind("↑↓", "history", "", &[(UP, Action::Recall(-1)), (DOWN, Action::Recall(1))]),
    bind("Esc", "close", "", &[
        (ESC, Action::ClosePage), (ENTER, Action::ClosePage), (Char('q'), Action::ClosePage), (Char('?'), Action::ClosePage),
        (F1, Action::ClosePage), (F3, Action::ClosePage), (Ctrl('r'), Action::ClosePage),
    ]),
    bind("s", "save as a strategy file", "", &[(Char('s'), Action::SaveStrategy)]),
];

#[rustfmt::skip]
pub(super) const PASS_LINE: &[Binding] = &[
    bind("Enter", "press", "press the button in focus; in a field, go on", &[(ENTER, Action::Submit)]),
    bind("Tab", "next", "next control (Shift+Tab goes back); a click works too", &[(TAB, Action::Tab(1)), (BACK_TAB, Action::Tab(-1))]),
    bind("↑↓", "recent", "pick a recent player, when signing in", &[(UP, Action::Recent(-1)), (DOWN, Action::Recent(1))]),
];

/// The most needed come first, because the key bar drops what it has no room for.
#[rustfmt::skip]
pub(super) const TABLE: &[Binding] = &[
    bind("Enter", "roll", "roll the dice", &[(ENTER, Action::Press(Control::Felt))]),
    bind("Space", "bet", "add a chip (or click)", &[(Char(' '), one(Deal::AddChip)), (Char('+'), one(Deal::AddChip))]),
    bind("←↑↓→", "move", "select (or right-click)", &[
        (Code(KeyCode::Left), Action::Move(Direction::Left)), (Code(KeyCode::Right), Action::Move(Direction::Right)),
        (UP, Action::Move(Direction::Up)), (DOWN, Action::Move(Direction::Down)),
    ]),
    bind("x", "down", "take the bet down", &[(Char('x'), one(Deal::Down))]),
    bind("o", "odds", "full odds", &[(Char('o'), one(Deal::FullOdds))]),
    bind("r", "repeat", "put back the last bets", &[(Char('r'), Action::Repeat)]),
    bind("u", "undo", "undo, back to the roll", &[(Char('u'), Action::Undo)]),
    bind(":", "type", "type: place 6 12; yo 1", &[(Char(':'), Action::TypeCommand)]),
    bind("w", "what if", "what if I always bet so?", &[(Char('w'), Action::WhatIf)]),
    bind("n", "new player", "new player", &[(Char('n'), Action::Press(Control::NewPlayer))]),
    bind("p", "press", "press: double the bet", &[(Char('p'), one(Deal::Press))]),
    bind("c", "on/off", "call the bet on or off", &[(Char('c'), one(Deal::Toggle))]),
    bind("-", "less", "take a chip off", &[(Char('-'), one(Deal::RemoveChip)), (Code(KeyCode::Backspace), one(Deal::RemoveChip))]),
    bind("a", "amount", "type an amount", &[(Char('a'), Action::TypeAmount), (Char('$'), Action::TypeAmount)]),
    bind("X O C", "all bets", "x, o or c for all bets", &[(Char('X'), all(Deal::Down)), (Char('O'), all(Deal::FullOdds)), (Char('C'), all(Deal::Toggle))]),
    bind("H", "", "all hardways on or off", &[(Char('H'), Action::Deal(Deal::Toggle, Reach::Hardways))]),
    bind("1-5", "", "choose a chip", &[
        (Char('1'), Action::Chip(0)), (Char('2'), Action::Chip(1)), (Char('3'), Action::Chip(2)),
        (Char('4'), Action::Chip(3)), (Char('5'), Action::Chip(4)),
    ]),
    bind("6 8 9 0", "", "go to Place 6, 8, 9, 10", &[
        (Char('6'), jump![Bet::Place(Point::Six)]), (Char('8'), jump![Bet::Place(Point::Eight)]),
        (Char('9'), jump![Bet::Place(Point::Nine)]), (Char('0'), jump![Bet::Place(Point::Ten)]),
    ]),
    bind("l m f", "", "go to Pass, Come, Field", &[
        (Char('l'), jump![Bet::Pass]), (Char('m'), jump![Bet::Come]), (Char('f'), jump![Bet::Field]),
    ]),
    bind("L M", "", "go to Don't Pass, Come", &[(Char('L'), jump![Bet::DontPass]), (Char('M'), jump![Bet::DontCome])]),
    bind("h", "", "go to the next hardway", &[
        (Char('h'), jump![Bet::Hard(Point::Six), Bet::Hard(Point::Eight), Bet::Hard(Point::Ten), Bet::Hard(Point::Four)]),
    ]),
    bind("Tab", "next bet", "go to your next bet", &[(TAB, Action::NextBet(1)), (BACK_TAB, Action::NextBet(-1))]),
];

#[rustfmt::skip]
pub(super) const COMMON: &[Binding] = &[
    bind("PgUp/PgDn", "scroll", "scroll (or the wheel)", &[
        (Code(KeyCode::PageUp), Action::Page(-1)), (Code(KeyCode::PageDown), Action::Page(1)),
        (UP, Action::Scroll(-1)), (DOWN, Action::Scroll(1)),
    ]),
];

/// These always have room in the key bar.
#[rustfmt::skip]
pub(super) const PINNED: &[Binding] = &[
    bind("F2", "switch", "the other game (or Ctrl+T)", &[(F2, Action::SwitchGame), (Ctrl('t'), Action::SwitchGame)]),
    bind("F3", "record", "your record (or Ctrl+R)", &[(F3, Action::Record), (Ctrl('r'), Action::Record)]),
    bind("?", "help", "this page (or F1)", &[(Char('?'), Action::Help)]),
    bind("F1", "help", "", &[(F1, Action::Help)]),
    bind("Ctrl+C", "exit", "exit, at any time", &[(Ctrl('c'), Action::Press(Control::Exit)), (Ctrl('q'), Action::Press(Control::Exit))]),
];

/// In the order that they are tried and shown.
pub(super) fn bindings(app: &App) -> impl Iterator<Item = &'static Binding> {
    OVERLAYS.iter().chain(of_screen(app)).chain(COMMON).chain(PINNED)
}

pub(super) fn of_screen(app: &App) -> &'static [Binding] {
    if app.focus == Control::Felt { TABLE } else { PASS_LINE }
}

/// What a key means now, even if the answer will be no.
pub(super) fn action(app: &App, key: Key) -> Option<Action> {
    if matches!(key, Char(_)) && app.takes_any_character() {
        return None;
    }
    let meanings =
        bindings(app).flat_map(|binding| binding.keys).filter(|(bound, _)| *bound == key);
    meanings.map(|&(_, action)| action).find(|&action| app.may(action) != Err(Denied::Quietly))
}

impl Binding {
    /// Its first action, if its first key would do that now.
    pub(super) fn working_action(&self, app: &App) -> Option<Action> {
        let &(key, wanted) = self.keys.first()?;
        (app.may(wanted).is_ok() && action(app, key) == Some(wanted)).then_some(wanted)
    }
}
