//! Chips and the puck are round where there is room, and else a tag on one row.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::engine::Money;
use crate::tui::fit::{fit_text, rounded};
use crate::tui::theme::paint::{self, Dot};
use crate::tui::theme::{ChipColours, Theme};

pub(crate) fn tag(text: String, amount: Money, theme: &Theme) -> Span<'static> {
    let colours = theme.chip(amount);
    Span::styled(text, theme.bold(colours.print).bg(colours.face))
}

/// A disc is a stack of chips or the puck, seen from above.
pub(crate) struct Disc<'a> {
    text: String,
    colours: ChipColours,
    has_edge_spots: bool,
    theme: &'a Theme,
}

impl<'a> Disc<'a> {
    pub(crate) const COLUMNS: u16 = 7;
    pub(crate) const ROWS: u16 = 3;

    pub(crate) fn fits(area: Rect, theme: &Theme) -> bool {
        theme.has_blocks() && area.width >= Self::COLUMNS && area.height >= Self::ROWS
    }

    /// A round chip never shows a rounded amount in place of a stake.
    pub(crate) fn can_show(amount: Money) -> bool {
        amount.brief().len() <= usize::from(Self::COLUMNS - 2)
    }

    pub(crate) fn chip(amount: Money, theme: &'a Theme) -> Self {
        let text = fit_text(Self::COLUMNS - 2, &[amount.brief(), rounded(amount)]);
        Self { text, colours: theme.chip(amount), has_edge_spots: true, theme }
    }

    pub(crate) fn puck(is_on: bool, theme: &'a Theme) -> Self {
        let text = if is_on { "ON" } else { "OFF" };
        let colours = theme.chip(Money::dollars(if is_on { 1 } else { 100 }));
        Self { text: text.to_owned(), colours, has_edge_spots: false, theme }
    }

    /// A disc that is not round is a tag on the row of its middle cell.
    pub(crate) fn draw(&self, middle: Position, is_round: bool, buffer: &mut Buffer) {
        if is_round {
            self.paint(middle, buffer);
        }
        let text = if is_round { self.text.clone() } else { format!(" {} ", self.text) };
        let width = text.len() as u16;
        let place = Rect::new(middle.x.saturating_sub(width / 2), middle.y, width, 1);
        let style = self.theme.bold(self.colours.print).bg(self.colours.face);
        Span::styled(text, style).render(place, buffer);
    }

    fn paint(&self, middle: Position, buffer: &mut Buffer) {
        let centre = Dot::middle_of_cell(middle.x, middle.y);
        let ChipColours { face, side, .. } = self.colours;
        let is_on_face =
            |x: f32, y: f32| (x / 3.6).powi(2) + (y / 3.1).powi(2) <= 1.0 && y.abs() < 3.0;
        paint::shape(buffer, centre, 3.6, face, is_on_face);
        if self.has_edge_spots {
            // The chips under the top one show as a darker rim.
            let is_on_rim = |x: f32, y: f32| y > 1.0 && x.abs() > 1.5 && is_on_face(x, y);
            paint::shape(buffer, centre, 3.6, side, is_on_rim);
            let is_on_spot = |x: f32, y: f32| {
                let is_at_side = x.abs() > 3.0 && x.abs() < 3.5 && y.abs() < 1.0;
                is_at_side || x.abs() < 0.5 && y.abs() > 2.25 && y.abs() < 3.0
            };
            let spots = if face == self.theme.chip(Money::ZERO).face {
                self.theme.neutral_fill
            } else {
                self.theme.pip
            };
            paint::shape(buffer, centre, 3.6, spots, is_on_spot);
        }
    }
}
