//! A big win's moment: a banner over the felt, in falling confetti.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::describe::roll;
use crate::player::BigWin;
use crate::tui::area::row;
use crate::tui::theme::{Banner, BigText, Theme};
use crate::tui::widgets::panel::boxed;

const CONFETTI: u16 = 20;

pub(super) fn draw(big_win: BigWin, share: f32, cloth: Rect, theme: &Theme, buffer: &mut Buffer) {
    draw_confetti(share, cloth, theme, buffer);
    let (headline, figure) = roll::moment(big_win);
    let room = Rect { width: cloth.width - 8, height: (cloth.height - 5).min(7), ..cloth };
    let big = BigText::fitting(&figure, room, theme.gold, theme);
    let width = big.as_ref().map_or(figure.len() as u16, BigText::width).max(headline.len() as u16);
    let height = big.as_ref().map_or(1, BigText::height);
    let area = cloth.centered(Constraint::Max(width + 10), Constraint::Max(height + 5));
    let inside = boxed("", area, theme.gold, theme, buffer);
    let headline = Span::styled(format!("★ {headline} ★"), theme.value());
    Line::from(headline).centered().render(row(inside, 0), buffer);
    let below = Rect { y: inside.y + 2, height, ..inside };
    Banner::new(&figure, theme.gold, theme).render(below, buffer);
}

fn draw_confetti(share: f32, cloth: Rect, theme: &Theme, buffer: &mut Buffer) {
    let colours = [theme.gold, theme.bright, theme.lost, theme.won];
    for piece in 0..CONFETTI {
        // Multiples of irrational numbers scatter evenly, with no generator to seed.
        let scatter = |step: f32| (f32::from(piece) * step).fract();
        let sway = (share * 9.0 + f32::from(piece)).sin() * 0.015;
        let across = (scatter(0.618) + sway).clamp(0.0, 0.999);
        let down = (scatter(0.414) + share * (0.8 + scatter(0.732))).fract();
        let x = cloth.x + (across * f32::from(cloth.width)) as u16;
        let y = cloth.y + (down * f32::from(cloth.height)) as u16;
        let glyph = ['★', '◆', '●'][usize::from(piece) % 3];
        if let Some(cell) = buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(theme.bold(colours[usize::from(piece) % 4]));
        }
    }
}
