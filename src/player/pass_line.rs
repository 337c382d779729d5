//! The pass-line game is a table with one pass bet on it.

use crate::engine::{Event, Money, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The game ended with this net.
    Decided(Money),
    PointSet(Point),
    NoDecision,
}

impl Outcome {
    pub(crate) fn of(events: &[Event]) -> Self {
        match events.first() {
            Some(&Event::PointSet(point)) => Self::PointSet(point),
            Some(event) => Self::Decided(event.net()),
            None => Self::NoDecision,
        }
    }
}

pub(crate) fn rules_text() -> &'static str {
    include_str!("../../assets/help/pass-line.txt")
}
