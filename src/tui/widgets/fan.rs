//! The bankroll over time: a median inside two bands, on a scale that several charts share.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

use crate::engine::Money;
use crate::sim::Checkpoint;
use crate::tui::theme::{Series, Theme, paint};

/// Turns dollars into rows. The bankroll that trials start with lies in the middle of a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scale {
    start: f64,
    /// Rows count from the top.
    start_row: u16,
    per_row: f64,
}

impl Scale {
    /// Picks the finest scale that holds all of this, with a round amount to a row.
    pub(crate) fn new(low: Money, start: Money, high: Money, height: u16) -> Self {
        let above = (high - start).as_dollars().max(0.0);
        let below = (start - low).as_dollars().max(0.0);
        let rows_for = |dollars: f64, per_row: f64| (dollars / per_row - 0.5).ceil().max(0.0);
        let spare =
            |per_row| f64::from(height) - 1.0 - rows_for(above, per_row) - rows_for(below, per_row);
        let per_row = round_amounts().find(|&per_row| spare(per_row) >= 0.0).unwrap_or(f64::MAX);
        // Spare rows go above, where they would stand for less than nothing below.
        let most_below = rows_for(start.as_dollars(), per_row) - rows_for(below, per_row);
        let spare_below = (spare(per_row) / 2.0).floor().min(most_below);
        let start_row = (rows_for(above, per_row) + spare(per_row) - spare_below) as u16;
        Self { start: start.as_dollars(), start_row, per_row }
    }

    pub(crate) fn start_row(&self) -> u16 {
        self.start_row
    }

    /// Returns the amount in the middle of a row.
    pub(crate) fn amount_at(&self, row: u16) -> Money {
        Money::nearest(self.start + (f64::from(self.start_row) - f64::from(row)) * self.per_row)
    }

    pub(crate) fn row_of(&self, amount: Money) -> u16 {
        self.depth(amount.as_dollars()) as u16
    }

    /// Returns the distance from the top edge, in rows.
    fn depth(&self, dollars: f64) -> f64 {
        f64::from(self.start_row) + 0.5 - (dollars - self.start) / self.per_row
    }
}

/// These rising amounts make good steps for an axis.
fn round_amounts() -> impl Iterator<Item = f64> {
    const DIGITS: [f64; 13] = [1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0, 6.0, 7.0, 8.0];
    let amounts = (0..18).flat_map(|power| DIGITS.map(|digit| digit * 10_f64.powi(power)));
    amounts.filter(|dollars| dollars.fract() == 0.0)
}

/// Interpolates between the checkpoints on either side. Past the last, a figure stays as it is.
pub(crate) fn at_roll(
    timeline: &[Checkpoint],
    roll: f64,
    figure: impl Fn(&Checkpoint) -> f64,
) -> f64 {
    let next = timeline.partition_point(|checkpoint| (checkpoint.roll as f64) < roll);
    match (timeline[..next].last(), timeline.get(next)) {
        (Some(before), Some(after)) => {
            let share = (roll - before.roll as f64) / (after.roll - before.roll) as f64;
            figure(before) + (figure(after) - figure(before)) * share
        }
        (before, after) => before.or(after).map_or(0.0, figure),
    }
}

pub(crate) struct Fan<'a> {
    pub(crate) timeline: &'a [Checkpoint],
    /// This roll is at the right edge.
    pub(crate) last_roll: u64,
    pub(crate) scale: Scale,
    pub(crate) series: Series,
    pub(crate) theme: &'a Theme,
}

impl Widget for Fan<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.timeline.is_empty() || area.is_empty() {
            return;
        }
        let mut last_median = self.scale.start_row.min(area.height - 1);
        for column in 0..area.width {
            let roll = self.last_roll as f64 * f64::from(column + 1) / f64::from(area.width);
            let depths: [f64; 5] = std::array::from_fn(|index| {
                let dollars = |checkpoint: &Checkpoint| checkpoint.bankroll[index].as_dollars();
                self.scale.depth(at_roll(self.timeline, roll, dollars))
            });
            let median = (depths[2] as u16).min(area.height - 1);
            let jump = last_median.min(median) + 1..last_median.max(median);
            for row in 0..area.height {
                let cell = &mut buffer[(area.x + column, area.y + row)];
                let levels = levels(depths, row);
                if row == median {
                    let glyph = self.line_at(depths[2] - f64::from(row));
                    self.overprint(cell, levels, glyph, self.theme.bright);
                } else if jump.contains(&row) {
                    self.overprint(cell, levels, '┃', self.theme.bright);
                } else if row == self.scale.start_row && levels[0] == levels[7] {
                    self.overprint(cell, levels, '┄', self.theme.muted);
                } else {
                    self.fill(cell, levels);
                }
            }
            last_median = median;
        }
    }
}

impl Fan<'_> {
    /// The line has three heights in a row, because a median often moves less than a row.
    fn line_at(&self, depth: f64) -> char {
        let glyphs =
            if self.theme.abilities.is_ascii { ['\'', '-', '_'] } else { ['▔', '━', '▁'] };
        glyphs[((depth * 3.0) as usize).min(2)]
    }

    fn shade(&self, level: u8) -> Color {
        [self.theme.panel, self.series.outer, self.series.inner][usize::from(level)]
    }

    /// A cell holds two colours. Where it needs three, the band that has less of it gives way.
    fn fill(&self, cell: &mut Cell, mut levels: [u8; 8]) {
        if self.series.is_hatched {
            // A band that has three eighths of the cell shows.
            levels.sort_unstable();
            cell.set_char([' ', '░', '▒'][usize::from(levels[5])]).set_fg(self.series.line);
            return;
        }
        let count = |level| levels.iter().filter(|&&other| other == level).count();
        if count(0) > 0 {
            let commoner = if count(2) > count(1) { 2 } else { 1 };
            levels = levels.map(|level| level.min(1) * commoner);
        }
        let [bottom, .., top] = levels;
        let eighths = levels.iter().take_while(|&&level| level == bottom).count() as u32;
        cell.set_bg(self.shade(top));
        if bottom != top {
            paint::band(cell, 0, eighths, self.shade(bottom));
        }
    }

    fn overprint(&self, cell: &mut Cell, mut levels: [u8; 8], glyph: char, colour: Color) {
        levels.sort_unstable();
        cell.set_char(glyph).set_fg(colour);
        if !self.series.is_hatched {
            cell.set_bg(self.shade(levels[4]));
        }
    }
}

/// Counts the bands that each eighth of a cell lies in, from its bottom.
fn levels([lowest, low, _, high, highest]: [f64; 5], row: u16) -> [u8; 8] {
    std::array::from_fn(|eighth| {
        let depth = f64::from(row) + 1.0 - (eighth as f64 + 0.5) / 8.0;
        u8::from((highest..=lowest).contains(&depth)) + u8::from((high..=low).contains(&depth))
    })
}
