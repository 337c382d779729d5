//! A whole frame: the header, the screen on top, the status line and the key bar.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::area::{LeftToRight, skip_columns};
use super::fit::wrapped;
use super::keys::{ANYWHERE, Binding, READING};
use super::record::RecordPage;
use super::review::offer;
use super::surface::{RollPhase, Status, Surface};
use super::view::View;
use super::{header, help, menu};
use crate::app::{Action, App, Overlay, Page, Screen};
use crate::text::shortened;

const SMALLEST: Size = Size::new(80, 24);

/// Returns the open page, or else the game. This is the one list of screens in `tui`.
fn view(app: &App) -> &dyn View {
    match &app.page {
        None => game_view(app),
        Some(Page::Record) => &RecordPage,
        Some(Page::ChangeTable(page)) => page.as_ref(),
        Some(Page::Review(page)) => page.as_ref(),
        Some(Page::Lab) => &app.lab,
        Some(Page::Strategy(page)) => page.as_ref(),
        Some(Page::Plan(page)) => page.as_ref(),
        Some(Page::Learn(page)) => page.as_ref(),
    }
}

fn game_view(app: &App) -> &dyn View {
    match &app.screen {
        Screen::PassLine(game) => game.as_ref(),
        Screen::SignIn(form) => form.as_ref(),
        Screen::Table(table) => table.as_ref(),
    }
}

pub(super) fn keys(app: &App) -> &'static [Binding] {
    match app.overlay {
        None => view(app).keys(),
        Some(Overlay::Menu(_)) => menu::KEYS,
        Some(Overlay::Notice(_)) => menu::NOTICE_KEYS,
        Some(Overlay::OfferReview) => offer::KEYS,
        Some(Overlay::Help) => READING,
    }
}

pub(super) fn draw(app: &App, surface: &mut Surface) {
    let whole = surface.buffer.area;
    surface
        .buffer
        .set_style(whole, Style::new().fg(surface.theme.text).bg(surface.theme.background));
    surface.drawn.is_playable = whole.width >= SMALLEST.width && whole.height >= SMALLEST.height;
    if !surface.drawn.is_playable {
        return draw_too_small(whole, surface);
    }
    let [top, body, status_row, bottom] =
        Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(whole);
    let status = draw_layers(app, body, surface);
    header::draw(app, top, surface);
    draw_status(app, status, status_row.inner(Margin::new(1, 0)), surface);
    draw_key_bar(app, view(app), keys(app), bottom, surface);
}

fn draw_layers(app: &App, body: Rect, surface: &mut Surface) -> Status {
    if app.overlay == Some(Overlay::Help)
        && let Some(help) = view(app).help().or_else(|| game_view(app).help())
    {
        return help::draw(&help, body, surface);
    }
    let status = view(app).draw(app, body, surface);
    match &app.overlay {
        Some(Overlay::Menu(menu)) => menu::draw(app, menu.selected, body, surface),
        Some(Overlay::Notice(notice)) => menu::draw_notice(notice, body, surface),
        Some(Overlay::OfferReview) => offer::draw(body, surface),
        Some(Overlay::Help) | None => status,
    }
}

fn draw_status(app: &App, status: Status, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let (text, style) = match &app.context.message {
        // A message would give the roll away, or be about the one before.
        _ if surface.roll_phase == RollPhase::Throwing => return,
        Some(message) if message.is_refusal() => (message.text.clone(), theme.refusal()),
        Some(message) => (message.text.clone(), theme.gold.into()),
        None => (status.content.into_owned(), Style::from(theme.muted).patch(status.style)),
    };
    // A long message covers the rows above it, unless the player is typing there.
    let is_typing_above = app.typing().is_some() && app.table().is_some();
    let mut lines = if app.context.message.is_some() && !is_typing_above {
        wrapped(&text, area.width, style)
    } else {
        vec![Span::styled(shortened(&text, area.width.into()), style).into()]
    };
    if let Some(receipt) = &app.context.receipt {
        let first = Span::styled(format!("{receipt}. "), theme.value());
        match &mut lines[..] {
            [line] if first.width() + line.width() <= area.width.into() => {
                line.spans.insert(0, first);
            }
            // Advice that has no room waits for the next key, but a message can't.
            _ => {
                lines.retain(|_| app.context.message.is_some());
                lines.splice(..0, wrapped(receipt, area.width, theme.value()));
            }
        }
    }
    let is_asking_above = app.table().is_some_and(|table| table.is_asking_for_roll());
    surface.put_lines_upward(lines, if is_asking_above { 1 } else { 5 }, area);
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

/// Players don't read more than this many.
const MAX_HINTS: usize = 9;

const HINT_GAP: u16 = 2;

/// The bottom row has the few keys that matter now.
fn draw_key_bar(app: &App, view: &dyn View, own: &[Binding], area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let line = |key, label: &str| {
        Line::from(vec![
            Span::styled(key, theme.title()),
            Span::styled(format!(" {label}"), theme.muted),
        ])
    };
    let hint = |binding: &Binding| {
        let action = binding.working_action(app, own).filter(|_| !binding.label.is_empty())?;
        Some((line(binding.name, &view.key_label(app, action, binding.label)?), action))
    };
    // The way out is always there, and always after the others.
    let (way_out, others): (Vec<_>, Vec<_>) = own.iter().partition(|binding| binding.name == "Esc");
    let mut pinned: Vec<_> = way_out.into_iter().chain(ANYWHERE).filter_map(hint).collect();
    if app.table().is_none() && app.page.is_none() {
        pinned.push((line("Ctrl+C", "exit"), Action::EXIT));
    }
    let mut shown: Vec<_> =
        others.into_iter().filter_map(hint).take(MAX_HINTS - pinned.len()).collect();
    let width = |hints: &[(Line, Action)]| {
        hints.iter().map(|(line, _)| line.width() + usize::from(HINT_GAP)).sum()
    };
    let room_for_shown = usize::from(area.width - 1 + HINT_GAP).saturating_sub(width(&pinned));
    while width(&shown) > room_for_shown {
        shown.pop();
    }
    let mut room = LeftToRight::new(skip_columns(area, 1), HINT_GAP);
    for (line, action) in shown.into_iter().chain(pinned) {
        let place = room.take(line.width());
        surface.put_button(line, place, action);
    }
}
