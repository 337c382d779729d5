//! Dice are drawn in several sizes, at rest or in the air.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use crate::engine::Roll;
use crate::tui::theme::Theme;
use crate::tui::theme::paint::{self, Dot};

/// Each pip is given in steps from the middle of its face.
#[rustfmt::skip]
const PIPS: [&[(i8, i8)]; 6] = [
    &[(0, 0)],
    &[(-1, -1), (1, 1)],
    &[(-1, -1), (0, 0), (1, 1)],
    &[(-1, -1), (1, -1), (-1, 1), (1, 1)],
    &[(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    &[(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
];

fn pips(face: u8) -> impl Iterator<Item = (f32, f32)> + Clone {
    PIPS[usize::from(face) - 1].iter().map(|&(x, y)| (f32::from(x), f32::from(y)))
}

/// Each size puts the pips on whole cells, which keeps them sharp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DieSize {
    pip_spacing: f32,
    half_width: f32,
    half_height: f32,
    /// This much of its side shows below it.
    depth: f32,
    /// One die takes this much room, with its side and a gap.
    pub(crate) columns: u16,
    pub(crate) rows: u16,
}

impl DieSize {
    #[rustfmt::skip]
    const ALL: [Self; 4] = [
        Self { pip_spacing: 6.0, half_width: 11.5, half_height: 11.0, depth: 1.5, columns: 28, rows: 13 },
        Self { pip_spacing: 4.0, half_width: 7.5, half_height: 7.5, depth: 1.0, columns: 19, rows: 9 },
        Self { pip_spacing: 2.0, half_width: 4.0, half_height: 4.0, depth: 0.0, columns: 10, rows: 5 },
        Self::SMALLEST,
    ];
    const SMALLEST: Self = Self {
        pip_spacing: 2.0,
        half_width: 3.5,
        half_height: 3.0,
        depth: 0.75,
        columns: 8,
        rows: 3,
    };

    pub(crate) fn for_pair_in(area: Rect, theme: &Theme) -> Self {
        let fits = |size: &Self| 2 * size.columns <= area.width && size.rows <= area.height;
        let can_draw = |size: &Self| theme.has_blocks() || *size == Self::SMALLEST;
        Self::ALL.into_iter().filter(can_draw).find(fits).unwrap_or(Self::SMALLEST)
    }

    /// A small die's pips are characters, so it can't turn.
    fn has_painted_pips(self) -> bool {
        self.pip_spacing > 2.0
    }

    fn snapped(self, centre: Dot) -> Dot {
        let (column, row) = centre.cell();
        let middle = Dot::middle_of_cell(column, row);
        if self.has_painted_pips() { middle.moved(0.0, -1.0) } else { middle }
    }
}

pub(crate) struct DieSprite {
    pub(crate) face: u8,
    pub(crate) centre: Dot,
    pub(crate) size: DieSize,
    /// The angle is in radians.
    pub(crate) angle: f32,
    /// The die is this far above the felt.
    pub(crate) height: f32,
}

impl DieSprite {
    pub(crate) fn draw(&self, buffer: &mut Buffer, theme: &Theme) {
        let size = self.size;
        let centre = size.snapped(self.centre.moved(0.0, -self.height));
        // A large die's shadow would cost more bytes than it is worth.
        if self.height > 0.0 && theme.has_blocks() && !size.has_painted_pips() {
            self.paint_body(buffer, size.snapped(self.centre).moved(1.0, 1.0), theme.shadow);
        }
        if theme.has_blocks() && theme.has_colour() {
            self.paint_body(buffer, centre.moved(0.0, size.depth), theme.die_side);
        }
        if theme.has_blocks() {
            self.paint_body(buffer, centre, theme.die);
        } else {
            fill_cells(buffer, centre, theme.die);
        }
        let (sin, cos) = self.turn();
        for (x, y) in pips(self.face) {
            let across = (x * cos - y * sin) * size.pip_spacing;
            let down = (x * sin + y * cos) * size.pip_spacing;
            self.draw_pip(centre.moved(across, down), buffer, theme);
        }
    }

    fn draw_pip(&self, centre: Dot, buffer: &mut Buffer, theme: &Theme) {
        if self.size.has_painted_pips() {
            // A small circle comes out as a cross, so it is squared off a little.
            let power = if self.size.pip_spacing > 4.0 { 2.0 } else { 2.8 };
            let radius = self.size.pip_spacing * 0.375;
            let is_inside =
                |x: f32, y: f32| x.abs().powf(power) + y.abs().powf(power) <= radius.powf(power);
            paint::shape(buffer, centre, radius, theme.pip, is_inside);
        } else if let Some(cell) = buffer.cell_mut(centre.cell()) {
            cell.set_char('●').set_style(Style::new().fg(theme.pip).bg(theme.die));
        }
    }

    fn turn(&self) -> (f32, f32) {
        if self.size.has_painted_pips() { self.angle.sin_cos() } else { (0.0, 1.0) }
    }

    fn paint_body(&self, buffer: &mut Buffer, centre: Dot, colour: Color) {
        let DieSize { half_width, half_height, pip_spacing, .. } = self.size;
        let rounding = if self.size.has_painted_pips() { pip_spacing * 0.55 } else { 0.0 };
        let (sin, cos) = self.turn();
        paint::shape(buffer, centre, half_width * 1.5, colour, |x, y| {
            let past_side = ((x * cos + y * sin).abs() - half_width + rounding).max(0.0);
            let past_top = ((y * cos - x * sin).abs() - half_height + rounding).max(0.0);
            past_side * past_side + past_top * past_top <= rounding * rounding
        });
    }
}

/// Without block characters, the smallest die is made of blank cells.
fn fill_cells(buffer: &mut Buffer, centre: Dot, colour: Color) {
    let (column, row) = centre.cell();
    let body = Rect::new(column.saturating_sub(3), row.saturating_sub(1), 7, 3);
    for position in body.intersection(buffer.area).positions() {
        buffer[position].set_char(' ').set_bg(colour);
    }
}

pub(crate) fn resting_places(area: Rect, size: DieSize) -> [Dot; 2] {
    let left = area.x + area.width.saturating_sub(2 * size.columns) / 2 + size.columns / 2;
    let row = area.y + area.height.saturating_sub(1) / 2;
    [left, left + size.columns].map(|column| Dot::middle_of_cell(column, row))
}

/// Draws a pair at rest, as large as its area allows.
pub(crate) fn draw_dice(roll: Roll, area: Rect, theme: &Theme, buffer: &mut Buffer) {
    let size = DieSize::for_pair_in(area, theme);
    let faces: [u8; 2] = roll.faces().into();
    for (face, centre) in faces.into_iter().zip(resting_places(area, size)) {
        DieSprite { face, centre, size, angle: 0.0, height: 0.0 }.draw(buffer, theme);
    }
}

/// It draws a pair as it is printed on the felt, for a hardway or a one-roll bet.
pub(crate) struct PrintedDice {
    pub(crate) roll: Roll,
    pub(crate) ink: Color,
    pub(crate) pip: Color,
}

impl PrintedDice {
    pub(crate) const COLUMNS: u16 = 11;
    pub(crate) const ROWS: u16 = 3;
}

impl Widget for PrintedDice {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let faces: [u8; 2] = self.roll.faces().into();
        for (face, column) in faces.into_iter().zip([area.x + 2, area.x + 8]) {
            let centre = Dot::middle_of_cell(column, area.y + 1).moved(0.0, 0.5);
            paint::shape(buffer, centre, 2.5, self.ink, |x, y| x.abs() < 2.5 && y.abs() < 2.5);
            // A six lies on its side here, where there is room between the pips.
            let turned = pips(face).map(|(x, y)| if face == 6 { (y, x) } else { (x, y) });
            paint::shape(buffer, centre, 2.5, self.pip, |x, y| {
                let is_pip = |(across, down): (f32, f32)| {
                    (x - 1.5 * across).abs() < 0.5 && (y - down).abs() < 0.5
                };
                turned.clone().any(is_pip)
            });
        }
    }
}
