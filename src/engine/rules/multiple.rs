//! Odds are limited, and asked for, as a multiple of the flat bet.

use std::fmt;
use std::str::FromStr;

use crate::engine::{Money, Point, Ratio};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Multiple {
    Flat(Times),
    /// The rungs are for the 4 and 10, the 5 and 9, and the 6 and 8.
    Ladder([Times; 3]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Times {
    hundredths: u32,
}

impl Times {
    const MIN: Self = Self::whole(1);
    const MAX: Self = Self::whole(100);

    pub(crate) const fn whole(times: u32) -> Self {
        Self { hundredths: times * 100 }
    }

    pub(crate) fn of(self, amount: Money) -> Money {
        Ratio::new(self.hundredths, 100).of(amount)
    }

    /// Gives what the don't side lays against these true odds to win so many times its flat bet.
    pub(crate) fn laid(self, flat: Money, true_odds: Ratio) -> Money {
        // It is one ratio, so that the amount is rounded only once.
        let (wins, to) = true_odds.sides();
        Ratio::new(self.hundredths * wins, 100 * to).of(flat)
    }

    fn parse(text: &str) -> Option<Self> {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
        let times = Self { hundredths: format!("{whole}{decimals:0<2}").parse().ok()? };
        let is_allowed =
            matches!(decimals.len(), 1 | 2) && (Self::MIN..=Self::MAX).contains(&times);
        is_allowed.then_some(times)
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.hundredths) / 100.0).fmt(f)
    }
}

impl Multiple {
    /// Below the 4 and 10 a ladder runs on down by its lowest step, to no less than 1.
    pub(crate) fn on(self, number: Point) -> Times {
        let [low, middle, high] = match self {
            Self::Flat(times) => return times,
            Self::Ladder(rungs) => rungs,
        };
        let step = middle.hundredths.saturating_sub(low.hundredths);
        let below = |steps: u32| Times { hundredths: low.hundredths.saturating_sub(steps * step) };
        match number {
            Point::Six | Point::Eight => high,
            Point::Five | Point::Nine => middle,
            Point::Four | Point::Ten => low,
            Point::Three | Point::Eleven => below(1).max(Times::MIN),
            Point::Two | Point::Twelve => below(2).max(Times::MIN),
        }
    }
}

impl fmt::Display for Multiple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flat(times) => write!(f, "{times}"),
            Self::Ladder([low, middle, high]) => write!(f, "{low}-{middle}-{high}"),
        }
    }
}

/// Reads `10`, `2.5x`, `double`, `3-4-5`, `2x2x2.5x`, `3/4/5x` and the like.
/// The error says what is allowed.
impl FromStr for Multiple {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let allowed = || {
            format!(
                "a number from {} to {} with at most two decimals, or a ladder such as \"3-4-5\"",
                Times::MIN,
                Times::MAX
            )
        };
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
            match Times::parse(part) {
                Some(times) if !text.starts_with('-') => rungs.push(times),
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
