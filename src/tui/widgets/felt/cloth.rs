//! This draws the felt: its cloth, lines and numerals, the selection and the puck.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::plan::{FeltPlan, Placement, around};
use crate::app::table::Spot;
use crate::describe::bet::hops;
use crate::engine::{Bet, Event, Money, Table};
use crate::player::{OddsOrder, StandingOrders};
use crate::tui::area::{middle_row, skip_columns};
use crate::tui::fit::fit_line;
use crate::tui::theme::{Banner, BigText, Theme};
use crate::tui::widgets::chip::{Disc, tag};

/// A selected spot this small is filled with gold. A larger one is lit.
const MAX_GILDED_WIDTH: u16 = 24;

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
        Cloth { cloth: plan.cloth, theme: self.theme }.render(plan.area, buffer);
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

impl<'a> Felt<'a> {
    /// Shows nothing but the table's bets and puck.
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

    pub(super) fn is_lit(&self, spot: Spot) -> bool {
        self.lit.is_none_or(|lit| lit.contains(&spot))
    }

    pub(super) fn is_gilded(&self, place: &Placement) -> bool {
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
}

/// The cloth has a wooden rail wherever its area is larger than it.
pub(crate) struct Cloth<'a> {
    pub(crate) cloth: Rect,
    pub(crate) theme: &'a Theme,
}

impl Widget for Cloth<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { cloth, theme } = self;
        buffer.set_style(area, Style::new().bg(theme.wood));
        buffer.set_style(cloth, Style::new().fg(theme.bright).bg(theme.felt));
        if cloth.y == area.y || !theme.has_blocks() || !theme.has_colour() {
            return;
        }
        for (x, corner) in [(cloth.left(), '▘'), (cloth.right() - 1, '▝')] {
            buffer[(x, cloth.y)].set_char(corner).set_fg(theme.wood);
        }
    }
}

/// An outline joins any other that it meets.
pub(crate) fn draw_outline(outline: Rect, theme: &Theme, buffer: &mut Buffer) {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(theme.felt_line);
    block.merge_borders(MergeStrategy::Fuzzy).render(outline, buffer);
}

pub(super) fn centred(text: String, style: impl Into<Style>) -> Line<'static> {
    Line::from(Span::styled(text, style)).centered()
}

pub(crate) fn moves_the_puck(event: &Event) -> bool {
    matches!(event, Event::PointSet(_) | Event::PointMade(_) | Event::SevenOut)
}
