//! Quicker ways to bet and to roll, for a strategy that plays millions of rolls. A property test
//! holds each of them to the engine's own answer, and `docs/speed.md` records what each one earns.

mod kept_bet;
mod offer;
mod outcome_table;

#[cfg(test)]
mod tests;

pub(super) use kept_bet::KeptBet;
pub(super) use offer::{Offer, Offers};
pub(crate) use outcome_table::OutcomeTable;
