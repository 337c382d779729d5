//! The glossary, open at a term, with a search that narrows as it is typed.

use super::action::LearnAction;
use crate::app::text_input::{TextInput, TooLong};
use crate::learn::glossary::{self, Term};

const MAX_WIDTH: usize = 40;

#[derive(Clone)]
pub(crate) struct Lookup {
    pub(crate) field: TextInput,
    pub(crate) found: Vec<&'static Term>,
    pub(crate) selected: usize,
}

impl Lookup {
    pub(super) fn at(wanted: Option<&Term>) -> Self {
        let found = glossary::search("");
        let position =
            wanted.and_then(|wanted| found.iter().position(|term| term.name == wanted.name));
        Self { field: TextInput::for_text(MAX_WIDTH), found, selected: position.unwrap_or(0) }
    }

    pub(crate) fn term(&self) -> Option<&'static Term> {
        self.found.get(self.selected).copied()
    }

    pub(super) fn act(&mut self, action: LearnAction) {
        let wanted = match action {
            LearnAction::Step(step) => self.selected.saturating_add_signed(step),
            LearnAction::Pick(index) => index,
            _ => self.selected,
        };
        self.selected = wanted.min(self.found.len().saturating_sub(1));
    }

    pub(super) fn search(
        &mut self,
        change: impl FnOnce(&mut TextInput) -> Result<(), TooLong>,
    ) -> Result<(), TooLong> {
        let before = self.field.text().to_owned();
        let result = change(&mut self.field);
        if self.field.text() != before {
            self.found = glossary::search(self.field.text());
            self.selected = 0;
        }
        result
    }
}
