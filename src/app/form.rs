//! The fields and buttons of the pass-line game, and the phases that enable them.
//!
//! The table's sign-in uses the first two phases too.

use super::selection::cycled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    NoPlayer,
    SignIn,
    Betting,
    AwaitingContinue,
    Broke,
}

impl Phase {
    /// Lists the enabled controls in Tab order. The first has the focus when the phase begins.
    pub(super) fn controls(self) -> &'static [Control] {
        use Control::*;
        match self {
            Self::NoPlayer | Self::Broke => &[NewPlayer, Exit],
            Self::SignIn => &[Name, Bankroll, Play, NewPlayer, Exit],
            Self::Betting => &[Bet, Go, NewPlayer, Exit],
            Self::AwaitingContinue => &[Continue, Exit],
        }
    }

    pub(crate) fn enables(self, control: Control) -> bool {
        self.controls().contains(&control)
    }

    pub(super) fn tab_from(self, focus: Control, step: isize) -> Control {
        cycled(self.controls(), focus, step)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Name,
    Bankroll,
    Play,
    Bet,
    Go,
    Continue,
    NewPlayer,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormAction {
    Press(Control),
    Submit,
    Tab(isize),
    Recent(isize),
    PickPlayer(usize),
    Dismiss,
    Confirm,
    Cancel,
}

impl Control {
    pub(crate) fn submits_to(self) -> Self {
        match self {
            Self::Name => Self::Bankroll,
            Self::Bankroll => Self::Play,
            Self::Bet => Self::Go,
            button => button,
        }
    }

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Name => "Name",
            Self::Bankroll => "Bankroll",
            Self::Play => "Play",
            Self::Bet => "Bet",
            Self::Go => "Go",
            Self::Continue => "Continue",
            Self::NewPlayer => "New Player",
            Self::Exit => "Exit",
        }
    }
}
