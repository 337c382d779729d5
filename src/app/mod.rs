//! The state machine of the full-screen game.
//!
//! It takes [`Action`]s and asks for [`Effect`]s, so it never draws, touches a file or reads the
//! clock. It may import every layer but `tui`, `terminal` and `cli`.
//!
//! A game's [`Screen`] lies at the bottom, a [`Page`] may cover it, and an [`Overlay`] may cover
//! both. Whichever is on top takes the action, and answers with where to go next. The help and
//! the record have no state, so they have a file only in `tui`.

// The top of the app imports the screens.
mod navigation;
mod page;
mod screen;
mod state;

// Each screen has a file or a folder of the same name in `tui`.
pub(crate) mod change_table;
pub(crate) mod lab;
pub(crate) mod learn;
pub(crate) mod menu;
pub(crate) mod pass_line;
pub(crate) mod plan;
pub(crate) mod review;
pub(crate) mod sign_in;
pub(crate) mod table;

// The screens share these, which import no more of a screen than its actions.
mod action;
mod context;
mod destination;
mod effect;
mod form;
mod message;
mod next;
mod permission;
mod seat;
mod selection;
mod text_input;

#[cfg(test)]
mod tests;

pub(crate) use action::{Action, ViewAction};
pub(crate) use context::Setup;
pub(crate) use destination::Destination;
pub(crate) use effect::{Claim, Effect, Reply, Saved, ShownRoll};
pub(crate) use form::{Control, FormAction, Phase};
pub(crate) use message::Message;
pub(crate) use page::Page;
pub(crate) use permission::Denied;
pub(crate) use screen::Screen;
pub(crate) use seat::Seat;
pub(crate) use selection::Direction;
pub(crate) use state::{App, Layers, Overlay};
pub(crate) use text_input::{TextInput, Typing};
