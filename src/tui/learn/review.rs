//! What learning adds to the record: the review of a sitting.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::teacher::marked_up;
use crate::tui::theme::Theme;
use crate::tui::widgets::panel::panel;

/// This panel of the record has no height if there is nothing to say.
pub(in crate::tui) struct SittingReview<'a> {
    lines: Vec<Line<'static>>,
    theme: &'a Theme,
}

impl<'a> SittingReview<'a> {
    pub(in crate::tui) fn new(sentences: &[String], width: u16, theme: &'a Theme) -> Self {
        let lines = sentences.iter().flat_map(|text| marked_up(text, width - 2, theme)).collect();
        Self { lines, theme }
    }

    pub(in crate::tui) fn height(&self) -> u16 {
        self.lines.len() as u16 + u16::from(!self.lines.is_empty())
    }
}

impl Widget for SittingReview<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if !area.is_empty() {
            Paragraph::new(self.lines)
                .render(panel("This sitting", area, self.theme, buffer), buffer);
        }
    }
}
