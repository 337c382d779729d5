//! Choosing among the answers of a lesson or a drill.

use super::action::LearnAction;
use crate::app::permission::{Permission, only_if, unless};
use crate::app::selection::cycled_index;

#[derive(Clone, Default)]
pub(crate) struct Choices {
    /// No answer has the focus at first, so that a spare Enter answers nothing.
    pub(crate) focus: Option<usize>,
    /// The latest is last.
    pub(crate) tried: Vec<usize>,
}

impl Choices {
    pub(super) fn may(&self, action: LearnAction, count: usize) -> Permission {
        const BY_LETTER: &str = "Choose an answer by the letter in front of it";
        match action {
            LearnAction::Go => unless(self.focus.is_none(), BY_LETTER),
            LearnAction::Pick(index) => unless(index >= count, BY_LETTER),
            LearnAction::Digit => Err(BY_LETTER.into()),
            _ => only_if(matches!(action, LearnAction::Step(_))),
        }
    }

    /// Returns the answer that the action gives, unless it only moves the focus.
    pub(super) fn act(&mut self, action: LearnAction, count: usize) -> Option<usize> {
        match action {
            LearnAction::Step(step) => {
                self.focus = Some(cycled_index(self.focus, step, count));
                return None;
            }
            LearnAction::Pick(index) => self.focus = Some(index),
            _ => {}
        }
        self.tried.extend(self.focus);
        self.focus
    }
}
