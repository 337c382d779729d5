//! The text of a strategy while it is being edited.

use anyhow::{Result, ensure};
use ratatui_textarea::{CursorMove, TextArea};
use tui_input::InputRequest;

use super::action::EditorAction;
use crate::files::SMALL_FILE;
use crate::language::Span;
use crate::text::is_unprintable;

const INDENT: &str = "    ";
const MAX_UNDO_STEPS: usize = 2000;

/// Each method that edits returns whether the text changed.
#[derive(Clone)]
pub(crate) struct Editor {
    area: TextArea<'static>,
    /// This strategy gets its place back if nothing is changed.
    pub(super) replaces: Option<String>,
}

impl Editor {
    /// The cursor starts at the mistake, or else on a new line at the end.
    pub(super) fn new(text: &str, mistake: Option<Span>, replaces: Option<String>) -> Self {
        let mut area = TextArea::from(text.trim_end().lines().chain([""]));
        area.set_max_histories(MAX_UNDO_STEPS);
        area.move_cursor(mistake.map_or(CursorMove::Bottom, |at| jump(at.line - 1, at.column - 1)));
        Self { area, replaces }
    }

    pub(crate) fn lines(&self) -> &[String] {
        self.area.lines()
    }

    /// The line and the character both count from 0.
    pub(crate) fn cursor(&self) -> (usize, usize) {
        let cursor = self.area.cursor();
        (cursor.0, cursor.1)
    }

    pub(super) fn text(&self) -> String {
        format!("{}\n", self.lines().join("\n").trim_end_matches('\n'))
    }

    pub(super) fn act(&mut self, action: EditorAction) -> Result<bool> {
        Ok(match action {
            EditorAction::Insert(character) => self.insert(&character.to_string())?,
            EditorAction::Step(step @ 1..) => self.go(CursorMove::Down, step),
            EditorAction::Step(step) => self.go(CursorMove::Up, -step),
            EditorAction::GoTo(line, column) => self.go(jump(line, column), 1),
            EditorAction::Undo => self.area.undo(),
            EditorAction::Redo => self.area.redo(),
        })
    }

    pub(super) fn edit(&mut self, request: InputRequest) -> Result<bool> {
        Ok(match request {
            InputRequest::InsertChar(character) => self.insert(&character.to_string())?,
            InputRequest::GoToPrevChar => self.go(CursorMove::Back, 1),
            InputRequest::GoToNextChar => self.go(CursorMove::Forward, 1),
            InputRequest::GoToPrevWord => self.go(CursorMove::WordBack, 1),
            InputRequest::GoToNextWord => self.go(CursorMove::WordForward, 1),
            InputRequest::GoToStart => self.go(CursorMove::Head, 1),
            InputRequest::GoToEnd => self.go(CursorMove::End, 1),
            InputRequest::DeletePrevChar => self.area.delete_char(),
            InputRequest::DeleteNextChar => self.area.delete_next_char(),
            InputRequest::DeletePrevWord => self.area.delete_word(),
            InputRequest::DeleteNextWord => self.area.delete_next_word(),
            InputRequest::DeleteTillEnd => self.area.delete_line_by_end(),
            _ => false,
        })
    }

    pub(super) fn insert(&mut self, text: &str) -> Result<bool> {
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', INDENT);
        text.retain(|character| character == '\n' || !is_unprintable(character));
        let size: usize = self.lines().iter().map(|line| line.len() + 1).sum();
        ensure!((size + text.len()) as u64 <= SMALL_FILE, "A strategy is limited to a megabyte");
        Ok(self.area.insert_str(text))
    }

    fn go(&mut self, way: CursorMove, times: isize) -> bool {
        (0..times).for_each(|_| self.area.move_cursor(way));
        false
    }
}

fn jump(line: usize, column: usize) -> CursorMove {
    let capped = |index| u16::try_from(index).unwrap_or(u16::MAX);
    CursorMove::Jump(capped(line), capped(column))
}
