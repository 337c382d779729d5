//! One file for each screen, page or large part of one.

mod cell;
mod dialog;
mod felt;
mod help;
mod page;
mod pass_line;
mod record;
mod strip;
mod table;
mod throw;
mod totals;
mod what_if;

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::Style;

use super::canvas::{Canvas, Drawn, wrapped};
use super::theme::Theme;
use crate::app::{App, Overlay, Phase};

const SMALLEST: Size = Size::new(80, 24);

/// A larger terminal gets margins, not a stretched game.
const LARGEST: Size = Size::new(156, 48);

pub(super) fn draw(frame: &mut Frame, app: &App, theme: &Theme) -> Drawn {
    let whole = frame.area();
    let mut canvas = Canvas { buffer: frame.buffer_mut(), app, theme, drawn: Drawn::default() };
    canvas.buffer.set_style(whole, theme.ground);
    if whole.width < SMALLEST.width || whole.height < SMALLEST.height {
        canvas.too_small(whole);
    } else {
        canvas.drawn.is_playable = true;
        canvas
            .game(whole.centered(Constraint::Max(LARGEST.width), Constraint::Max(LARGEST.height)));
    }
    let drawn = canvas.drawn;
    if let Some(cursor) = drawn.cursor {
        frame.set_cursor_position(cursor);
    }
    drawn
}

impl Canvas<'_> {
    fn game(&mut self, area: Rect) {
        match (&self.app.overlay, self.app.player()) {
            (Some(Overlay::Help), _) => self.page(area, "Help", help::lines),
            (Some(Overlay::Record), Some(player)) => {
                self.page(area, &format!("Record of {}", player.name), |canvas, room| {
                    record::lines(player, room, canvas.theme)
                });
            }
            (Some(Overlay::WhatIf(what_if)), _) => {
                self.page(area, "What if I always bet like this?", |canvas, room| {
                    what_if::lines(what_if, room, canvas.theme)
                });
            }
            (_, Some(player)) if self.app.phase == Phase::AtTable => {
                self.table_screen(area, player)
            }
            _ => self.pass_line_screen(area),
        }
    }

    fn too_small(&mut self, area: Rect) {
        let Size { width, height } = SMALLEST;
        let text = format!(
            "This terminal is too small. Make it {width}x{height} or more to play on. Ctrl+C exits."
        );
        let lines = wrapped(&text, area.width, Style::new());
        let place = area.centered_vertically(Constraint::Max(lines.len() as u16));
        self.lines(place, lines.into_iter().map(|line| line.centered()));
    }
}
