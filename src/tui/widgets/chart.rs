//! Charts of money over time, and the bars that every chart is made of.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::engine::Money;
use crate::sim::Checkpoint;
use crate::tui::area::{row, skip_columns, skip_rows};
use crate::tui::fit::{rounded, signed};
use crate::tui::theme::{Series, Theme, paint, shade};

/// It draws amounts over time, as an area above and below a line of zero.
pub(crate) struct AreaChart<'a> {
    pub(crate) samples: &'a [Money],
    /// Gains and losses get their colours and their signs.
    pub(crate) is_net: bool,
    /// The height stands for at least this much, so that one small bet does not fill it.
    pub(crate) min_span: Money,
    pub(crate) theme: &'a Theme,
}

impl AreaChart<'_> {
    const LABEL_WIDTH: u16 = 7;

    fn dollars_at(&self, share: f64) -> f64 {
        let place = share * (self.samples.len() - 1) as f64;
        let before = self.samples[place.floor() as usize].as_dollars();
        let after = self.samples[place.ceil() as usize].as_dollars();
        before + (after - before) * place.fract()
    }

    fn gain_colour(&self) -> Color {
        if self.is_net { self.theme.won_fill } else { self.theme.neutral_fill }
    }

    fn draw_bars(&self, scale: &AreaScale, plot: Rect, buffer: &mut Buffer) {
        let axis = if scale.rows_above == 0 { '┄' } else { '_' };
        for (column, index) in plot.columns().zip(0_u16..) {
            let above = Rect { height: scale.rows_above, ..column };
            let below = skip_rows(column, scale.rows_above);
            let axis_row = above.bottom().saturating_sub(1).max(plot.y);
            buffer[(column.x, axis_row)].set_char(axis).set_fg(self.theme.faint);
            let dollars = self.dollars_at(f64::from(index) / f64::from(plot.width - 1));
            let eighths = (dollars.abs() / scale.dollars_per_row * 8.0).round() as u32;
            if dollars >= 0.0 {
                draw_bar(buffer, above, eighths, self.gain_colour());
            } else {
                for (position, row) in below.positions().zip(0..) {
                    let here = eighths.saturating_sub(8 * row).min(8);
                    paint::band(&mut buffer[position], 8 - here, 8, self.theme.lost_fill);
                }
            }
        }
    }

    fn brighten_away_from_zero(&self, scale: &AreaScale, plot: Rect, buffer: &mut Buffer) {
        for (strip, index) in plot.rows().zip(0..) {
            let share = if index < scale.rows_above {
                f32::from(scale.rows_above - index) / f32::from(scale.rows_of(scale.high).max(1))
            } else {
                f32::from(index + 1 - scale.rows_above) / f32::from(scale.rows_of(scale.low).max(1))
            };
            let colours = [self.gain_colour(), self.theme.lost_fill];
            shade(buffer, strip, |colour| colours.contains(colour), 0.5 + 0.6 * share.min(1.0));
        }
    }

    fn draw_labels(&self, scale: &AreaScale, area: Rect, buffer: &mut Buffer) {
        let AreaScale { high, low, rows_above, .. } = *scale;
        let mut label = |amount, index| {
            let text = if self.is_net { signed(amount, rounded) } else { rounded(amount) };
            let place = Rect { width: Self::LABEL_WIDTH - 1, ..row(area, index) };
            Line::from(Span::styled(text, self.theme.muted)).right_aligned().render(place, buffer);
        };
        label(Money::ZERO, rows_above.saturating_sub(1));
        if !high.is_zero() {
            label(high, rows_above.saturating_sub(scale.rows_of(high)));
        }
        if !low.is_zero() {
            label(low, (rows_above + scale.rows_of(low)).saturating_sub(1));
        }
    }
}

/// Zero lies between two rows, so that no cell needs three colours.
struct AreaScale {
    high: Money,
    low: Money,
    rows_above: u16,
    dollars_per_row: f64,
}

impl AreaScale {
    fn new(samples: &[Money], min_span: Money, height: u16) -> Self {
        let high = samples.iter().copied().fold(Money::ZERO, Money::max);
        let low = samples.iter().copied().fold(Money::ZERO, Money::min);
        let share_below = -low.as_dollars() / (high - low).as_dollars().max(0.01);
        // A side that has anything to show gets a row.
        let least_below = u16::from(!low.is_zero());
        let most_below = height - u16::from(!high.is_zero());
        let rows_below = (share_below * f64::from(height)).round() as u16;
        let rows_below = rows_below.clamp(least_below, most_below);
        let rows_above = height - rows_below;
        let per_row = |amount: Money, rows: u16| amount.abs().as_dollars() / f64::from(rows.max(1));
        let needs =
            [per_row(high, rows_above), per_row(low, rows_below), per_row(min_span, height)];
        let dollars_per_row = needs.into_iter().fold(0.01, f64::max);
        Self { high, low, rows_above, dollars_per_row }
    }

    /// Counts the rows from zero that an amount reaches into.
    fn rows_of(&self, amount: Money) -> u16 {
        (amount.abs().as_dollars() / self.dollars_per_row - 1e-9).ceil() as u16
    }
}

impl Widget for AreaChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.samples.is_empty() || area.height < 2 || area.width < Self::LABEL_WIDTH + 2 {
            return;
        }
        let scale = AreaScale::new(self.samples, self.min_span, area.height);
        let plot = skip_columns(area, Self::LABEL_WIDTH);
        self.draw_bars(&scale, plot, buffer);
        self.brighten_away_from_zero(&scale, plot, buffer);
        self.draw_labels(&scale, area, buffer);
    }
}

/// Draws a bar up from the bottom of its area. The height is in eighths of a row.
pub(crate) fn draw_bar(buffer: &mut Buffer, area: Rect, eighths: u32, colour: Color) {
    for position in area.intersection(buffer.area).positions() {
        let below = 8 * u32::from(area.bottom() - 1 - position.y);
        paint::band(&mut buffer[position], 0, eighths.saturating_sub(below), colour);
    }
}

/// Turns dollars into rows. The bankroll that trials start with lies in the middle of a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scale {
    start: f64,
    /// Rows count from the top.
    pub(crate) start_row: u16,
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

/// It draws a median inside two bands, on a scale that several charts share.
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
        if !self.theme.has_shades() {
            // Hatching tells the bands apart. One that has three eighths of the cell shows.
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
        if self.theme.has_shades() {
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
