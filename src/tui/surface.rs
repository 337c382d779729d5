//! What a screen draws on, and what it leaves behind for keys, clicks and motion.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Max;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::motion::Stage;
use super::theme::{Theme, darken};
use super::widgets::controls::ControlState;
use super::widgets::felt::FeltPlan;
use super::widgets::panel::boxed;
use super::widgets::rolls::Log;
use crate::app::{Action, TextInput};
use crate::player::LogEntry;
use crate::text::counted;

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
    pub(super) height: usize,
}

/// The last frame leaves this for keys, clicks and motion to use.
#[derive(Default)]
pub(super) struct Drawn {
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

    pub(super) fn put_log(&mut self, entries: &[LogEntry], area: Rect) {
        let log = Log { entries, offset: self.drawn.log.offset, theme: self.theme };
        let offset = log.draw(area, self.buffer);
        self.drawn.log = Scroll { offset, height: area.height.into() };
    }

    /// The suggestion shows while the field is empty. The text scrolls to keep the cursor in sight.
    pub(super) fn put_field(
        &mut self,
        field: &TextInput,
        suggestion: &str,
        state: ControlState,
        area: Rect,
    ) {
        let theme = self.theme;
        let text = match (field.text(), state) {
            (text, ControlState::Disabled) => Span::styled(text, theme.faint),
            ("", _) => Span::styled(suggestion, Style::new().fg(theme.muted).italic()),
            (text, ControlState::Focused) if field.is_selected => Span::styled(text, theme.focus()),
            (text, _) => Span::styled(text, theme.value()),
        };
        let mut ground = Style::new().fg(theme.text).bg(theme.raised);
        if state == ControlState::Disabled {
            ground = ground.bg(theme.background);
        } else if !theme.has_colour() {
            ground = ground.underlined();
        }
        let scroll = field.input.visual_scroll(area.width.saturating_sub(1).into());
        self.put(Paragraph::new(Line::from(text)).style(ground).scroll((0, scroll as u16)), area);
        if state == ControlState::Focused {
            let column = field.input.visual_cursor().saturating_sub(scroll);
            self.drawn.cursor = Some(Position::new(area.x + column as u16, area.y));
        }
    }

    /// Has `paint` draw a page that may be taller than the area, and says how much lies below.
    pub(super) fn put_page(
        &mut self,
        height: u16,
        area: Rect,
        paint: impl FnOnce(&mut Buffer),
    ) -> Status {
        let height = height.max(area.height);
        let mut page = Buffer::empty(Rect::new(0, 0, area.width, height));
        page.set_style(page.area, Style::new().fg(self.theme.text).bg(self.theme.background));
        paint(&mut page);

        let most = usize::from(height - area.height);
        let offset = self.drawn.page.offset.min(most);
        self.drawn.page = Scroll { offset, height: area.height.into() };
        for position in area.positions() {
            let on_page = (position.x - area.x, position.y - area.y + offset as u16);
            self.buffer[position] = page[on_page].clone();
        }
        match (most - offset) as u64 {
            0 => Status::default(),
            below => Span::styled(format!("↓ {}", counted(below, "more row")), self.theme.title()),
        }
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
