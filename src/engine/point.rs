//! The point numbers.

use std::fmt;

use super::Money;

/// A total that can be the point. The 2, 3, 11 and 12 are points only in crapless craps.
///
/// ```
/// use craps::engine::Point;
///
/// assert_eq!(Point::new(6), Some(Point::Six));
/// assert_eq!(Point::new(7), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names are the numbers")]
pub enum Point {
    Two = 2,
    Three = 3,
    Four = 4,
    Five = 5,
    Six = 6,
    Eight = 8,
    Nine = 9,
    Ten = 10,
    Eleven = 11,
    Twelve = 12,
}

impl Point {
    /// The points of the standard game, in ascending order.
    pub(crate) const STANDARD: [Self; 6] =
        [Self::Four, Self::Five, Self::Six, Self::Eight, Self::Nine, Self::Ten];

    /// The points of crapless craps, which are all that there are, in ascending order.
    #[rustfmt::skip]
    pub(crate) const CRAPLESS: [Self; 10] = [
        Self::Two, Self::Three, Self::Four, Self::Five, Self::Six,
        Self::Eight, Self::Nine, Self::Ten, Self::Eleven, Self::Twelve,
    ];

    /// The point with this total, if the standard game has one.
    pub fn new(total: u8) -> Option<Self> {
        Self::in_any_game(total).filter(|point| point.is_standard())
    }

    /// The point with this total, counting those of crapless craps.
    pub(crate) fn in_any_game(total: u8) -> Option<Self> {
        // A table, since a branch on the dice is often mispredicted.
        const BY_TOTAL: [Option<Point>; 13] = {
            let mut points = [None; 13];
            let mut index = 0;
            while index < Point::CRAPLESS.len() {
                points[Point::CRAPLESS[index].total() as usize] = Some(Point::CRAPLESS[index]);
                index += 1;
            }
            points
        };
        BY_TOTAL.get(usize::from(total)).copied().flatten()
    }

    /// The number itself.
    pub const fn total(self) -> u8 {
        self as u8
    }

    /// The length of a table that is looked up by [`Point::puck_index`].
    pub(crate) const PUCK_INDEXES: usize = 13;

    /// The puck as an index: the point's total, or 0 while it is off.
    pub(crate) fn puck_index(point: Option<Self>) -> usize {
        point.map_or(0, Self::total).into()
    }

    /// A place bet is counted in units: the 6 and 8 take $6 for each $5 on the others.
    pub(crate) fn unit(self) -> Money {
        Money::dollars(if matches!(self, Self::Six | Self::Eight) { 6 } else { 5 })
    }

    pub(crate) const fn is_standard(self) -> bool {
        !matches!(self, Self::Two | Self::Three | Self::Eleven | Self::Twelve)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.total().fmt(f)
    }
}
