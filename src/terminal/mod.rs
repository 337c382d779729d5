//! The terminal itself: taking it over, reading it and giving it back.
//!
//! Bytes go through `keyboard` and `decoder` to become `input`, which `events` gathers into bursts.
//! It knows nothing of the game, and imports nothing else from this crate.

mod abilities;
mod burst;
#[cfg(unix)]
mod decoder;
mod events;
mod input;
mod keyboard;
mod screen;
mod signals;

#[cfg(test)]
mod tests;

pub(crate) use abilities::{Abilities, Colours, look_alike};
pub(crate) use burst::{Burst, Focus};
pub(crate) use events::Incoming;
pub(crate) use screen::FullScreen;
pub(crate) use signals::Signalled;

#[cfg(all(test, unix))]
pub(crate) use tests::bytes::incoming;
