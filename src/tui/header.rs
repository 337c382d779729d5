//! The top row: the name of the game, the tabs, the player and the money.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::area::LeftToRight;
use super::fit::{AMOUNT_FORMS, fit_line, signed};
use super::surface::Surface;
use super::theme::Theme;
use crate::app::{Action, App, Denied, Destination, Overlay, Saved};
use crate::engine::Money;
use crate::player::{DiceOrigin, Player};
use crate::text::shortened;

const LOGO: &str = " CRAPS ";
const MAX_NAME_WIDTH: usize = 16;

pub(super) fn draw(app: &App, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let mut left = Line::from(Span::styled(LOGO, theme.title()));
    let seat = app.table().map(|at| &*at.seat).or(app.seat());
    let is_play_money = seat.is_some_and(|seat| seat.is_play_money);
    let badge = match app.context.dice {
        _ if is_play_money => " play money ".to_owned(),
        DiceOrigin::Fair => String::new(),
        dice => format!(" {} ", dice.label()),
    };
    left.push_span(Span::styled(badge, Style::new().fg(theme.gold).bg(theme.raised)));
    if matches!(app.context.saved, Saved::WithoutHistory(_)) {
        left.push_span(Span::styled(" no history ", theme.warning()));
    }
    let room = area.width - left.width() as u16;

    let player = seat.map(|seat| &seat.player);
    let right = match (&app.context.saved, player) {
        (Saved::Failed(cause), _) => {
            let text = shortened(&format!(" Game not saved: {cause} "), room.into());
            Line::from(Span::styled(text, theme.warning()))
        }
        (_, Some(player)) if app.table().is_some() => {
            fit_line(room - 1, AMOUNT_FORMS.map(|write| money(player, write, theme)))
        }
        _ => Line::default(),
    };
    let room = usize::from(room).saturating_sub(right.width());
    if let Some(player) = player.filter(|_| room > 5 && !is_play_money) {
        let name = shortened(player.name.as_str(), MAX_NAME_WIDTH.min(room - 2));
        left.push_span(Span::styled(format!(" {name}"), theme.bright));
    }
    let used = left.width() as u16 + 2;
    let width = area.width.saturating_sub(used + right.width() as u16);
    draw_tabs(app, Rect { x: area.x + used, width, ..area }, surface);
    surface.put(left, area);
    surface.put(right.right_aligned(), area);
}

fn money(player: &Player, write: fn(Money) -> String, theme: &Theme) -> Line<'static> {
    let profit = player.profit();
    Line::from(vec![
        Span::styled("Cash ", theme.muted),
        Span::styled(write(player.table.cash()), theme.value()),
        Span::styled("  On table ", theme.muted),
        Span::styled(write(player.table.on_table()), theme.value()),
        Span::styled("  Profit ", theme.muted),
        Span::styled(signed(profit, write) + " ", theme.bold(theme.of_net(profit))),
    ])
}

/// Draws all the tabs, or none if they don't fit.
fn draw_tabs(app: &App, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let width_of = |destination: Destination| destination.label().len() as u16 + 2;
    if Destination::HEADER.into_iter().map(width_of).sum::<u16>() >= area.width {
        return;
    }
    let here = if app.overlay == Some(Overlay::Help) { Destination::Help } else { app.location() };
    let mut room = LeftToRight::new(area, 0);
    for destination in Destination::HEADER {
        let style = match app.may(Action::Go(destination)) {
            _ if destination == here && theme.has_colour() => theme.value().bg(theme.felt),
            _ if destination == here => theme.focus(),
            Err(Denied::Because(_)) => theme.faint.into(),
            _ => theme.muted.into(),
        };
        let tab = Span::styled(format!(" {} ", destination.label()), style);
        let place = room.take(tab.width());
        surface.put_button(tab, place, Action::Go(destination));
    }
}
