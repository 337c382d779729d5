//! Every key, stated once, for key handling, the key bar and the help page.

mod common;

pub(super) use super::lab::keys::{STRATEGY_PICKER, explained as of_lab_view, of_lab};
pub(super) use super::learn::keys::{EXPLAINED as LEARNING, felt_key, key_to, list_key};
pub(super) use super::table::keys::FELT;
pub(super) use common::{ANYWHERE, FORM, SCROLLING};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use self::Key::{Char, Code, Ctrl};
use super::learn::keys as learn;
use super::table::keys as table;
use crate::app::{
    Action, App, Denied, Overlay, Page, Prompt, Screen, TableAction, TableScreen, Typing,
};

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
    /// `None` for a combination that only a text field might understand.
    pub(super) fn of(event: &KeyEvent) -> Option<Self> {
        match (event.code, event.modifiers - KeyModifiers::SHIFT) {
            (KeyCode::Char(letter), KeyModifiers::CONTROL) => Some(Ctrl(letter)),
            (KeyCode::Char(letter), KeyModifiers::NONE) => Some(Char(letter)),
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

pub(super) const fn bind(
    shown: &'static str,
    brief: &'static str,
    help: &'static str,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding { shown, brief, help, keys }
}

/// The keys of whatever is on top, the most needed first.
pub(super) fn of_top(app: &App) -> &'static [Binding] {
    match (&app.overlay, &app.page, &app.screen) {
        (Some(Overlay::Menu(_)), ..) => common::MENU,
        (Some(Overlay::Notice(_)), ..) => common::NOTICE,
        (Some(Overlay::Help), ..) | (None, Some(Page::Record), _) => common::READING,
        (None, Some(Page::ChangeTable(_)), _) => common::CHANGE_TABLE,
        (None, Some(Page::Learn(page)), _) => learn::of(page),
        (None, Some(Page::Lab), _) => of_lab(&app.lab),
        (None, Some(Page::Strategy(_)), _) => STRATEGY_PICKER,
        (None, None, Screen::Table(at)) => of_table(at),
        (None, None, Screen::PassLine(_) | Screen::EmptyTable(_)) => FORM,
    }
}

pub(super) fn of_table(at: &TableScreen) -> &'static [Binding] {
    match at.prompt {
        None => FELT,
        Some(Prompt::Picker(_)) => table::PICKER,
        Some(Prompt::Command | Prompt::Rebuy(_)) => table::TYPING,
    }
}

/// What a key means now, even if the answer will be no.
pub(super) fn action(app: &App, key: Key) -> Option<Action> {
    let mut meanings = Vec::new();
    let mut tables = vec![of_top(app), SCROLLING, ANYWHERE];
    match key {
        // While letters are text, a character is a key only where the layer on top takes it.
        Char(_) if app.typing() == Some(Typing::Text) => tables.truncate(1),
        // The letters of a list are shown in the list itself.
        Char(letter) => {
            meanings.push(Action::MenuKey(letter));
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
    pub(super) fn first_action(&self) -> Action {
        self.keys[0].1
    }

    /// Its first action, if its first key would do that now.
    pub(super) fn working_action(&self, app: &App) -> Option<Action> {
        let &(key, wanted) = self.keys.first()?;
        (app.may(wanted).is_ok() && action(app, key) == Some(wanted)).then_some(wanted)
    }
}
