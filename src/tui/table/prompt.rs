//! The line under the table while something is typed there, and what it would do.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::TextInput;
use crate::app::table::{Move, Spot, TableScreen, Typed};
use crate::describe::change::receipt;
use crate::tui::fit::wrapped;
use crate::tui::surface::{Status, Surface};
use crate::tui::theme::Theme;
use crate::tui::widgets::controls::{ControlState, TextField};

const EXAMPLES: &str = "Such as: place 6 and 8 18; 66 inside; press 6; horn high yo 5; rebuy 200";

pub(super) fn draw_command(screen: &TableScreen, area: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let line = &screen.command_line;
    draw_field(":", &line.field, "", area, surface);
    let (_, completions) = line.completions();
    let offers = Line::styled(format!(" Tab: {} ", completions.join(", ")), theme.muted);
    if !completions.is_empty() {
        let typed = line.field.input().visual_cursor().max(line.field.text().len()) as u16 + 6;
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
        Ok(Typed::Rebuy(amount)) => Span::styled(format!("Buys {amount} more in chips"), theme.won),
        Ok(Typed::Unreadable(why)) => Span::raw(why),
        Err(why) => Span::styled(why.text, theme.lost),
    }
}

pub(super) fn draw_rebuy(
    screen: &TableScreen,
    field: &TextInput,
    area: Rect,
    surface: &mut Surface,
) -> Status {
    let area = Rect { width: 32, ..area };
    draw_field("Re-buy", field, &screen.suggested_rebuy().to_string(), area, surface);
    Span::raw("New money counts as money in, never as a win.")
}

pub(super) fn draw_layout_name(
    screen: &TableScreen,
    field: &TextInput,
    area: Rect,
    surface: &mut Surface,
) -> Status {
    draw_field("Save these bets as", field, "", area, surface);
    match screen.slot_for(field.text()).map(|(slot, _)| screen.layout(slot)) {
        Ok(Some(old)) => Span::styled(format!("Enter replaces {}", old.name), surface.theme.gold),
        Ok(None) => Span::raw("Enter saves them"),
        Err(why) => Span::raw(why.text),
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

fn draw_field(label: &str, field: &TextInput, suggestion: &str, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    surface.clear(area);
    let [left, right] = Layout::horizontal([Length(label.len() as u16 + 1), Fill(1)]).areas(area);
    surface.put(Span::styled(label, theme.title()), left);
    let text = TextField { field, suggestion, state: ControlState::Focused, theme };
    surface.put_field(text, right);
}
