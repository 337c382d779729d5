//! The menu, which lists every destination.

use super::destination::Destination;
use super::next::Next;
use super::permission::{Permission, only_if};
use super::selection::cycled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuAction {
    Step(isize),
    Enter,
    Letter(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Menu {
    pub(crate) selected: Destination,
}

impl Menu {
    pub(super) fn may(action: MenuAction) -> Permission {
        match action {
            MenuAction::Letter(key) => only_if(Destination::with_key(key).is_some()),
            MenuAction::Step(_) | MenuAction::Enter => Ok(()),
        }
    }

    pub(super) fn act(&mut self, action: MenuAction) -> Next {
        self.selected = match action {
            MenuAction::Step(step) => cycled(&Destination::MENU, self.selected, step),
            MenuAction::Letter(key) => Destination::with_key(key).unwrap_or(self.selected),
            MenuAction::Enter => self.selected,
        };
        if matches!(action, MenuAction::Step(_)) { Next::Stay } else { Next::Go(self.selected) }
    }
}
