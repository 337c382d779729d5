//! A page of text that fills the screen, and scrolls if it must.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::canvas::{Canvas, row};

/// Longer lines are hard to read.
const MOST_WIDTH: u16 = 110;

impl Canvas<'_> {
    pub(super) fn page(
        &mut self,
        area: Rect,
        title: &str,
        content: impl FnOnce(&Self, Size) -> Vec<Line<'static>>,
    ) {
        let area = area.centered_horizontally(Max(MOST_WIDTH));
        let has_message = u16::from(self.app.message.is_some());
        let lines = content(self, Size::new(area.width - 4, area.height - 3));
        let wanted = lines.len().min(area.height.into()) as u16 + 3 + has_message;
        let parts = [Fill(1), Length(has_message), Length(1)];
        let [frame, status, keys] =
            Layout::vertical(parts).areas(area.centered_vertically(Max(wanted)));
        let inside = self.panel(frame, title);
        let height = usize::from(inside.height);
        let hidden = lines.len().saturating_sub(height);
        let offset = self.app.page_scroll.offset.min(hidden);
        self.lines(inside, lines.into_iter().skip(offset));
        self.drawn.page = Some((offset, height));
        self.more_below(row(frame, frame.height - 1).inner(Margin::new(2, 0)), hidden - offset);
        self.status(status, None);
        self.key_bar(keys);
    }
}

/// Two blocks of lines next to each other, the right one starting at a column.
pub(super) fn side_by_side(
    left: Vec<Line<'static>>,
    right: Vec<Line<'static>>,
    column: usize,
) -> Vec<Line<'static>> {
    let rows = left.len().max(right.len());
    let (mut left, mut right) = (left.into_iter(), right.into_iter());
    let join = |_| {
        let mut line = left.next().unwrap_or_default();
        line.push_span(" ".repeat(column.saturating_sub(line.width())));
        line.extend(right.next().unwrap_or_default());
        line
    };
    (0..rows).map(join).collect()
}

/// Lines of a table whose first is its heading.
pub(super) fn headed(lines: Vec<String>, heading: Style) -> Vec<Line<'static>> {
    let styles = [heading].into_iter().chain(std::iter::repeat(Style::new()));
    lines.into_iter().zip(styles).map(|(text, style)| Span::styled(text, style).into()).collect()
}
