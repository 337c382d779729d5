//! Saved players: one JSON file each, written whole or not at all.

mod disk;
mod format;
mod parts;
mod progress;
mod slot;
mod store;
mod version_1;

#[cfg(test)]
mod tests;

pub(crate) use format::{LOG_ENTRIES_KEPT, Save};
pub(crate) use slot::Slot;
pub(crate) use store::{Found, InUse, Roster, Store};
