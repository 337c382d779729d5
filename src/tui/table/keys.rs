//! The keys of the casino table, their labels in the key bar, and its help.

use crossterm::event::KeyCode::{self, F};

use crate::app::Action::{self, Go, Table, View};
use crate::app::table::MoveScope::{Everything, Hardways, Selected};
use crate::app::table::TableAction::{self as At, Digit};
use crate::app::table::{Move, PickerKind, REBUY, Spot, TableScreen};
use crate::app::{Destination, Direction, ViewAction};
use crate::engine::{Bet, Group, Order, Point, Target};
use crate::language;
use crate::text::listed;
use crate::tui::keys::Key::{Char, Code};
use crate::tui::keys::{BACK_TAB, Binding, DOWN, ENTER, ESC, LEFT, RIGHT, TAB, UP, bind};
use crate::tui::view::Help;

const fn make(wanted: Move) -> Action {
    Table(At::Make(wanted))
}

const fn step(direction: Direction) -> Action {
    View(ViewAction::Step(direction))
}

const fn spread(group: Group) -> Action {
    make(Move::Spread { group, except_point: false })
}

macro_rules! jump {
    ($($bet:expr),+) => { Table(At::Jump(&[$(Spot::Bet($bet)),+])) };
}

#[rustfmt::skip]
const ARROWS: Binding = bind("←↑↓→", "move", "select a spot", &[
    (LEFT, step(Direction::Left)), (RIGHT, step(Direction::Right)), (UP, step(Direction::Up)), (DOWN, step(Direction::Down)),
]);

#[rustfmt::skip]
const DIGITS: Binding = bind("0-9", "", "a number; 0 is the 10", &[
    (Char('0'), Table(Digit(0))), (Char('1'), Table(Digit(1))), (Char('2'), Table(Digit(2))), (Char('3'), Table(Digit(3))),
    (Char('4'), Table(Digit(4))), (Char('5'), Table(Digit(5))), (Char('6'), Table(Digit(6))), (Char('7'), Table(Digit(7))),
    (Char('8'), Table(Digit(8))), (Char('9'), Table(Digit(9))),
]);

const TAKE_BACK: Binding =
    bind("U", "take back", "take back a roll of your own", &[(Char('U'), Table(At::TakeBackRoll))]);

#[rustfmt::skip]
pub(crate) const FELT: &[Binding] = &[
    bind("Enter", "roll", "roll the dice", &[(ENTER, Table(At::Roll))]),
    bind("Space", "bet", "add a chip there", &[(Char(' '), Table(At::Bet)), (Char('+'), Table(At::Bet))]),
    TAKE_BACK,
    bind("o", "odds", "full odds", &[(Char('o'), make(Move::FullOdds))]),
    bind("p", "press", "press: double the bet", &[(Char('p'), make(Move::Press))]),
    bind("W", "place them", "make the bets that it shows", &[(Char('W'), Table(At::PlaceForMe))]),
    bind("S", "stop", "", &[(Char('S'), Table(At::StopStrategy))]),
    bind("d", "more", "list what can be done", &[(Char('d'), Table(At::Open(PickerKind::Spot)))]),
    bind(":", "type", "type: 66 inside; yo 1", &[(Char(':'), Table(At::TypeCommand))]),
    bind("R", "roll on", "roll until a bet needs you", &[(Char('R'), Table(At::RollOn))]),
    bind("x", "take down", "take the bet down", &[(Char('x'), make(Move::DOWN))]),
    ARROWS,
    bind("[ ]", "chip", "smaller or larger chip", &[
        (Char(']'), Table(At::NextChip(1))), (Char('['), Table(At::NextChip(-1))), (Char('.'), Table(At::NextChip(1))), (Char(','), Table(At::NextChip(-1))),
    ]),
    bind("r", "repeat", "put the last bets back", &[(Char('r'), Table(At::Repeat))]),
    bind("w", "what if", "these bets, in the lab", &[(Char('w'), Table(At::WhatIf))]),
    bind("u", "undo", "undo, back to the roll", &[(Char('u'), Table(At::Undo))]),
    bind("-", "", "take a chip off", &[(Char('-'), make(Move::RemoveChip)), (Code(KeyCode::Backspace), make(Move::RemoveChip))]),
    bind("a", "", "type an amount", &[(Char('a'), Table(At::TypeAmount)), (Char('$'), Table(At::TypeAmount))]),
    bind("c", "", "call the bet on or off", &[(Char('c'), make(Move::OnOrOff(Selected)))]),
    bind("X O C", "", "x, o or c for all bets", &[
        (Char('X'), make(Move::ALL_DOWN)), (Char('O'), make(Move::Order(Everything, Order::FullOdds))), (Char('C'), make(Move::OnOrOff(Everything))),
    ]),
    bind("H", "", "all hardways on or off", &[(Char('H'), make(Move::OnOrOff(Hardways)))]),
    bind("i e", "", "place inside; across", &[(Char('i'), spread(Group::Inside)), (Char('e'), spread(Group::Across))]),
    bind("s", "", "same bet again", &[(Char('s'), make(Move::SameBet))]),
    bind("j y", "", "hop bets; horn bets", &[(Char('j'), Table(At::Open(PickerKind::Hops))), (Char('y'), Table(At::Open(PickerKind::Horn)))]),
    bind("k t", "", "keep line; always odds", &[(Char('k'), Table(At::KeepLine)), (Char('t'), Table(At::Open(PickerKind::StandingOrders)))]),
    bind("G", "", "grab the stack, to move it", &[(Char('G'), Table(At::PickUp))]),
    bind("z", "", "save or list layouts", &[(Char('z'), Table(At::Open(PickerKind::Layouts)))]),
    bind("F5-F9", "", "put up a layout", &[
        (Code(F(5)), Table(At::PutUp(0))), (Code(F(6)), Table(At::PutUp(1))), (Code(F(7)), Table(At::PutUp(2))),
        (Code(F(8)), Table(At::PutUp(3))), (Code(F(9)), Table(At::PutUp(4))),
    ]),
    bind("Click", "", "add a chip; throw the dice", &[]),
    bind("Drag", "", "move a stack to a spot", &[]),
    bind("Drag off", "", "take down (or right-click)", &[]),
    bind("b", "", "re-buy", &[(Char('b'), Table(At::StartLine(REBUY)))]),
    DIGITS,
    bind("l m f", "", "Pass; Come; Field", &[(Char('l'), jump![Bet::Pass]), (Char('m'), jump![Bet::Come]), (Char('f'), jump![Bet::Field])]),
    bind("L M", "", "Don't Pass; Don't Come", &[(Char('L'), jump![Bet::DontPass]), (Char('M'), jump![Bet::DontCome])]),
    bind("h", "", "the next hardway", &[
        (Char('h'), jump![Bet::Hard(Point::Six), Bet::Hard(Point::Eight), Bet::Hard(Point::Ten), Bet::Hard(Point::Four)]),
    ]),
    bind("Tab", "", "your next bet", &[(TAB, Table(At::NextBet(1))), (BACK_TAB, Table(At::NextBet(-1)))]),
    bind("S", "", "start or stop a strategy", &[(Char('S'), Go(Destination::Strategy))]),
    bind("g v", "", "glossary; coach on or off", &[(Char('g'), Go(Destination::Glossary)), (Char('v'), Table(At::ToggleCoach))]),
    bind("n", "", "new player", &[(Char('n'), Table(At::NewPlayer))]),
];

/// The help lists the keys by what the player is doing. Those that are not named here come last.
const HELP_GROUPS: &[(&str, &[&str])] = &[
    ("Start with these six", &["←↑↓→", "Space", "Enter", "o", "x", "d"]),
    ("Making bets", &["[ ]", "a", ":", "i e", "j y", "b"]),
    ("Changing bets", &["u", "U", "p", "-", "G", "c", "H", "X O C"]),
    ("Hand after hand", &["R", "r", "s", "k t", "z", "F5-F9"]),
    ("Going to a spot", &["0-9", "l m f", "L M", "h", "Tab"]),
    ("The mouse", &["Click", "Drag", "Drag off"]),
    ("Strategies and advice", &["S", "W", "w", "g v"]),
];

#[rustfmt::skip]
pub(super) const MOVING: &[Binding] = &[
    ARROWS,
    DIGITS,
    bind("Space", "put it here", "", &[(Char(' '), Table(At::Accept)), (ENTER, Table(At::Accept)), (Char('G'), Table(At::Accept))]),
    bind("Esc", "cancel", "", &[(ESC, Table(At::Cancel))]),
];

#[rustfmt::skip]
pub(super) const OWN_ROLL: &[Binding] = &[
    Binding { name: "1-6", label: "each die", ..DIGITS },
    bind("Backspace", "clear", "", &[(Code(KeyCode::Backspace), Table(At::ClearFace))]),
    TAKE_BACK,
    bind("Esc", "cancel", "", &[(ESC, Table(At::Cancel))]),
];

#[rustfmt::skip]
pub(super) const TYPING: &[Binding] = &[
    bind("Enter", "do it", "", &[(ENTER, Table(At::Accept))]),
    bind("Tab", "complete", "", &[(TAB, Table(At::Complete))]),
    bind("↑↓", "history", "", &[(UP, Table(At::Recall(-1))), (DOWN, Table(At::Recall(1)))]),
    bind("Esc", "cancel", "", &[(ESC, Table(At::Cancel))]),
];

#[rustfmt::skip]
pub(super) const PICKER: &[Binding] = &[
    bind("←↑↓→", "choose", "", &[
        (DOWN, Table(At::PickerStep(Direction::Down))), (UP, Table(At::PickerStep(Direction::Up))),
        (LEFT, Table(At::PickerStep(Direction::Left))), (RIGHT, Table(At::PickerStep(Direction::Right))),
    ]),
    bind("Enter", "do it", "", &[(ENTER, Table(At::Accept))]),
    bind("Esc", "cancel", "", &[(ESC, Table(At::Cancel))]),
];

pub(in crate::tui) fn help() -> Help {
    let rules = include_str!("../../../assets/help/table.txt");
    let synonyms =
        language::synonyms().into_iter().map(|(word, meaning)| format!("{word} ({meaning})"));
    let synonyms = listed(&synonyms.collect::<Vec<_>>());
    let text = format!("{rules}The `:` line also knows {synonyms}.");
    Help { groups: HELP_GROUPS, ..Help::keys_first("Rules", &text, FELT) }
}

/// The key bar says what a bet would cost, and leaves out a move that can't be made.
pub(super) fn label(table: &TableScreen, action: Action, label: &str) -> Option<String> {
    match action {
        Table(At::Bet) => bet_label(table),
        Table(At::PlaceForMe) if table.plan.is_some() => Some("next move".to_owned()),
        Table(At::Make(odds @ Move::FullOdds)) => Some(format!("odds {}", cost(table, odds)?)),
        Table(At::RollOn) => table.seat.table().point().map(|_| label.to_owned()),
        Table(At::Make(Move::Press)) => press_label(table),
        _ => Some(label.to_owned()),
    }
}

fn bet_label(table: &TableScreen) -> Option<String> {
    if table.picker_for_selected().is_some() {
        return Some("choose".to_owned());
    }
    let is_put = matches!(table.selected.takes_chips_on(table.seat.table()), Bet::Put(_));
    Some(format!("{} {}", if is_put { "put" } else { "bet" }, cost(table, Move::AddChip)?))
}

/// Offers a press only just after a win, which is when players think of it.
fn press_label(table: &TableScreen) -> Option<String> {
    let winner =
        table.fresh_winner().filter(|&winner| table.bet_to_press() == Target::One(winner))?;
    Some(format!("press {}", winner.number()?))
}

fn cost(table: &TableScreen, wanted: Move) -> Option<String> {
    Some((table.seat.table().cash() - table.after(wanted).ok()?.cash()).brief())
}
