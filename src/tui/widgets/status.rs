//! One-line words to the player.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::canvas::Canvas;
use crate::words::shortened;

impl Canvas<'_> {
    /// The message that is about no field, or else the advice.
    pub(in crate::tui) fn status(&mut self, area: Rect, advice: Option<String>) {
        let (text, style) = match &self.app.message {
            Some(message) if message.beside.is_none() && message.is_refusal => {
                (message.text.clone(), self.theme.refusal)
            }
            Some(message) if message.beside.is_none() => (message.text.clone(), self.theme.title),
            _ => (advice.unwrap_or_default(), self.theme.label),
        };
        self.put(area, Span::styled(shortened(&format!(" {text}"), area.width.into()), style));
    }

    /// Says on a border how many rows are out of sight, if any are.
    pub(in crate::tui) fn more_below(&mut self, area: Rect, rows: usize) {
        if rows > 0 {
            self.put(
                area,
                Line::from(Span::styled(format!(" ↓ {rows} more "), self.theme.key))
                    .right_aligned(),
            );
        }
    }

    /// Stays for as long as saving fails.
    pub(in crate::tui) fn save_warning(&mut self, area: Rect) {
        if let Some(cause) = self.app.save_failure() {
            let text = shortened(&format!(" Game not saved: {cause} "), area.width.into());
            self.put(area, Line::from(Span::styled(text, self.theme.warning)).right_aligned());
        }
    }
}
