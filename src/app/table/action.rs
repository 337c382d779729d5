//! What a player can ask for at the table.

use super::spot::Spot;
use crate::app::selection::Direction;
use crate::engine::{Bet, Group, Money, Order, Point, Split};
use crate::player::{KeptStrategy, OddsOrder};
use crate::strategy::Strategy;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TableAction {
    Roll,
    /// Rolls, and asks to roll again unless a bet needs attention.
    RollOn,
    StopRolling,
    /// Takes back a roll of the player's own dice.
    TakeBackRoll,
    /// Forgets the first die of a roll that is being typed.
    ClearFace,
    /// Adds a chip to the selected spot, or opens its picker.
    Bet,
    Make(Move),
    Repeat,
    /// Puts up the layout in this slot.
    PutUp(usize),
    Delete(usize),
    Undo,
    KeepLine,
    AlwaysOdds(OddsOrder),
    NewPlayer,
    /// Opens the lab on the bets that are up.
    WhatIf,
    StopStrategy,
    /// Makes the bets that a practised strategy wants.
    PlaceForMe,
    ToggleCoach,

    Select(Spot),
    /// Selects a spot, and bets there or puts down the stack that is being moved.
    Click(Spot),
    /// Selects a spot, and takes down any bet there.
    Remove(Spot),
    /// Selects the first of these spots, or the next if one is selected already.
    Jump(&'static [Spot]),
    /// Selects the number that the digits typed so far make, or gives the face of a die.
    Digit(u8),
    NextBet(isize),
    NextChip(isize),
    Chip(usize),

    Open(PickerKind),
    TypeCommand,
    TypeAmount,
    /// Opens the command line with this word typed in.
    StartLine(&'static str),
    /// Picks up the selected stack, to move it to another spot.
    PickUp,
    /// Does what the open prompt is for.
    Accept,
    Cancel,
    Complete,
    Recall(isize),
    PickerStep(Direction),
    PickerKey(char),
    Pick(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveScope {
    Selected,
    Hardways,
    Everything,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    AddChip,
    /// Adds a chip to a bet that a picker named.
    ChipOn(Bet),
    RemoveChip,
    /// Doubles the selected bet, or else the one that has just won.
    Press,
    /// Gives the engine an order as it stands.
    Order(MoveScope, Order),
    BackToFirst,
    /// Takes full odds wherever the selected spot suggests.
    FullOdds,
    /// Calls off what is working, or else on.
    OnOrOff(MoveScope),
    Spread {
        group: Group,
        except_point: bool,
    },
    Split(Split),
    /// Moves the place bet on the point to this number.
    OffThePoint(Point),
    /// Moves the stack on this spot to the selected one.
    StackFrom(Spot),
    SameBet,
}

impl Move {
    pub(crate) const DOWN: Self = Self::Order(MoveScope::Selected, Order::Down);
    pub(crate) const ALL_DOWN: Self = Self::Order(MoveScope::Everything, Order::Down);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PickerKind {
    /// This lists all that can be done from the selected spot.
    Spot,
    Hops,
    Horn,
    StandingOrders,
    Layouts,
    DeleteLayout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The strategy makes the bets.
    Betting,
    /// The player makes the bets, after the strategy has shown them.
    Practice,
}

impl Mode {
    pub(in crate::app) fn other(self) -> Self {
        match self {
            Self::Betting => Self::Practice,
            Self::Practice => Self::Betting,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ChosenStrategy {
    pub(crate) strategy: Strategy,
    pub(crate) text: String,
    /// `None` takes the table's default.
    pub(crate) unit: Option<Money>,
    pub(crate) mode: Mode,
}

impl ChosenStrategy {
    pub(in crate::app) fn carries_on(&self, kept: &KeptStrategy) -> bool {
        self.text == kept.text
            && self.unit.is_none_or(|unit| unit == kept.unit)
            && (self.mode == Mode::Practice) == kept.is_practice
            && !kept.state.has_quit
    }
}
