//! The fields and buttons of a form, and what goes with signing in.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::{Action, App, Control, FormAction, Message, NewSitting, SignIn, TextInput};
use crate::engine::MINIMUM_BET;
use crate::player::Game;
use crate::saves::Roster;
use crate::text::{counted, shortened};
use crate::tui::area::{LeftToRight, last_row};
use crate::tui::fit::{amount_for, wrapped};
use crate::tui::surface::Surface;
use crate::tui::widgets::controls::{ControlState, TextField, button};
use crate::tui::widgets::panel::boxed;

const LABEL_WIDTH: u16 = 9;

fn press(control: Control) -> Action {
    Action::Form(FormAction::Press(control))
}

/// Draws the controls of one form, as the app enables them.
pub(in crate::tui) struct Form<'a> {
    pub(in crate::tui) app: &'a App,
    pub(in crate::tui) focus: Control,
}

impl Form<'_> {
    fn state(&self, control: Control) -> ControlState {
        ControlState::of(self.app.may(press(control)).is_ok(), self.focus == control)
    }

    pub(in crate::tui) fn buttons(&self, controls: &[Control], area: Rect, surface: &mut Surface) {
        let labelled: Vec<_> = controls.iter().map(|&control| (control, control.label())).collect();
        self.labelled_buttons(&labelled, area, surface);
    }

    pub(in crate::tui) fn labelled_buttons(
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

    pub(in crate::tui) fn field(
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
    pub(in crate::tui) fn fixed_field(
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
        surface.buffer.set_style(place, Style::new().bg(surface.theme.ground));
        surface.put(Span::styled(shortened(text, place.width.into()), surface.theme.faint), place);
    }

    pub(in crate::tui) fn sign_in_fields(
        &self,
        form: &SignIn,
        areas: [Rect; 2],
        surface: &mut Surface,
    ) {
        let roster = &self.app.context.roster;
        let bankroll = form.suggested_bankroll(&self.app.context).to_string();
        self.field(Control::Name, &form.name, SignIn::suggested_name(roster), areas[0], surface);
        self.field(Control::Bankroll, &form.bankroll, &bankroll, areas[1], surface);
    }
}

/// Before anyone has signed in.
pub(in crate::tui) fn greeting(app: &App) -> String {
    let Some(last) = app.context.roster.saves.first().map(|save| &save.player) else {
        let is_new = app.context.learning.progress.lessons_done() == 0;
        let offer = if is_new { " Never played? The menu (Esc) has a course." } else { "" };
        return format!("Welcome. Press Enter to sit down.{offer}");
    };
    let name = shortened(last.name.as_str(), 20);
    // The simple game's button says New Player, which could seem to wipe the old one.
    match (last.has_stake(), app.screen.game()) {
        (true, Game::PassLine) => {
            format!("{name}, your game is waiting. New Player signs you back in.")
        }
        (true, Game::Table) => format!("Welcome back, {name}. Your game is waiting: press Enter."),
        (false, _) => format!("Welcome back, {name}. Press Enter to sit down."),
    }
}

pub(in crate::tui) fn sign_in_advice(form: &SignIn, roster: &Roster) -> String {
    match form.known_player(roster) {
        _ if form.focus == Control::Name => "Type your name, or take the one shown.".to_owned(),
        Some(known) if known.is_broke() => {
            format!("Welcome back. Only {} is left, so this is a fresh start.", known.balance())
        }
        Some(known) if known.has_stake() => {
            "Welcome back. Enter returns to your open game.".to_owned()
        }
        Some(_) => "Welcome back. Enter carries on; typing a bankroll starts again.".to_owned(),
        None => format!("How much do you bring? Any amount from {MINIMUM_BET} will do."),
    }
}

pub(in crate::tui) fn has_players(roster: &Roster) -> bool {
    !roster.saves.is_empty() || !roster.problems.is_empty()
}

pub(in crate::tui) fn recent_players(
    form: &SignIn,
    roster: &Roster,
    area: Rect,
    surface: &mut Surface,
) {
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
        let standing = format!("{open}{}", amount_for(12, player.balance()));
        let room = usize::from(place.width).saturating_sub(standing.len() + 1);
        if known == Some(index) {
            surface.buffer.set_style(place, theme.focus());
        }
        surface.put(Span::raw(shortened(player.name.as_str(), room)), place);
        surface.put(Line::raw(standing).right_aligned(), place);
        surface.on_click(place, Action::Form(FormAction::PickPlayer(index)));
    }
}

pub(in crate::tui) fn question(wish: &NewSitting, body: Rect, surface: &mut Surface) {
    const WIDTH: u16 = 50;
    let theme = surface.theme;
    let text = format!(
        "{} has {} saved.\nGive that up, and start a new sitting with {}?",
        wish.earlier.name,
        wish.earlier.balance(),
        wish.bankroll
    );
    let lines = wrapped(&text, WIDTH - 4, theme.text);
    let area = body.centered(Max(WIDTH), Max(lines.len() as u16 + 4));
    let inside = boxed("Start again?", area, theme.gold, theme, surface.buffer);
    surface.put_lines(lines.into_iter().map(Line::centered), inside);
    let answers = [
        (button("Yes", ControlState::Focused, theme), FormAction::Confirm),
        (button("No: Esc", ControlState::Enabled, theme), FormAction::Cancel),
    ];
    let widths = answers.iter().map(|(span, _)| Length(span.content.width() as u16));
    let places = Layout::horizontal(widths).flex(Flex::Center).spacing(2).split(last_row(inside));
    for ((span, action), &place) in answers.into_iter().zip(places.iter()) {
        surface.put_button(span, place, Action::Form(action));
    }
}
