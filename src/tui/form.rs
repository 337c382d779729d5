//! The fields, buttons and keys of a form.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::area::{LeftToRight, skip_columns};
use super::fit::{fit_amount, wrapped};
use super::keys::Key::Char;
use super::keys::{BACK_TAB, Binding, DOWN, ENTER, ESC, TAB, UP, bind};
use super::surface::Surface;
use super::widgets::controls::{ControlState, button};
use crate::app::FormAction::{self, *};
use crate::app::sign_in::SignIn;
use crate::app::{Action, App, Control, Message, Screen, TextInput};
use crate::player::Game;
use crate::saves::Roster;
use crate::text::{counted, shortened};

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

pub(super) struct Form<'a> {
    pub(super) app: &'a App,
    pub(super) focus: Control,
}

impl Form<'_> {
    fn state(&self, control: Control) -> ControlState {
        ControlState::of(self.app.may(form(Press(control))).is_ok(), self.focus == control)
    }

    pub(super) fn buttons(&self, controls: &[Control], area: Rect, surface: &mut Surface) {
        let mut room = LeftToRight::new(area, 1);
        for &control in controls {
            let span = button(button_label(self.app, control), self.state(control), surface.theme);
            let place = room.take(span.width());
            surface.put_button(span, place, form(Press(control)));
        }
    }

    pub(super) fn field(
        &self,
        control: Control,
        field: &TextInput,
        suggestion: &str,
        area: Rect,
        surface: &mut Surface,
    ) {
        let theme = surface.theme;
        let state = self.state(control);
        let is_refused = self.app.context.message.as_ref().is_some_and(Message::is_refusal);
        let style = match state {
            ControlState::Focused if is_refused => theme.refusal(),
            ControlState::Focused => theme.title(),
            ControlState::Enabled => theme.text.into(),
            ControlState::Disabled => theme.faint.into(),
        };
        surface.put_button(Span::styled(control.label(), style), area, form(Press(control)));
        surface.put_field(field, suggestion, state, skip_columns(area, LABEL_WIDTH));
    }

    /// Draws a field that belongs to another phase, with what was entered in it.
    pub(super) fn fixed_field(&self, label: &str, text: &str, area: Rect, surface: &mut Surface) {
        let place = skip_columns(area, LABEL_WIDTH);
        surface.put(Span::styled(label, surface.theme.faint), area);
        surface.clear(place);
        surface.put(Span::styled(shortened(text, place.width.into()), surface.theme.faint), place);
    }

    pub(super) fn sign_in_fields(&self, form: &SignIn, areas: [Rect; 2], surface: &mut Surface) {
        let roster = &self.app.context.roster;
        let bankroll = form.suggested_bankroll(&self.app.context).to_string();
        self.field(Control::Name, &form.name, SignIn::suggested_name(roster), areas[0], surface);
        self.field(Control::Bankroll, &form.bankroll, &bankroll, areas[1], surface);
    }
}

/// At the empty table, no player is new or old yet.
fn button_label(app: &App, control: Control) -> &'static str {
    match (&app.screen, control) {
        (Screen::SignIn(form), Control::NewPlayer)
            if form.game == Game::Table && !form.is_open() =>
        {
            "Sit down"
        }
        _ => control.label(),
    }
}

pub(super) fn submit_label(app: &App, focus: Control) -> String {
    match focus.submits_to() {
        Control::Bankroll => "go on".to_owned(),
        Control::Continue => "roll".to_owned(),
        button => button_label(app, button).to_lowercase(),
    }
}

pub(super) fn has_players(roster: &Roster) -> bool {
    !roster.saves.is_empty() || !roster.problems.is_empty()
}

pub(super) fn recent_players(form: &SignIn, roster: &Roster, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let mut problems = Vec::new();
    if !roster.problems.is_empty() {
        let saves = counted(roster.problems.len() as u64, "save");
        let text = format!("{saves} can't be opened; `craps players` says why.");
        problems = wrapped(&text, area.width, theme.refusal());
    }
    let [list, note] = Layout::vertical([Fill(1), Length(problems.len() as u16)]).areas(area);
    surface.put_lines(problems, note);
    let known = form.known_index(roster);
    let first = known.map_or(0, |index| (index + 1).saturating_sub(list.height.into()));
    for ((index, save), place) in roster.saves.iter().enumerate().skip(first).zip(list.rows()) {
        let player = &save.player;
        let open = if player.has_stake() { "in a game  " } else { "" };
        let standing = format!("{open}{}", fit_amount(12, player.balance()));
        let room = usize::from(place.width).saturating_sub(standing.len() + 1);
        if known == Some(index) {
            surface.buffer.set_style(place, theme.focus());
        }
        surface.put(Span::raw(shortened(player.name.as_str(), room)), place);
        surface.put(Line::raw(standing).right_aligned(), place);
        surface.on_click(place, Action::Form(PickPlayer(index)));
    }
}
