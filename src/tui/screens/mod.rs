//! One module for each screen, page or overlay. They lay out widgets, and feed them from the app.

mod change_table;
mod empty_table;
pub(super) mod form;
mod header;
pub(super) mod help;
mod key_bar;
mod menu;
mod record;
pub(super) mod scrolled;

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::fit::wrapped;
use super::surface::{RollPhase, Status, Surface};
use super::{lab, learn, pass_line, table};
use crate::app::{App, Message, Overlay, Page, Screen};
use crate::text::shortened;

const SMALLEST: Size = Size::new(80, 24);

pub(super) fn draw(app: &App, surface: &mut Surface) {
    let whole = surface.buffer.area;
    surface.buffer.set_style(whole, Style::new().fg(surface.theme.text).bg(surface.theme.ground));
    surface.drawn.is_playable = whole.width >= SMALLEST.width && whole.height >= SMALLEST.height;
    if !surface.drawn.is_playable {
        return draw_too_small(whole, surface);
    }
    let [top, body, status_row, keys] =
        Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(whole);
    let status = draw_layers(app, body, surface);
    header::draw(app, top, surface);
    draw_status(app, status, status_row.inner(Margin::new(1, 0)), surface);
    key_bar::draw(app, keys, surface);
}

/// Draws the game or the page over it, and then any overlay.
fn draw_layers(app: &App, body: Rect, surface: &mut Surface) -> Status {
    if app.overlay == Some(Overlay::Help) {
        return help::draw(app, body, surface);
    }
    let status = match &app.page {
        Some(page) => draw_page(app, page, body, surface),
        None => draw_game(app, body, surface),
    };
    match &app.overlay {
        Some(Overlay::Menu(selected)) => menu::draw(app, *selected, body, surface),
        Some(Overlay::Notice(notice)) => menu::draw_notice(&notice.to_string(), body, surface),
        Some(Overlay::Help) | None => status,
    }
}

fn draw_page(app: &App, page: &Page, body: Rect, surface: &mut Surface) -> Status {
    match page {
        Page::Record => record::draw(app, body, surface),
        Page::ChangeTable(page) => change_table::draw(page, body, surface),
        Page::Lab => lab::draw(&app.lab, body, surface),
        Page::Strategy(picker) => lab::draw_picker(&app.lab, picker, body, surface),
        Page::Learn(page) => learn::draw(app, page, body, surface),
    }
}

fn draw_game(app: &App, body: Rect, surface: &mut Surface) -> Status {
    match &app.screen {
        Screen::PassLine(game) => pass_line::draw(app, game, body, surface),
        Screen::EmptyTable(table) => empty_table::draw(app, table, body, surface),
        Screen::Table(at) => match &at.strategy {
            Some(playing) => lab::draw_table(at, playing, body, surface),
            None => table::draw(at, body, surface),
        },
    }
}

fn draw_status(app: &App, status: Status, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let (text, style) = match &app.context.message {
        // It would give the roll away, or be about the one before.
        _ if surface.roll_phase == RollPhase::Throwing => return,
        Some(message) if message.is_refusal() => (message.to_string(), theme.refusal()),
        Some(message) => (message.to_string(), theme.gold.into()),
        None => (status.content.into_owned(), Style::from(theme.muted).patch(status.style)),
    };
    // A long message is read whole, at the cost of the rows above it, unless those are typed in.
    let is_typing_above = app.typing().is_some() && app.table().is_some();
    let mut lines = if app.context.message.is_some() && !is_typing_above {
        wrapped(&text, area.width, style)
    } else {
        vec![Span::styled(shortened(&text, area.width.into()), style).into()]
    };
    if let Some(Message::Coach { receipt: Some(receipt), .. }) = &app.context.message {
        let receipt = shortened(&receipt.to_string(), area.width.into());
        lines.insert(0, Span::styled(receipt, theme.text).into());
    }
    let height = lines.len().min(3) as u16;
    let rows = Rect { y: area.bottom() - height.max(1), height, ..area };
    if height > 1 {
        surface.clear(Rect { x: 0, width: area.width + 2, ..rows });
    }
    surface.put_lines(lines, rows);
}

fn draw_too_small(area: Rect, surface: &mut Surface) {
    let Size { width, height } = SMALLEST;
    let text = format!(
        "This terminal is too small. Make it {width}x{height} or more to play on. Ctrl+C exits."
    );
    let lines = wrapped(&text, area.width, Style::new());
    let place = area.centered_vertically(Max(lines.len() as u16));
    surface.put_lines(lines.into_iter().map(|line| line.centered()), place);
}
