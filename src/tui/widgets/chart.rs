//! Charts of amounts over time, and of the totals that have rolled.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::engine::{Money, Roll};
use crate::tui::look::{Theme, paint, shade};
use crate::tui::text::{last_row, rounded, row, signed};

/// Amounts over time, as an area above and below a line of zero.
pub(crate) struct AreaChart<'a> {
    pub(crate) samples: &'a [Money],
    /// Gains and losses, in their colours and with their signs. Otherwise, plain amounts.
    pub(crate) is_net: bool,
    /// The height stands for at least this much, so that one small bet does not fill it.
    pub(crate) least_span: Money,
    pub(crate) theme: &'a Theme,
}

impl AreaChart<'_> {
    const LABEL_WIDTH: u16 = 7;

    /// The amount at a share of the way through, between the samples on either side.
    fn dollars_at(&self, share: f64) -> f64 {
        let place = share * (self.samples.len() - 1) as f64;
        let before = self.samples[place.floor() as usize].as_dollars();
        let after = self.samples[place.ceil() as usize].as_dollars();
        before + (after - before) * place.fract()
    }

    fn label(&self, amount: Money, area: Rect, buffer: &mut Buffer) {
        let text = if self.is_net { signed(amount, rounded) } else { rounded(amount) };
        let area = Rect { width: Self::LABEL_WIDTH - 1, ..area };
        Line::from(Span::styled(text, self.theme.muted)).right_aligned().render(area, buffer);
    }
}

impl Widget for AreaChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.samples.is_empty() || area.height < 2 || area.width < Self::LABEL_WIDTH + 2 {
            return;
        }
        let theme = self.theme;
        let high = self.samples.iter().copied().fold(Money::ZERO, Money::max);
        let low = self.samples.iter().copied().fold(Money::ZERO, Money::min);
        // Zero lies between two rows, so that no cell needs three colours.
        let share_below = -low.as_dollars() / (high - low).as_dollars().max(0.01);
        let rows_below = ((share_below * f64::from(area.height)).round() as u16)
            .clamp(u16::from(!low.is_zero()), area.height - u16::from(!high.is_zero()));
        let rows_above = area.height - rows_below;
        let per_row = |amount: Money, rows: u16| amount.abs().as_dollars() / f64::from(rows.max(1));
        let least_per_row = per_row(self.least_span, area.height).max(0.01);
        let dollars_per_row =
            per_row(high, rows_above).max(per_row(low, rows_below)).max(least_per_row);
        let rows_of =
            |amount: Money| (amount.abs().as_dollars() / dollars_per_row - 1e-9).ceil() as u16;

        let zero = area.y + rows_above;
        let first_column = area.x + Self::LABEL_WIDTH;
        let gain = if self.is_net { theme.won_fill } else { theme.neutral_fill };
        for x in first_column..area.right() {
            let share = f64::from(x - first_column) / f64::from(area.right() - 1 - first_column);
            let eighths = (self.dollars_at(share) / dollars_per_row * 8.0).round() as i32;
            let axis = if rows_above == 0 { zero } else { zero - 1 };
            buffer[(x, axis)].set_char(if rows_above == 0 { '┄' } else { '_' }).set_fg(theme.faint);
            if eighths >= 0 {
                draw_bar(buffer, Rect::new(x, area.y, 1, rows_above), eighths as u32, gain);
            } else {
                draw_hanging_bar(
                    buffer,
                    Rect::new(x, zero, 1, rows_below),
                    -eighths as u32,
                    theme.lost_fill,
                );
            }
        }
        // The fill brightens away from zero.
        for y in area.top()..area.bottom() {
            let reach = if y < zero {
                f32::from(zero - y) / f32::from(rows_of(high).max(1))
            } else {
                f32::from(y + 1 - zero) / f32::from(rows_of(low).max(1))
            };
            let strip = Rect::new(first_column, y, area.right() - first_column, 1);
            shade(buffer, strip, &[gain, theme.lost_fill], 0.5 + 0.6 * reach.min(1.0));
        }
        self.label(Money::ZERO, row(area, rows_above.saturating_sub(1)), buffer);
        if !high.is_zero() {
            self.label(high, row(area, rows_above.saturating_sub(rows_of(high))), buffer);
        }
        if !low.is_zero() {
            self.label(low, row(area, (rows_above + rows_of(low)).saturating_sub(1)), buffer);
        }
    }
}

/// How often each total has rolled, beside how often it should.
pub(crate) struct Histogram<'a> {
    /// For 2 to 12.
    pub(crate) totals: &'a [u64; 11],
    pub(crate) theme: &'a Theme,
}

impl Histogram<'_> {
    pub(crate) const LEAST_WIDTH: u16 = 33;

    /// The room of each total, without the gap after it.
    pub(crate) fn columns(area: Rect) -> impl Iterator<Item = Rect> {
        let pitch = area.width / 11;
        let left = area.x + (area.width - 11 * pitch) / 2;
        (0..11).map(move |index| Rect { x: left + index * pitch, width: pitch - 1, ..area })
    }

    pub(crate) fn legend(theme: &Theme) -> Line<'static> {
        Line::from(vec![
            Span::styled("█", theme.won_fill),
            Span::styled(" rolled ", theme.muted),
            Span::styled("█", theme.faint),
            Span::styled(" expected", theme.muted),
        ])
    }
}

impl Widget for Histogram<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height < 2 || area.width < Self::LEAST_WIDTH {
            return;
        }
        let theme = self.theme;
        let rolls = self.totals.iter().sum::<u64>().max(1) as f64;
        let expected = |total| rolls * Roll::making(total).count() as f64 / Roll::COUNT as f64;
        let most = self.totals.iter().map(|&count| count as f64).fold(expected(7), f64::max);
        let eighths = |count: f64| (count / most * f64::from(8 * (area.height - 1))).ceil() as u32;
        for ((total, &count), column) in (2..=12).zip(self.totals).zip(Self::columns(area)) {
            let expected_width = column.width.div_ceil(3).min(column.width / 2);
            let rolled =
                Rect { width: column.width - expected_width, height: area.height - 1, ..column };
            let beside = Rect { x: rolled.right(), width: expected_width, ..rolled };
            let colour = if total == 7 { theme.lost_fill } else { theme.won_fill };
            draw_bar(buffer, rolled, eighths(count as f64), colour);
            draw_bar(buffer, beside, eighths(expected(total)), theme.faint);
            let label = Line::from(Span::styled(total.to_string(), theme.muted));
            label.centered().render(last_row(column), buffer);
        }
    }
}

/// A bar that stands on the bottom of its area, so many eighths of a row high.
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
