//! The record has this histogram of the totals that have rolled.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::chart::draw_bar;
use crate::engine::Roll;
use crate::tui::area::last_row;
use crate::tui::theme::Theme;

/// The chart shows how often each total has rolled, beside how often it should.
pub(crate) struct TotalsChart<'a> {
    /// The counts run from 2 to 12.
    pub(crate) totals: &'a [u64; 11],
    pub(crate) theme: &'a Theme,
}

impl TotalsChart<'_> {
    /// Returns the area of each total, without the gap after it.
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

impl Widget for TotalsChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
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
