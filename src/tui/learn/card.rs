//! Draws a card in as many columns as fit.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::teacher::figures_in_bright;
use crate::learn::card::Section;
use crate::tui::surface::{Status, Surface};
use crate::tui::widgets::felt::draw_cloth;
use crate::tui::widgets::panel::panel;

const COLUMN_WIDTH: u16 = 80;

pub(super) fn draw(sections: &[Section], body: Rect, surface: &mut Surface) -> Status {
    let theme = surface.theme;
    let height_of = |section: &Section| section.lines.len() as u16 + 2;
    let whole: u16 = sections.iter().map(height_of).sum();
    let columns = if body.width > 2 * COLUMN_WIDTH { 2 } else { 1 };
    let left = (body.width + 1 - columns * (COLUMN_WIDTH + 1)) / 2;

    let mut places = Vec::new();
    let mut next =
        Rect::new(left, body.height.saturating_sub(whole / columns) / 3, COLUMN_WIDTH, 0);
    let top = next.y;
    for section in sections {
        if columns == 2 && next.x == left && next.y - top >= whole / 2 {
            next = Rect { x: left + COLUMN_WIDTH + 1, y: top, ..next };
        }
        places.push(Rect { height: height_of(section) - 1, ..next });
        next.y += height_of(section);
    }
    let height = places.iter().map(|place| place.bottom()).max().unwrap_or(0);
    surface.put_page(height, body, |page| {
        draw_cloth(page.area, page.area, theme, page);
        for (section, place) in sections.iter().zip(places) {
            let lines: Vec<Line> =
                section.lines.iter().map(|line| figures_in_bright(line, theme)).collect();
            Paragraph::new(lines).render(panel(&section.title, place, theme, page), page);
        }
    })
}
