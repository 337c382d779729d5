//! The line under the table while something is typed there, and what it would do.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::table::{Move, Spot, TableScreen, Typed};
use crate::describe::change::receipt;
use crate::tui::area::skip_columns;
use crate::tui::fit::wrapped;
use crate::tui::surface::{Status, Surface};
use crate::tui::theme::Theme;
use crate::tui::widgets::controls::ControlState;

const EXAMPLES: &str = "Such as: place 6 and 8 18; 66 inside; press 6; horn high yo 5; rebuy 200";

pub(super) fn draw_command(screen: &TableScreen, area: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let line = &screen.command_line;
    surface.clear(area);
    surface.put(Span::styled(":", theme.title()), area);
    surface.put_field(&line.field, "", ControlState::Focused, skip_columns(area, 2));
    let (_, completions) = line.completions();
    let offers = Line::styled(format!(" Tab: {} ", completions.join(", ")), theme.muted);
    if !completions.is_empty() {
        let typed = line.field.input.visual_cursor().max(line.field.text().len()) as u16 + 6;
        let room = Rect { x: area.x + typed, ..area }.intersection(area);
        surface.put(offers, room);
    }
    let preview = preview(screen, theme);
    if preview.width() <= area.width.into() {
        return preview;
    }
    // A long preview covers the log, so that it can be read whole.
    let lines =
        wrapped(&preview.content, area.width, Style::from(theme.muted).patch(preview.style));
    surface.put_lines_upward(lines, 4, Rect { y: area.y - 1, ..area });
    Status::default()
}

fn preview(screen: &TableScreen, theme: &Theme) -> Status {
    let line = &screen.command_line;
    match line.outcome(&screen.seat) {
        _ if line.field.text().trim().is_empty() => Span::raw(EXAMPLES),
        Ok(Typed::Bets(after)) => Span::styled(receipt(screen.seat.table(), &after), theme.won),
        Ok(Typed::Rebuy(amount)) => {
            Span::styled(format!("Buys {amount} more in chips: money in, never a win"), theme.won)
        }
        Ok(Typed::Layout(slot, name)) => match screen.layout(slot) {
            Some(old) => Span::styled(format!("Replaces the layout {}", old.name), theme.gold),
            None => Span::styled(format!("Saves the bets that are up as {name}"), theme.won),
        },
        Ok(Typed::Roll(roll)) => Span::raw(format!("Rolls {roll}, if the dice are your own")),
        Ok(Typed::Unreadable(why)) => Span::raw(why),
        Err(why) => Span::styled(why.text, theme.lost),
    }
}

pub(super) fn moving(screen: &TableScreen, from: Spot, theme: &Theme) -> Status {
    if screen.selected == from {
        return Span::raw("Take the stack to another spot. Dragged off the felt, it comes down");
    }
    outcome(screen, Move::StackFrom(from), theme)
}

/// Says what a move would do, or why it can't be made.
pub(super) fn outcome(screen: &TableScreen, wanted: Move, theme: &Theme) -> Status {
    match screen.after(wanted) {
        Ok(after) => Span::styled(receipt(screen.seat.table(), &after), theme.won),
        Err(why) => Span::styled(why.text, theme.lost),
    }
}
