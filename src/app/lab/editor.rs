//! The text of a strategy while it is being edited.

use ratatui_textarea::{CursorMove, TextArea};
use tui_input::InputRequest;

use super::action::{EditorAction, LabRefusal};
use crate::files::SMALL_FILE;
use crate::text::is_unprintable;

const INDENT: &str = "    ";
const MAX_UNDONE: usize = 2000;

pub(crate) struct Editor {
    area: TextArea<'static>,
    /// The strategy whose place this one took, which comes back if nothing is changed.
    pub(super) replaces: Option<String>,
}

impl Editor {
    /// With the cursor on a new line at the end.
    pub(super) fn new(text: &str, replaces: Option<String>) -> Self {
        let mut area = TextArea::from(text.trim_end().lines().chain([""]));
        area.set_max_histories(MAX_UNDONE);
        area.move_cursor(CursorMove::Bottom);
        Self { area, replaces }
    }

    pub(crate) fn lines(&self) -> &[String] {
        self.area.lines()
    }

    /// The line and the character, both from 0.
    pub(crate) fn cursor(&self) -> (usize, usize) {
        let cursor = self.area.cursor();
        (cursor.0, cursor.1)
    }

    pub(super) fn text(&self) -> String {
        format!("{}\n", self.lines().join("\n").trim_end_matches('\n'))
    }

    pub(super) fn act(&mut self, action: EditorAction) -> Result<(), LabRefusal> {
        let within = |index: usize| u16::try_from(index).unwrap_or(u16::MAX);
        match action {
            EditorAction::NewLine => return self.paste("\n"),
            EditorAction::Indent => return self.paste(INDENT),
            EditorAction::Step(step) => {
                let way = if step > 0 { CursorMove::Down } else { CursorMove::Up };
                (0..step.abs()).for_each(|_| self.area.move_cursor(way));
            }
            EditorAction::GoTo(line, column) => {
                self.area.move_cursor(CursorMove::Jump(within(line), within(column)));
            }
            EditorAction::Undo => drop(self.area.undo()),
            EditorAction::Redo => drop(self.area.redo()),
        }
        Ok(())
    }

    /// The keys that edit a field do the same here.
    pub(super) fn edit(&mut self, request: InputRequest) -> Result<(), LabRefusal> {
        let area = &mut self.area;
        match request {
            InputRequest::InsertChar(character) => return self.paste(&character.to_string()),
            InputRequest::GoToPrevChar => area.move_cursor(CursorMove::Back),
            InputRequest::GoToNextChar => area.move_cursor(CursorMove::Forward),
            InputRequest::GoToPrevWord => area.move_cursor(CursorMove::WordBack),
            InputRequest::GoToNextWord => area.move_cursor(CursorMove::WordForward),
            InputRequest::GoToStart => area.move_cursor(CursorMove::Head),
            InputRequest::GoToEnd => area.move_cursor(CursorMove::End),
            InputRequest::DeletePrevChar => drop(area.delete_char()),
            InputRequest::DeleteNextChar => drop(area.delete_next_char()),
            InputRequest::DeletePrevWord => drop(area.delete_word()),
            InputRequest::DeleteNextWord => drop(area.delete_next_word()),
            InputRequest::DeleteTillEnd => drop(area.delete_line_by_end()),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn paste(&mut self, text: &str) -> Result<(), LabRefusal> {
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', INDENT);
        text.retain(|character| character == '\n' || !is_unprintable(character));
        let size: usize = self.lines().iter().map(|line| line.len() + 1).sum();
        if (size + text.len()) as u64 > SMALL_FILE {
            return Err(LabRefusal::TextTooLong);
        }
        self.area.insert_str(text);
        Ok(())
    }
}
