//! A point is a total that the puck can mark.

use std::fmt;

use super::money::Money;

/// The 2, 3, 11 and 12 are points only in crapless craps.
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
    pub(crate) const STANDARD: [Self; 6] =
        [Self::Four, Self::Five, Self::Six, Self::Eight, Self::Nine, Self::Ten];

    #[rustfmt::skip]
    pub(crate) const CRAPLESS: [Self; 10] = [
        Self::Two, Self::Three, Self::Four, Self::Five, Self::Six,
        Self::Eight, Self::Nine, Self::Ten, Self::Eleven, Self::Twelve,
    ];

    /// Gives the point with this total, if the standard game has one.
    pub fn new(total: u8) -> Option<Self> {
        Self::in_any_game(total).filter(|point| point.is_standard())
    }

    pub(crate) fn in_any_game(total: u8) -> Option<Self> {
        Self::CRAPLESS.into_iter().find(|point| point.total() == total)
    }

    /// Gives the number itself.
    pub const fn total(self) -> u8 {
        self as u8
    }

    pub(crate) const PUCK_INDEXES: usize = 13;

    /// No point has this total. The compiler stores `None` as it, so the index takes no work.
    pub(crate) const PUCK_OFF: u8 = 1;

    /// The index is the point's total, or [`Self::PUCK_OFF`].
    pub(crate) fn puck_index(point: Option<Self>) -> usize {
        point.map_or(Self::PUCK_OFF, Self::total).into()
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
