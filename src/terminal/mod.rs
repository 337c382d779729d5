//! The terminal itself: what it can show, and how a signal ends the program.

mod abilities;
mod signals;

pub(crate) use abilities::{Abilities, Colours};
pub(crate) use signals::Signalled;
