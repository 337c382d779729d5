//! Odds as a multiple of the flat bet.

use std::fmt;
use std::str::FromStr;

use super::Point;

/// How many times the flat bet: the house's limit, or what a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Multiple {
    /// The same on every number.
    Flat(u32),
    /// On the 4 and 10, the 5 and 9, and the 6 and 8.
    Ladder([u32; 3]),
}

impl Multiple {
    pub(crate) const MOST: u32 = 100;

    /// Below the 4 and 10 a ladder runs on down by its lowest step, to no less than 1.
    pub(crate) fn on(self, number: Point) -> u32 {
        let [low, middle, high] = match self {
            Self::Flat(times) => return times,
            Self::Ladder(rungs) => rungs,
        };
        let step = middle.saturating_sub(low);
        match number {
            Point::Six | Point::Eight => high,
            Point::Five | Point::Nine => middle,
            Point::Four | Point::Ten => low,
            Point::Three | Point::Eleven => low.saturating_sub(step).max(1),
            Point::Two | Point::Twelve => low.saturating_sub(2 * step).max(1),
        }
    }
}

/// Prints `10` or `3-4-5`.
impl fmt::Display for Multiple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flat(times) => write!(f, "{times}"),
            Self::Ladder([low, middle, high]) => write!(f, "{low}-{middle}-{high}"),
        }
    }
}

/// Reads `10`, `10x`, `double`, `3-4-5`, `3x4x5x`, `3/4/5x` and the like. The error says what is allowed.
impl FromStr for Multiple {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let allowed =
            || format!("a whole number from 1 to {}, or \"3-4-5\" or another ladder", Self::MOST);
        let text = text.trim().to_lowercase();
        let text = match text.as_str() {
            "single" => "1",
            "double" => "2",
            "triple" => "3",
            "345x" => "3-4-5",
            other => other.trim_end_matches("times").trim_end_matches(":1"),
        };
        let mut rungs = Vec::new();
        for part in text.split(['x', '-', '/', ',', ' ', '[', ']']).filter(|part| !part.is_empty())
        {
            match part.parse() {
                Ok(times @ 1..=Self::MOST) if !text.starts_with('-') => rungs.push(times),
                _ => return Err(allowed()),
            }
        }
        match rungs[..] {
            [times] => Ok(Self::Flat(times)),
            [low, middle, high] if low == middle && middle == high => Ok(Self::Flat(low)),
            [low, middle, high] => Ok(Self::Ladder([low, middle, high])),
            _ => Err(allowed()),
        }
    }
}
