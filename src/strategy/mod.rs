//! Strategies. A file is run from top to bottom before every roll.
//!
//! `definition` reads one with `language` and holds it to the rules in `check`. `compile` turns it
//! into `code` for one table, and `run` plays the code, for the simulator or for a `live` table.
//! It may import `files`, `language`, `player`, `engine` and `text`.

mod check;
mod code;
mod compile;
mod decision;
mod definition;
mod error;
mod fast;
mod fraction;
mod from_bets;
mod last_roll;
mod library;
mod live;
mod memory;
mod notes;
mod position;
mod program;
mod ranges;
mod run;
mod scenario;
mod situation;

#[cfg(test)]
mod tests;

pub(crate) use decision::{Skip, Skips, TurnMove};
pub(crate) use definition::Strategy;
pub(crate) use error::{RunError, StrategyError};
pub(crate) use fast::OutcomeTable;
pub(crate) use from_bets::strategy_from_bets;
#[cfg(test)]
pub(crate) use library::built_in;
pub(crate) use library::{
    BUILT_IN, Library, NamedStrategy, SaveError, find, load, source, summary,
};
pub(crate) use live::{LiveStrategy, Play, Played};
pub(crate) use notes::{LineRemark, Notes};
pub(crate) use position::{BetTotals, Position};
pub(crate) use program::Program;
pub(crate) use ranges::{CashRange, Ranges, Untracked};
pub(crate) use run::CanBetAgain;
pub(crate) use scenario::{Length, ROLLS_AN_HOUR, Scenario, Settings};
