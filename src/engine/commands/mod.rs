//! What a player can say to the dealer, built on the table's four basic moves: bet, reduce, take
//! down and call. A `Command` is anything that can be said, and an `Order` is what it does to a bet.

mod command;
mod group;
mod order;

pub(crate) use command::Command;
pub(crate) use group::{Division, Group, Split};
pub(crate) use order::{Order, Target};
