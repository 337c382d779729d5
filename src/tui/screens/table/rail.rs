//! The rail: the player's chips, and the table's sign.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{Action, AtTable, CHIPS, Destination, TableAction};
use crate::tui::screens::learn::{COST_ON_RAIL, hourly_cost};
use crate::tui::surface::Surface;
use crate::tui::text::wording_for;
use crate::tui::widgets::chip::tag;
use crate::wording::bet::sign;

pub(super) fn draw(at: &AtTable, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    surface.buffer.set_style(area, Style::new().fg(theme.wood_print).bg(theme.wood));
    let mut x = area.x + 1 + u16::from(area.width >= 100);
    for (index, chip) in CHIPS.into_iter().enumerate() {
        let span = tag(format!(" {} ", chip.brief()), chip, theme);
        let place = Rect { x, width: span.width() as u16, ..area };
        surface.put(span, place);
        surface.on_click(place, Action::Table(TableAction::Chip(index)));
        if chip == at.chip {
            surface.put(Span::styled("▶", theme.title()), Rect { x: x - 1, width: 1, ..area });
            surface
                .put(Span::styled("◀", theme.title()), Rect { x: place.right(), width: 1, ..area });
        }
        x = place.right() + 2;
    }
    let room = Rect { x, width: area.right() - x - 1, ..area };
    let sign = sign(at.seat.house_name, at.seat.table().rules());
    let text = wording_for(room.width, &[sign]);
    let place = Rect { x: room.right() - text.chars().count() as u16, ..room }.intersection(room);
    surface.put(Line::raw(text), place);
    if area.width >= COST_ON_RAIL && !at.seat.is_play_money {
        let between = Rect { width: (place.x - room.x).saturating_sub(2), ..room };
        surface.put(Line::raw(hourly_cost(&at.seat, between.width)).centered(), between);
    }
    surface.on_click(place, Action::Go(Destination::ChangeTable));
}
