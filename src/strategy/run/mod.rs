//! Runs a compiled strategy at a table.
//!
//! A simulation that misses its cache spends most of its time here, so the common paths allocate
//! nothing.

mod can_bet_again;
mod evaluate;
mod execute;
mod interpreter;
mod moves;
mod stake;

pub(crate) use can_bet_again::CanBetAgain;
