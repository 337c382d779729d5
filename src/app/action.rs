//! All that a player can ask for, and the answer to "may I?".

use tui_input::InputRequest;

use super::{
    ChangeTableAction, Destination, FormAction, LabAction, LearnAction, Message, TableAction,
    WatchAction,
};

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
    Go(Destination),
    /// Goes to whichever game is not on the screen.
    SwitchGame,
    OpenMenu,
    MenuStep(isize),
    MenuEnter,
    /// Goes where this letter of the menu leads.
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
    pub(crate) const EXIT: Self = Self::Go(Destination::Exit);

    pub(super) fn is_scrolling(self) -> bool {
        matches!(self, Self::View(ViewAction::Scroll(_) | ViewAction::Page(_)))
    }

    /// Whether dice can be thrown by it, so that the front end keeps the picture before them.
    pub(crate) fn can_roll(self) -> bool {
        matches!(
            self,
            Self::Form(FormAction::Submit | FormAction::Press(_))
                | Self::Table(TableAction::Roll)
                | Self::Learn(LearnAction::Go | LearnAction::Pick(_))
                | Self::Lab(LabAction::Watching(WatchAction::Step | WatchAction::Tick))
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

impl<T: Into<Message>> From<T> for Denied {
    fn from(why: T) -> Self {
        Self::Because(why.into())
    }
}

pub(super) fn only_if(is_allowed: bool) -> Permission {
    if is_allowed { Ok(()) } else { Err(Denied::Quietly) }
}

pub(super) fn unless(is_prevented: bool, why: impl Into<Message>) -> Permission {
    if is_prevented { Err(Denied::from(why)) } else { Ok(()) }
}

/// The item so many steps round from the current one, or from the nearer end if it isn't there.
pub(super) fn cycled<T: PartialEq + Copy>(items: &[T], current: T, step: isize) -> Option<T> {
    if items.is_empty() {
        return None;
    }
    let index = items.iter().position(|item| *item == current);
    Some(items[cycled_index(index, step, items.len())])
}

/// The same for an index among `count` items, of which there is at least one.
pub(super) fn cycled_index(index: Option<usize>, step: isize, count: usize) -> usize {
    let start = match index {
        Some(index) => index as isize,
        None if step > 0 => -1,
        None => 0,
    };
    (start + step).rem_euclid(count as isize) as usize
}
