//! This draws amounts over time, and the bars that every chart is made of.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::engine::Money;
use crate::tui::area::{row, skip_columns, skip_rows};
use crate::tui::fit::{rounded, signed};
use crate::tui::theme::{Theme, paint, shade};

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

    /// Interpolates between the samples on either side.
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
                draw_hanging_bar(buffer, below, eighths, self.theme.lost_fill);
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
            shade(buffer, strip, &colours, 0.5 + 0.6 * share.min(1.0));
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

fn draw_hanging_bar(buffer: &mut Buffer, area: Rect, eighths: u32, colour: Color) {
    for position in area.intersection(buffer.area).positions() {
        let above = 8 * u32::from(position.y - area.y);
        let here = eighths.saturating_sub(above).min(8);
        paint::band(&mut buffer[position], 8 - here, 8, colour);
    }
}
