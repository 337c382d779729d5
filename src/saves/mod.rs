//! Saved players: one JSON file each, written whole or not at all.

mod format;
mod slot;
mod store;

#[cfg(test)]
mod tests;

pub(crate) use format::Save;
pub(crate) use slot::Slot;
pub(crate) use store::{Found, InUse, Roster, Store};
