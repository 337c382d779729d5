//! What every screen draws on, and what input needs to know about the result.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Widget};

use super::theme::Theme;
use crate::app::{Action, App};

/// What the last frame showed.
#[derive(Debug, Default)]
pub(super) struct Drawn {
    /// False if the terminal was too small for the game.
    pub(super) is_playable: bool,
    pub(super) cursor: Option<Position>,
    /// How far the log could scroll of the way that was asked, and its height.
    pub(super) log: Option<(usize, usize)>,
    pub(super) page: Option<(usize, usize)>,
    targets: Vec<(Rect, Action)>,
}

impl Drawn {
    pub(super) fn action_at(&self, position: Position) -> Option<Action> {
        self.targets
            .iter()
            .rev()
            .find(|(area, _)| area.contains(position))
            .map(|&(_, action)| action)
    }
}

/// Drawing only reads the app.
pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) app: &'a App,
    pub(super) theme: &'a Theme,
    pub(super) drawn: Drawn,
}

impl Canvas<'_> {
    pub(super) fn put(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// One line to a row, for as many as fit.
    pub(super) fn lines<'a>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.put(row, line));
    }

    /// Draws a titled box, and returns the room inside it.
    pub(super) fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.boxed(area, title, Style::new(), self.theme.border)
    }

    pub(super) fn boxed(&mut self, area: Rect, title: &str, fill: Style, border: Style) -> Rect {
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(border)
            .style(fill)
            .padding(Padding::horizontal(1))
            .title(Span::styled(format!(" {title} "), self.theme.title));
        let inside = block.inner(area);
        self.put(area, block);
        inside
    }

    pub(super) fn on_click(&mut self, area: Rect, action: Action) {
        self.drawn.targets.push((area, action));
    }
}

/// The row so many down from the top of an area; empty if it has no such row.
pub(super) fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: 1, ..area }.intersection(area)
}

/// The first of several wordings that fits, or else the last.
pub(super) fn first_fitting<'a>(
    width: u16,
    wordings: impl IntoIterator<Item = Line<'a>>,
) -> Line<'a> {
    let mut last = Line::default();
    for wording in wordings {
        last = wording;
        if last.width() <= width.into() {
            break;
        }
    }
    last
}

/// Text broken into lines of one style.
pub(super) fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width.max(1)));
    lines.into_iter().map(|line| Line::from(Span::styled(line.into_owned(), style))).collect()
}
