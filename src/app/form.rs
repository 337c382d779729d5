//! The fields and buttons of the pass-line game. The table's sign-in has some of them too.

use super::selection::cycled;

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
    /// Presses a button, or puts the focus in a field.
    Press(Control),
    /// Presses the button in focus, or the one that the field in focus leads to.
    Submit,
    Tab(isize),
    Recent(isize),
    PickPlayer(usize),
    /// Closes a dialog that only tells.
    Dismiss,
    Confirm,
    Cancel,
}

impl Control {
    const TAB_ORDER: [Self; 8] = [
        Self::Name,
        Self::Bankroll,
        Self::Play,
        Self::Bet,
        Self::Go,
        Self::Continue,
        Self::NewPlayer,
        Self::Exit,
    ];

    /// What Enter presses while this has the focus.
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

    /// Before the sign-in there, nobody is new or old yet.
    pub(crate) fn label_at_empty_table(self) -> &'static str {
        if self == Self::NewPlayer { "Sit down" } else { self.label() }
    }

    /// The enabled control so many Tabs from this one.
    pub(super) fn tabbed(self, step: isize, is_enabled: impl Fn(Self) -> bool) -> Self {
        let mut enabled = Self::TAB_ORDER.to_vec();
        enabled.retain(|&control| is_enabled(control));
        cycled(&enabled, self, step).unwrap_or(self)
    }
}
