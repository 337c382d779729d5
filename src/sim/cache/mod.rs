//! Remembers what each roll does to each position, as the engine and the strategy answered.
//!
//! Samples and exact figures both run on these answers, so the rules exist once. Of the simulator,
//! this folder imports only `trial`.

mod cases;
mod links;
mod pack;
mod positions;
mod steps;

#[cfg(test)]
mod tests;

pub(super) use cases::CaseOf;
pub(super) use positions::NewPosition;
pub(super) use steps::{Cache, Node, Step, StepQuery};
