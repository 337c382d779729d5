//! The plan of the players' side of the felt: the numbers, the come, the field and the line.

use ratatui::layout::Rect;

use self::Band::*;
use super::plan::{FeltPlan, around, split};
use crate::app::table::Spot;
use crate::engine::{Bet, Point, Rules};
use crate::tui::area::right_end;
use crate::tui::rows::Rows;

/// The bands run from the top down. A `Rule` is a printed line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Band {
    Puck,
    TopRule,
    Lay,
    DontCome,
    NumeralRule,
    Numeral,
    ComeOn,
    PlaceRule,
    Place,
    Buy,
    ComeRule,
    Come,
    FieldRule,
    Field,
    DontPassRule,
    DontPass,
    PassRule,
    Pass,
    BottomRule,
    Apron,
}

/// Size follows importance: each step is worth more than the next.
#[rustfmt::skip]
const STEPS: &[&[(Band, u16)]] = &[
    &[(TopRule, 1), (Lay, 1), (DontCome, 1), (Numeral, 1), (ComeOn, 1), (Place, 1), (Buy, 1),
      (ComeRule, 1), (Come, 1), (Field, 1), (DontPass, 1), (Pass, 1), (Apron, 1)],
    &[(Numeral, 2)],
    &[(FieldRule, 1), (DontPassRule, 1), (PassRule, 1), (BottomRule, 1)],
    &[(Come, 2)],
    &[(Field, 1)],
    &[(Puck, 1)],
    &[(Pass, 2)],
    &[(Field, 1)],
    &[(ComeOn, 2), (Place, 2)],
    &[(Apron, 2)],
    &[(Numeral, 1)],
    &[(Puck, 1)],
    &[(PlaceRule, 1)],
    &[(NumeralRule, 1)],
    &[(Field, 1)],
    &[(Come, 1)],
];

/// Ten narrow boxes show a come bet over its odds, and have no room for large numerals.
const NARROW_STEPS: &[(Band, u16)] = &[(ComeOn, 1), (PlaceRule, 1), (NumeralRule, 1)];

const ELASTIC: [Band; 5] = [Come, Pass, Field, Numeral, Place];

/// The pass line is this wide where it runs up the side.
const SIDE_WIDTH: u16 = 4;

/// Uses as much of the area as equal boxes fill, and returns the outline.
pub(super) fn lay_out(plan: &mut FeltPlan, area: Rect, rules: &Rules) -> Rect {
    let has_dont = rules.offers(Bet::DontPass);
    let box_count = rules.points().len() as u16 + u16::from(has_dont);
    let is_narrow = (area.width - 1) / box_count < 8;
    let mut steps = STEPS.to_vec();
    if is_narrow {
        steps[1] = NARROW_STEPS;
    }
    let is_wanted = |band| has_dont || !matches!(band, Lay | DontCome | DontPassRule | DontPass);
    let mut rows = Rows::share(area, &steps, &ELASTIC, is_wanted);
    if is_narrow && !rows.has(PlaceRule) {
        steps[1] = &NARROW_STEPS[..1];
        rows = Rows::share(area, &steps, &ELASTIC, is_wanted);
    }
    let is_ruled = rows.has(BottomRule);
    let has_side = is_ruled && (area.width - 1 - SIDE_WIDTH) / box_count >= 10;
    let side_width = if has_side { SIDE_WIDTH } else { 0 };
    let pitch = (area.width - 1 - side_width) / box_count;
    let inside = Rect { x: area.x + side_width + 1, width: pitch * box_count - 1, ..area };

    let columns = Columns { rows: &rows, inside };
    columns.add_numbers(plan, pitch, rules);
    columns.add_bands(plan, pitch, rules);

    let last_line = if is_ruled { BottomRule } else { Apron };
    let outline = Rect { width: inside.right() + 1 - area.x, ..rows.span(TopRule, last_line) };
    if has_side {
        plan.outlines.push(outline);
        let height = rows.span(Lay, PassRule).height;
        plan.pass_line_side = Rect::new(area.x + 1, outline.y + 1, SIDE_WIDTH - 1, height);
    } else if is_ruled {
        plan.outlines.push(around(columns.get(Pass)));
    }
    plan.puck_rows = rows.span(Puck, TopRule);
    if plan.puck_rows.height == 2 {
        plan.puck_rows.height = 1;
    }
    plan.puck_rows.x = inside.x;
    outline
}

/// It cuts the rows to the width of the boxes.
struct Columns<'a> {
    rows: &'a Rows<Band>,
    inside: Rect,
}

impl Columns<'_> {
    fn get(&self, band: Band) -> Rect {
        self.span(band, band)
    }

    fn span(&self, first: Band, last: Band) -> Rect {
        Rect { x: self.inside.x, width: self.inside.width, ..self.rows.span(first, last) }
    }

    fn add_numbers(&self, plan: &mut FeltPlan, pitch: u16, rules: &Rules) {
        let mut x = self.inside.x;
        let in_box = |x, first, last| Rect { x, width: pitch - 1, ..self.span(first, last) };
        if rules.offers(Bet::DontCome) {
            let area = in_box(x, Lay, Buy);
            plan.add(Spot::Bet(Bet::DontCome), area, in_box(x, Place, Buy));
            plan.outlines.push(around(area));
            x += pitch;
        }
        for &number in rules.points() {
            let bets = [
                (Lay, Bet::Lay(number)),
                (DontCome, Bet::DontComeOn(number)),
                (ComeOn, Bet::ComeOn(number)),
                (Place, Bet::Place(number)),
                (Buy, Bet::Buy(number)),
            ];
            for (band, bet) in bets {
                plan.add(Spot::Bet(bet), in_box(x, band, band), in_box(x, band, band));
            }
            plan.numerals.push((number, in_box(x, Numeral, Numeral)));
            plan.outlines.push(around(in_box(x, Lay, Buy)));
            if self.rows.has(NumeralRule) && self.rows.has(Lay) {
                plan.outlines.push(around(in_box(x, Lay, DontCome)));
            }
            if self.rows.has(PlaceRule) {
                plan.outlines.push(around(in_box(x, Place, Buy)));
            }
            let shaded = if self.rows.get(Numeral).height == 1 { Numeral } else { Place };
            plan.shades.push(in_box(x, shaded, shaded));
            x += pitch;
        }
    }

    fn add_bands(&self, plan: &mut FeltPlan, pitch: u16, rules: &Rules) {
        let chips_width = (self.inside.width / 4).max(16);
        let chips_in = |band| right_end(band, chips_width);
        let come = self.get(Come);
        let pass = self.get(Pass);
        let bigs_width = if pitch < 12 { 15 } else { 23 };
        let [bigs, field] = split(self.get(Field), bigs_width);
        let [big_six, big_eight] = split(bigs, bigs.width / 2);
        let [dont_pass, dont_odds] = split(self.get(DontPass), self.inside.width - chips_width - 1);
        let [apron, odds] = split(self.get(Apron), self.inside.width - chips_width - 1);

        plan.add(Spot::Bet(Bet::Come), come, chips_in(come));
        plan.add(Spot::Bet(Bet::Big(Point::Six)), big_six, big_six);
        plan.add(Spot::Bet(Bet::Big(Point::Eight)), big_eight, big_eight);
        plan.add(Spot::Bet(Bet::Field), field, right_end(field, (field.width / 5).max(10)));
        if rules.offers(Bet::DontPass) {
            plan.add(Spot::Bet(Bet::DontPass), dont_pass, right_end(dont_pass, 12));
            plan.add(Spot::Bet(Bet::DontOdds), dont_odds, dont_odds);
        }
        plan.add(Spot::PASS, pass, chips_in(pass));
        plan.add(Spot::Bet(Bet::Odds), odds, odds);
        plan.apron = apron;

        plan.shades.push(self.get(DontPass));
        if !self.rows.has(BottomRule) {
            plan.shades.push(come);
        } else {
            let boxed = [come, bigs, field, self.get(DontPass)];
            plan.outlines.extend(boxed.into_iter().filter(|band| !band.is_empty()).map(around));
        }
    }
}
