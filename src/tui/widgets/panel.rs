//! Panels stand beside the felt, and boxes lie on top of it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};
use unicode_width::UnicodeWidthStr;

use crate::tui::area::row;
use crate::tui::theme::Theme;

/// Draws a panel with its title on the first row, and returns the area under that.
pub(crate) fn panel(title: &str, area: Rect, theme: &Theme, buffer: &mut Buffer) -> Rect {
    buffer.set_style(area, Style::new().bg(theme.panel));
    let inside = area.inner(Margin::new(1, 0));
    let top = row(inside, 0);
    if theme.panel == theme.background {
        // With no shade to set it off, a line does.
        Span::styled("─".repeat(top.width.into()), theme.faint).render(top, buffer);
    }
    Span::styled(format!("{title} "), theme.title()).render(top, buffer);
    Rect { y: inside.y + top.height, height: inside.height - top.height, ..inside }
}

/// Draws a box over whatever is there, and returns the area inside it.
pub(crate) fn boxed(
    title: &str,
    area: Rect,
    edge: Color,
    theme: &Theme,
    buffer: &mut Buffer,
) -> Rect {
    let area = area.intersection(buffer.area);
    Clear.render(area, buffer);
    // A wide character just outside would cover the border.
    for y in area.top()..area.bottom() {
        if let Some(cell) = buffer.cell_mut((area.x.wrapping_sub(1), y))
            && cell.symbol().width() > 1
        {
            cell.set_symbol(" ");
        }
    }
    let mut block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(edge)
        .style(Style::new().fg(theme.text).bg(theme.panel))
        .padding(Padding::horizontal(1));
    if !title.is_empty() {
        block = block.title(Span::styled(format!(" {title} "), theme.title()));
    }
    let inside = block.inner(area);
    block.render(area, buffer);
    inside
}
