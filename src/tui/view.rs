//! What a screen provides to be shown: its picture, its keys and its help.

use ratatui::layout::Rect;

use super::keys::Binding;
use super::surface::{Status, Surface};
use crate::app::{Action, App};

/// A screen's state in `app` implements this in the file or folder of the same name here.
pub(super) trait View {
    fn draw(&self, app: &App, body: Rect, surface: &mut Surface) -> Status;

    /// The most needed keys come first, because the key bar drops those that it has no room for.
    fn keys(&self) -> &'static [Binding];

    /// A page with no help of its own shows the help of the game beneath it.
    fn help(&self) -> Option<Help> {
        None
    }

    /// Lets a screen say more exactly what a key will do now. `None` keeps it out of the key bar.
    fn key_label(&self, _app: &App, _action: Action, label: &str) -> Option<String> {
        Some(label.to_owned())
    }
}

pub(super) struct Help {
    pub(super) title: &'static str,
    pub(super) text: String,
    pub(super) keys: &'static [Binding],
    /// Each group has a title, and the names of its bindings.
    pub(super) groups: &'static [(&'static str, &'static [&'static str])],
    /// Players ask about some screens for their keys, and about others for their rules.
    pub(super) are_keys_first: bool,
}

impl Help {
    /// Each line of the text becomes a paragraph.
    pub(super) fn rules_first(title: &'static str, text: &str, keys: &'static [Binding]) -> Self {
        Self { title, text: paragraphs(text), keys, groups: &[], are_keys_first: false }
    }

    pub(super) fn keys_first(title: &'static str, text: &str, keys: &'static [Binding]) -> Self {
        Self { are_keys_first: true, ..Self::rules_first(title, text, keys) }
    }
}

pub(super) fn paragraphs(text: &str) -> String {
    text.trim_end().replace('\n', "\n\n")
}
