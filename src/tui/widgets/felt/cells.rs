//! The print of the small spots: the rows of a number's box, and the centre.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::plan::{Placement, right_end};
use super::print::{Inks, centred};
use super::{Felt, Pile};
use crate::engine::{Bet, Kind, Progress, Roll};
use crate::tui::text::{first_fitting, middle_row, row, wording_for};
use crate::tui::widgets::dice::PrintedDice;
use crate::wording::bet::price;

impl Felt<'_> {
    /// A row of a number's box, which shows its name until it has chips.
    pub(super) fn print_in_box(
        &self,
        bet: Bet,
        place: &Placement,
        inks: Inks,
        pile: Pile,
        buffer: &mut Buffer,
    ) {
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
        let priced = price(self.table.terms(bet)).map(|odds| format!("{name} {odds}"));
        let forms = match bet.kind() {
            Kind::Place => [priced.unwrap_or_default(), name.to_owned()],
            _ if bet.has_travelled() && self.selected != Some(place.spot) => return,
            _ => [inks.word(name), name.to_owned()],
        };
        let ink = if bet.kind() == Kind::Place { inks.main } else { inks.small };
        centred(wording_for(area.width, &forms), ink).render(middle_row(area), buffer);
    }

    pub(super) fn print_side_bet(
        &self,
        bet: Bet,
        place: &Placement,
        inks: Inks,
        pile: Pile,
        buffer: &mut Buffer,
    ) {
        let goal = Progress::goal(bet);
        let progress =
            if self.table.is_up(bet) { self.table.progress() } else { Progress::default() };
        let done = progress.toward(bet);
        let name = bet.label();
        let count = format!("{}/{}", done.len(), goal.len());
        if place.area.width < 24 && self.table.is_up(bet) {
            let forms = [
                format!("{name} {count}"),
                format!("{} {count}", &name[..2]),
                format!("{}{count}", &name[..1]),
                count,
            ];
            return self.print_cell(place, &forms, inks, pile, buffer);
        }
        let has_chips = !pile.is_empty();
        self.print_cell(place, &[&name], inks, pile, buffer);
        if place.area.width < 24 {
            return;
        }
        let mut totals = Line::default();
        for total in goal.iter() {
            let style = if done.contains(total) { self.theme.focus() } else { inks.small.into() };
            totals.extend([Span::styled(total.to_string(), style), Span::raw(" ")]);
        }
        let room = Rect { x: place.area.x + 8, width: place.area.width - 15, ..place.area };
        let count = Line::from(Span::styled(count, inks.small));
        first_fitting(room.width, [totals, count]).render(room, buffer);
        if !has_chips && let Some(top) = self.table.terms(bet).prizes().last() {
            Line::from(Span::styled(format!("{top} "), inks.small))
                .right_aligned()
                .render(place.area, buffer);
        }
    }

    pub(super) fn print_proposition(
        &self,
        bet: Bet,
        place: &Placement,
        inks: Inks,
        pile: Pile,
        buffer: &mut Buffer,
    ) {
        let area = place.area;
        let odds = price(self.table.terms(bet)).unwrap_or_default();
        let Some(roll) = picture_of(bet) else {
            let name = bet.label();
            let short = name.replace("Any ", "").replace("Big ", "B");
            let is_red = matches!(bet, Bet::AnySeven | Bet::AnyCraps | Bet::Big(_));
            let inks = Inks { main: if is_red { inks.red } else { inks.main }, ..inks };
            let priced =
                if bet.kind() == Kind::OneRoll { format!("{name} {odds}") } else { name.clone() };
            return self.print_cell(place, &[priced, name, short], inks, pile, buffer);
        };
        let has_room = area.height >= PrintedDice::ROWS && area.width >= PrintedDice::COLUMNS + 4;
        if !has_room || !self.theme.has_blocks() {
            let (first, second) = roll.faces();
            let faces = format!("{first}·{second}");
            let named = format!("{:6} {faces}", bet.label());
            let names = [format!("{named} {odds:>4}"), named, format!("{faces} {odds:>5}"), faces];
            let first = if area.width >= 17 { 0 } else { 2 };
            return self.print_cell(place, &names[first..], inks, pile, buffer);
        }
        let top = row(area, (area.height - PrintedDice::ROWS) / 2);
        let margin = u16::from(area.width > 18) + u16::from(area.width > 22);

        PrintedDice { roll, ink: inks.main, pip: self.theme.ground }
            .render(Rect { x: top.x + margin, ..top }, buffer);
        let beside = right_end(area, area.width - margin - PrintedDice::COLUMNS);
        if pile.is_empty() {
            centred(odds, inks.small).render(row(beside, area.height / 2), buffer);
        }
        pile.render(beside, buffer);
    }

    /// A name with its chips to the right, or under it on a narrow spot.
    pub(super) fn print_cell<T: AsRef<str>>(
        &self,
        place: &Placement,
        names: &[T],
        inks: Inks,
        pile: Pile,
        buffer: &mut Buffer,
    ) {
        let area = place.area;
        let mut names: Vec<String> =
            names.iter().map(|name| name.as_ref().trim().to_owned()).collect();
        if inks.has_brackets {
            names = names.iter().map(|name| inks.word(name)).chain(names.last().cloned()).collect();
        }
        let is_tall = area.height > 1 && area.width < 16;
        let is_band = area.width >= 30 && self.plan.shades.contains(&area);
        if area.height > 1 || is_band {
            let line = centred(wording_for(area.width, &names), self.theme.bold(inks.main));
            let is_aside = !is_tall && !pile.is_empty() && area.width < 30;
            let line = if is_aside { line.left_aligned() } else { line };
            line.render(
                if is_tall { row(area, (area.height - 2) / 2) } else { middle_row(area) },
                buffer,
            );
            return pile.render(
                if is_tall { row(area, area.height / 2) } else { right_end(area, 9) },
                buffer,
            );
        }
        let area = area.inner(Margin::new(u16::from(area.width >= 12), 0));
        // The money comes first, but its padding gives way to the name.
        let shortest = names.last().map_or(0, |name| name.chars().count() as u16);
        let fullest = pile.line(area.width.saturating_sub(shortest).max(5));
        let least = fullest.to_string().trim().chars().count() as u16;
        let name = wording_for(area.width.saturating_sub(least), &names);
        let chips =
            pile.line((area.width - name.chars().count() as u16).saturating_sub(1).max(least));
        Span::styled(name, inks.main).render(area, buffer);
        chips.right_aligned().render(area, buffer);
    }
}

/// The dice that stand for a bet on the felt.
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
