//! The 36 rolls, stacked over their totals.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::engine::Roll;
use crate::text::counted;
use crate::tui::area::{LeftToRight, middle_row, row, skip_rows};
use crate::tui::surface::Surface;
use crate::tui::theme::{Banner, BigText};
use crate::tui::widgets::dice::PrintedDice;
use crate::tui::widgets::felt::draw_cloth;

const TOTALS: u16 = 11;

/// The 7 has the tallest stack.
const TALLEST_STACK: u16 = 6;

#[derive(Clone, Copy)]
struct Sizes {
    has_pips: bool,
    /// So many rows lie from one roll of a stack to the next.
    pitch: u16,
    numeral_height: u16,
    column_width: u16,
}

/// The last roll's total stands out.
pub(super) fn draw(last_roll: Option<Roll>, area: Rect, surface: &mut Surface) {
    let theme = surface.theme;
    let is_railed = area.width >= 100 && area.height >= 16;
    let cloth = if is_railed { skip_rows(area, 1).inner(Margin::new(2, 0)) } else { area };
    surface.clear(area);
    draw_cloth(cloth, area, theme, surface.buffer);

    let sizes = Sizes::new(cloth, theme.has_blocks());
    let height = TALLEST_STACK * sizes.pitch + sizes.numeral_height + 3;
    let chart = cloth.centered(Length(TOTALS * sizes.column_width), Max(height));
    let mut columns = LeftToRight::new(chart, 0);
    for total in 2..=12 {
        let ink = match total {
            _ if last_roll.map(Roll::total) == Some(total) => theme.gold,
            7 => theme.felt_red,
            _ => theme.bright,
        };
        sizes.draw_total(total, ink, columns.take(sizes.column_width.into()), surface);
    }
}

impl Sizes {
    fn new(cloth: Rect, has_blocks: bool) -> Self {
        let for_stacks = cloth.height.saturating_sub(7);
        let has_pips = has_blocks
            && cloth.width >= TOTALS * (PrintedDice::COLUMNS + 2)
            && for_stacks >= TALLEST_STACK * PrintedDice::ROWS;
        let pitch = match cloth.height {
            _ if has_pips => (for_stacks / TALLEST_STACK).min(PrintedDice::ROWS + 1),
            ..=17 => 1,
            _ => 2,
        };
        let spare = cloth.height.saturating_sub(TALLEST_STACK * pitch + 3);
        let numeral_height = if pitch == 1 { 1 } else { spare.min(pitch + 1).min(4) };
        Self { has_pips, pitch, numeral_height, column_width: (cloth.width / TOTALS).min(16) }
    }

    fn draw_total(self, total: u8, ink: Color, area: Rect, surface: &mut Surface) {
        let theme = surface.theme;
        let [stack, _, numeral, ways, chance] = Layout::vertical([
            Length(TALLEST_STACK * self.pitch),
            Length(u16::from(self.pitch == 1)),
            Length(self.numeral_height),
            Length(1),
            Length(1),
        ])
        .areas(area);
        for (roll, level) in Roll::making(total).zip(1..) {
            let y = stack.bottom() - level * self.pitch;
            self.draw_roll(roll, ink, Rect { y, height: self.pitch, ..stack }, surface);
        }

        // The totals are large only if the widest of them fits.
        let room = numeral.inner(Margin::new(1, 0));
        let all_fit = BigText::fitting("10", room, ink, theme).is_some();
        let room = if all_fit { room } else { middle_row(room) };
        surface.put(Banner::new(&total.to_string(), ink, theme), room);

        let count = Roll::making(total).count();
        let percent = format!("{:.1}%", count as f64 * 100.0 / Roll::COUNT as f64);
        surface.put(Line::styled(counted(count as u64, "way"), theme.felt_muted).centered(), ways);
        surface.put(Line::styled(percent, theme.felt_muted).centered(), chance);
    }

    /// Draws two dice with pips, two tiles, or one tile where they would run together.
    fn draw_roll(self, roll: Roll, ink: Color, area: Rect, surface: &mut Surface) {
        let theme = surface.theme;
        if self.has_pips {
            let place = area.centered_horizontally(Length(PrintedDice::COLUMNS));
            return surface.put(PrintedDice { roll, ink, pip: theme.shadow }, place);
        }
        let tile =
            |text: String| Span::styled(text, Style::new().fg(theme.background).bg(ink).bold());
        let (first, second) = roll.faces();
        let spans = if self.column_width >= 9 && self.pitch > 1 {
            vec![tile(format!(" {first} ")), Span::raw(" "), tile(format!(" {second} "))]
        } else {
            vec![tile(format!(" {first}·{second} "))]
        };
        surface.put(Line::from(spans).centered(), row(area, 0));
    }
}
