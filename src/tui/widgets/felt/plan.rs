//! A plan says where everything lies on the felt, for one size and one set of rules.
//!
//! Drawing, clicks, the arrow keys and moving chips all follow this plan.

use ratatui::layout::{Margin, Position, Rect};

use self::Band::*;
use self::CentreBand::*;
use crate::app::Direction;
use crate::app::table::Spot;
use crate::engine::{Bet, Point, Rules};
use crate::tui::area::{Rows, middle_cell, right_end, skip_columns, skip_rows};
use crate::tui::widgets::chip::Disc;

/// The centre needs this much for two columns of bets.
const MIN_CENTRE_WIDTH: u16 = 19;

/// From this width the table has a wooden rail at its sides, and from this height at its top.
const RAILED_WIDTH: u16 = 100;
const RAILED_HEIGHT: u16 = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) spot: Spot,
    /// It has a free column on each side, for the marks of the selection.
    pub(crate) area: Rect,
    /// A round chip may reach over the lines above and below the area.
    pub(crate) chips: Rect,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FeltPlan {
    /// This includes the rail.
    pub(crate) area: Rect,
    pub(crate) cloth: Rect,
    pub(crate) placements: Vec<Placement>,
    pub(crate) numerals: Vec<(Point, Rect)>,
    /// Outlines share their edges.
    pub(super) outlines: Vec<Rect>,
    pub(super) shades: Vec<Rect>,
    pub(super) captions: Vec<(&'static str, Rect)>,
    /// The standing orders and the hop bets are written on this printed line.
    pub(super) notes: Rect,
    pub(super) puck_rows: Rect,
    /// The puck waits over this column while there is no point.
    pub(super) puck_off: u16,
}

impl FeltPlan {
    /// The area must be at least 80 by 13.
    pub(crate) fn new(area: Rect, rules: &Rules) -> Self {
        let side_rail = if area.width >= RAILED_WIDTH { 2 } else { 0 };
        let top_rail = u16::from(side_rail > 0 && area.height >= RAILED_HEIGHT);
        let cloth = skip_rows(area, top_rail).inner(Margin::new(side_rail, 0));
        let mut plan = Self { area, cloth, ..Self::default() };

        let percent = if rules.is_crapless() { 23 } else { 28 };
        let centre_width = (u32::from(cloth.width) * percent / 100) as u16;
        let width = cloth.width - centre_width.max(MIN_CENTRE_WIDTH);
        let outline = add_line_side(&mut plan, Rect { width, ..cloth }, rules);
        let centre = skip_columns(Rect { width: cloth.width, ..outline }, outline.width);
        add_centre(&mut plan, centre, rules);
        // With no don't come box to rest on, the puck waits over the centre, clear of every number.
        plan.puck_off = if rules.offers(Bet::DontCome) { outline.x } else { centre.x } + 4;
        plan
    }

    pub(crate) fn placement_of(&self, spot: Spot) -> Option<&Placement> {
        self.placements.iter().find(|place| place.spot == spot)
    }

    /// Returns the middle cell of the puck, over its number or off to the side.
    pub(crate) fn puck(&self, point: Option<Point>) -> Position {
        let numeral = self.numerals.iter().find(|(number, _)| Some(*number) == point);
        let x = numeral.map_or(self.puck_off, |&(_, area)| middle_cell(area).x);
        Position::new(x, self.puck_rows.y + self.puck_rows.height / 2)
    }

    pub(crate) fn has_round_puck(&self) -> bool {
        self.puck_rows.height >= 3
    }

    pub(crate) fn targets(&self) -> Vec<(Spot, Rect)> {
        let mut targets: Vec<_> =
            self.placements.iter().map(|place| (place.spot, place.area)).collect();
        targets.extend(self.numerals.iter().map(|&(number, area)| (Spot::place(number), area)));
        targets
    }

    pub(crate) fn column_of(&self, spot: Spot) -> u16 {
        self.placement_of(spot).map_or(0, |place| place.area.x + place.area.width / 2)
    }

    /// Finds the nearest spot in a direction, keeping to `column` when going up or down.
    /// At the edge it wraps to the far side.
    pub(crate) fn neighbour(&self, from: Spot, direction: Direction, column: u16) -> Spot {
        let Some(here) = self.placement_of(from).map(|place| place.area) else {
            return Spot::PASS;
        };
        let column = column.clamp(here.left(), here.right() - 1);
        let distance = |area: Rect| {
            let shares_rows = area.top() < here.bottom() && here.top() < area.bottom();
            let shares_columns = area.left() < here.right() && here.left() < area.right();
            let middle = here.y + (here.height - 1) / 2;
            let off_row = outside(middle, area.top(), area.bottom());
            let off_column = outside(column, area.left(), area.right());
            let is_across = matches!(direction, Direction::Left | Direction::Right);
            let ahead = match direction {
                Direction::Left => gap(area.right(), here.left()),
                Direction::Right => gap(here.right(), area.left()),
                Direction::Up => gap(area.bottom(), here.top()),
                Direction::Down => gap(here.bottom(), area.top()),
            };
            let is_in_line = if is_across { shares_rows } else { shares_columns };
            let aside = if is_across { off_row } else { off_column };
            // What lies behind comes last in its line, the farthest of it first.
            (!is_in_line, ahead < 0, ahead, aside)
        };
        let others = self.placements.iter().filter(|place| place.spot != from);
        others.min_by_key(|place| distance(place.area)).map_or(from, |place| place.spot)
    }

    fn add(&mut self, spot: Spot, area: Rect, chips: Rect) {
        if !area.is_empty() {
            self.placements.push(Placement { spot, area, chips });
        }
    }
}

fn gap(from: u16, to: u16) -> i32 {
    i32::from(to) - i32::from(from)
}

/// Measures how far a row or a column lies outside a range of them.
fn outside(place: u16, start: u16, end: u16) -> i32 {
    gap(place, start).max(gap(end - 1, place)).max(0)
}

pub(super) fn around(area: Rect) -> Rect {
    Rect::new(area.x - 1, area.y - 1, area.width + 2, area.height + 2)
}

/// Splits an area in two, with a free column between the parts.
fn split(area: Rect, left_width: u16) -> [Rect; 2] {
    [Rect { width: left_width, ..area }, right_end(area, area.width - left_width - 1)]
}

/// The bands of the players' side run from the top down. A `Rule` is a printed line.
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
fn add_line_side(plan: &mut FeltPlan, area: Rect, rules: &Rules) -> Rect {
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

/// The stickman's side of the felt holds the side bets, the hardways and the one-roll bets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum CentreBand {
    SideBets,
    HardwaysRule,
    HardSixAndTen,
    HardRule,
    HardEightAndFour,
    OneRollRule,
    TwoAndTwelve,
    HornNumbersRule,
    ThreeAndEleven,
    HornRule,
    Horn,
    Hop,
    Craps,
}

#[rustfmt::skip]
const CENTRE_STEPS: &[&[(CentreBand, u16)]] = &[
    &[(SideBets, 2), (HardwaysRule, 1), (HardSixAndTen, 1), (HardEightAndFour, 1), (OneRollRule, 1),
      (TwoAndTwelve, 1), (ThreeAndEleven, 1), (Horn, 1), (Hop, 1), (Craps, 1)],
    &[(SideBets, 2)],
    &[(HardSixAndTen, 2), (HardEightAndFour, 2)],
    &[(TwoAndTwelve, 2), (ThreeAndEleven, 2)],
    &[(HornRule, 1)],
    &[(HardRule, 1), (HornNumbersRule, 1)],
];

const CENTRE_ELASTIC: [CentreBand; 7] =
    [Horn, Hop, Craps, HardSixAndTen, HardEightAndFour, TwoAndTwelve, ThreeAndEleven];

fn add_centre(plan: &mut FeltPlan, outline: Rect, rules: &Rules) {
    let rows =
        Rows::share(outline.inner(Margin::new(1, 1)), CENTRE_STEPS, &CENTRE_ELASTIC, |_| true);
    add_side_bets(plan, rows.get(SideBets), rules);
    let hard = |number| Spot::Bet(Bet::Hard(number));
    let pairs = [
        (HardSixAndTen, hard(Point::Six), hard(Point::Ten)),
        (HardEightAndFour, hard(Point::Eight), hard(Point::Four)),
        (TwoAndTwelve, Spot::Bet(Bet::Two), Spot::Bet(Bet::Twelve)),
        (ThreeAndEleven, Spot::Bet(Bet::Three), Spot::Bet(Bet::Eleven)),
        (Horn, Spot::Bet(Bet::Horn), Spot::Bet(Bet::World)),
        (Hop, Spot::Bet(Bet::CAndE), Spot::Hops),
        (Craps, Spot::Bet(Bet::AnySeven), Spot::Bet(Bet::AnyCraps)),
    ];
    for (band, left, right) in pairs {
        for (spot, half) in [left, right].into_iter().zip(halves(rows.get(band))) {
            plan.add(spot, half, half);
        }
    }

    plan.outlines.extend([outline, around(halves(rows.span(HardSixAndTen, Craps))[0])]);
    let rules = [HardwaysRule, HardRule, OneRollRule, HornNumbersRule, HornRule];
    for rule in rules.into_iter().filter(|&rule| rows.has(rule)) {
        let height = rows.get(rule).bottom() - outline.y;
        plan.outlines.push(Rect { height, ..outline });
    }
    plan.captions.push((" hardways ", rows.get(HardwaysRule)));
    plan.captions.push((" one roll ", rows.get(OneRollRule)));
}

fn add_side_bets(plan: &mut FeltPlan, area: Rect, rules: &Rules) {
    let offered = [Bet::Small, Bet::Tall, Bet::All, Bet::Fire];
    let offered = offered.into_iter().filter(|&bet| rules.offers(bet));
    let cells: Vec<Rect> = if area.height >= 4 {
        area.rows().collect()
    } else {
        area.rows().flat_map(halves).collect()
    };
    for (bet, cell) in offered.zip(cells) {
        plan.add(Spot::Bet(bet), cell, cell);
    }
}

fn halves(area: Rect) -> [Rect; 2] {
    // The halves are equal, so that both take the same print.
    let [left, right] = split(area, (area.width - 1) / 2);
    [left, right_end(right, left.width)]
}
