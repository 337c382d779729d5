//! Asks for a roll of the player's own dice, and says how those dice have run.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::Action;
use crate::app::table::{TableAction, TableScreen};
use crate::learn::sevens::{ratio, verdict};
use crate::player::Sevens;
use crate::tui::area::LeftToRight;
use crate::tui::fit::wrapped;
use crate::tui::surface::{Status, Surface};
use crate::tui::widgets::controls::{ControlState, button};

pub(super) fn draw_prompt(
    screen: &TableScreen,
    first: Option<u8>,
    area: Rect,
    surface: &mut Surface,
) -> Status {
    let theme = surface.theme;
    surface.clear(area);
    let first = first.map_or("?".to_owned(), |face| face.to_string());
    let question = Line::from(vec![
        Span::styled("What did you roll? ", theme.title()),
        Span::styled(format!(" {first} ? "), theme.focus()),
        Span::raw("  "),
    ]);
    let mut room = LeftToRight::new(area, 1);
    let place = room.take(question.width());
    surface.put(question, place);
    for face in 1..=6 {
        let button = button(&face.to_string(), ControlState::Enabled, theme);
        let place = room.take(button.width());
        surface.put_button(button, place, Action::Table(TableAction::Digit(face)));
    }
    Span::raw(match screen.seat.player.record.own_dice {
        Sevens { rolls: 0, .. } => "Throw your dice, and type both faces, as in 1 3.".to_owned(),
        sevens => summary(sevens),
    })
}

/// It is left out where it would be cut, since the figure must never show without its verdict.
pub(super) fn draw_statistics(sevens: Sevens, area: Rect, surface: &mut Surface) {
    let lines = wrapped(&summary(sevens), area.width, surface.theme.muted);
    if lines.len() <= area.height.into() {
        surface.put_lines(lines, area);
    }
}

fn summary(sevens: Sevens) -> String {
    format!("{}. {}", verdict(sevens), ratio(sevens))
}
