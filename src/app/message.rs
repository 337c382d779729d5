//! What the game says to the player.

use std::fmt::Display;

/// A message stays on the status line until the next action.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub(crate) text: String,
    pub(crate) kind: MessageKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MessageKind {
    Refusal,
    Note,
    /// It suggests a better move. The coach may speak in its place.
    Tip,
}

impl Message {
    pub(crate) fn new(kind: MessageKind, text: impl Display) -> Self {
        Self { text: text.to_string(), kind }
    }

    pub(crate) fn is_refusal(&self) -> bool {
        self.kind == MessageKind::Refusal
    }
}

/// Any error or plain text becomes a refusal, so that `?` can carry it to the player.
impl<T: Display> From<T> for Message {
    fn from(why: T) -> Self {
        Self::new(MessageKind::Refusal, why)
    }
}
