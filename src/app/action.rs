//! The phases, the controls, and all that a player can ask for.

use tui_input::InputRequest;

use super::Spot;
use crate::player::{Game, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    NoPlayer,
    SignIn,
    Betting,
    AwaitingContinue,
    AtTable,
}

impl Phase {
    /// Where a signed-in player stands.
    pub(super) fn of(player: &Player) -> Self {
        match player.game {
            Game::Table => Self::AtTable,
            Game::PassLine if player.has_stake() => Self::AwaitingContinue,
            Game::PassLine => Self::Betting,
        }
    }

    pub(super) fn first_focus(self) -> Control {
        match self {
            Self::NoPlayer => Control::NewPlayer,
            Self::SignIn => Control::Name,
            Self::Betting => Control::Bet,
            Self::AwaitingContinue => Control::Continue,
            Self::AtTable => Control::Felt,
        }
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
    /// The casino table; pressing it rolls.
    Felt,
    NewPlayer,
    Exit,
}

impl Control {
    pub(crate) const TAB_ORDER: [Self; 9] = [
        Self::Name,
        Self::Bankroll,
        Self::Play,
        Self::Bet,
        Self::Go,
        Self::Continue,
        Self::Felt,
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
            Self::Felt => "Roll",
            Self::NewPlayer => "New Player",
            Self::Exit => "Exit",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// A one-key move at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deal {
    AddChip,
    RemoveChip,
    Press,
    Down,
    FullOdds,
    /// Calls off what is working, or else on.
    Toggle,
}

/// Which bets a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Selected,
    Hardways,
    Everything,
}

/// A number in an action counts steps: forward or down if it is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Presses a button, or puts the focus in a field.
    Press(Control),
    Submit,
    Tab(isize),
    Edit(InputRequest),
    /// Scrolls the open page, or else the log.
    Scroll(isize),
    Page(isize),
    Help,
    Record,
    SwitchGame,

    /// Closes a dialog that only tells.
    Dismiss,
    Confirm,
    /// Backs out of a question or of the command line.
    Cancel,
    ClosePage,

    Recent(isize),
    PickPlayer(usize),

    Move(Direction),
    /// Selects the first of these spots, or the next if one is selected already.
    Jump(&'static [Spot]),
    NextBet(isize),
    Select(Spot),
    /// Selects a spot and adds a chip.
    Click(Spot),
    Chip(usize),
    Deal(Deal, Reach),
    Repeat,
    Undo,
    TypeCommand,
    TypeAmount,
    RunCommand,
    Complete,
    Recall(isize),
    WhatIf,
    SaveStrategy,
}
