//! What lies over both the game and any page: the menu, the help, or a notice.

use std::fmt;

use super::action::{cycled, only_if};
use super::{Action, Destination, Next, Permission};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Overlay {
    /// With the row that is selected.
    Menu(Destination),
    Help,
    Notice(Notice),
}

/// Something about a save, which the player must see before going on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// It can't be opened or was set aside. The store's own words say why, and where the file is.
    FromStore(String),
    /// The player has left a game whose saving had failed.
    NotSaved { cause: String },
}

impl Overlay {
    pub(super) fn may(&self, action: Action) -> Permission {
        only_if(match (self, action) {
            (_, Action::Close) => true,
            (Self::Menu(_), Action::MenuStep(_) | Action::MenuEnter) => true,
            (Self::Menu(_), Action::MenuKey(key)) => Destination::with_key(key).is_some(),
            (Self::Help, _) => action.is_scrolling(),
            _ => false,
        })
    }

    pub(super) fn act(&mut self, action: Action) -> Next {
        let Self::Menu(selected) = self else {
            return Next::Stay;
        };
        match action {
            Action::MenuStep(step) => {
                *selected = cycled(&Destination::MENU, *selected, step).unwrap_or(*selected);
                Next::Stay
            }
            Action::MenuKey(key) => {
                *selected = Destination::with_key(key).unwrap_or(*selected);
                Next::Go(*selected)
            }
            _ => Next::Go(*selected),
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FromStore(words) => f.write_str(words),
            Self::NotSaved { cause } => write!(
                f,
                "The last of that game was not saved ({cause}). \
                 The player's save is as it was before the warning."
            ),
        }
    }
}
