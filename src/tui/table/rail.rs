//! The rail holds the player's chips and the table's sign.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::table::{CHIPS, TableAction, TableScreen};
use crate::app::{Action, Destination, Seat};
use crate::describe::bet::sign;
use crate::learn::cost_per_hour;
use crate::tui::area::{LeftToRight, right_end, skip_columns};
use crate::tui::fit::{fit_text, rounded};
use crate::tui::surface::Surface;
use crate::tui::widgets::chip::tag;

/// From this width the rail has room for the cost. Below it, the shooter's panel shows it.
pub(super) const COST_ON_RAIL: u16 = 110;

pub(super) fn draw(screen: &TableScreen, hides_sign: bool, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    surface.buffer.set_style(area, Style::new().fg(theme.wood_print).bg(theme.wood));
    let mut room = LeftToRight::new(skip_columns(area, 1), 2);
    for (index, chip) in CHIPS.into_iter().enumerate() {
        let span = tag(format!(" {} ", chip.brief()), chip, theme);
        let place = room.take(span.width());
        surface.put_button(span, place, Action::Table(TableAction::Chip(index)));
        if chip == screen.chip {
            for (x, arrow) in [(place.left() - 1, "▶"), (place.right(), "◀")] {
                surface.put(Span::styled(arrow, theme.title()), Rect { x, width: 1, ..area });
            }
        }
    }
    if hides_sign {
        return;
    }
    let rest = Rect { width: room.rest().width - 1, ..room.rest() };
    let sign = sign(screen.seat.house_name, screen.seat.table().rules());
    let sign = Line::raw(fit_text(rest.width, &[sign]));
    let place = right_end(rest, sign.width() as u16);
    surface.put_button(sign, place, Action::Go(Destination::ChangeTable));
    if area.width >= COST_ON_RAIL && !screen.seat.is_play_money {
        let between = Rect { width: (rest.width - place.width).saturating_sub(2), ..rest };
        surface.put(Line::raw(hourly_cost(&screen.seat, between.width)).centered(), between);
    }
}

pub(super) fn hourly_cost(seat: &Seat, width: u16) -> String {
    if seat.table().is_empty() {
        return String::new();
    }
    let cost = cost_per_hour(seat.table(), &seat.expected_values);
    let wordings = [
        format!("These bets cost {cost} an hour"),
        format!("Cost {cost} an hour"),
        format!("Cost {} an hour", rounded(cost)),
    ];
    fit_text(width, &wordings)
}
