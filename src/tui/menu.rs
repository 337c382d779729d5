//! The menu, and notices, which lie over any screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::area::{last_row, row};
use super::fit::wrapped;
use super::keys::{BACK_TAB, Binding, DOWN, ENTER, ESC, TAB, UP, bind};
use super::surface::{Status, Surface};
use super::widgets::controls::{ControlState, button};
use crate::app::Action::{self, Close, Menu};
use crate::app::menu::MenuAction::{Enter, Letter, Step};
use crate::app::{App, Denied, Destination};
use crate::text::shortened;

const WIDTH: u16 = 72;

/// Most paths fit this width in one piece.
const NOTICE_WIDTH: u16 = 120;

#[rustfmt::skip]
pub(super) const KEYS: &[Binding] = &[
    bind("↑↓", "choose", "", &[(DOWN, Menu(Step(1))), (UP, Menu(Step(-1))), (TAB, Menu(Step(1))), (BACK_TAB, Menu(Step(-1)))]),
    bind("Enter", "go", "", &[(ENTER, Menu(Enter))]),
    bind("Esc", "close", "", &[(ESC, Close)]),
];

pub(super) const NOTICE_KEYS: &[Binding] =
    &[bind("Enter", "close", "", &[(ENTER, Close), (ESC, Close)])];

pub(super) fn draw(app: &App, selected: Destination, body: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let count = Destination::MENU.len() as u16;
    let pitch = if body.height >= 2 * count + 5 { 2 } else { 1 };
    surface.cover(body, Close);
    let inside = surface.dialog("Menu", WIDTH, (count - 1) * pitch + 5, body);
    let mut status = Status::default();
    for (destination, index) in Destination::MENU.into_iter().zip(0..) {
        let (key, label, about) = destination.entry();
        let refusal = match app.may(Action::Go(destination)) {
            Err(Denied::Because(why)) => Some(why.text),
            _ => None,
        };
        let [key_style, label_style, about_style] = match (destination == selected, &refusal) {
            (true, _) => [theme.focus(), theme.focus(), theme.focus().not_bold()],
            (false, Some(_)) => [Style::from(theme.faint); 3],
            (false, None) => [theme.title(), theme.value(), theme.muted.into()],
        };
        let about = shortened(refusal.as_deref().unwrap_or(about), usize::from(WIDTH) - 24);
        let pointer = if destination == selected { '▶' } else { ' ' };
        let line = Line::from(vec![
            Span::styled(format!("{pointer} {key}  "), key_style),
            Span::styled(format!("{label:15}"), label_style),
            Span::styled(about, about_style),
        ]);
        let place = row(inside, 1 + index * pitch);
        if destination == selected {
            surface.buffer.set_style(place, theme.focus().not_bold());
            status = Span::raw(refusal.unwrap_or_default());
        }
        surface.put_button(line, place, Menu(Letter(key)));
    }
    status
}

pub(super) fn draw_notice(words: &str, body: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let width = NOTICE_WIDTH.min(body.width - 2);
    let lines = wrapped(words, width - 4, theme.text);
    surface.cover(body, Close);
    let inside = surface.dialog("Saved player", width, lines.len() as u16 + 4, body);
    surface.put_lines(lines, inside);
    surface
        .put(Line::from(button("OK", ControlState::Focused, theme)).centered(), last_row(inside));
    Status::default()
}
