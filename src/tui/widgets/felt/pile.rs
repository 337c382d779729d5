//! A pile shows the money on one spot, in the fullest form that fits.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::engine::{Call, Money};
use crate::tui::area::{last_row, middle_row, row};
use crate::tui::fit::{fit_line, fit_text, rounded};
use crate::tui::theme::Theme;
use crate::tui::widgets::chip::{Disc, tag};

pub(crate) struct Pile<'a> {
    /// The odds, if any, follow their bet.
    pub(crate) stakes: Vec<Money>,
    /// It is off if some of the money sits out the next roll, and on if the player called it on.
    pub(crate) call: Call,
    /// The last roll won or lost this much here.
    pub(crate) net: Money,
    pub(crate) ghost: Option<Money>,
    pub(crate) theme: &'a Theme,
}

impl Pile<'_> {
    pub(crate) fn is_empty(&self) -> bool {
        self.stakes.is_empty() && self.net.is_zero() && self.ghost.is_none()
    }

    /// Fits the pile on one row. Its parts give way whole, and never run together.
    pub(crate) fn line(&self, width: u16) -> Line<'static> {
        let [all, first, sign] = self.notes();
        let digits = |amount: Money| amount.brief().replace(['$', ','], "");
        let forms = [
            side_by_side(self.tags(|amount| format!(" {} ", amount.brief()), " "), &all),
            side_by_side(self.tags(Money::brief, " "), &all),
            side_by_side(self.tags(Money::brief, " "), &first),
            side_by_side(self.tags(digits, "+"), &first),
            side_by_side(self.tags(Money::brief, " "), &sign),
            side_by_side(self.tags(digits, "+"), &sign),
            side_by_side(self.sum(rounded), &sign),
            side_by_side(self.sum(|total| rounded(total).replace('$', "")), &sign),
            side_by_side(self.sum(rounded), &[]),
        ];
        fit_line(width, forms).centered()
    }

    pub(super) fn usual_width(&self) -> usize {
        let [_, first, _] = self.notes();
        side_by_side(self.tags(Money::brief, " "), &first).width()
    }

    pub(super) fn least_width(&self) -> usize {
        let [_, _, sign] = self.notes();
        side_by_side(self.sum(rounded), &sign).width()
    }

    fn sum(&self, write: impl Fn(Money) -> String) -> Vec<Span<'static>> {
        let total = self.stakes.iter().copied().reduce(|sum, stake| sum + stake);
        total.map(|total| tag(write(total), total, self.theme)).into_iter().collect()
    }

    fn tags(&self, write: impl Fn(Money) -> String, between: &'static str) -> Vec<Span<'static>> {
        let between = Span::styled(between, self.theme.value().bg(self.theme.shadow));
        let tags = self.stakes.iter().map(|&stake| tag(write(stake), stake, self.theme));
        tags.flat_map(|tag| [between.clone(), tag]).skip(1).collect()
    }

    /// Returns what stands beside the chips: every note, the one that matters most, and its sign.
    fn notes(&self) -> [Vec<Span<'static>>; 3] {
        let theme = self.theme;
        let with_amount = |sign: &str, amount: Money| {
            [amount.brief(), rounded(amount), String::new()].map(|text| format!("{sign}{text}"))
        };
        let mut notes = Vec::new();
        match self.call {
            Call::Off => notes.push((["off", "off", "ø"].map(String::from), theme.bright)),
            Call::On => notes.push((["ON", "ON", "✓"].map(String::from), theme.gold)),
            Call::Auto => {}
        }
        notes.extend(self.ghost.map(|amount| (with_amount("→", amount), theme.gold)));
        if !self.net.is_zero() {
            let arrow = if self.net > Money::ZERO { "▲" } else { "▼" };
            notes.push((with_amount(arrow, self.net.abs()), theme.of_net(self.net)));
        }
        [(0, notes.len()), (1, 1), (2, 1)].map(|(form, count)| {
            let plates = notes.iter().take(count).map(|(texts, colour)| {
                Span::styled(texts[form].clone(), theme.bold(*colour).bg(theme.shadow))
            });
            plates.collect()
        })
    }

    fn discs_width(&self) -> u16 {
        self.stakes.len() as u16 * Disc::COLUMNS
    }

    fn draw_discs(&self, area: Rect, buffer: &mut Buffer) {
        let width = self.discs_width();
        let spare = area.width - width;
        let note = Pile { stakes: Vec::new(), ..*self }.line(area.width);
        let note_width = note.width() as u16;
        let is_beside = note_width < spare;
        let left = if is_beside { (spare / 2).min(spare - note_width - 1) } else { spare / 2 };
        let y = middle_row(area).y;
        for (&stake, index) in self.stakes.iter().zip(0..) {
            let x = area.x + left + index * Disc::COLUMNS + Disc::COLUMNS / 2;
            Disc::chip(stake, self.theme).draw(Position::new(x, y), true, buffer);
        }
        let beside = Rect::new(area.x + left + width + 1, y, note_width, 1);
        note.render(if is_beside { beside } else { last_row(area) }, buffer);
    }
}

/// The gap before a note has the note's own colour, so that the two read as one piece.
fn side_by_side(chips: Vec<Span<'static>>, notes: &[Span<'static>]) -> Line<'static> {
    let mut line = Line::from(chips);
    for note in notes {
        if !line.spans.is_empty() {
            line.push_span(Span::styled(" ", note.style));
        }
        line.push_span(note.clone());
    }
    line
}

impl Widget for Pile<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let middle = area.height / 2;
        let are_round = Disc::fits(area, self.theme)
            && self.discs_width() <= area.width
            && self.stakes.iter().all(|&stake| Disc::can_show(stake));
        let is_cramped = area.height > 1 && self.usual_width() > area.width.into();
        match self.stakes.split_first() {
            Some(_) if are_round => self.draw_discs(area, buffer),
            Some((&first, rest)) if is_cramped => {
                let top =
                    tag(fit_text(area.width, &[first.brief(), rounded(first)]), first, self.theme);
                Line::from(top).centered().render(row(area, middle - 1), buffer);
                let rest = Pile { stakes: rest.to_vec(), ..self };
                rest.line(area.width).render(row(area, middle), buffer);
            }
            _ => self.line(area.width).render(row(area, middle), buffer),
        }
    }
}
