//! The casino table: empty, with a player, or with a strategy at it.
//!
//! Lessons and the lab draw their tables through `draw_guided`, so it imports neither.

mod advice;
mod commentary;
mod empty;
mod keys;
mod layout;
mod own_dice;
mod picker;
mod plan;
mod prompt;
mod rail;
mod strategy;

pub(super) use commentary::{Comment, Commentary};
pub(super) use empty::draw_empty;
pub(super) use keys::{FELT, help};
pub(super) use layout::{Guide, draw_guided, draw_prompt};

use ratatui::layout::Rect;

use crate::app::table::{Prompt, TableScreen};
use crate::app::{Action, App};
use crate::tui::keys::Binding;
use crate::tui::surface::{Status, Surface};
use crate::tui::view::{Help, View};

impl View for TableScreen {
    fn draw(&self, _app: &App, body: Rect, surface: &mut Surface) -> Status {
        match (&self.strategy, &self.plan) {
            (Some(playing), _) => strategy::draw(self, playing, body, surface),
            (_, Some(active)) => plan::draw(self, active, body, surface),
            _ => layout::draw(self, body, surface),
        }
    }

    fn keys(&self) -> &'static [Binding] {
        match self.prompt {
            None => FELT,
            Some(Prompt::Picker(_)) => keys::PICKER,
            Some(Prompt::Moving(_)) => keys::MOVING,
            Some(Prompt::Command) => keys::TYPING,
            Some(Prompt::Roll { .. }) => keys::OWN_ROLL,
        }
    }

    fn help(&self) -> Option<Help> {
        Some(help())
    }

    fn key_label(&self, _app: &App, action: Action, label: &str) -> Option<String> {
        keys::label(self, action, label)
    }
}
