//! Amounts of money, as whole cents.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// An amount of money in whole cents.
///
/// It is wide enough that no game can fill it, and sums saturate all the same.
/// It serializes as its cents.
///
/// ```
/// use craps::engine::Money;
///
/// let amount: Money = "1 000,50".parse()?;
/// assert_eq!(amount.cents(), 100_050);
/// assert_eq!(format!("{amount} {amount:+}"), "$1,000.50 +$1,000.50");
/// # Ok::<(), craps::engine::ParseMoneyError>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Money(i128);

impl Money {
    /// No money.
    pub const ZERO: Self = Self(0);

    /// The most that anyone may type.
    pub(crate) const MAX_TYPED: Self = Self::dollars(1_000_000_000_000);

    /// So many whole dollars.
    pub const fn dollars(dollars: i64) -> Self {
        Self(dollars as i128 * 100)
    }

    /// So many cents.
    pub const fn from_cents(cents: i128) -> Self {
        Self(cents)
    }

    /// The amount in cents.
    pub const fn cents(self) -> i128 {
        self.0
    }

    /// The cents in 64 bits, which a simulator's money always fits. Any more saturates.
    pub(crate) fn narrow(self) -> i64 {
        i64::try_from(self.0).unwrap_or(if self.0 < 0 { i64::MIN } else { i64::MAX })
    }

    pub(crate) const fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    pub(crate) fn times(self, factor: u32) -> Self {
        Self(self.0.saturating_mul(factor.into()))
    }

    pub(crate) fn round_down(self, step: Self) -> Self {
        // Division in 128 bits is slow, and the simulator rounds often.
        let excess = match (u64::try_from(self.0), u64::try_from(step.0)) {
            (Ok(cents), Ok(step)) => i128::from(cents % step),
            _ => self.0.rem_euclid(step.0),
        };
        Self(self.0 - excess)
    }

    pub(crate) fn round_up(self, step: Self) -> Self {
        (self + step - Self(1)).round_down(step)
    }

    /// For statistics and charts, never for settling a bet.
    pub(crate) fn as_dollars(self) -> f64 {
        self.0 as f64 / 100.0
    }

    /// An average, to the nearest cent.
    pub(crate) fn nearest(dollars: f64) -> Self {
        Self((dollars * 100.0).round() as i128)
    }

    /// `+$1,000`, `-$10.50` or `$0`.
    pub(crate) fn signed_brief(self) -> String {
        let sign = if self.0 > 0 { "+" } else { "" };
        format!("{sign}{}", self.brief())
    }

    /// `$1,000` or `$10.50`: cents only where there are some.
    pub(crate) fn brief(self) -> String {
        let full = self.to_string();
        full.strip_suffix(".00").unwrap_or(&full).to_owned()
    }

    /// `1000.50`, for files and spreadsheets.
    pub(crate) fn decimal(self) -> String {
        self.to_string().replace(['$', ','], "")
    }
}

/// Prints `$1,000.00`; the `+` flag adds the sign of a gain.
impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match (self.0 < 0, f.sign_plus()) {
            (true, _) => "-",
            (false, true) => "+",
            (false, false) => "",
        };
        let cents = self.0.unsigned_abs();
        let dollars = crate::text::grouped(cents / 100);
        f.pad(&format!("{sign}${dollars}.{:02}", cents % 100))
    }
}

/// An average amount. It counts billionths of a cent, so that a sum is the same in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ExpectedMoney(i128);

impl ExpectedMoney {
    pub(crate) const ZERO: Self = Self(0);

    const PER_CENT: i128 = 1_000_000_000;

    pub(super) fn of_cents(cents: f64) -> Self {
        let billionths = cents * Self::PER_CENT as f64 + 0.5_f64.copysign(cents);
        // A cast to 128 bits is slow, and the simulator asks often.
        if billionths.abs() < i64::MAX as f64 {
            Self((billionths as i64).into())
        } else {
            Self(billionths as i128)
        }
    }

    pub(crate) fn times(self, count: u64) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }

    pub(crate) fn as_dollars(self) -> f64 {
        self.0 as f64 / Self::PER_CENT as f64 / 100.0
    }

    /// Rounds to the nearest cent.
    pub(crate) fn to_money(self) -> Money {
        let half = Self::PER_CENT / 2 * self.0.signum();
        Money(self.0.saturating_add(half) / Self::PER_CENT)
    }
}

macro_rules! saturating_operators {
    ($amount:ty) => {
        impl Add for $amount {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl Sub for $amount {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl Neg for $amount {
            type Output = Self;

            fn neg(self) -> Self {
                Self::ZERO - self
            }
        }

        impl AddAssign for $amount {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl SubAssign for $amount {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl Sum for $amount {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self::ZERO, Add::add)
            }
        }
    };
}

saturating_operators!(Money);
saturating_operators!(ExpectedMoney);
