//! Key tables. Each screen states its keys once, for the input, the key bar and the help page.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::keys::Key::{Char, Code, Ctrl, WheelDown, WheelUp};
use crate::app::Action::{self, Close, Go, View};
use crate::app::menu::MenuAction;
use crate::app::table::TableAction;
use crate::app::{App, Denied, Destination, Typing, ViewAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
    WheelUp,
    WheelDown,
}

pub(super) const WHEEL_ROWS: isize = 3;

pub(super) const ENTER: Key = Code(KeyCode::Enter);
pub(super) const ESC: Key = Code(KeyCode::Esc);
pub(super) const TAB: Key = Code(KeyCode::Tab);
pub(super) const BACK_TAB: Key = Code(KeyCode::BackTab);
pub(super) const UP: Key = Code(KeyCode::Up);
pub(super) const DOWN: Key = Code(KeyCode::Down);
pub(super) const LEFT: Key = Code(KeyCode::Left);
pub(super) const RIGHT: Key = Code(KeyCode::Right);

impl Key {
    /// Returns `None` for a combination that only a text field might understand.
    pub(super) fn of(event: &KeyEvent) -> Option<Self> {
        match (event.code, event.modifiers - KeyModifiers::SHIFT) {
            (KeyCode::Char(letter), KeyModifiers::CONTROL) => Some(Ctrl(letter)),
            (KeyCode::Char(letter), KeyModifiers::NONE) => Some(Char(letter)),
            (code, KeyModifiers::NONE) => Some(Code(code)),
            _ => None,
        }
    }
}

/// A binding groups the keys that are explained together.
#[derive(Clone, Copy)]
pub(super) struct Binding {
    pub(super) name: &'static str,
    /// The key bar shows this, and leaves the binding out if it is empty.
    pub(super) label: &'static str,
    /// The help page shows this, and leaves the binding out if it is empty.
    pub(super) help: &'static str,
    pub(super) keys: &'static [(Key, Action)],
}

pub(super) const fn bind(
    name: &'static str,
    label: &'static str,
    help: &'static str,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding { name, label, help, keys }
}

/// No screen scrolls this many pages.
const ALL_PAGES: isize = 1000;

#[rustfmt::skip]
pub(super) const READING: &[Binding] = &[
    bind("↑↓", "scroll", "", &[(DOWN, View(ViewAction::Scroll(1))), (UP, View(ViewAction::Scroll(-1))), (Char(' '), View(ViewAction::Page(1)))]),
    bind("Home End", "", "", &[(Code(KeyCode::Home), View(ViewAction::Page(-ALL_PAGES))), (Code(KeyCode::End), View(ViewAction::Page(ALL_PAGES)))]),
    bind("Esc", "back", "", &[(ESC, Close), (ENTER, Close)]),
];

#[rustfmt::skip]
pub(super) const SCROLLING: &[Binding] = &[
    bind("PgUp PgDn", "", "scroll (or the wheel)", &[
        (Code(KeyCode::PageUp), View(ViewAction::Page(-1))), (Code(KeyCode::PageDown), View(ViewAction::Page(1))),
        (UP, View(ViewAction::Scroll(-1))), (DOWN, View(ViewAction::Scroll(1))),
        (WheelUp, View(ViewAction::Scroll(-WHEEL_ROWS))), (WheelDown, View(ViewAction::Scroll(WHEEL_ROWS))),
    ]),
];

/// The key bar always finds room for these.
#[rustfmt::skip]
pub(super) const ANYWHERE: &[Binding] = &[
    bind("Esc", "menu", "the menu (or q)", &[(ESC, Action::OpenMenu), (Char('q'), Action::OpenMenu)]),
    bind("F2", "", "the other game (Ctrl+T)", &[(Code(KeyCode::F(2)), Action::SwitchGame), (Ctrl('t'), Action::SwitchGame)]),
    bind("F3", "", "your record (Ctrl+R)", &[(Code(KeyCode::F(3)), Go(Destination::Record)), (Ctrl('r'), Go(Destination::Record))]),
    bind("?", "help", "this page (F1 in a text)", &[(Char('?'), Go(Destination::Help)), (Code(KeyCode::F(1)), Go(Destination::Help))]),
    bind("?", "", "", &[(Char('?'), Close), (Code(KeyCode::F(1)), Close)]),
    bind("Ctrl+C", "", "exit, at any time", &[(Ctrl('c'), Action::EXIT), (Ctrl('q'), Action::EXIT)]),
];

#[rustfmt::skip]
const IN_A_FIELD: &[Binding] = &[
    bind("", "", "", &[(Code(KeyCode::F(1)), Go(Destination::Help)), (Ctrl('c'), Action::EXIT)]),
];

/// Finds what a key means now. The app may still refuse it, and say why.
pub(super) fn action(app: &App, own: &[Binding], key: Key) -> Option<Action> {
    let mut meanings = Vec::new();
    let mut tables = vec![own, SCROLLING, ANYWHERE];
    match key {
        // A field at a table has money beneath it, so only the way out and the help still work.
        _ if app.typing().is_some() && app.table().is_some() => {
            tables = vec![own, SCROLLING, IN_A_FIELD]
        }
        // While letters are text, a character is a key only where the layer on top takes it.
        Char(_) if app.typing() == Some(Typing::Text) => tables.truncate(1),
        // The menu and the pickers show their own letters, so no table lists them.
        Char(letter) => {
            meanings.push(Action::Menu(MenuAction::Letter(letter)));
            meanings.push(Action::Table(TableAction::PickerKey(letter)));
        }
        _ => {}
    }
    for binding in tables.into_iter().flatten() {
        for &(bound, action) in binding.keys {
            if bound == key {
                meanings.push(action);
            }
        }
    }
    meanings.into_iter().find(|&action| app.may(action) != Err(Denied::Quietly))
}

impl Binding {
    /// Returns its first action, if its first key would do that now.
    pub(super) fn working_action(&self, app: &App, own: &[Binding]) -> Option<Action> {
        let &(key, wanted) = self.keys.first()?;
        (app.may(wanted).is_ok() && action(app, own, key) == Some(wanted)).then_some(wanted)
    }
}
