//! The keys of the casino table.

use crossterm::event::KeyCode;

use crate::app::Action::{self, Go, Table, View};
use crate::app::MoveScope::{Everything, Hardways, Selected};
use crate::app::TableAction::{self as At, Digit};
use crate::app::{Destination, Direction, Move, PickerKind, Spot, ViewAction};
use crate::engine::{Bet, Group, Point};
use crate::tui::keys::Key::{Char, Code};
use crate::tui::keys::{BACK_TAB, Binding, DOWN, ENTER, ESC, LEFT, RIGHT, TAB, UP, bind};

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

/// The most needed come first, because the key bar drops what it has no room for.
#[rustfmt::skip]
pub(crate) const FELT: &[Binding] = &[
    bind("Enter", "roll", "roll the dice", &[(ENTER, Table(At::Roll))]),
    bind("Space", "bet", "add a chip (or click)", &[(Char(' '), Table(At::Bet)), (Char('+'), Table(At::Bet))]),
    bind("o", "odds", "full odds", &[(Char('o'), make(Move::FullOdds(Selected)))]),
    bind("p", "press", "press: double the bet", &[(Char('p'), make(Move::Press))]),
    bind("W", "place them", "in practice: place them", &[(Char('W'), Table(At::PlaceForMe))]),
    bind("S", "stop", "", &[(Char('S'), Table(At::StopStrategy))]),
    bind("d", "more", "list what can be done", &[(Char('d'), Table(At::Open(PickerKind::Spot)))]),
    bind(":", "type", "type: 66 inside; yo 1", &[(Char(':'), Table(At::TypeCommand))]),
    bind("x", "take down", "take the bet down", &[(Char('x'), make(Move::Down(Selected)))]),
    bind("←↑↓→", "move", "select (or right-click)", &[
        (LEFT, step(Direction::Left)), (RIGHT, step(Direction::Right)), (UP, step(Direction::Up)), (DOWN, step(Direction::Down)),
    ]),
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
        (Char('X'), make(Move::Down(Everything))), (Char('O'), make(Move::FullOdds(Everything))), (Char('C'), make(Move::OnOrOff(Everything))),
    ]),
    bind("H", "", "all hardways on or off", &[(Char('H'), make(Move::OnOrOff(Hardways)))]),
    bind("i e", "", "place inside; across", &[(Char('i'), spread(Group::Inside)), (Char('e'), spread(Group::Across))]),
    bind("s", "", "same bet again", &[(Char('s'), make(Move::SameBet))]),
    bind("j y", "", "hop bets; horn bets", &[(Char('j'), Table(At::Open(PickerKind::Hops))), (Char('y'), Table(At::Open(PickerKind::Horn)))]),
    bind("k t", "", "keep line; always odds", &[(Char('k'), Table(At::KeepLine)), (Char('t'), Table(At::Open(PickerKind::StandingOrders)))]),
    bind("b", "", "re-buy", &[(Char('b'), Table(At::AskRebuy))]),
    bind("0-9", "", "go to a number; 0 is 10", &[
        (Char('0'), Table(Digit(0))), (Char('1'), Table(Digit(1))), (Char('2'), Table(Digit(2))), (Char('3'), Table(Digit(3))),
        (Char('4'), Table(Digit(4))), (Char('5'), Table(Digit(5))), (Char('6'), Table(Digit(6))), (Char('7'), Table(Digit(7))),
        (Char('8'), Table(Digit(8))), (Char('9'), Table(Digit(9))),
    ]),
    bind("l m f", "", "go to Pass, Come, Field", &[(Char('l'), jump![Bet::Pass]), (Char('m'), jump![Bet::Come]), (Char('f'), jump![Bet::Field])]),
    bind("L M", "", "go to Don't Pass, Come", &[(Char('L'), jump![Bet::DontPass]), (Char('M'), jump![Bet::DontCome])]),
    bind("h", "", "go to the next hardway", &[
        (Char('h'), jump![Bet::Hard(Point::Six), Bet::Hard(Point::Eight), Bet::Hard(Point::Ten), Bet::Hard(Point::Four)]),
    ]),
    bind("Tab", "", "go to your next bet", &[(TAB, Table(At::NextBet(1))), (BACK_TAB, Table(At::NextBet(-1)))]),
    bind("S", "", "start or stop a strategy", &[(Char('S'), Go(Destination::Strategy))]),
    bind("g v", "", "glossary; coach on or off", &[(Char('g'), Go(Destination::Glossary)), (Char('v'), Table(At::ToggleCoach))]),
    bind("n", "", "new player", &[(Char('n'), Table(At::NewPlayer))]),
];

#[rustfmt::skip]
pub(in crate::tui) const TYPING: &[Binding] = &[
    bind("Enter", "do it", "", &[(ENTER, Table(At::Accept))]),
    bind("Tab", "complete", "", &[(TAB, Table(At::Complete))]),
    bind("↑↓", "history", "", &[(UP, Table(At::Recall(-1))), (DOWN, Table(At::Recall(1)))]),
    bind("Esc", "cancel", "", &[(ESC, Table(At::Cancel))]),
];

#[rustfmt::skip]
pub(in crate::tui) const PICKER: &[Binding] = &[
    bind("←↑↓→", "choose", "", &[
        (DOWN, Table(At::PickerStep(Direction::Down))), (UP, Table(At::PickerStep(Direction::Up))),
        (LEFT, Table(At::PickerStep(Direction::Left))), (RIGHT, Table(At::PickerStep(Direction::Right))),
    ]),
    bind("Enter", "do it", "", &[(ENTER, Table(At::Accept))]),
    bind("Esc", "cancel", "", &[(ESC, Table(At::Cancel))]),
];
