//! The players' side of the felt holds the numbers, the come, the field and the line.

use ratatui::layout::{Margin, Rect};

use self::Band::*;
use super::plan::{FeltPlan, around, split};
use crate::app::table::Spot;
use crate::engine::{Bet, Point, Rules};
use crate::tui::area::{right_end, skip_columns};
use crate::tui::rows::Rows;
use crate::tui::widgets::chip::Disc;

/// The bands run from the top down. A `Rule` is a printed line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Band {
    Puck,
    TopRule,
    Lay,
    DontCome,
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
}

/// Size follows importance: each step is worth more than the next.
#[rustfmt::skip]
const STEPS: &[&[(Band, u16)]] = &[
    &[(TopRule, 1), (Lay, 1), (DontCome, 1), (Numeral, 1), (ComeOn, 1), (PlaceRule, 1), (Place, 1),
      (Buy, 1), (ComeRule, 1), (Come, 1), (Field, 1), (DontPass, 1), (Pass, 1)],
    &[(Pass, 2)],
    &[(Numeral, 2)],
    &[(Place, 1), (FieldRule, 1), (Field, 1), (DontPassRule, 1), (PassRule, 1), (BottomRule, 1)],
    &[(ComeOn, 2), (Place, 1)],
    &[(Puck, 2)],
    &[(Pass, 1)],
    &[(Numeral, 1)],
];

const ELASTIC: [Band; 5] = [Field, Come, Come, Pass, Numeral];

/// Uses as much of the area as equal boxes fill, and returns the outline.
pub(super) fn lay_out(plan: &mut FeltPlan, area: Rect, rules: &Rules) -> Rect {
    let has_dont = rules.offers(Bet::DontPass);
    let box_count = rules.points().len() as u16 + u16::from(has_dont);
    let pitch = (area.width - 1) / box_count;
    let outline = Rect { width: pitch * box_count + 1, ..area };
    let mut steps = STEPS.to_vec();
    if rules.is_crapless() {
        // Ten boxes are too narrow to show a come bet beside its odds.
        steps.insert(1, &[(ComeOn, 1)]);
    }
    let is_wanted = |band| has_dont || !matches!(band, Lay | DontCome | DontPassRule | DontPass);
    let rows = Rows::share(outline.inner(Margin::new(1, 0)), &steps, &ELASTIC, is_wanted);
    add_numbers(plan, &rows, pitch, rules);
    add_bands(plan, &rows, rules);
    plan.puck_rows = rows.span(Puck, TopRule);
    plan.notes = rows.get(if rows.has(BottomRule) { BottomRule } else { ComeRule });
    let printed = rows.span(TopRule, BottomRule);
    Rect { y: printed.y, height: printed.height, ..outline }
}

/// A round chip is taller than a thin band, so it lies across the printed lines, if it has any.
fn across_rules(rows: &Rows<Band>, area: Rect) -> Rect {
    if rows.has(BottomRule) && area.height < Disc::ROWS {
        Rect { y: area.y - 1, height: Disc::ROWS, ..area }
    } else {
        area
    }
}

fn add_numbers(plan: &mut FeltPlan, rows: &Rows<Band>, pitch: u16, rules: &Rules) {
    let mut x = rows.get(Numeral).x;
    let in_box = |x, first, last| Rect { x, width: pitch - 1, ..rows.span(first, last) };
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
            let area = in_box(x, band, band);
            let chips = if band == Place { across_rules(rows, area) } else { area };
            plan.add(Spot::Bet(bet), area, chips);
        }
        plan.numerals.push((number, in_box(x, Numeral, Numeral)));
        plan.outlines.extend([in_box(x, Lay, Buy), in_box(x, Place, Buy)].map(around));
        plan.shades.push(in_box(x, Place, Buy));
        x += pitch;
    }
}

/// The chips of the come and the field lie in different columns, so that they never touch.
fn add_bands(plan: &mut FeltPlan, rows: &Rows<Band>, rules: &Rules) {
    let come = rows.get(Come);
    let chips_width = (come.width / 5).max(12);
    let chips_in = |area| across_rules(rows, right_end(area, chips_width));
    let beside_odds = |band| split(rows.get(band), come.width - chips_width - 1);

    plan.add(Spot::Bet(Bet::Come), come, chips_in(beside_odds(Come)[0]));
    let [bigs, field] = split(rows.get(Field), if come.width < 76 { 17 } else { 21 });
    let [big_six, big_eight] = split(bigs, bigs.width / 2);
    plan.add(Spot::Bet(Bet::Big(Point::Six)), big_six, big_six);
    plan.add(Spot::Bet(Bet::Big(Point::Eight)), big_eight, big_eight);
    plan.add(Spot::Bet(Bet::Field), field, chips_in(field));
    let mut boxes = vec![come, big_six, big_eight, field];
    let lines = [(DontPass, Bet::DontPass, Bet::DontOdds), (Pass, Bet::Pass, Bet::Odds)];
    for (band, flat, odds) in lines.into_iter().filter(|&(_, flat, _)| rules.offers(flat)) {
        let [left, right] = beside_odds(band);
        plan.add(Spot::Bet(flat), left, chips_in(left));
        plan.add(Spot::Bet(odds), right, skip_columns(chips_in(right), "odds ".len() as u16));
        boxes.extend([left, right]);
    }
    plan.shades.push(rows.get(Pass));
    if rows.has(BottomRule) {
        plan.outlines.extend(boxes.into_iter().map(around));
    } else {
        plan.shades.push(rows.get(Field));
    }
}
