//! Saved players: one JSON file each, written whole or not at all.

mod disk;
mod file;
mod format;
mod parts;
mod progress;
mod store;
mod version_1;

#[cfg(test)]
mod tests;

pub(crate) use file::SaveFile;
pub(crate) use format::{LOG_ENTRIES_KEPT, Save};
pub(crate) use store::{Found, InUse, Roster, Store};
