//! Either game before a player sits down. Each game draws the form in its own setting.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::area::last_row;
use super::fit::wrapped;
use super::keys::Binding;
use super::surface::{Status, Surface};
use super::view::{Help, View};
use super::widgets::controls::{ControlState, button};
use super::{form, pass_line, table};
use crate::app::sign_in::{NewSitting, SignIn};
use crate::app::{Action, App, Control, FormAction};
use crate::engine::MINIMUM_BET;
use crate::player::Game;
use crate::saves::Roster;
use crate::text::{printable, shortened};

impl View for SignIn {
    fn draw(&self, app: &App, body: Rect, surface: &mut Surface) -> Status {
        match self.game {
            Game::PassLine => pass_line::draw_empty(app, self, body, surface),
            Game::Table => table::draw_empty(app, self, body, surface),
        }
        if let Some(sitting) = &self.question {
            draw_question(sitting, body, surface);
        }
        Span::raw(if self.is_open() { advice(self, &app.context.roster) } else { greeting(app) })
    }

    fn keys(&self) -> &'static [Binding] {
        form::KEYS
    }

    fn help(&self) -> Option<Help> {
        Some(if self.game == Game::Table { table::help() } else { pass_line::help() })
    }

    fn key_label(&self, app: &App, action: Action, label: &str) -> Option<String> {
        let is_submit = action == Action::Form(FormAction::Submit);
        Some(if is_submit { form::submit_label(app, self.focus) } else { label.to_owned() })
    }
}

fn greeting(app: &App) -> String {
    if let Some(waiting) = &app.waiting_strategy {
        let name = printable(&waiting.strategy.name);
        return format!("The strategy {name} starts when you sit down");
    }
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

fn advice(form: &SignIn, roster: &Roster) -> String {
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

fn draw_question(sitting: &NewSitting, body: Rect, surface: &mut Surface) {
    const WIDTH: u16 = 50;
    let theme = surface.theme;
    let text = format!(
        "{} has {} saved.\nGive that up, and start a new sitting with {}?",
        sitting.earlier.name,
        sitting.earlier.balance(),
        sitting.bankroll
    );
    let lines = wrapped(&text, WIDTH - 4, theme.text);
    let inside = surface.dialog("Start again?", WIDTH, lines.len() as u16 + 4, body);
    surface.put_lines(lines.into_iter().map(Line::centered), inside);
    let answers = [
        (button("Yes", ControlState::Focused, theme), FormAction::Confirm),
        (button("No: Esc", ControlState::Enabled, theme), FormAction::Cancel),
    ];
    let widths = answers.iter().map(|(span, _)| Length(span.width() as u16));
    let places = Layout::horizontal(widths).flex(Flex::Center).spacing(2).split(last_row(inside));
    for ((span, action), &place) in answers.into_iter().zip(places.iter()) {
        surface.put_button(span, place, Action::Form(action));
    }
}
