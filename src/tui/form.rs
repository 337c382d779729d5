//! The fields, buttons and keys of a form.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::area::LeftToRight;
use super::keys::Key::Char;
use super::keys::{BACK_TAB, Binding, DOWN, ENTER, ESC, TAB, UP, bind};
use super::surface::Surface;
use super::widgets::controls::{ControlState, TextField, button};
use crate::app::FormAction::{self, *};
use crate::app::sign_in::SignIn;
use crate::app::{Action, App, Control, Message, TextInput};
use crate::text::shortened;

const LABEL_WIDTH: u16 = 9;

#[rustfmt::skip]
pub(super) const KEYS: &[Binding] = &[
    bind("Enter", "close", "", &[(ENTER, form(Dismiss)), (ESC, form(Dismiss)), (Char(' '), form(Dismiss))]),
    bind("Enter", "yes", "", &[(ENTER, form(Confirm)), (Char('y'), form(Confirm))]),
    bind("Esc", "no", "", &[(ESC, form(Cancel)), (Char('n'), form(Cancel))]),
    bind("Enter", "press", "press the button in focus; in a field, take what it shows and go on", &[(ENTER, form(Submit))]),
    bind("Tab", "next", "next control (Shift+Tab goes back); a click works too", &[(TAB, form(Tab(1))), (BACK_TAB, form(Tab(-1)))]),
    bind("↑↓", "players", "pick a recent player, when signing in", &[(UP, form(Recent(-1))), (DOWN, form(Recent(1)))]),
];

const fn form(action: FormAction) -> Action {
    Action::Form(action)
}

fn press(control: Control) -> Action {
    form(Press(control))
}

/// Draws the controls of one form, as the app enables them.
pub(super) struct Form<'a> {
    pub(super) app: &'a App,
    pub(super) focus: Control,
}

impl Form<'_> {
    fn state(&self, control: Control) -> ControlState {
        ControlState::of(self.app.may(press(control)).is_ok(), self.focus == control)
    }

    pub(super) fn buttons(&self, controls: &[Control], area: Rect, surface: &mut Surface) {
        let labelled: Vec<_> = controls.iter().map(|&control| (control, control.label())).collect();
        self.labelled_buttons(&labelled, area, surface);
    }

    pub(super) fn labelled_buttons(
        &self,
        buttons: &[(Control, &str)],
        area: Rect,
        surface: &mut Surface,
    ) {
        let mut room = LeftToRight::new(area, 1);
        for &(control, label) in buttons {
            let span = button(label, self.state(control), surface.theme);
            let place = room.take(span.width());
            surface.put_button(span, place, press(control));
        }
    }

    /// Draws a field's label, and gives the room for its text.
    fn label(&self, control: Control, words: &str, area: Rect, surface: &mut Surface) -> Rect {
        let theme = surface.theme;
        let is_refused = self.app.context.message.as_ref().is_some_and(Message::is_refusal);
        let style = match self.state(control) {
            ControlState::Focused if is_refused => theme.refusal(),
            ControlState::Focused => theme.title(),
            ControlState::Enabled => theme.text.into(),
            ControlState::Disabled => theme.faint.into(),
        };
        let [label, text] = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(area);
        surface.put(Span::styled(words, style), label);
        surface.on_click(area, press(control));
        text
    }

    pub(super) fn field(
        &self,
        control: Control,
        field: &TextInput,
        suggestion: &str,
        area: Rect,
        surface: &mut Surface,
    ) {
        let place = self.label(control, control.label(), area, surface);
        let text =
            TextField { field, suggestion, state: self.state(control), theme: surface.theme };
        surface.put_field(text, place);
    }

    /// A field that the phase has disabled, with what was entered in it.
    pub(super) fn fixed_field(
        &self,
        control: Control,
        text: &str,
        area: Rect,
        surface: &mut Surface,
    ) {
        // Beside the balance, "Bankroll" would read as a second figure for the same money.
        let label = if control == Control::Bankroll && !text.is_empty() {
            "Brought"
        } else {
            control.label()
        };
        let place = self.label(control, label, area, surface);
        surface.buffer.set_style(place, Style::new().bg(surface.theme.background));
        surface.put(Span::styled(shortened(text, place.width.into()), surface.theme.faint), place);
    }

    pub(super) fn sign_in_fields(&self, form: &SignIn, areas: [Rect; 2], surface: &mut Surface) {
        let roster = &self.app.context.roster;
        let bankroll = form.suggested_bankroll(&self.app.context).to_string();
        self.field(Control::Name, &form.name, SignIn::suggested_name(roster), areas[0], surface);
        self.field(Control::Bankroll, &form.bankroll, &bankroll, areas[1], surface);
    }
}

/// Says what Enter does while this control has the focus.
pub(super) fn submit_label(focus: Control) -> String {
    match focus.submits_to() {
        Control::Bankroll => "go on".to_owned(),
        Control::Continue => "roll".to_owned(),
        button => button.label().to_lowercase(),
    }
}
