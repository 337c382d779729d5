//! This prints the large spots: the line, the come and the field.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::cloth::{Felt, centred};
use super::print::{Inks, Print};
use crate::engine::{Bet, Roll, Verdict};
use crate::tui::area::skip_rows;
use crate::tui::fit::{fit_text, spaced};
use crate::tui::theme::Banner;

impl Felt<'_> {
    /// Only the pass line has large letters, because the game is built on it.
    pub(super) fn print_band(&self, bet: Bet, print: Print, buffer: &mut Buffer) {
        let Print { place, inks, pile } = print;
        let theme = self.theme;
        let words = match bet {
            Bet::DontCome => Rect { height: place.chips.y - place.area.y, ..place.area },
            _ => Rect { width: place.chips.x - place.area.x, ..place.area },
        };
        let bar = format!("Bar {0}·{0}", self.table.rules().bar / 2);
        match bet {
            Bet::Pass => {
                let plain = inks.word(&spaced("PASS LINE"));
                Banner { text: "PASS LINE", plain, colour: inks.main, theme }.render(words, buffer);
            }
            Bet::DontPass => {
                let line = centred(format!("{}  {bar}", inks.word("Don't Pass")), inks.small);
                print_lines(&[line], words, buffer);
            }
            Bet::Come => {
                let line = centred(inks.word(&spaced("COME")), theme.bold(inks.red));
                print_lines(&[line], words, buffer);
            }
            Bet::DontCome => {
                let lines = [inks.word("Don't"), inks.word("Come"), bar];
                print_lines(&lines.map(|text| centred(text, inks.small)), words, buffer);
            }
            _ => print_lines(&self.field_lines(words.width, inks), words, buffer),
        }
        pile.render(place.chips, buffer);
    }

    fn field_lines(&self, width: u16, inks: Inks) -> [Line<'static>; 2] {
        let totals = ["F I E L D    2 · 3 · 4 · 9 · 10 · 11 · 12", "FIELD  2 3 4 9 10 11 12"];
        let mut bonuses = Vec::new();
        for roll in Roll::making(2).chain(Roll::making(12)) {
            if let Verdict::Win(odds) = self.table.payouts(Bet::Field).on(roll) {
                bonuses.push(format!("{} pays {odds}", roll.total()));
            }
        }
        [
            centred(fit_text(width, &totals), self.theme.bold(inks.gold)),
            centred(bonuses.join("  "), inks.small),
        ]
    }
}

/// Prints as many of the lines as there are rows, in the middle of the area.
fn print_lines(lines: &[Line], area: Rect, buffer: &mut Buffer) {
    let top = area.height.saturating_sub(lines.len() as u16).div_ceil(2);
    for (line, row) in lines.iter().zip(skip_rows(area, top).rows()) {
        line.render(row, buffer);
    }
}
