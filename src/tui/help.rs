//! The help page: what there is to know about the screen beneath, and its keys from their table.

use std::iter::repeat;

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

const KEY_WIDTH: usize = 10;
const MAX_WIDTH: u16 = 120;

/// A group of keys stands under its title.
type Group = (&'static str, Vec<Line<'static>>);

/// Lists the screen's own keys, and then the common ones that it leaves free.
fn key_groups(help: &Help, theme: &Theme) -> Vec<Group> {
    let is_free = |common: &&Binding| help.keys.iter().all(|own| own.name != common.name);
    let common = keys::SCROLLING.iter().chain(keys::ANYWHERE).filter(is_free);
    let mut rest: Vec<_> =
        help.keys.iter().chain(common).filter(|it| !it.help.is_empty()).collect();
    let line = |binding: &Binding| {
        let key = Span::styled(format!("{:KEY_WIDTH$}", binding.name), theme.value());
        Line::from(vec![key, Span::raw(binding.help)])
    };
    let mut groups = Vec::new();
    for &(title, names) in help.groups {
        let mut lines = Vec::new();
        for &name in names {
            lines.extend(rest.extract_if(.., |binding| binding.name == name).map(line));
        }
        groups.push((title, lines));
    }
    let title = if groups.is_empty() { "Keys" } else { "Anything else" };
    groups.push((title, rest.into_iter().map(line).collect()));
    groups
}

pub(super) fn draw(help: &Help, body: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let area = body.inner(Margin::new(body.width.saturating_sub(MAX_WIDTH) / 2, 0));
    let text = wrapped(&help.text, area.width - 2, theme.text);
    let mut groups = key_groups(help, theme);
    let widest = groups.iter().flat_map(|(_, lines)| lines).map(Line::width).max().unwrap_or(0);
    let columns = (usize::from(area.width) / (widest + 2)).max(1);
    if let [(title, lines)] = &groups[..] {
        // A lone group runs on from column to column.
        let parts = lines.chunks(lines.len().div_ceil(columns)).map(<[Line]>::to_vec);
        groups = [*title].into_iter().chain(repeat("")).zip(parts).collect();
    }
    let height_of = |row: &[Group]| row.iter().map(|(_, lines)| lines.len() as u16 + 2).max();
    let keys_height: u16 = groups.chunks(columns).filter_map(height_of).sum();

    let text_height = text.len() as u16 + 1;
    let (mut y, text_y) = if help.are_keys_first { (0, keys_height) } else { (text_height + 1, 0) };
    surface.put_page(keys_height + text_height, area, |page| {
        for row in groups.chunks(columns) {
            let height = height_of(row).unwrap_or(1);
            let mut room = LeftToRight::new(Rect::new(0, y, area.width, height - 1), 0);
            for (title, lines) in row {
                let place = room.take(usize::from(area.width) / columns);
                Paragraph::new(lines.clone()).render(panel(title, place, theme, page), page);
            }
            y += height;
        }
        let place = Rect::new(0, text_y, area.width, text_height);
        Paragraph::new(text).render(panel(help.title, place, theme, page), page);
    })
}
