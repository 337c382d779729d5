//! All that a player can ask for, and the answer to "may I?".

use tui_input::InputRequest;

use super::{ChangeTableAction, FormAction, LabAction, LearnAction, Message, Place, TableAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// A number in an action counts steps: forward or down if it is positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Go(Place),
    /// Goes to whichever game is not on the screen.
    SwitchGame,
    OpenMenu,
    MenuStep(isize),
    MenuEnter,
    /// Goes to a place by its letter in the menu.
    MenuKey(char),
    /// Closes whatever is on top.
    Close,
    Edit(InputRequest),
    View(ViewAction),

    Form(FormAction),
    Table(TableAction),
    ChangeTable(ChangeTableAction),
    Lab(LabAction),
    Learn(LearnAction),
}

/// What depends on how things are drawn. The front end carries these out itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ViewAction {
    /// Scrolls the open page, or else the log, by rows.
    Scroll(isize),
    Page(isize),
    /// Selects the next spot on the felt.
    Step(Direction),
}

impl Action {
    pub(crate) const EXIT: Self = Self::Go(Place::Exit);

    /// Whether dice can be thrown by it, so that the front end keeps the picture before them.
    pub(crate) fn can_roll(self) -> bool {
        if let Self::Lab(action) = self {
            return action.can_roll();
        }
        matches!(
            self,
            Self::Form(FormAction::Submit | FormAction::Press(_))
                | Self::Table(TableAction::Roll)
                | Self::Learn(LearnAction::Go | LearnAction::Pick(_))
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Denied {
    /// It means nothing here.
    Quietly,
    /// It would, but for this.
    Because(Message),
}

pub(crate) type Permission = Result<(), Denied>;

pub(super) fn only_if(is_allowed: bool) -> Permission {
    if is_allowed { Ok(()) } else { Err(Denied::Quietly) }
}

pub(super) fn unless(is_prevented: bool, why: Message) -> Permission {
    if is_prevented { Err(Denied::Because(why)) } else { Ok(()) }
}

/// The item so many steps round from the current one, or from the nearer end if it isn't there.
pub(super) fn cycled<T: PartialEq + Copy>(items: &[T], current: T, step: isize) -> Option<T> {
    let outside = if step > 0 { -1 } else { 0 };
    let start = items.iter().position(|item| *item == current).map_or(outside, |at| at as isize);
    let index = (start + step).checked_rem_euclid(items.len() as isize)?;
    Some(items[index as usize])
}
