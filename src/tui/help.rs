//! The help page: what there is to know about the screen beneath, and its keys from their table.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::area::LeftToRight;
use super::fit::wrapped;
use super::keys::{self, Binding};
use super::surface::{Status, Surface};
use super::theme::Theme;
use super::view::Help;
use super::widgets::panel::panel;
use super::widgets::scrolled;

const KEY_WIDTH: usize = 10;
const MAX_WIDTH: u16 = 120;

/// Lists the screen's own keys, and then the common ones that it leaves free.
fn key_lines(help: &Help, theme: &Theme) -> Vec<Line<'static>> {
    let is_free = |common: &&Binding| help.keys.iter().all(|own| own.name != common.name);
    let common = keys::SCROLLING.iter().chain(keys::ANYWHERE).filter(is_free);
    let mut lines = Vec::new();
    for binding in help.keys.iter().chain(common) {
        if !binding.help.is_empty() {
            let key = Span::styled(format!("{:KEY_WIDTH$}", binding.name), theme.title());
            lines.push(Line::from(vec![key, Span::raw(binding.help)]));
        }
    }
    lines
}

pub(super) fn draw(help: &Help, body: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let area = body.inner(Margin::new(body.width.saturating_sub(MAX_WIDTH) / 2, 0));
    let text = wrapped(&help.text, area.width - 2, theme.text);
    let keys = key_lines(help, theme);
    let column_width = keys.iter().map(Line::width).max().unwrap_or(0) as u16 + 2;
    let columns = (area.width / column_width).max(1);
    let key_rows = (keys.len() as u16).div_ceil(columns);

    let mut keys_area = Rect::new(0, 0, area.width, key_rows + 1);
    let mut text_area = Rect::new(0, 0, area.width, text.len() as u16 + 1);
    if help.are_keys_first {
        text_area.y = keys_area.bottom() + 1;
    } else {
        keys_area.y = text_area.bottom() + 1;
    }
    scrolled::draw(keys_area.union(text_area).height, area, surface, |page| {
        draw_in_columns(&keys, columns, panel("Keys", keys_area, theme, page), page);
        Paragraph::new(text).render(panel(help.title, text_area, theme, page), page);
    })
}

fn draw_in_columns(lines: &[Line], columns: u16, area: Rect, page: &mut Buffer) {
    let mut room = LeftToRight::new(area, 0);
    for column in lines.chunks(area.height.into()) {
        Paragraph::new(column.to_vec()).render(room.take((area.width / columns).into()), page);
    }
}
