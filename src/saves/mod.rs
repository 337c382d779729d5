//! What is kept between runs: a JSON file for each player, and one for the course's progress.
//!
//! `store` finds the files, `file` locks and writes one, and `format` says what is in it.
//! This folder may import `learn` and the layers below it.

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
