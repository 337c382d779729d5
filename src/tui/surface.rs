//! What a screen draws on, and what it leaves behind for keys, clicks and motion.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Max;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::motion::Stage;
use super::theme::{Theme, darken};
use super::widgets::controls::TextField;
use super::widgets::felt::FeltPlan;
use super::widgets::log::Log;
use super::widgets::panel::boxed;
use crate::app::Action;
use crate::player::LogEntry;

/// A frame is drawn for one part of a roll's animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RollPhase {
    Still,
    /// The dice are in the air, so they are not where they lay.
    Throwing,
    /// The dice have landed, and chips are on their way.
    Settling,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scroll {
    pub(super) offset: usize,
    /// This many rows are in sight.
    pub(super) height: usize,
}

/// The last frame leaves this for keys, clicks and motion to use.
#[derive(Default)]
pub(super) struct Drawn {
    /// This is false on a terminal that is too small.
    pub(super) is_playable: bool,
    /// Later ones lie on top.
    pub(super) targets: Vec<(Rect, Action)>,
    pub(super) cursor: Option<Position>,
    pub(super) plan: Option<FeltPlan>,
    pub(super) stage: Option<Stage>,
    /// The log's offset counts rows back from the newest.
    pub(super) log: Scroll,
    /// A page's offset counts rows down from the top.
    pub(super) page: Scroll,
}

impl Drawn {
    pub(super) fn action_at(&self, position: Position) -> Option<Action> {
        let mut from_the_top = self.targets.iter().rev();
        from_the_top.find(|(area, _)| area.contains(position)).map(|&(_, action)| action)
    }
}

pub(super) struct Surface<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) theme: &'a Theme,
    pub(super) roll_phase: RollPhase,
    pub(super) drawn: Drawn,
}

impl Surface<'_> {
    pub(super) fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub(super) fn put_lines<'l>(&mut self, lines: impl IntoIterator<Item = Line<'l>>, area: Rect) {
        for (line, row) in lines.into_iter().zip(area.rows()) {
            self.put(line, row);
        }
    }

    /// Draws a line that a click acts on.
    pub(super) fn put_button<'l>(&mut self, line: impl Into<Line<'l>>, area: Rect, action: Action) {
        self.put(line.into(), area);
        self.on_click(area, action);
    }

    /// Draws lines that end at the bottom of a row, over whatever is above it.
    pub(super) fn put_lines_upward(&mut self, lines: Vec<Line>, max_height: usize, row: Rect) {
        let height = lines.len().min(max_height) as u16;
        let rows = Rect { y: row.bottom() - height, height, ..row };
        self.clear(Rect { x: 0, width: self.buffer.area.width, ..rows });
        self.put_lines(lines, rows);
    }

    /// Opens a box of this size in the middle of an area, and returns the area inside it.
    pub(super) fn dialog(&mut self, title: &str, width: u16, height: u16, area: Rect) -> Rect {
        let area = area.centered(Max(width), Max(height));
        boxed(title, area, self.theme.gold, self.theme, self.buffer)
    }

    /// Draws the log as far back as it is scrolled.
    pub(super) fn put_log(&mut self, entries: &[LogEntry], area: Rect) {
        let log = Log { entries, offset: self.drawn.log.offset, theme: self.theme };
        let offset = log.draw(area, self.buffer);
        self.drawn.log = Scroll { offset, height: area.height.into() };
    }

    /// Draws a field, and gives it the cursor if it has the focus.
    pub(super) fn put_field(&mut self, field: TextField, area: Rect) {
        self.drawn.cursor = field.cursor(area).or(self.drawn.cursor);
        self.put(field, area);
    }

    pub(super) fn clear(&mut self, area: Rect) {
        self.put(Clear, area);
        self.buffer.set_style(area, Style::new().fg(self.theme.text).bg(self.theme.background));
    }

    /// Dims an area, and makes any click on it do only this.
    pub(super) fn cover(&mut self, area: Rect, on_click: Action) {
        darken(self.buffer, area);
        self.on_click(area, on_click);
        self.drawn.cursor = None;
    }

    pub(super) fn on_click(&mut self, area: Rect, action: Action) {
        self.drawn.targets.push((area, action));
    }
}

/// A screen offers this for the status line. A message takes its place.
pub(super) type Status = ratatui::text::Span<'static>;
