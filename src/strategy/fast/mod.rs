//! Quicker ways to bet and to roll, for a strategy that plays millions of rolls. A property test
//! holds each of them to the engine's own answer.

mod offer;
mod outcome_table;
mod results;

#[cfg(test)]
mod tests;

pub(crate) use offer::Offer;
pub(crate) use outcome_table::OutcomeTable;
pub(crate) use results::RollResults;
