//! What the lab asks the player: a value, a name, or whether to lose some work.

use super::action::{Button, LabAction};
use crate::app::text_input::TextInput;
use crate::strategy::NamedStrategy;

const MAX_FIELD_WIDTH: usize = 60;

#[derive(Clone)]
pub(crate) enum LabPrompt {
    /// The value is for the setting in focus.
    Value(TextInput),
    /// The problem is why the last try to save failed.
    Name { field: TextInput, problem: Option<String> },
    /// No letter answers a question, so typing that goes astray can't lose work.
    Question { question: Question, focus: Button },
}

#[derive(Clone)]
pub(crate) enum Question {
    Replace(NamedStrategy),
    Discard,
    Exit,
}

impl Question {
    pub(crate) fn buttons(&self) -> &'static [Button] {
        match self {
            Self::Exit => &[Button::Cancel, Button::Save, Button::Confirm],
            Self::Replace(_) | Self::Discard => &[Button::Cancel, Button::Confirm],
        }
    }
}

impl LabPrompt {
    pub(super) fn value(start: &str) -> Self {
        Self::Value(field_with(start))
    }

    pub(super) fn name(suggestion: &str, problem: Option<String>) -> Self {
        let mut field = field_with(suggestion);
        field.select_all();
        Self::Name { field, problem }
    }

    pub(super) fn question(question: Question) -> Self {
        Self::Question { question, focus: Button::Cancel }
    }

    pub(crate) fn field(&self) -> Option<&TextInput> {
        match self {
            Self::Value(field) | Self::Name { field, .. } => Some(field),
            Self::Question { .. } => None,
        }
    }

    pub(super) fn field_mut(&mut self) -> Option<&mut TextInput> {
        match self {
            Self::Value(field) | Self::Name { field, .. } => Some(field),
            Self::Question { .. } => None,
        }
    }

    pub(super) fn takes(&self, action: LabAction) -> bool {
        match (action, self) {
            (LabAction::Back | LabAction::Accept, _) => true,
            (LabAction::NextButton(_), Self::Question { .. }) => true,
            (LabAction::Press(button), Self::Question { question, .. }) => {
                question.buttons().contains(&button)
            }
            _ => false,
        }
    }
}

fn field_with(text: &str) -> TextInput {
    let mut field = TextInput::for_text(MAX_FIELD_WIDTH);
    field.set(text);
    field
}
