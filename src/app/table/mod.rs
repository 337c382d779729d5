//! The casino table: a player, and perhaps a strategy that bets or is practised.
//!
//! `screen` holds the state and hands each action to the file that is named for it.
//! The folder may import the shared files of `app`, and no other screen.

pub(super) mod action;
mod betting;
mod choices;
mod coaching;
mod command_line;
mod layouts;
mod moves;
mod own_dice;
mod picker;
mod plan;
mod roll_on;
mod screen;
mod selecting;
mod spot;
mod strategy;
mod strategy_turns;

pub(crate) use action::{ChosenStrategy, Mode, Move, MoveScope, PickerKind, TableAction};
pub(crate) use betting::{about_waiting, wager_list};
pub(crate) use command_line::{REBUY, Typed};
pub(crate) use picker::Picker;
pub(crate) use screen::{BETS_ARE_UP, CHIPS, Prompt, TableScreen};
pub(crate) use spot::{Spot, uneven_payout};
pub(crate) use strategy::{Difference, TableStrategy};
