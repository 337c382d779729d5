//! Smooth shapes are painted with block characters.
//!
//! A shape is sampled 8 by 8 in each cell, and the cell gets the block that fits those samples best.
//! Lengths are in cell widths, and a row is two of those high.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

/// A mask has one bit for each sample of a cell, row by row from the top left.
pub(super) type Mask = u64;

const SAMPLES: u16 = 8;

const TOP_LEFT: Mask = 0x0f0f_0f0f;
const TOP_RIGHT: Mask = 0xf0f0_f0f0;
const BOTTOM_LEFT: Mask = TOP_LEFT << 32;
const BOTTOM_RIGHT: Mask = TOP_RIGHT << 32;
pub(super) const QUARTERS: [Mask; 4] = [TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT];

const fn lower(eighths: u32) -> Mask {
    Mask::MAX << (8 * (8 - eighths))
}

const fn left(eighths: u32) -> Mask {
    0x0101_0101_0101_0101 * ((1 << eighths) - 1)
}

/// Every terminal font has these blocks.
#[rustfmt::skip]
pub(super) const BLOCKS: [(char, Mask); 28] = [
    (' ', 0), ('█', Mask::MAX),
    ('▀', !lower(4)), ('▄', lower(4)), ('▌', left(4)), ('▐', !left(4)),
    ('▘', TOP_LEFT), ('▝', TOP_RIGHT), ('▖', BOTTOM_LEFT), ('▗', BOTTOM_RIGHT),
    ('▟', !TOP_LEFT), ('▙', !TOP_RIGHT), ('▜', !BOTTOM_LEFT), ('▛', !BOTTOM_RIGHT),
    ('▚', TOP_LEFT | BOTTOM_RIGHT), ('▞', TOP_RIGHT | BOTTOM_LEFT),
    ('▁', lower(1)), ('▂', lower(2)), ('▃', lower(3)), ('▅', lower(5)), ('▆', lower(6)), ('▇', lower(7)),
    ('▏', left(1)), ('▎', left(2)), ('▍', left(3)), ('▋', left(5)), ('▊', left(6)), ('▉', left(7)),
];

/// A dot is measured across and down from the top left of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Dot {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Dot {
    pub(crate) fn middle_of_cell(column: u16, row: u16) -> Self {
        Self { x: f32::from(column) + 0.5, y: f32::from(row) * 2.0 + 1.0 }
    }

    pub(crate) fn moved(self, across: f32, down: f32) -> Self {
        Self { x: self.x + across, y: self.y + down }
    }

    pub(crate) fn toward(self, other: Self, share: f32) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }

    pub(crate) fn cell(self) -> (u16, u16) {
        (self.x as u16, (self.y / 2.0) as u16)
    }
}

/// Paints the points within `reach` of the centre that `is_inside` accepts, by their offsets.
pub(crate) fn shape(
    buffer: &mut Buffer,
    centre: Dot,
    reach: f32,
    colour: Color,
    is_inside: impl Fn(f32, f32) -> bool,
) {
    let (first_column, first_row) = centre.moved(-reach, -reach).cell();
    let (last_column, last_row) = centre.moved(reach, reach).cell();
    let step = 1.0 / f32::from(SAMPLES);
    for row in first_row..=last_row {
        for column in first_column..=last_column {
            let Some(cell) = buffer.cell_mut((column, row)) else {
                continue;
            };
            let mut mask = 0;
            for sample in 0..SAMPLES * SAMPLES {
                let x = f32::from(column) + (f32::from(sample % SAMPLES) + 0.5) * step;
                let y = f32::from(row) + (f32::from(sample / SAMPLES) + 0.5) * step;
                mask |= Mask::from(is_inside(x - centre.x, 2.0 * y - centre.y)) << sample;
            }
            stamp(cell, mask, colour);
        }
    }
}

/// Paints the part of a cell between two heights, in eighths from its bottom.
pub(crate) fn band(cell: &mut Cell, from: u32, to: u32, colour: Color) {
    let up_to = |eighths| if eighths == 0 { 0 } else { lower(eighths) };
    stamp(cell, up_to(to.min(8)) & !up_to(from.min(8)), colour);
}

pub(super) fn share_filled(glyph: char) -> Option<f32> {
    mask_of(glyph).map(|mask| mask.count_ones() as f32 / 64.0)
}

/// Paints part of a cell. It holds two colours, so the rest takes the one that it mostly had.
pub(super) fn stamp(cell: &mut Cell, mask: Mask, colour: Color) {
    if mask == 0 {
        return;
    }
    let (glyph, is_inverse) = nearest_block(mask);
    if glyph == ' ' {
        return;
    }
    let inked = cell.symbol().chars().next().and_then(mask_of).unwrap_or(0);
    let rest = match (inked & !mask).count_ones() {
        _ if glyph == '█' => colour,
        count if 2 * count > mask.count_zeros() => cell.fg,
        _ => cell.bg,
    };
    cell.modifier = Modifier::empty();
    if rest == colour {
        cell.set_char('█').set_fg(colour).set_bg(colour);
    } else if is_inverse {
        cell.set_char(glyph).set_fg(rest).set_bg(colour);
    } else {
        cell.set_char(glyph).set_fg(colour).set_bg(rest);
    }
}

fn mask_of(glyph: char) -> Option<Mask> {
    BLOCKS.iter().find(|(block, _)| *block == glyph).map(|&(_, mask)| mask)
}

/// Returns the block that differs least from a mask, and whether its colours must be swapped.
pub(super) fn nearest_block(mask: Mask) -> (char, bool) {
    let mut best = (' ', false);
    let mut least = u32::MAX;
    for is_inverse in [false, true] {
        let wanted = if is_inverse { !mask } else { mask };
        for (glyph, block) in BLOCKS {
            let difference = (block ^ wanted).count_ones();
            if difference < least {
                best = (glyph, is_inverse);
                least = difference;
            }
        }
    }
    best
}
