//! One sitting looked back on, roll by roll: its result, its costs, and another way to play it.
//!
//! `timeline` replays the hand file, and `ledger` prices each move as the coach does.

mod ledger;
mod other_way;
mod timeline;

pub(crate) use other_way::other_way;
pub(crate) use timeline::Night;
