//! The print of the small spots: the rows of a number's box, and the centre.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cloth::Felt;
use super::print::{Print, centred};
use crate::describe::bet::price;
use crate::engine::{Bet, BetKind, Roll, SideProgress};
use crate::tui::area::{middle_row, right_end, row, skip_columns};
use crate::tui::fit::{fit_line, fit_text};
use crate::tui::widgets::dice::PrintedDice;

/// From these widths a side bet lists its totals, dice have their name, and a spot is a band.
const SIDE_BET_WITH_TOTALS: u16 = 24;
const FACES_WITH_NAME: u16 = 17;
const BAND_WIDTH: u16 = 30;

const CHIPS_WIDTH: u16 = 9;

impl Felt<'_> {
    /// A row of a number's box shows its name until it has chips.
    pub(super) fn print_in_box(&self, bet: Bet, print: Print, buffer: &mut Buffer) {
        let Print { place, inks, pile } = print;

        let area = place.area;
        let name = match bet {
            Bet::DontComeOn(_) => "don't",
            Bet::ComeOn(_) if pile.is_empty() => "put",
            _ => bet.word(),
        };
        if !pile.is_empty() {
            let mut line = pile.line(area.width);
            if area.height == 1 && line.width() + name.len() < area.width.into() {
                line.spans.insert(0, Span::styled(format!("{name} "), inks.small));
                return line.render(area, buffer);
            }
            return pile.render(area, buffer);
        }
        let priced = price(self.table.payouts(bet)).map(|odds| format!("{name} {odds}"));
        let forms = match bet.kind() {
            BetKind::Place => [priced.unwrap_or_default(), name.to_owned()],
            _ if bet.has_travelled() && self.selected != Some(place.spot) => return,
            _ => [inks.word(name), name.to_owned()],
        };
        let ink = if bet.kind() == BetKind::Place { inks.main } else { inks.small };
        centred(fit_text(area.width, &forms), ink).render(middle_row(area), buffer);
    }

    pub(super) fn print_side_bet(&self, bet: Bet, print: Print, buffer: &mut Buffer) {
        let is_up = self.table.is_up(bet);
        let progress = if is_up { self.table.progress() } else { SideProgress::default() };
        let goal = SideProgress::goal(bet);
        let done = progress.toward(bet);
        let name = bet.label();
        let count = format!("{}/{}", done.len(), goal.len());
        let area = print.place.area;
        let is_narrow = area.width < SIDE_BET_WITH_TOTALS;
        if is_narrow && is_up {
            let names = [
                format!("{name} {count}"),
                format!("{} {count}", &name[..2]),
                format!("{}{count}", &name[..1]),
                count,
            ];
            return self.print_cell(&names, print, buffer);
        }
        let ink = print.inks.small;
        let has_chips = !print.pile.is_empty();
        self.print_cell(&[name], print, buffer);
        if is_narrow {
            return;
        }
        let mut totals = Line::default();
        for total in goal.iter() {
            let style = if done.contains(total) { self.theme.focus() } else { ink.into() };
            totals.extend([Span::styled(total.to_string(), style), Span::raw(" ")]);
        }
        // The totals go between the name and the chips. Without colour, the name may have brackets.
        let start = if self.theme.has_colour() { 8 } else { 9 };
        let room = Rect { x: area.x + start, width: area.width - 7 - start, ..area };
        let brief = if bet == Bet::All && !is_up { "all but 7".to_owned() } else { count };
        let brief = Line::from(Span::styled(brief, ink));
        fit_line(room.width, [totals, brief]).render(room, buffer);
        if !has_chips && let Some(top) = self.table.payouts(bet).prizes().last() {
            Line::from(Span::styled(format!("{top} "), ink)).right_aligned().render(area, buffer);
        }
    }

    pub(super) fn print_proposition(&self, bet: Bet, mut print: Print, buffer: &mut Buffer) {
        let odds = price(self.table.payouts(bet)).unwrap_or_default();
        if let Some(roll) = picture_of(bet) {
            return self.print_faces(bet, roll, odds, print, buffer);
        }
        if matches!(bet, Bet::AnySeven | Bet::AnyCraps | Bet::Big(_)) {
            print.inks.main = print.inks.red;
        }
        let name = bet.label();
        let short = name.replace("Any ", "").replace("Big ", "B");
        let priced =
            if bet.kind() == BetKind::OneRoll { format!("{name} {odds}") } else { name.clone() };
        self.print_cell(&[priced, name, short], print, buffer);
    }

    /// Shows two dice with their pips where there is room, and as `3·3` elsewhere.
    fn print_faces(&self, bet: Bet, roll: Roll, odds: String, print: Print, buffer: &mut Buffer) {
        let area = print.place.area;
        let has_room = area.height >= PrintedDice::ROWS && area.width >= PrintedDice::COLUMNS + 4;
        // A pip is a third colour, beside the die's and the felt's.
        if !has_room || !self.theme.has_blocks() || !self.theme.has_colour() {
            let (first, second) = roll.faces();
            let faces = format!("{first}·{second}");
            let mut names = Vec::new();
            if area.width >= FACES_WITH_NAME {
                let named = format!("{:6} {faces}", bet.label());
                names.extend([format!("{named} {odds:>4}"), named]);
            }
            names.extend([format!("{faces} {odds:>5}"), faces]);
            return self.print_cell(&names, print, buffer);
        }
        let margin = match area.width {
            ..=18 => 0,
            19..=22 => 1,
            _ => 2,
        };
        let top = row(area, (area.height - PrintedDice::ROWS) / 2);
        let dice = PrintedDice { roll, ink: print.inks.main, pip: self.theme.background };
        dice.render(skip_columns(top, margin), buffer);
        let beside = skip_columns(area, margin + PrintedDice::COLUMNS);
        if print.pile.is_empty() {
            centred(odds, print.inks.small).render(row(beside, area.height / 2), buffer);
        }
        print.pile.render(beside, buffer);
    }

    /// Prints the fullest of a spot's names that fits, and its chips.
    pub(super) fn print_cell<T: AsRef<str>>(&self, names: &[T], print: Print, buffer: &mut Buffer) {
        let area = print.place.area;
        let plain: Vec<_> = names.iter().map(|name| name.as_ref().trim()).collect();
        let mut names: Vec<_> = plain.iter().map(|name| print.inks.word(name)).collect();
        // A closed spot's brackets are the last thing to go.
        names.extend(plain.last().map(|name| name.to_string()));
        let is_band = area.width >= BAND_WIDTH && self.plan.shades.contains(&area);
        if area.height > 1 || is_band {
            self.print_roomy_cell(&names, print, buffer);
        } else {
            print_tight_cell(&names, print, buffer);
        }
    }

    /// The chips go to the right of the name, or under it on a narrow spot.
    fn print_roomy_cell(&self, names: &[String], print: Print, buffer: &mut Buffer) {
        let Print { place, inks, pile } = print;
        let area = place.area;
        let name = |width| centred(fit_text(width, names), self.theme.bold(inks.main));
        if area.height > 1 && area.width < 16 {
            name(area.width).render(row(area, (area.height - 2) / 2), buffer);
            return pile.render(row(area, area.height / 2), buffer);
        }
        if !pile.is_empty() && area.width < BAND_WIDTH {
            name(area.width - CHIPS_WIDTH).left_aligned().render(middle_row(area), buffer);
        } else {
            name(area.width).render(middle_row(area), buffer);
        }
        pile.render(right_end(area, CHIPS_WIDTH), buffer);
    }
}

/// On one row the money comes first, but its padding gives way to the name.
fn print_tight_cell(names: &[String], print: Print, buffer: &mut Buffer) {
    let Print { place, inks, pile } = print;
    let area = place.area.inner(Margin::new(u16::from(place.area.width >= 12), 0));
    let width_of = |text: &str| text.chars().count() as u16;
    let shortest_name = names.last().map_or(0, |name| width_of(name));
    let fullest_chips = pile.line(area.width.saturating_sub(shortest_name).max(5));
    let for_chips = width_of(fullest_chips.to_string().trim());
    let name = fit_text(area.width.saturating_sub(for_chips), names);
    let beside_name = (area.width - width_of(&name)).saturating_sub(1);
    let chips = pile.line(beside_name.max(for_chips));
    Span::styled(name, inks.main).render(area, buffer);
    chips.right_aligned().render(area, buffer);
}

fn picture_of(bet: Bet) -> Option<Roll> {
    match bet {
        Bet::Hard(number) => Roll::new(number.total() / 2, number.total() / 2),
        Bet::Two => Roll::new(1, 1),
        Bet::Three => Roll::new(1, 2),
        Bet::Eleven => Roll::new(5, 6),
        Bet::Twelve => Roll::new(6, 6),
        _ => None,
    }
}
