//! Forms are made of these buttons and text fields.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::app::TextInput;
use crate::tui::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ControlState {
    Disabled,
    Enabled,
    Focused,
}

impl ControlState {
    pub(crate) fn of(is_enabled: bool, has_focus: bool) -> Self {
        match (is_enabled, has_focus) {
            (false, _) => Self::Disabled,
            (true, false) => Self::Enabled,
            (true, true) => Self::Focused,
        }
    }
}

/// The brackets tell a button's state even without styles.
pub(crate) fn button(label: &str, state: ControlState, theme: &Theme) -> Span<'static> {
    match state {
        ControlState::Focused => Span::styled(format!("▶ {label} ◀"), theme.focus()),
        ControlState::Enabled => {
            Span::styled(format!("[ {label} ]"), theme.value().bg(theme.raised))
        }
        ControlState::Disabled => Span::styled(format!("( {label} )"), theme.faint),
    }
}

/// The text scrolls to keep the cursor in sight.
pub(crate) struct TextField<'a> {
    pub(crate) field: &'a TextInput,
    /// This shows while the field is empty.
    pub(crate) suggestion: &'a str,
    pub(crate) state: ControlState,
    pub(crate) theme: &'a Theme,
}

impl TextField<'_> {
    pub(crate) fn cursor(&self, area: Rect) -> Option<Position> {
        let column = self.field.input().visual_cursor().saturating_sub(self.scroll(area));
        (self.state == ControlState::Focused).then(|| Position::new(area.x + column as u16, area.y))
    }

    fn scroll(&self, area: Rect) -> usize {
        self.field.input().visual_scroll(area.width.saturating_sub(1).into())
    }
}

impl Widget for TextField<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let text = match (self.field.text(), self.state) {
            (text, ControlState::Disabled) => Span::styled(text, theme.faint),
            ("", _) => Span::styled(self.suggestion, Style::new().fg(theme.muted).italic()),
            (text, ControlState::Focused) if self.field.is_selected() => {
                Span::styled(text, theme.focus())
            }
            (text, _) => Span::styled(text, theme.value()),
        };
        let mut ground = Style::new().fg(theme.text).bg(theme.raised);
        if self.state == ControlState::Disabled {
            ground = ground.bg(theme.background);
        } else if !theme.has_colour() {
            ground = ground.underlined();
        }
        let scroll = (0, self.scroll(area) as u16);
        Paragraph::new(Line::from(text)).style(ground).scroll(scroll).render(area, buffer);
    }
}
