//! Forms are made of these buttons, and of fields in the same states.

use ratatui::text::Span;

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
