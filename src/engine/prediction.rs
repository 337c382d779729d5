//! Expected amounts of money.

use super::{Money, wide};

/// An expected amount, in billionths of a cent, so that a sum is the same in any order.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub(crate) struct Prediction(i128);

impl Prediction {
    pub(crate) const ZERO: Self = Self(0);

    const PER_CENT: i128 = 1_000_000_000;

    /// The nearest to so many cents.
    #[inline]
    pub(super) fn of_cents(cents: f64) -> Self {
        let billionths = cents * Self::PER_CENT as f64 + 0.5_f64.copysign(cents);
        // A cast to 128 bits is slow, and the simulator asks often.
        if billionths.abs() < i64::MAX as f64 {
            Self((billionths as i64).into())
        } else {
            Self(billionths as i128)
        }
    }

    #[inline]
    pub(crate) fn times(self, count: u64) -> Self {
        Self(wide::product(self.0, count))
    }

    pub(crate) fn as_dollars(self) -> f64 {
        self.0 as f64 / Self::PER_CENT as f64 / 100.0
    }

    /// To the nearest cent.
    pub(crate) fn to_money(self) -> Money {
        let half = Self::PER_CENT / 2 * self.0.signum();
        Money::from_cents(self.0.saturating_add(half) / Self::PER_CENT)
    }
}

wide::saturating_operators!(Prediction);
