//! The money on one spot, in the fullest form that fits.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::engine::Money;
use crate::tui::area::{last_row, middle_row, row};
use crate::tui::fit::{fit_line, rounded};
use crate::tui::theme::Theme;
use crate::tui::widgets::chip::{Disc, tag};

const CLOSEST_DISCS: u16 = Disc::COLUMNS - 1;

pub(crate) struct Pile<'a> {
    /// The odds, if any, follow their bet.
    pub(crate) stakes: Vec<Money>,
    /// Some of the money sits out the next roll.
    pub(crate) is_off: bool,
    /// The last roll won or lost this much here.
    pub(crate) net: Money,
    /// This bet is not made yet.
    pub(crate) ghost: Option<Money>,
    pub(crate) theme: &'a Theme,
}

impl Pile<'_> {
    pub(crate) fn is_empty(&self) -> bool {
        self.stakes.is_empty() && self.net.is_zero() && self.ghost.is_none()
    }

    /// Fits the pile on one row.
    pub(crate) fn line(&self, width: u16) -> Line<'static> {
        let [long, short, least] = self.notes();
        let padded = self.tags(|amount| format!(" {} ", amount.brief()));
        let bare = self.tags(Money::brief);
        let joined = self.joined(Money::brief);
        let digits = self.joined(|amount| amount.brief().replace(['$', ','], ""));
        let sum = self.sum(rounded);
        let bare_sum = self.sum(|total| rounded(total).replace('$', ""));
        let forms = [
            side_by_side(&padded, " ", &long),
            side_by_side(&bare, " ", &long),
            side_by_side(&bare, "", &short),
            side_by_side(&joined, "", &short),
            side_by_side(&joined, "", &least),
            side_by_side(&digits, "", &least),
            side_by_side(&sum, "", &least),
            side_by_side(&bare_sum, "", &least),
            side_by_side(&sum, "", &[]),
        ];
        fit_line(width, forms).centered()
    }

    fn sum(&self, write: impl Fn(Money) -> String) -> Vec<Span<'static>> {
        let total = self.stakes.iter().copied().reduce(|sum, stake| sum + stake);
        total.map(|total| tag(write(total), total, self.theme)).into_iter().collect()
    }

    fn tags(&self, write: impl Fn(Money) -> String) -> Vec<Span<'static>> {
        let tags = self.stakes.iter().map(|&stake| tag(write(stake), stake, self.theme));
        tags.flat_map(|tag| [Span::raw(" "), tag]).skip(1).collect()
    }

    /// Writes `$10+$20`, each in its own colour.
    fn joined(&self, write: impl Fn(Money) -> String) -> Vec<Span<'static>> {
        let mut spans = Vec::new();
        for &stake in &self.stakes {
            let plus = if spans.is_empty() { "" } else { "+" };
            spans.push(tag(format!("{plus}{}", write(stake)), stake, self.theme));
        }
        spans
    }

    /// Returns what stands beside the chips, in three lengths.
    fn notes(&self) -> [Vec<Span<'static>>; 3] {
        let theme = self.theme;
        let plate = |colour| theme.bold(colour).bg(theme.shadow);
        let mut notes = [Vec::new(), Vec::new(), Vec::new()];
        let mut add = |texts: [String; 3], style: Style| {
            for (note, text) in notes.iter_mut().zip(texts) {
                note.push(Span::styled(text, style));
            }
        };
        if !self.net.is_zero() {
            let arrow = if self.net > Money::ZERO { '▲' } else { '▼' };
            let (amount, colour) = (self.net.abs(), theme.of_net(self.net));
            let long = format!("{arrow}{}", amount.brief());
            add([long, format!("{arrow}{}", rounded(amount)), arrow.to_string()], plate(colour));
        }
        if self.is_off {
            add(["off", "off", "ø"].map(str::to_owned), plate(theme.bright));
        }
        if let Some(amount) = self.ghost {
            let least = if self.stakes.is_empty() { "→" } else { "" };
            let long = format!("→{}", amount.brief());
            add([long, format!("→{}", rounded(amount)), least.to_owned()], plate(theme.gold));
        }
        notes
    }

    fn note(&self, width: u16) -> Line<'static> {
        fit_line(width, self.notes().map(Line::from))
    }

    fn discs_width(&self, pitch: u16) -> u16 {
        (self.stakes.len() as u16).saturating_sub(1) * pitch + Disc::COLUMNS
    }

    fn draw_discs(&self, area: Rect, buffer: &mut Buffer) {
        // Odds lean on their bet where there is no room beside it.
        let apart = Disc::COLUMNS + 1;
        let pitch = if self.discs_width(apart) <= area.width { apart } else { CLOSEST_DISCS };
        let width = self.discs_width(pitch);
        let note = self.note(area.width);
        let note_width = note.width() as u16;
        let is_beside = width + note_width <= area.width;
        let spare = area.width - width;
        let left = if is_beside { (spare / 2).min(spare - note_width) } else { spare / 2 };
        let y = middle_row(area).y;
        for (&stake, index) in self.stakes.iter().zip(0..) {
            let x = area.x + left + index * pitch + Disc::COLUMNS / 2;
            Disc::chip(stake, self.theme).draw(Position::new(x, y), true, buffer);
        }
        if is_beside {
            note.render(Rect::new(area.x + left + width, y, note_width, 1), buffer);
        } else {
            note.centered().render(last_row(area), buffer);
        }
    }

    /// Puts one chip on each row and then the note, if there are enough rows.
    fn stacked(&self, area: Rect) -> Option<Vec<Line<'static>>> {
        let alone = |stake, is_off| Pile {
            stakes: vec![stake],
            is_off,
            net: Money::ZERO,
            ghost: None,
            ..*self
        };
        let note = self.note(area.width).centered();
        let has_row_for_note = usize::from(area.height) > self.stakes.len();
        let mut lines = Vec::new();
        for (index, &stake) in self.stakes.iter().enumerate() {
            let is_off = self.is_off && !has_row_for_note && index + 1 == self.stakes.len();
            lines.push(alone(stake, is_off).line(area.width));
        }
        if has_row_for_note && note.width() > 0 {
            lines.push(note);
        }
        (area.height > 1 && lines.len() <= area.height.into()).then_some(lines)
    }
}

fn side_by_side(
    chips: &[Span<'static>],
    gap: &'static str,
    note: &[Span<'static>],
) -> Line<'static> {
    let mut spans = chips.to_vec();
    if !chips.is_empty() && !note.is_empty() {
        spans.push(Span::raw(gap));
    }
    spans.extend_from_slice(note);
    Line::from(spans)
}

impl Widget for Pile<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let are_round = !self.stakes.is_empty()
            && Disc::fits(area, self.theme)
            && self.discs_width(CLOSEST_DISCS) <= area.width
            && self.stakes.iter().all(|&stake| Disc::can_show(stake));
        if are_round {
            return self.draw_discs(area, buffer);
        }
        let is_cramped = self.line(u16::MAX).width() > area.width.into();
        match self.stacked(area).filter(|_| is_cramped) {
            Some(lines) => {
                let top = (area.height - lines.len() as u16).div_ceil(2);
                for (line, index) in lines.into_iter().zip(top..) {
                    line.render(row(area, index), buffer);
                }
            }
            None => self.line(area.width).render(row(area, area.height / 2), buffer),
        }
    }
}
