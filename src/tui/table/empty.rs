//! The sign-in form over an empty felt.

use ratatui::layout::Constraint::Max;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::app::sign_in::SignIn;
use crate::app::{App, Control};
use crate::describe::bet::sign;
use crate::engine::{Money, Table};
use crate::files::house;
use crate::player::Game;
use crate::text::shortened;
use crate::tui::area::{last_row, row};
use crate::tui::fit::fit_amount;
use crate::tui::form::{self, Form};
use crate::tui::surface::Surface;
use crate::tui::theme::{Banner, darken};
use crate::tui::widgets::felt::{Felt, FeltPlan};

const WIDTH: u16 = 50;
const MAX_PLAYERS: u16 = 5;
const MAX_NAME_WIDTH: usize = 14;

pub(in crate::tui) fn draw_empty(app: &App, sign_in: &SignIn, body: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let roster = &app.context.roster;
    let known = sign_in.known_player(roster);
    let open_game = known.filter(|player| player.game == Game::Table && player.has_stake());
    let rules = open_game.map_or(app.context.house_for(known), |player| *player.table.rules());
    let plan = FeltPlan::new(body, &rules);
    surface.put(Felt::plain(&plan, &Table::new(rules, Money::MAX_TYPED), theme), body);
    darken(surface.buffer, body);

    let controls = Form { app, focus: sign_in.focus };
    let problems_height = if roster.problems.is_empty() { 0 } else { 2 };
    let listed = (roster.saves.len() as u16).min(MAX_PLAYERS) + problems_height;
    let form_height = match sign_in.is_open() {
        true if form::has_players(roster) => 6 + listed,
        true => 5,
        false if open_game.is_some() => 3,
        false => 1,
    };
    let inside = surface.dialog("", WIDTH, form_height + 9, body).inner(Margin::new(2, 0));
    let logo = Rect { height: 4, ..inside };
    surface.put(Banner::spaced("CRAPS", theme.gold, theme), logo);
    let sign = Line::styled(sign(house::name(&rules), &rules), theme.muted);
    surface.put(sign.centered(), row(inside, 5));

    if !sign_in.is_open() {
        if let Some(player) = open_game {
            let stake = fit_amount(12, player.table.on_table());
            let name = shortened(player.name.as_str(), MAX_NAME_WIDTH);
            let words = format!("{name} has {stake} on the table");
            surface.put(Line::styled(words, theme.value()).centered(), row(inside, 7));
        }
        let buttons = last_row(inside).centered_horizontally(Max(21));
        return controls.buttons(&[Control::NewPlayer, Control::Exit], buttons, surface);
    }
    controls.sign_in_fields(sign_in, [row(inside, 7), row(inside, 9)], surface);
    let buttons = row(inside, 11).centered_horizontally(Max(32));
    controls.buttons(&[Control::Play, Control::NewPlayer, Control::Exit], buttons, surface);
    let list = Rect { y: inside.y + 13, height: listed, ..inside }.intersection(inside);
    form::recent_players(sign_in, roster, list, surface);
}
