//! This draws the felt: its cloth and lines, the print and the chips of each spot, and the puck.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::UnicodeWidthStr;

use super::pile::Pile;
use super::plan::{FeltPlan, Placement, around};
use crate::app::table::Spot;
use crate::describe::bet::{hops, price};
use crate::engine::{Bet, BetKind, Call, Event, Money, Roll, SideProgress, Table, Verdict};
use crate::player::{OddsOrder, StandingOrders};
use crate::tui::area::{middle_row, row, skip_columns, skip_rows};
use crate::tui::fit::{fit_line, fit_text, spaced};
use crate::tui::theme::{Banner, BigText, Theme};
use crate::tui::widgets::chip::{Disc, tag};
use crate::tui::widgets::dice::PrintedDice;

/// A selected spot this small is filled with gold. A larger one is lit.
const MAX_GILDED_WIDTH: u16 = 24;

/// From this width a side bet lists its totals.
const SIDE_BET_WITH_TOTALS: u16 = 24;

pub(crate) struct Felt<'a> {
    pub(crate) plan: &'a FeltPlan,
    pub(crate) table: &'a Table,
    pub(crate) theme: &'a Theme,
    /// These are the events of the last roll.
    pub(crate) marks: &'a [Event],
    /// While this is set, the motion draws whatever those events moved.
    pub(crate) is_settling: bool,
    pub(crate) selected: Option<Spot>,
    /// If given, every other spot is dimmed.
    pub(crate) lit: Option<&'a [Spot]>,
    /// These bets are not made yet, and are shown where they will go.
    pub(crate) ghosts: &'a [(Bet, Money)],
    pub(crate) orders: StandingOrders,
}

impl Widget for Felt<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let plan = self.plan;
        draw_cloth(plan.cloth, plan.area, self.theme, buffer);
        for &shade in &plan.shades {
            buffer.set_style(shade, Style::new().bg(self.theme.felt_dark));
        }
        for &outline in &plan.outlines {
            draw_outline(outline, self.theme, buffer);
        }
        for &(caption, area) in &plan.captions {
            centred(caption.to_owned(), self.theme.felt_muted).render(area, buffer);
        }
        let selected = self.selected.and_then(|spot| plan.placement_of(spot));
        if let Some(place) = selected {
            self.light(place, buffer);
        }
        self.draw_numerals(buffer);
        self.draw_notes(buffer);
        for place in &plan.placements {
            self.print(place, buffer);
        }
        if let Some(place) = selected {
            self.point_at(place, buffer);
        }
        if !(self.is_settling && self.marks.last().is_some_and(moves_the_puck)) {
            let point = self.table.point();
            let puck = Disc::puck(point.is_some(), self.theme);
            puck.draw(plan.puck(point), plan.has_round_puck() && self.theme.has_blocks(), buffer);
        }
    }
}

#[derive(Clone, Copy)]
struct Inks {
    main: Color,
    small: Color,
    red: Color,
    gold: Color,
    /// Where there is no shade to dim it with, brackets tell a closed spot.
    has_brackets: bool,
}

impl Inks {
    fn word(self, text: &str) -> String {
        if self.has_brackets { format!("({text})") } else { text.to_owned() }
    }
}

struct Print<'a> {
    place: Placement,
    inks: Inks,
    pile: Pile<'a>,
}

impl<'a> Felt<'a> {
    pub(crate) fn plain(plan: &'a FeltPlan, table: &'a Table, theme: &'a Theme) -> Self {
        Self {
            plan,
            table,
            theme,
            marks: &[],
            is_settling: false,
            selected: None,
            lit: None,
            ghosts: &[],
            orders: StandingOrders::default(),
        }
    }

    fn is_lit(&self, spot: Spot) -> bool {
        self.lit.is_none_or(|lit| lit.contains(&spot))
    }

    fn is_gilded(&self, place: &Placement) -> bool {
        let is_small = place.area.height == 1 && place.area.width <= MAX_GILDED_WIDTH;
        is_small && self.selected == Some(place.spot)
    }

    fn light(&self, place: &Placement, buffer: &mut Buffer) {
        let fill = if self.is_gilded(place) { self.theme.gold } else { self.theme.felt_lit };
        buffer.set_style(place.area, Style::new().bg(fill));
        if self.is_gilded(place) {
            return;
        }
        for position in around(place.area).intersection(self.plan.cloth).positions() {
            let cell = &mut buffer[position];
            if cell.symbol().starts_with(|glyph| ('─'..='╿').contains(&glyph)) {
                cell.set_fg(self.theme.gold);
            }
        }
    }

    fn point_at(&self, place: &Placement, buffer: &mut Buffer) {
        let y = middle_row(place.area).y;
        for (x, arrow) in [(place.area.left() - 1, '▶'), (place.area.right(), '◀')] {
            buffer[(x, y)].set_char(arrow).set_style(self.theme.title());
        }
    }

    fn draw_numerals(&self, buffer: &mut Buffer) {
        let theme = self.theme;
        for &(number, area) in &self.plan.numerals {
            let is_point = self.table.point() == Some(number);
            let is_lit =
                self.is_lit(Spot::place(number)) || self.is_lit(Spot::Bet(Bet::ComeOn(number)));
            let colour = match (is_point, is_lit) {
                (true, _) => theme.bright,
                (false, true) => theme.gold,
                (false, false) => theme.felt_closed,
            };
            // The widest numeral sets the size of all.
            let height = BigText::fitting("12", area, colour, theme).map_or(1, |big| big.height());
            let room = Rect { y: area.y + (area.height - height) / 2, height, ..area };
            let digits = number.to_string();
            // Upside down, across a real table, these two look alike.
            let plain = match number.total() {
                6 => "SIX",
                9 => "NINE",
                _ => &digits,
            };
            Banner { text: &digits, plain: plain.to_owned(), colour, theme }.render(room, buffer);
        }
    }

    /// The hop bets have one spot for all, so they are listed here, beside the standing orders.
    fn draw_notes(&self, buffer: &mut Buffer) {
        let theme = self.theme;
        let area = self.plan.notes;
        let kept = if self.orders.keep_line { " line kept up " } else { "" };
        let orders = match self.orders.odds {
            OddsOrder::Times(times) => format!("{kept} always {times}x "),
            OddsOrder::Full => format!("{kept} always full "),
            OddsOrder::Never => kept.to_owned(),
        };
        let room = area.width - orders.len() as u16;
        Span::styled(orders, theme.title()).render(skip_columns(area, room), buffer);

        let hops = hops(self.table);
        if hops.is_empty() {
            return;
        }
        let mut line = Line::from(Span::styled(" hop ", theme.felt_muted));
        for (faces, stake) in hops {
            line.push_span(Span::styled(format!("{faces} "), theme.bright));
            line.extend([tag(stake.brief(), stake, theme), Span::raw(" ")]);
        }
        let pointer = Line::from(Span::styled(" hops: listed below ", theme.bright));
        fit_line(room, [line, pointer]).render(area, buffer);
    }

    fn print(&self, place: &Placement, buffer: &mut Buffer) {
        let print = Print { place: *place, inks: self.inks(place), pile: self.pile(place.spot) };
        let Spot::Bet(bet) = place.spot else {
            return self.print_cell(&["Hop…", "Hop"], print, buffer);
        };
        match (bet, bet.kind()) {
            (Bet::Pass | Bet::DontPass | Bet::Come | Bet::DontCome | Bet::Field, _) => {
                self.print_band(bet, print, buffer)
            }
            (Bet::Odds | Bet::DontOdds, _) => self.print_odds(bet, print, buffer),
            (_, BetKind::Side) => self.print_side_bet(bet, print, buffer),
            (_, BetKind::Hardways | BetKind::OneRoll | BetKind::Big) => {
                self.print_proposition(bet, print, buffer)
            }
            _ => self.print_in_box(bet, print, buffer),
        }
    }

    fn inks(&self, place: &Placement) -> Inks {
        let theme = self.theme;
        let spot = place.spot;
        let is_closed =
            spot.stakes(self.table).is_empty() && spot.closed_because(self.table).is_some();
        let has_brackets = is_closed && !theme.has_shades();
        let all = |ink| Inks { main: ink, small: ink, red: ink, gold: ink, has_brackets };
        if self.is_gilded(place) {
            all(theme.background)
        } else if !self.is_lit(spot) {
            all(theme.felt_closed)
        } else if is_closed && self.selected == Some(spot) && theme.has_shades() {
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
            match (*event, event.resolved()) {
                (Event::Travelled { to, .. }, _) if self.is_settling && Spot::of(to) == spot => {
                    stakes.clear()
                }
                (_, Some((bet, _))) if !self.is_settling && Spot::of(bet) == spot => {
                    net += event.net()
                }
                _ => {}
            }
        }
        let call = if stakes.iter().any(|&(bet, _)| !self.table.is_working(bet)) {
            Call::Off
        } else if stakes.iter().any(|&(bet, _)| self.table.call_on(bet) == Call::On) {
            Call::On
        } else {
            Call::Auto
        };
        let mut amounts: Vec<Money> = stakes.into_iter().map(|(_, stake)| stake).collect();
        if spot == Spot::Hops && !amounts.is_empty() {
            amounts = vec![amounts.into_iter().sum()];
        }
        let ghost = self.ghosts.iter().find(|&&(bet, _)| Spot::of(bet) == spot);
        let ghost = ghost.map(|&(_, amount)| amount);
        Pile { stakes: amounts, call, net, ghost, theme: self.theme }
    }

    /// Only the pass line has large letters, because the game is built on it.
    fn print_band(&self, bet: Bet, print: Print, buffer: &mut Buffer) {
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

    fn print_in_box(&self, bet: Bet, print: Print, buffer: &mut Buffer) {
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

    fn print_odds(&self, bet: Bet, print: Print, buffer: &mut Buffer) {
        let name = if bet == Bet::Odds { "odds" } else { "lay odds" };
        let priced = self.priced(name, bet);
        let names = if print.pile.is_empty() { vec![&priced, name, "odds"] } else { vec!["odds"] };
        self.print_cell(&names, print, buffer);
    }

    fn print_side_bet(&self, bet: Bet, print: Print, buffer: &mut Buffer) {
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
    fn print_proposition(&self, bet: Bet, mut print: Print, buffer: &mut Buffer) {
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
    fn print_cell<T: AsRef<str>>(&self, names: &[T], print: Print, buffer: &mut Buffer) {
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

/// The cloth has a wooden rail wherever its area is larger than it.
pub(crate) fn draw_cloth(cloth: Rect, area: Rect, theme: &Theme, buffer: &mut Buffer) {
    buffer.set_style(area, Style::new().bg(theme.wood));
    buffer.set_style(cloth, Style::new().fg(theme.bright).bg(theme.felt));
    if cloth.y == area.y || !theme.has_blocks() || !theme.has_colour() {
        return;
    }
    for (x, corner) in [(cloth.left(), '▘'), (cloth.right() - 1, '▝')] {
        buffer[(x, cloth.y)].set_char(corner).set_fg(theme.wood);
    }
}

pub(crate) fn draw_outline(outline: Rect, theme: &Theme, buffer: &mut Buffer) {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(theme.felt_line);
    block.merge_borders(MergeStrategy::Fuzzy).render(outline, buffer);
}

fn centred(text: String, style: impl Into<Style>) -> Line<'static> {
    Line::from(Span::styled(text, style)).centered()
}

pub(crate) fn moves_the_puck(event: &Event) -> bool {
    matches!(event, Event::PointSet(_) | Event::PointMade(_) | Event::SevenOut)
}

fn print_lines(lines: &[Line], area: Rect, buffer: &mut Buffer) {
    let top = area.height.saturating_sub(lines.len() as u16).div_ceil(2);
    for (line, row) in lines.iter().zip(skip_rows(area, top).rows()) {
        line.render(row, buffer);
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
