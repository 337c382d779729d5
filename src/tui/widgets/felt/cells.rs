//! This prints the small spots: the rows of a number's box, the odds and the centre.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::cloth::{Felt, centred};
use super::print::Print;
use crate::describe::bet::price;
use crate::engine::{Bet, BetKind, Roll, SideProgress};
use crate::tui::area::{middle_row, row, skip_columns};
use crate::tui::fit::{fit_line, fit_text};
use crate::tui::widgets::chip::Disc;
use crate::tui::widgets::dice::PrintedDice;

/// From this width a side bet lists its totals.
const SIDE_BET_WITH_TOTALS: u16 = 24;

impl Felt<'_> {
    /// A row of a number's box keeps its name beside its chips only where both fit.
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
            return pile.render(place.chips, buffer);
        }
        let (label, ink) = match bet {
            Bet::Place(_) => (self.priced(name, bet), inks.main),
            _ if bet.has_travelled() && self.selected != Some(place.spot) => return,
            _ => (inks.word(name), inks.small),
        };
        centred(fit_text(area.width, &[&label, name]), ink).render(middle_row(area), buffer);
    }

    fn priced(&self, name: &str, bet: Bet) -> String {
        price(self.table.payouts(bet)).map_or(name.to_owned(), |odds| format!("{name} {odds}"))
    }

    pub(super) fn print_odds(&self, bet: Bet, print: Print, buffer: &mut Buffer) {
        let name = if bet == Bet::Odds { "odds" } else { "lay odds" };
        let priced = self.priced(name, bet);
        let names = if print.pile.is_empty() { vec![&priced, name, "odds"] } else { vec!["odds"] };
        self.print_cell(&names, print, buffer);
    }

    pub(super) fn print_side_bet(&self, bet: Bet, print: Print, buffer: &mut Buffer) {
        let is_up = self.table.is_up(bet);
        let progress = if is_up { self.table.progress() } else { SideProgress::default() };
        let goal = SideProgress::goal(bet);
        let done = progress.toward(bet);
        let name = bet.label();
        let count = format!("{}/{}", done.len(), goal.len());
        let area = print.place.area;
        if area.width < SIDE_BET_WITH_TOTALS {
            let names = [format!("{name} {count}"), format!("{} {count}", &name[..2]), name];
            return self.print_cell(if is_up { &names } else { &names[2..] }, print, buffer);
        }
        let ink = print.inks.small;
        let has_chips = !print.pile.is_empty();
        // The totals go between the name, which may have brackets, and the chips or the prize.
        let end = print.pile.line(area.width / 2).width().max(5) as u16 + 2;
        let room = skip_columns(Rect { width: area.width - end, ..area }, 9);
        self.print_cell(&[name], print, buffer);
        let mut totals = Vec::new();
        for total in goal.iter() {
            let style = if done.contains(total) { self.theme.focus() } else { ink.into() };
            totals.extend([Span::styled(total.to_string(), style), Span::raw(" ")]);
        }
        totals.pop();
        let brief = if bet == Bet::All && !is_up { "all but 7".to_owned() } else { count };
        let forms = [totals.into(), Span::styled(brief, ink).into(), Line::default()];
        fit_line(room.width, forms).render(room, buffer);
        if !has_chips && let Some(top) = self.table.payouts(bet).prizes().last() {
            Line::from(Span::styled(format!("{top} "), ink)).right_aligned().render(area, buffer);
        }
    }

    /// A bet on two faces shows them with their pips where there is room, and as `3·3` elsewhere.
    pub(super) fn print_proposition(&self, bet: Bet, mut print: Print, buffer: &mut Buffer) {
        let name = bet.label();
        let Some(roll) = picture_of(bet) else {
            if matches!(bet, Bet::AnySeven | Bet::AnyCraps | Bet::Big(_)) {
                print.inks.main = print.inks.red;
            }
            let short = name.replace("Any ", "").replace("Big ", "B");
            let names = [self.priced(&name, bet), name, short];
            let is_priced = bet.kind() == BetKind::OneRoll && print.pile.is_empty();
            return self.print_cell(if is_priced { &names } else { &names[1..] }, print, buffer);
        };
        let area = print.place.area;
        let has_room = area.height >= PrintedDice::ROWS && area.width >= PrintedDice::COLUMNS + 6;
        // A pip is a third colour, beside the die's and the felt's.
        if !has_room || !self.theme.has_blocks() || !self.theme.has_colour() {
            let (first, second) = roll.faces();
            let faces = format!("{first}·{second}");
            let priced = self.priced(&faces, bet);
            let shown = if print.pile.is_empty() { priced } else { faces.clone() };
            // The padding makes every name fit, or none.
            let names = [format!("{name:7} {shown:8}"), shown, faces];
            return self.print_cell(&names, print, buffer);
        }
        let area = skip_columns(area, u16::from(area.width > PrintedDice::COLUMNS + 8));
        let top = row(area, (area.height - PrintedDice::ROWS) / 2);
        // White dice would outshine the pass line.
        let is_open = print.inks.main == self.theme.bright;
        let ink = if is_open { self.theme.felt_closed } else { self.theme.felt_line };
        PrintedDice { roll, ink, pip: self.theme.shadow }.render(top, buffer);
        let beside = skip_columns(area, PrintedDice::COLUMNS + 1);
        if print.pile.is_empty() {
            let odds = price(self.table.payouts(bet)).unwrap_or_default();
            centred(odds, print.inks.small).render(row(beside, area.height / 2), buffer);
        }
        print.pile.render(beside, buffer);
    }

    /// Prints the fullest name that leaves room for the chips and a gap. A name is never cut.
    pub(super) fn print_cell<T: AsRef<str>>(&self, names: &[T], print: Print, buffer: &mut Buffer) {
        let Print { place, inks, pile } = print;
        let area = middle_row(place.area).inner(Margin::new(u16::from(place.area.width > 15), 0));
        let fits = |name: &String, chips: usize| {
            name.width() + usize::from(!pile.is_empty()) + chips <= area.width.into()
        };
        let shortest = names.last().map(|name| name.as_ref().to_owned());
        let mut names = names.iter().map(|name| inks.word(name.as_ref()));
        let name = names.find(|name| fits(name, pile.usual_width()));
        let name = name.or(shortest.filter(|name| fits(name, pile.least_width())));
        let rest = skip_columns(area, name.as_ref().map_or(0, |name| name.width() as u16 + 1));
        Span::styled(name.unwrap_or_default(), inks.main).render(area, buffer);
        if place.chips.height >= Disc::ROWS {
            pile.render(Rect { x: rest.x, width: rest.width, ..place.chips }, buffer);
        } else {
            pile.line(rest.width).right_aligned().render(rest, buffer);
        }
    }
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
