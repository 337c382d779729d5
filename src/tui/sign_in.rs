//! What goes with signing in at either game: the greeting, recent players, and starting again.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::area::last_row;
use super::fit::{fit_amount, wrapped};
use super::surface::Surface;
use super::widgets::controls::{ControlState, button};
use super::widgets::panel::boxed;
use crate::app::sign_in::{NewSitting, SignIn};
use crate::app::{Action, App, Control, FormAction};
use crate::engine::MINIMUM_BET;
use crate::player::Game;
use crate::saves::Roster;
use crate::text::{counted, shortened};

/// Before anyone has signed in.
pub(super) fn greeting(app: &App) -> String {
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

pub(super) fn advice(form: &SignIn, roster: &Roster) -> String {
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
        surface.on_click(place, Action::Form(FormAction::PickPlayer(index)));
    }
}

pub(super) fn question(wish: &NewSitting, body: Rect, surface: &mut Surface) {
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
