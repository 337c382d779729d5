//! The stickman's side of the felt holds the side bets, the hardways and the one-roll bets.

use ratatui::layout::{Margin, Rect};

use self::Band::*;
use super::plan::{FeltPlan, around, split};
use crate::app::table::Spot;
use crate::engine::{Bet, Point, Rules};
use crate::tui::area::right_end;
use crate::tui::rows::Rows;

/// The bands run from the top down. A `Rule` is a printed line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Band {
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
const STEPS: &[&[(Band, u16)]] = &[
    &[(SideBets, 2), (HardwaysRule, 1), (HardSixAndTen, 1), (HardEightAndFour, 1), (OneRollRule, 1),
      (TwoAndTwelve, 1), (ThreeAndEleven, 1), (Horn, 1), (Hop, 1), (Craps, 1)],
    &[(SideBets, 2)],
    &[(HardSixAndTen, 2), (HardEightAndFour, 2)],
    &[(TwoAndTwelve, 2), (ThreeAndEleven, 2)],
    &[(HornRule, 1)],
    &[(HardRule, 1), (HornNumbersRule, 1)],
];

const ELASTIC: [Band; 7] =
    [Horn, Hop, Craps, HardSixAndTen, HardEightAndFour, TwoAndTwelve, ThreeAndEleven];

pub(super) fn lay_out(plan: &mut FeltPlan, outline: Rect, rules: &Rules) {
    let rows = Rows::share(outline.inner(Margin::new(1, 1)), STEPS, &ELASTIC, |_| true);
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
