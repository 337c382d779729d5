//! The casino table's own sign-in, over its empty felt.

use ratatui::layout::Constraint::Max;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::keys;
use crate::app::table::EmptyTable;
use crate::app::{Action, App, Control, FormAction};
use crate::describe::bet::sign;
use crate::engine::{Money, Table};
use crate::files::house;
use crate::player::Game;
use crate::text::{printable, shortened};
use crate::tui::area::{last_row, row};
use crate::tui::fit::fit_amount;
use crate::tui::form::{self, Form};
use crate::tui::keys::Binding;
use crate::tui::sign_in;
use crate::tui::surface::{Status, Surface};
use crate::tui::theme::{Banner, darken};
use crate::tui::view::{Help, View};
use crate::tui::widgets::felt::{Felt, FeltPlan};
use crate::tui::widgets::panel::boxed;

const WIDTH: u16 = 50;
const MAX_PLAYERS: u16 = 5;
const MAX_NAME_WIDTH: usize = 14;

impl View for EmptyTable {
    fn draw(&self, app: &App, body: Rect, surface: &mut Surface) -> Status {
        let theme = surface.theme;
        let roster = &app.context.roster;
        let known = match self.sign_in() {
            Some(form) => form.known_player(roster),
            None => roster.saves.first().map(|save| &save.player),
        };
        let open_game = known.filter(|player| player.game == Game::Table && player.has_stake());
        let rules = open_game.map_or(app.context.house_for(known), |player| *player.table.rules());
        let plan = FeltPlan::new(body, &rules);
        surface.put(Felt::plain(&plan, &Table::new(rules, Money::MAX_TYPED), theme), body);
        darken(surface.buffer, body);

        let controls = Form { app, focus: self.focus() };
        let problems_height = if roster.problems.is_empty() { 0 } else { 2 };
        let listed = (roster.saves.len() as u16).min(MAX_PLAYERS) + problems_height;
        let form_height = match self.sign_in() {
            Some(_) if sign_in::has_players(roster) => 6 + listed,
            Some(_) => 5,
            None if open_game.is_some() => 3,
            None => 1,
        };
        let area = body.centered(Max(WIDTH), Max(form_height + 9));
        let inside = boxed("", area, theme.gold, theme, surface.buffer).inner(Margin::new(2, 0));
        let logo = Rect { height: 4, ..inside };
        surface.put(Banner::spaced("CRAPS", theme.gold, theme), logo);
        let sign = Line::styled(sign(house::name(&rules), &rules), theme.muted);
        surface.put(sign.centered(), row(inside, 5));

        let Some(sign_in) = self.sign_in() else {
            if let Some(player) = open_game {
                let stake = fit_amount(12, player.table.on_table());
                let name = shortened(player.name.as_str(), MAX_NAME_WIDTH);
                let words = format!("{name} has {stake} on the table");
                surface.put(Line::styled(words, theme.value()).centered(), row(inside, 7));
            }
            let labelled = [Control::NewPlayer, Control::Exit]
                .map(|control| (control, control.label_at_empty_table()));
            controls.labelled_buttons(
                &labelled,
                last_row(inside).centered_horizontally(Max(21)),
                surface,
            );
            return Span::raw(invitation(app));
        };
        controls.sign_in_fields(sign_in, [row(inside, 7), row(inside, 9)], surface);
        let buttons = row(inside, 11).centered_horizontally(Max(32));
        controls.buttons(&[Control::Play, Control::NewPlayer, Control::Exit], buttons, surface);
        let list = Rect { y: inside.y + 13, height: listed, ..inside }.intersection(inside);
        sign_in::recent_players(sign_in, roster, list, surface);
        if let Some(wish) = &sign_in.question {
            sign_in::question(wish, body, surface);
        }
        Span::raw(sign_in::advice(sign_in, roster))
    }

    fn keys(&self) -> &'static [Binding] {
        form::KEYS
    }

    fn help(&self) -> Option<Help> {
        Some(keys::help())
    }

    fn key_label(&self, action: Action, usual: &str) -> Option<String> {
        Some(match (action, self.sign_in()) {
            (Action::Form(FormAction::Submit), None) => {
                self.focus().label_at_empty_table().to_lowercase()
            }
            (Action::Form(FormAction::Submit), Some(_)) => form::submit_label(self.focus()),
            _ => usual.to_owned(),
        })
    }
}

fn invitation(app: &App) -> String {
    match &app.waiting_strategy {
        Some(waiting) => {
            format!("The strategy {} starts when you sit down", printable(&waiting.strategy.name))
        }
        None => sign_in::greeting(app),
    }
}
