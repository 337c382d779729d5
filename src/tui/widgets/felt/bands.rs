//! The print of the large spots: the line, the come and the field.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cloth::Felt;
use super::plan::Placement;
use super::print::{Inks, Print, centred};
use crate::app::table::Spot;
use crate::describe::bet::price;
use crate::engine::{Bet, Roll, Verdict};
use crate::tui::area::{last_row, middle_row, right_end, row, skip_rows};
use crate::tui::fit::{fit_text, spaced};
use crate::tui::theme::Banner;

impl Felt<'_> {
    fn print_large(&self, text: &str, area: Rect, ink: Color, inks: Inks, buffer: &mut Buffer) {
        let plain = fit_text(area.width, &[inks.word(&spaced(text)), text.to_owned()]);
        Banner { text, plain, colour: ink, theme: self.theme }.render(area, buffer);
    }

    pub(super) fn print_band(&self, bet: Bet, print: Print, buffer: &mut Buffer) {
        let Print { place, inks, pile } = print;
        let Placement { area, chips, .. } = place;
        let words = Rect { width: area.width - chips.width, ..area };
        // The name is centred on the whole band, with room for the chips on both sides.
        let middle = area.inner(Margin::new(chips.width, 0));
        match bet {
            Bet::Come => self.print_large("COME", middle, inks.red, inks, buffer),
            Bet::Pass => self.print_large("PASS LINE", middle, inks.main, inks, buffer),
            _ => {
                let name = Span::styled(inks.word("Don't Pass"), inks.main);
                let bar = Span::styled(format!("  Bar {}", self.barred()), inks.small);
                let left = (self.plan.placement_of(Spot::PASS).map_or(0, |pass| pass.area.width)
                    / 2)
                .saturating_sub(9);
                let words = right_end(words, words.width.saturating_sub(left).max(21));
                Line::from(vec![name, bar]).render(words, buffer);
            }
        }
        if bet == Bet::Pass && self.orders.keep_line {
            let kept = Span::styled(" line kept up", self.theme.bold(self.theme.gold));
            kept.render(middle_row(area), buffer);
        }
        pile.render(chips, buffer);
    }

    fn barred(&self) -> String {
        let face = self.table.rules().bar / 2;
        format!("{face}·{face}")
    }

    pub(super) fn print_dont_come(&self, print: Print, buffer: &mut Buffer) {
        let Print { place, inks, pile } = print;
        let words = Rect { height: place.area.height - place.chips.height, ..place.area };
        let top = words.height.saturating_sub(3) / 2;
        let lines = [
            centred(inks.word("Don't"), inks.main),
            centred(inks.word("Come"), inks.main),
            centred(format!("Bar {}", self.barred()), inks.small),
        ];
        for (line, index) in lines.into_iter().zip(top..) {
            line.render(row(words, index), buffer);
        }
        pile.render(place.chips, buffer);
    }

    pub(super) fn print_field(&self, print: Print, buffer: &mut Buffer) {
        let Print { place, inks, pile } = print;
        let words = Rect { width: place.area.width - place.chips.width, ..place.area };
        self.print_field_words(words, inks, buffer);
        pile.render(place.chips, buffer);
    }

    fn print_field_words(&self, words: Rect, inks: Inks, buffer: &mut Buffer) {
        let gold = self.theme.bold(inks.gold);
        // Without colour, round brackets would say that the 2 and the 12 are closed.
        let fitting = |forms: &[&str]| match fit_text(words.width, forms) {
            text if self.theme.has_colour() => text,
            text => text.replace(['(', ')'], "*"),
        };
        if words.height == 1 {
            let forms = [" FIELD  (2) 3 4 9 10 11 (12)", "FIELD 2 3 4 9 10 11 12"];
            return Span::styled(fitting(&forms), gold).render(words, buffer);
        }
        let totals = ["(2)   3 · 4 · 9 · 10 · 11   (12)", "(2) 3 4 9 10 11 (12)"];
        centred(fitting(&totals), gold).render(row(words, 0), buffer);
        let below = skip_rows(words, 1);
        let below = if below.height == 2 { last_row(below) } else { below };
        self.print_large("FIELD", below, inks.gold, inks, buffer);
        let margin = words.width.saturating_sub(if below.height < 3 { 36 } else { 48 }) / 2;
        let ends = middle_row(below).inner(Margin::new(margin, 0));
        for (face, alignment) in [(1, Alignment::Left), (6, Alignment::Right)] {
            let verdict = Roll::new(face, face).map(|roll| self.table.payouts(Bet::Field).on(roll));
            if let Some(Verdict::Win(odds)) = verdict {
                let text = if ends.width >= 30 { format!("pays {odds}") } else { odds.to_string() };
                Line::from(Span::styled(text, inks.small))
                    .alignment(alignment)
                    .render(ends, buffer);
            }
        }
    }

    pub(super) fn print_odds(&self, bet: Bet, print: Print, buffer: &mut Buffer) {
        let Print { place, inks, pile } = print;

        let name = if bet == Bet::Odds { "odds" } else { "lay odds" };
        if pile.is_empty() {
            let pays = price(self.table.payouts(bet)).map(|odds| format!("{name} {odds}"));
            let forms = [inks.word(pays.as_deref().unwrap_or(name)), name.to_owned()];
            centred(fit_text(place.area.width, &forms), inks.small)
                .render(middle_row(place.area), buffer);
        } else {
            // The name gives way to the chips, but is never cut.
            let beside_chips =
                place.area.width.saturating_sub(pile.line(place.area.width).width() as u16) / 2;
            let fitting = [name, "odds"].into_iter().find(|name| name.len() <= beside_chips.into());
            Span::styled(fitting.unwrap_or_default(), inks.small)
                .render(middle_row(place.area), buffer);
        }
        if bet == Bet::Odds {
            let line = Line::from(Span::styled(self.odds_order(), self.theme.title()));
            line.right_aligned().render(middle_row(self.plan.apron), buffer);
        }
        pile.render(place.chips, buffer);
    }
}
