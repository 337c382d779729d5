//! Two rows show what each next total would pay.

use std::cmp::Reverse;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::engine::{Money, Roll, Table};
use crate::tui::area::row;
use crate::tui::fit::{fit_text, rounded, signed};
use crate::tui::theme::Theme;

const LABEL_WIDTH: u16 = 5;

pub(crate) struct NextPays<'a> {
    pub(crate) table: &'a Table,
    pub(crate) theme: &'a Theme,
}

impl Widget for NextPays<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        Span::styled("Next", theme.muted).render(row(area, 0), buffer);
        Span::styled("pays", theme.muted).render(row(area, 1), buffer);
        // Each column ends in a gap, and the last gap lies past the area.
        let width = area.width - LABEL_WIDTH + 1;
        let edge =
            |index: u16| area.x + LABEL_WIDTH + (u32::from(width) * u32::from(index) / 11) as u16;
        for (pay, index) in NextPay::at(self.table).into_iter().zip(0..) {
            let column = Rect { x: edge(index), width: edge(index + 1) - edge(index) - 1, ..area };
            let is_point = self.table.point().is_some_and(|point| point.total() == pay.total);
            let style = if is_point { theme.title() } else { theme.muted.into() };
            let star = if pay.depends_on_faces { "*" } else { "" };
            let total = Span::styled(format!("{}{star}", pay.total), style);
            Line::from(total).centered().render(row(column, 0), buffer);

            let net = if pay.net.is_zero() {
                Span::styled("·", theme.faint)
            } else {
                let exact = signed(pay.net, Money::brief);
                let rough = signed(pay.net, rounded).replace('$', "");
                let forms = [exact.clone(), exact.replace(['$', ','], ""), rough];
                Span::styled(fit_text(column.width, &forms), theme.of_net(pay.net))
            };
            Line::from(net).centered().render(row(column, 1), buffer);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NextPay {
    pub(crate) total: u8,
    /// If the faces matter, this is the likeliest net, or the worst of the likeliest.
    pub(crate) net: Money,
    pub(crate) depends_on_faces: bool,
}

impl NextPay {
    /// Returns one for each total from 2 to 12.
    pub(crate) fn at(table: &Table) -> Vec<Self> {
        (2..=12).map(|total| Self::of_total(table, total)).collect()
    }

    fn of_total(table: &Table, total: u8) -> Self {
        let nets: Vec<_> = Roll::making(total).map(|roll| table.preview(roll)).collect();
        let ways = |net: Money| nets.iter().filter(|other| **other == net).count();
        let likeliest = nets.iter().copied().max_by_key(|&net| (ways(net), Reverse(net)));
        let net = likeliest.unwrap_or_default();
        Self { total, net, depends_on_faces: ways(net) < nets.len() }
    }
}
