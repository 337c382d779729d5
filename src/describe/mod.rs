//! The game's facts in words: rolls, bets and sittings. Every front end words them here.

pub(crate) mod bet;
pub(crate) mod change;
pub(crate) mod roll;
pub(crate) mod sitting;
