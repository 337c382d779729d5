//! One module for each screen, page or overlay. They lay out widgets, and feed them from the app.

mod change_table;
mod empty_table;
mod form;
mod header;
mod help;
mod key_bar;
mod lab;
mod learn;
mod menu;
mod pass_line;
mod record;
mod scrolled;
mod table;

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::surface::{Beat, Surface};
use super::text::wrapped;
use crate::app::{App, Overlay, Page, Screen};
use crate::words::shortened;

const SMALLEST: Size = Size::new(80, 24);

pub(super) fn draw(app: &App, surface: &mut Surface) {
    let whole = surface.buffer.area;
    surface.buffer.set_style(whole, Style::new().fg(surface.theme.text).bg(surface.theme.ground));
    surface.drawn.is_playable = whole.width >= SMALLEST.width && whole.height >= SMALLEST.height;
    if !surface.drawn.is_playable {
        return draw_too_small(whole, surface);
    }
    let [top, body, status, keys] =
        Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(whole);
    let advice = match (&app.overlay, &app.page, &app.screen) {
        (Some(Overlay::Help), ..) => help::draw(app, body, surface),
        (_, Some(Page::Record), _) => record::draw(app, body, surface),
        (_, Some(Page::ChangeTable(page)), _) => change_table::draw(page, body, surface),
        (_, Some(Page::Learn(page)), _) => learn::draw(app, page, body, surface),
        (_, Some(Page::Lab), _) => lab::draw(&app.lab, body, surface),
        (_, Some(Page::Strategy(picker)), _) => lab::draw_picker(&app.lab, picker, body, surface),
        (_, None, Screen::PassLine(game)) => pass_line::draw(app, game, body, surface),
        (_, None, Screen::EmptyTable(table)) => empty_table::draw(app, table, body, surface),
        (_, None, Screen::Table(table)) => match &table.strategy {
            Some(playing) => lab::draw_table(table, playing, body, surface),
            None => table::draw(table, body, surface),
        },
    };
    let advice = match &app.overlay {
        Some(Overlay::Menu(selected)) => menu::draw(app, *selected, body, surface),
        Some(Overlay::Notice(notice)) => menu::draw_notice(&notice.to_string(), body, surface),
        Some(Overlay::Help) | None => advice,
    };
    header::draw(app, top, surface);
    draw_status(app, advice, status.inner(Margin::new(1, 0)), surface);
    key_bar::draw(app, keys, surface);
}

/// What a screen has to say for the status line, which a message takes over.
type Advice = Span<'static>;

fn draw_status(app: &App, advice: Advice, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let (text, style) = match &app.context.message {
        // It would give the roll away, or be about the one before.
        _ if surface.beat == Beat::Throwing => return,
        Some(message) if message.is_refusal() => (message.to_string(), theme.refusal()),
        Some(message) => (message.to_string(), theme.gold.into()),
        None => (advice.content.into_owned(), Style::from(theme.muted).patch(advice.style)),
    };
    // A long refusal is read whole, at the cost of the rows above it.
    let mut lines = wrapped(&text, area.width, style);
    if app.context.message.is_none() || app.typing().is_some() && app.table().is_some() {
        lines = vec![Span::styled(shortened(&text, area.width.into()), style).into()];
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
