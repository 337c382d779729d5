//! Buttons and text fields.

use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::app::{Action, Control, Field};
use crate::tui::canvas::Canvas;

const LABEL_WIDTH: u16 = 10;

impl Canvas<'_> {
    fn is_enabled(&self, control: Control) -> bool {
        self.app.may(Action::Press(control)).is_ok()
    }

    /// Buttons in a row. Their brackets tell their state even without styles.
    pub(in crate::tui) fn buttons(&mut self, area: Rect, controls: &[Control]) {
        let widths =
            controls.iter().map(|control| Constraint::Length(control.label().len() as u16 + 4));
        for (&control, &place) in
            controls.iter().zip(Layout::horizontal(widths).spacing(2).split(area).iter())
        {
            let (open, close, style) = match (self.is_enabled(control), self.app.focus == control) {
                (true, true) => ('▶', '◀', self.theme.focus),
                (true, false) => ('[', ']', self.theme.value),
                (false, _) => ('(', ')', self.theme.disabled),
            };
            self.put(place, Span::styled(format!("{open} {} {close}", control.label()), style));
            self.on_click(place, Action::Press(control));
        }
    }

    /// A field after its label. The hint shows while it is empty.
    pub(in crate::tui) fn labelled_field(&mut self, area: Rect, control: Control, hint: &str) {
        let Some(field) = self.app.field(control) else {
            return;
        };
        let [label, entry] =
            Layout::horizontal([Constraint::Length(LABEL_WIDTH), Constraint::Fill(1)]).areas(area);
        let (is_enabled, theme) = (self.is_enabled(control), self.theme);
        let has_focus = is_enabled && self.app.focus == control;
        let is_at_fault = self.app.message.as_ref().is_some_and(|it| it.beside == Some(control));
        let label_style = if is_at_fault {
            theme.refusal
        } else if has_focus {
            theme.title
        } else if is_enabled {
            theme.label
        } else {
            theme.disabled
        };
        self.put(label, Span::styled(control.label(), label_style));
        self.on_click(area, Action::Press(control));
        if is_enabled {
            self.entry(entry, field, has_focus, hint);
        } else {
            self.put(entry, Span::styled(field.text(), theme.disabled));
        }
    }

    /// The text of an enabled field, scrolled to keep the cursor in sight.
    pub(in crate::tui) fn entry(&mut self, area: Rect, field: &Field, has_focus: bool, hint: &str) {
        let text = match field.text() {
            "" => Span::styled(hint, self.theme.hint),
            text if has_focus && field.is_selected() => Span::styled(text, self.theme.focus),
            text => Span::raw(text),
        };
        let style = if has_focus { self.theme.field_in_focus } else { self.theme.field };
        let scroll = field.input().visual_scroll(area.width.saturating_sub(1).into());
        self.put(area, Paragraph::new(Line::from(text)).style(style).scroll((0, scroll as u16)));
        if has_focus {
            let column = field.input().visual_cursor().saturating_sub(scroll) as u16;
            self.drawn.cursor = Some(Position::new(area.x + column, area.y));
        }
    }
}
