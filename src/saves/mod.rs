//! What is kept between runs: each player's save and history, and the course's progress.
//!
//! `store` finds the files, `file` locks and writes one, and `format` says what is in it.
//! `recorder` turns play into a `transcript` for each sitting, and `sittings` keeps those on disk.
//! This folder may import `learn` and the layers below it.

mod disk;
mod file;
mod format;
mod parts;
mod progress;
mod recorder;
mod sittings;
mod store;
mod transcript;
mod version_1;

#[cfg(test)]
mod tests;

pub(crate) use file::SaveFile;
pub(crate) use format::{LOG_ENTRIES_KEPT, Save};
pub(crate) use recorder::Recorder;
pub(crate) use sittings::Sittings;
pub(crate) use store::{Found, InUse, Roster, Store};
