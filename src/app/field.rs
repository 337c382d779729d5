//! A line of text that edits as in a shell.

use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthStr;

use crate::words::is_unprintable;

/// Marks that take no width still take room.
const MOST_BYTES_PER_COLUMN: usize = 16;

#[derive(Clone, Debug)]
pub(crate) struct Field {
    input: Input,
    most_width: usize,
    is_selected: bool,
}

impl Field {
    pub(super) fn new(most_width: usize) -> Self {
        Self { input: Input::default(), most_width, is_selected: false }
    }

    pub(crate) fn text(&self) -> &str {
        self.input.value()
    }

    pub(crate) fn input(&self) -> &Input {
        &self.input
    }

    /// Whether typing would replace the text.
    pub(crate) fn is_selected(&self) -> bool {
        self.is_selected
    }

    pub(super) fn most_width(&self) -> usize {
        self.most_width
    }

    pub(super) fn set(&mut self, text: &str) {
        (self.input, self.is_selected) = (Input::from(text), false);
    }

    pub(super) fn select_all(&mut self) {
        self.input.handle(InputRequest::GoToEnd);
        self.is_selected = !self.text().is_empty();
    }

    /// False if the text did not all fit.
    pub(super) fn insert(&mut self, text: &str) -> bool {
        text.chars().all(|c| self.edit(InputRequest::InsertChar(c)))
    }

    /// False if the result would not fit, in which case nothing changes.
    pub(super) fn edit(&mut self, request: InputRequest) -> bool {
        use InputRequest::*;
        if matches!(request, InsertChar(c) if is_unprintable(c)) {
            return true;
        }
        let moves = matches!(
            request,
            SetCursor(_)
                | GoToPrevChar
                | GoToNextChar
                | GoToPrevWord
                | GoToNextWord
                | GoToStart
                | GoToEnd
        );
        if std::mem::take(&mut self.is_selected) && !moves {
            self.input.reset();
        }
        let mut edited = self.input.clone();
        edited.handle(request);
        let text = edited.value();
        let fits = text.width() <= self.most_width
            && text.len() <= self.most_width * MOST_BYTES_PER_COLUMN;
        if fits {
            self.input = edited;
        }
        fits
    }
}
