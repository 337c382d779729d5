//! A plan says where everything lies on the felt, for one size and one set of rules.
//!
//! Drawing, clicks, the arrow keys and moving chips all follow this plan.

use ratatui::layout::{Position, Rect};

use crate::app::Direction;
use crate::app::table::Spot;
use crate::engine::Point;
use crate::tui::area::{middle_cell, right_end};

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
            Distance {
                is_out_of_line: if is_across { !shares_rows } else { !shares_columns },
                is_behind: ahead < 0,
                ahead,
                aside: if is_across { off_row } else { off_column },
            }
        };
        let others = self.placements.iter().filter(|place| place.spot != from);
        others.min_by_key(|place| distance(place.area)).map_or(from, |place| place.spot)
    }

    pub(super) fn add(&mut self, spot: Spot, area: Rect, chips: Rect) {
        if !area.is_empty() {
            self.placements.push(Placement { spot, area, chips });
        }
    }
}

/// The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    is_out_of_line: bool,
    is_behind: bool,
    ahead: i32,
    aside: i32,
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
pub(super) fn split(area: Rect, left_width: u16) -> [Rect; 2] {
    [Rect { width: left_width, ..area }, right_end(area, area.width - left_width - 1)]
}
