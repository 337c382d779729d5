//! Every key, stated once, for key handling, the key bar and the help page.

mod common;
mod lab;
mod learn;
mod table;

pub(super) use common::{ANYWHERE, FORM, SCROLLING};
pub(super) use lab::{HIRE, explained as of_lab_view};
pub(super) use learn::{felt_key, key_to, list_key};
pub(super) use table::FELT;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use self::Key::{Char, Code, Ctrl};
use crate::app::{Action, App, AtTable, Denied, Overlay, Page, Prompt, Screen, TableAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
}

const ENTER: Key = Code(KeyCode::Enter);
const ESC: Key = Code(KeyCode::Esc);
const TAB: Key = Code(KeyCode::Tab);
const BACK_TAB: Key = Code(KeyCode::BackTab);
const UP: Key = Code(KeyCode::Up);
const DOWN: Key = Code(KeyCode::Down);
const LEFT: Key = Code(KeyCode::Left);
const RIGHT: Key = Code(KeyCode::Right);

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
    keys: &'static [(Key, Action)],
}

const fn bind(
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
        (None, Some(Page::Lab), _) => lab::of_lab(&app.lab),
        (None, Some(Page::Strategy(_)), _) => HIRE,
        (None, None, Screen::Table(at)) => of_table(at),
        (None, None, Screen::PassLine(_) | Screen::Door(_)) => FORM,
    }
}

fn of_table(at: &AtTable) -> &'static [Binding] {
    match at.prompt {
        None => FELT,
        Some(Prompt::Picker(_)) => table::PICKER,
        Some(Prompt::Command | Prompt::Rebuy(_)) => table::TYPING,
    }
}

/// What a key means now, even if the answer will be no.
pub(super) fn action(app: &App, key: Key) -> Option<Action> {
    let mut meanings = Vec::new();
    if let Char(letter) = key {
        if app.is_typing_in_lab() {
            return lab::while_typing(app, key);
        }
        if app.field().is_some_and(|field| !field.is_amount()) {
            return None;
        }
        // The letters of a list are shown in the list itself.
        meanings.extend([Action::MenuKey(letter), Action::Table(TableAction::PickerKey(letter))]);
    }
    for binding in of_top(app).iter().chain(SCROLLING).chain(ANYWHERE) {
        let bound = binding.keys.iter().filter(|(bound, _)| *bound == key);
        meanings.extend(bound.map(|&(_, action)| action));
    }
    meanings.into_iter().find(|&action| app.may(action) != Err(Denied::Quietly))
}

impl Binding {
    /// Its first action, if its first key would do that now.
    pub(super) fn working_action(&self, app: &App) -> Option<Action> {
        let &(key, wanted) = self.keys.first()?;
        (app.may(wanted).is_ok() && action(app, key) == Some(wanted)).then_some(wanted)
    }
}
