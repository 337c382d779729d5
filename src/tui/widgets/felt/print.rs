//! What is printed on each spot of the felt, with its chips on top.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::plan::{Place, right_end};
use super::{Felt, Mark, Pile};
use crate::app::Spot;
use crate::engine::{Bet, Event, Kind, Money, Progress, Roll, Verdict};
use crate::player::OddsOrder;
use crate::tui::look::BigText;
use crate::tui::text::{first_fitting, last_row, middle_row, row, spaced, wording_for};
use crate::tui::widgets::dice::PrintedDice;
use crate::wording::bet::price;

/// The colours that one spot is printed in.
#[derive(Clone, Copy)]
struct Inks {
    main: Color,
    small: Color,
    red: Color,
    gold: Color,
    /// Without colour, brackets tell a closed spot.
    has_brackets: bool,
}

impl Inks {
    fn word(self, text: &str) -> String {
        if self.has_brackets { format!("({text})") } else { text.to_owned() }
    }
}

impl<'a> Felt<'a> {
    pub(super) fn print(&self, place: &Place, buffer: &mut Buffer) {
        let inks = self.inks(place);
        let pile = self.pile(place.spot);
        let bet = match place.spot {
            Spot::Hops => return self.print_cell(place, &["Hop…", "Hop"], inks, pile, buffer),
            Spot::Bet(bet) => bet,
        };
        match (bet, bet.kind()) {
            (Bet::Pass | Bet::Come | Bet::DontPass, _) => self.print_band(bet, place, inks, buffer),
            (Bet::Field, _) => self.print_field(place, inks, buffer),
            (Bet::DontCome, _) => self.print_dont_come(place, inks, buffer),
            (Bet::Odds | Bet::DontOdds, _) => {
                return self.print_odds(bet, place, inks, pile, buffer);
            }
            (_, Kind::Side) => return self.print_side_bet(bet, place, inks, pile, buffer),
            (_, Kind::Hardways | Kind::OneRoll | Kind::Big) => {
                return self.print_proposition(bet, place, inks, pile, buffer);
            }
            _ => return self.print_in_box(bet, place, inks, pile, buffer),
        }
        pile.render(place.chips, buffer);
    }

    fn inks(&self, place: &Place) -> Inks {
        let theme = self.theme;
        let spot = place.spot;
        let is_closed =
            spot.stakes(self.table).is_empty() && spot.closed_because(self.table).is_some();
        let has_brackets = is_closed && !theme.has_colour();
        let all = |ink| Inks { main: ink, small: ink, red: ink, gold: ink, has_brackets };
        if self.is_gilded(place) {
            all(theme.ground)
        } else if !self.is_lit(spot) {
            all(theme.felt_closed)
        } else if is_closed && self.selected == Some(spot) && theme.has_colour() {
            all(theme.felt_muted)
        } else if is_closed {
            all(theme.felt_closed)
        } else {
            Inks {
                small: theme.felt_muted,
                red: theme.felt_red,
                gold: theme.gold,
                ..all(theme.bright)
            }
        }
    }

    fn pile(&self, spot: Spot) -> Pile<'a> {
        let mut stakes = spot.stakes(self.table);
        let mut net = Money::ZERO;
        for event in self.marks {
            match *event {
                Event::Travelled { to, .. } if self.is_settling && Spot::of(to) == spot => {
                    stakes.clear();
                }
                _ if event.resolved().is_some_and(|(bet, _)| Spot::of(bet) == spot) => {
                    net += event.net();
                }
                _ => {}
            }
        }
        let mark = match net.cents().signum() {
            _ if self.is_settling => None,
            1 => Some(Mark::Won(net)),
            -1 => Some(Mark::Lost(-net)),
            _ => None,
        };
        let is_off = stakes.iter().any(|&(bet, _)| !self.table.is_working(bet));
        let mut amounts: Vec<Money> = stakes.into_iter().map(|(_, stake)| stake).collect();
        if spot == Spot::Hops && !amounts.is_empty() {
            amounts = vec![amounts.into_iter().sum()];
        }
        let ghost = self.ghosts.iter().find(|&&(bet, _)| Spot::of(bet) == spot);
        let ghost = ghost.map(|&(_, amount)| amount);
        Pile { stakes: amounts, is_off, mark, ghost, theme: self.theme }
    }

    /// Large letters where they fit, and else spaced ones.
    fn print_large(&self, text: &str, area: Rect, ink: Color, inks: Inks, buffer: &mut Buffer) {
        match BigText::fitting(text, area, ink, self.theme) {
            Some(big) => big.render(area, buffer),
            None => {
                let text = wording_for(area.width, &[inks.word(&spaced(text)), text.to_owned()]);
                centred(text, self.theme.bold(ink)).render(middle_row(area), buffer);
            }
        }
    }

    fn print_band(&self, bet: Bet, place: &Place, inks: Inks, buffer: &mut Buffer) {
        let Place { area, chips, .. } = *place;
        let words = Rect { width: area.width - chips.width, ..area };
        // Centred on the whole band, if that leaves the chips their room.
        let middle = area.inner(Margin::new(chips.width, 0));
        match bet {
            Bet::Come => self.print_large("COME", middle, inks.red, inks, buffer),
            Bet::Pass => self.print_large("PASS LINE", middle, inks.main, inks, buffer),
            _ => {
                let name = Span::styled(inks.word("Don't Pass"), inks.main);
                let bar = Span::styled(format!("  Bar {}", self.barred()), inks.small);
                let left = (self.plan.place_of(Spot::PASS).map_or(0, |pass| pass.area.width) / 2)
                    .saturating_sub(9);
                let words = right_end(words, words.width.saturating_sub(left).max(21));
                Line::from(vec![name, bar]).render(words, buffer);
            }
        }
        if bet == Bet::Pass && self.orders.keep_line {
            let kept = Span::styled(" line kept up", self.theme.bold(self.theme.gold));
            kept.render(middle_row(area), buffer);
        }
    }

    fn barred(&self) -> String {
        let face = self.table.rules().bar / 2;
        format!("{face}·{face}")
    }

    fn print_dont_come(&self, place: &Place, inks: Inks, buffer: &mut Buffer) {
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
    }

    fn print_field(&self, place: &Place, inks: Inks, buffer: &mut Buffer) {
        let words = Rect { width: place.area.width - place.chips.width, ..place.area };
        let gold = self.theme.bold(inks.gold);
        if words.height == 1 {
            let forms = [" FIELD  (2) 3 4 9 10 11 (12)", "FIELD 2 3 4 9 10 11 12"];
            return Span::styled(wording_for(words.width, &forms), gold).render(words, buffer);
        }
        let totals = ["(2)   3 · 4 · 9 · 10 · 11   (12)", "(2) 3 4 9 10 11 (12)"];
        centred(wording_for(words.width, &totals), gold).render(row(words, 0), buffer);
        let below = Rect { y: words.y + 1, height: words.height - 1, ..words };
        let below = if below.height == 2 { last_row(below) } else { below };
        self.print_large("FIELD", below, inks.gold, inks, buffer);
        let margin = words.width.saturating_sub(if below.height < 3 { 36 } else { 48 }) / 2;
        let ends = middle_row(below).inner(Margin::new(margin, 0));
        for (face, alignment) in [(1, Alignment::Left), (6, Alignment::Right)] {
            let verdict = Roll::new(face, face).map(|roll| self.table.terms(Bet::Field).on(roll));
            if let Some(Verdict::Win(odds)) = verdict {
                let text = if ends.width >= 30 { format!("pays {odds}") } else { odds.to_string() };
                Line::from(Span::styled(text, inks.small))
                    .alignment(alignment)
                    .render(ends, buffer);
            }
        }
    }

    fn print_odds(&self, bet: Bet, place: &Place, inks: Inks, pile: Pile, buffer: &mut Buffer) {
        let name = if bet == Bet::Odds { "odds" } else { "lay odds" };
        if pile.is_empty() {
            let pays = price(self.table.terms(bet)).map(|odds| format!("{name} {odds}"));
            let forms = [inks.word(pays.as_deref().unwrap_or(name)), name.to_owned()];
            centred(wording_for(place.area.width, &forms), inks.small)
                .render(middle_row(place.area), buffer);
        } else {
            Span::styled("odds", inks.small).render(middle_row(place.area), buffer);
        }
        let order = match self.orders.odds {
            OddsOrder::Times(times) => format!("always {times}x "),
            OddsOrder::Full => "always full ".to_owned(),
            OddsOrder::Never => String::new(),
        };
        if bet == Bet::Odds {
            let line = Line::from(Span::styled(order, self.theme.title()));
            line.right_aligned().render(middle_row(self.plan.apron), buffer);
        }
        pile.render(place.chips, buffer);
    }

    /// A row of a number's box, which shows its name until it has chips.
    fn print_in_box(&self, bet: Bet, place: &Place, inks: Inks, pile: Pile, buffer: &mut Buffer) {
        let area = place.area;
        let name = if bet.kind() == Kind::DontCome { "don't" } else { bet.word() };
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

    fn print_side_bet(&self, bet: Bet, place: &Place, inks: Inks, pile: Pile, buffer: &mut Buffer) {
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

    fn print_proposition(
        &self,
        bet: Bet,
        place: &Place,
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
        let has_room = area.height >= PrintedDice::ROWS && area.width >= PrintedDice::COLUMNS + 3;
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
        let beside = right_end(area, (area.width - margin - PrintedDice::COLUMNS).max(5));
        if pile.is_empty() {
            centred(odds, inks.small).render(row(beside, area.height / 2), buffer);
        }
        pile.render(beside, buffer);
    }

    /// A name with its chips to the right, or under it on a narrow spot.
    fn print_cell<T: AsRef<str>>(
        &self,
        place: &Place,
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
        if is_tall || area.height > 1 || (area.width >= 30 && self.plan.shades.contains(&area)) {
            let line = centred(wording_for(area.width, &names), self.theme.bold(inks.main));
            let is_aside = !is_tall && !pile.is_empty() && area.width < 30;
            let line = if is_aside { line.left_aligned() } else { line };
            line.render(
                if is_tall { row(area, (area.height - 2) / 2) } else { middle_row(area) },
                buffer,
            );
            return pile.render(if is_tall { last_row(area) } else { right_end(area, 9) }, buffer);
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

fn centred(text: String, style: impl Into<Style>) -> Line<'static> {
    Line::from(Span::styled(text, style)).centered()
}
