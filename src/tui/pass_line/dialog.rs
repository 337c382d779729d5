//! The dialog that tells how a pass-line game ended.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::{Action, FormAction, Seat};
use crate::describe::roll::{decision, sum, won_or_lost};
use crate::player::Rolled;
use crate::text::counted;
use crate::tui::area::last_row;
use crate::tui::fit::wrapped;
use crate::tui::surface::Surface;
use crate::tui::theme::Theme;
use crate::tui::widgets::controls::{ControlState, button};
use crate::tui::widgets::panel::boxed;

/// The dialog fills an area up to this high.
const CARD_HEIGHT: u16 = 9;

/// Draws the dialog at the bottom of an area, and returns the part that it took.
pub(super) fn draw(rolled: &Rolled, seat: &Seat, room: Rect, surface: &mut Surface) -> Rect {
    let theme = surface.theme;
    let width = room.width - 4;
    let edge = theme.of_net(rolled.net());
    let headline = format!("You {}", won_or_lost(rolled.net()));
    let how = format!("{}, {}", sum(rolled.roll).replace("  ", " "), decision(rolled));
    let mut lines = wrapped(&headline, width, theme.bold(edge));
    lines.extend(wrapped(&how, width, theme.text));
    if seat.player.is_broke() {
        lines.extend(summary(seat, width, theme));
    }
    let least = lines.len() as u16 + 4;
    let height = if room.height <= CARD_HEIGHT { room.height.max(least) } else { least };
    let area = Rect { y: room.bottom() - height, height, ..room };
    let inside = boxed("", area, edge, theme, surface.buffer);
    let margin = (height - least) / 2;
    let words = Rect { y: inside.y + margin, height: inside.height - 2 * margin, ..inside };
    surface.put_lines(lines.into_iter().map(Line::centered), words);
    surface.put(Line::from(button("OK", ControlState::Focused, theme)).centered(), last_row(words));
    surface.on_click(area, Action::Form(FormAction::Dismiss));
    area
}

fn summary(seat: &Seat, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let sitting = &seat.player.sitting;
    let text = format!(
        "You brought {} and won {} of {}.",
        sitting.money_in(),
        sitting.wins,
        counted(sitting.games(), "game"),
    );
    let headline = wrapped("You are out of money", width, theme.refusal());
    [headline, wrapped(&text, width, theme.text)].concat()
}
