//! What the game says to the player.

use std::fmt::Display;

use crate::describe::change::describe;
use crate::engine::Table;
use crate::text::capitalised;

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
    /// It says what a move did. The coach may speak in its place.
    Receipt,
    /// It suggests a better move. The coach may speak in its place.
    Tip,
    /// It is the coach's remark, shown under the receipt of the move that it is about.
    Coach {
        receipt: Option<String>,
    },
}

impl Message {
    pub(crate) fn new(kind: MessageKind, text: impl Display) -> Self {
        Self { text: text.to_string(), kind }
    }

    pub(crate) fn receipt(before: &Table, after: &Table) -> Self {
        Self::new(MessageKind::Receipt, capitalised(&describe(before, after)))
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
