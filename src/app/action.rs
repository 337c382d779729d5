//! Everything that a player can ask for.

use tui_input::InputRequest;

use super::change_table::ChangeTableAction;
use super::destination::Destination;
use super::form::FormAction;
use super::lab::action::{LabAction, WatchAction};
use super::learn::action::LearnAction;
use super::menu::MenuAction;
use super::plan::action::PlanAction;
use super::review::action::ReviewAction;
use super::selection::Direction;
use super::table::action::TableAction;

/// A number in an action counts steps, which go forward or down if it is positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Go(Destination),
    /// Goes to whichever game is not on the screen.
    SwitchGame,
    OpenMenu,
    /// Closes whatever is on top.
    Close,
    Edit(InputRequest),
    View(ViewAction),

    Menu(MenuAction),
    Form(FormAction),
    Table(TableAction),
    ChangeTable(ChangeTableAction),
    Lab(LabAction),
    Learn(LearnAction),
    Plan(PlanAction),
    Review(ReviewAction),
}

/// These depend on how things are drawn, so `tui` carries them out itself.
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

    /// Before such an action, `tui` keeps a picture for the dice to fly over.
    pub(crate) fn can_roll(self) -> bool {
        matches!(
            self,
            Self::Form(FormAction::Submit | FormAction::Press(_))
                | Self::Table(TableAction::Roll | TableAction::RollOn)
                | Self::Table(TableAction::Digit(_) | TableAction::Accept)
                | Self::Learn(LearnAction::Go | LearnAction::Pick(_))
                | Self::Lab(LabAction::Playback(WatchAction::Step | WatchAction::Tick))
        )
    }
}
