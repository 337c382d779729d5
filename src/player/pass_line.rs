//! The pass-line game: a table with one pass bet on it.

use crate::engine::{Event, Money, Point};

/// What a roll meant for the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// With this net.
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

/// The rules, for the console and the help page.
pub(crate) fn rules_text() -> &'static str {
    include_str!("../../assets/help/pass-line.txt")
}
