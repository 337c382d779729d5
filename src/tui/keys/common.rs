//! The keys of the forms, the menu and the pages, and those that work anywhere.

use crossterm::event::KeyCode;

use super::Key::{Char, Code, Ctrl, WheelDown, WheelUp};
use super::{BACK_TAB, Binding, DOWN, ENTER, ESC, LEFT, RIGHT, TAB, UP, WHEEL_ROWS, bind};
use crate::app::Action::{self, ChangeTable, Close, Form, Go, View};
use crate::app::{ChangeTableAction as Change, Destination, FormAction, ViewAction};

/// More than any page has.
const ALL_PAGES: isize = 1000;

#[rustfmt::skip]
pub(crate) const FORM: &[Binding] = &[
    bind("Enter", "close", "", &[(ENTER, Form(FormAction::Dismiss)), (ESC, Form(FormAction::Dismiss)), (Char(' '), Form(FormAction::Dismiss))]),
    bind("Enter", "yes", "", &[(ENTER, Form(FormAction::Confirm)), (Char('y'), Form(FormAction::Confirm))]),
    bind("Esc", "no", "", &[(ESC, Form(FormAction::Cancel)), (Char('n'), Form(FormAction::Cancel))]),
    bind("Enter", "press", "press the button in focus; in a field, take what it shows and go on", &[(ENTER, Form(FormAction::Submit))]),
    bind("Tab", "next", "next control (Shift+Tab goes back); a click works too", &[(TAB, Form(FormAction::Tab(1))), (BACK_TAB, Form(FormAction::Tab(-1)))]),
    bind("↑↓", "players", "pick a recent player, when signing in", &[(UP, Form(FormAction::Recent(-1))), (DOWN, Form(FormAction::Recent(1)))]),
];

#[rustfmt::skip]
pub(super) const MENU: &[Binding] = &[
    bind("↑↓", "choose", "", &[(DOWN, Action::MenuStep(1)), (UP, Action::MenuStep(-1)), (TAB, Action::MenuStep(1)), (BACK_TAB, Action::MenuStep(-1))]),
    bind("Enter", "go", "", &[(ENTER, Action::MenuEnter)]),
    bind("Esc", "close", "", &[(ESC, Close)]),
];

pub(super) const NOTICE: &[Binding] =
    &[bind("Enter", "close", "", &[(ENTER, Close), (ESC, Close)])];

#[rustfmt::skip]
pub(super) const READING: &[Binding] = &[
    bind("↑↓", "scroll", "", &[(DOWN, View(ViewAction::Scroll(1))), (UP, View(ViewAction::Scroll(-1))), (Char(' '), View(ViewAction::Page(1)))]),
    bind("Home End", "", "", &[(Code(KeyCode::Home), View(ViewAction::Page(-ALL_PAGES))), (Code(KeyCode::End), View(ViewAction::Page(ALL_PAGES)))]),
    bind("Esc", "back", "", &[(ESC, Close), (ENTER, Close)]),
];

#[rustfmt::skip]
pub(super) const CHANGE_TABLE: &[Binding] = &[
    bind("Enter", "sit down", "", &[(ENTER, ChangeTable(Change::SitDown))]),
    bind("↑↓", "choose", "", &[(DOWN, ChangeTable(Change::Step(1))), (UP, ChangeTable(Change::Step(-1)))]),
    bind("←→", "adjust", "", &[
        (RIGHT, ChangeTable(Change::Adjust { forward: true })), (Char(' '), ChangeTable(Change::Adjust { forward: true })),
        (LEFT, ChangeTable(Change::Adjust { forward: false })),
    ]),
    bind("Tab", "tables or rules", "", &[(TAB, ChangeTable(Change::OtherList)), (BACK_TAB, ChangeTable(Change::OtherList))]),
    bind("Esc", "back", "", &[(ESC, Close)]),
];

#[rustfmt::skip]
pub(crate) const SCROLLING: &[Binding] = &[
    bind("PgUp PgDn", "", "scroll (or the wheel)", &[
        (Code(KeyCode::PageUp), View(ViewAction::Page(-1))), (Code(KeyCode::PageDown), View(ViewAction::Page(1))),
        (UP, View(ViewAction::Scroll(-1))), (DOWN, View(ViewAction::Scroll(1))),
        (WheelUp, View(ViewAction::Scroll(-WHEEL_ROWS))), (WheelDown, View(ViewAction::Scroll(WHEEL_ROWS))),
    ]),
];

/// The key bar always finds room for those that it shows.
#[rustfmt::skip]
pub(crate) const ANYWHERE: &[Binding] = &[
    bind("Esc", "menu", "the menu (or q)", &[(ESC, Action::OpenMenu), (Char('q'), Action::OpenMenu)]),
    bind("F2", "", "the other game (Ctrl+T)", &[(Code(KeyCode::F(2)), Action::SwitchGame), (Ctrl('t'), Action::SwitchGame)]),
    bind("F3", "", "your record (Ctrl+R)", &[(Code(KeyCode::F(3)), Go(Destination::Record)), (Ctrl('r'), Go(Destination::Record))]),
    bind("?", "help", "this page (F1 in a text)", &[(Char('?'), Go(Destination::Help)), (Code(KeyCode::F(1)), Go(Destination::Help))]),
    bind("?", "", "", &[(Char('?'), Close), (Code(KeyCode::F(1)), Close)]),
    bind("Ctrl+C", "", "exit, at any time", &[(Ctrl('c'), Action::EXIT), (Ctrl('q'), Action::EXIT)]),
];
