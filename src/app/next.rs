//! What a screen asks the app to do after an action. Screens never reach each other directly.

use std::sync::Arc;

use super::destination::Destination;
use super::seat::Seat;
use super::table::action::ChosenStrategy;
use crate::engine::{Rules, Table};
use crate::plan::{Plan, Way};
use crate::strategy::Scenario;

pub(super) enum Next {
    Stay,
    /// Goes there if the player may, and otherwise says why not.
    Go(Destination),
    Notify(String),
    /// Closes whatever is on top.
    Close,
    /// Seats a player, perhaps with a notice about their save.
    Sit(Box<Seat>, Option<String>),
    SignOut,
    ChangeHouse(Box<Rules>),
    /// Opens the lab, with the bets of this table as a strategy.
    WhatIf(Box<Table>),
    PlayStrategy(Box<ChosenStrategy>),
    /// A plan to reach a goal has only one way, and ignores this one.
    PlayPlan(Arc<Plan>, Way),
    /// Opens the lab on these ways.
    Compare(Vec<Way>, Box<Scenario>),
}

impl Next {
    pub(super) const EXIT: Self = Self::Go(Destination::Exit);
}
