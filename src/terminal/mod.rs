//! The terminal itself: taking it over, reading it and giving it back. It knows nothing of the game.

mod abilities;
mod ascii;
mod burst;
#[cfg(unix)]
mod decoder;
mod events;
mod keyboard;
mod keys;
mod paste;
mod screen;
#[cfg(unix)]
mod sequences;
mod signals;

#[cfg(test)]
mod tests;

pub(crate) use abilities::{Abilities, Colours};
pub(crate) use ascii::look_alike;
pub(crate) use burst::{Burst, Focus};
pub(crate) use events::{Events, Incoming};
pub(crate) use screen::FullScreen;
pub(crate) use signals::Signalled;
