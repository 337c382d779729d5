//! A line of text that edits as in a shell.

use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthStr;

use crate::engine::{Money, ParseMoneyError};
use crate::text::is_unprintable;

/// Combining marks take no width, so the bytes need a limit of their own.
const MAX_BYTES_PER_COLUMN: usize = 16;

/// No amount needs this many columns.
const AMOUNT_WIDTH: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct TextInput {
    pub(crate) input: Input,
    max_width: usize,
    /// Typing replaces selected text.
    pub(crate) is_selected: bool,
    typing: Typing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typing {
    Text,
    /// No amount has a letter in it, so letters can still be hotkeys.
    Amount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The limit here is {0} columns")]
pub(crate) struct TooLong(usize);

impl TextInput {
    pub(super) fn for_text(max_width: usize) -> Self {
        Self { input: Input::default(), max_width, is_selected: false, typing: Typing::Text }
    }

    pub(super) fn for_amount() -> Self {
        Self { typing: Typing::Amount, ..Self::for_text(AMOUNT_WIDTH) }
    }

    pub(crate) fn text(&self) -> &str {
        self.input.value()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    /// Reads the text as money. A blank field gives `None`, and stands for its suggestion.
    pub(super) fn amount(&self) -> Result<Option<Money>, ParseMoneyError> {
        (!self.text().trim().is_empty()).then(|| self.text().parse()).transpose()
    }

    pub(super) fn typing(&self) -> Typing {
        self.typing
    }

    pub(super) fn set(&mut self, text: &str) {
        self.input = Input::from(text);
        self.is_selected = false;
    }

    pub(super) fn select_all(&mut self) {
        self.input.handle(InputRequest::GoToEnd);
        self.is_selected = !self.is_empty();
    }

    /// Takes in as much as fits, with the lines run together.
    pub(super) fn paste(&mut self, text: &str) -> Result<(), TooLong> {
        let lines: Vec<_> = text.split(['\r', '\n']).filter(|line| !line.is_empty()).collect();
        // Run together, the lines `1` and `000` would read as one amount.
        let separator = if self.typing == Typing::Amount { "; " } else { " " };
        let joined = lines.join(separator).replace('\t', " ");
        joined.chars().try_for_each(|character| self.edit(InputRequest::InsertChar(character)))
    }

    /// Changes nothing if the result would not fit.
    pub(super) fn edit(&mut self, request: InputRequest) -> Result<(), TooLong> {
        use InputRequest::*;
        if matches!(request, InsertChar(character) if is_unprintable(character)) {
            return Ok(());
        }
        // A stray Space must not wipe what is suggested or selected.
        if request == InsertChar(' ') && (self.is_empty() || self.is_selected) {
            return Ok(());
        }
        let only_moves = matches!(
            request,
            SetCursor(_)
                | GoToPrevChar
                | GoToNextChar
                | GoToPrevWord
                | GoToNextWord
                | GoToStart
                | GoToEnd
        );
        if std::mem::take(&mut self.is_selected) && !only_moves {
            self.input.reset();
        }
        let mut edited = self.input.clone();
        edited.handle(request);
        let text = edited.value();
        if text.width() > self.max_width || text.len() > self.max_width * MAX_BYTES_PER_COLUMN {
            return Err(TooLong(self.max_width));
        }
        self.input = edited;
        Ok(())
    }
}
