//! A page scrolls when it is taller than the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::text::counted;
use crate::tui::surface::{Scroll, Status, Surface};

/// Has `paint` draw the whole page, shows the part in sight, and says how much lies below.
pub(in crate::tui) fn draw(
    height: u16,
    area: Rect,
    surface: &mut Surface,
    paint: impl FnOnce(&mut Buffer),
) -> Status {
    let height = height.max(area.height);
    let mut page = Buffer::empty(Rect::new(0, 0, area.width, height));
    page.set_style(page.area, Style::new().fg(surface.theme.text).bg(surface.theme.background));
    paint(&mut page);

    let most = usize::from(height - area.height);
    let offset = surface.drawn.page.offset.min(most);
    surface.drawn.page = Scroll { offset, height: area.height.into() };
    for position in area.positions() {
        let on_page = (position.x - area.x, position.y - area.y + offset as u16);
        surface.buffer[position] = page[on_page].clone();
    }
    match most - offset {
        0 => Status::default(),
        below => {
            let rows = counted(below as u64, "more row");
            Span::styled(format!("↓ {rows}"), surface.theme.title())
        }
    }
}
