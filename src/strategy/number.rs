//! The numbers that counters and lists hold.

use std::cmp::Ordering;
use std::fmt;

use num_integer::Integer;

use super::formula::ONE;
use super::run::{Fraction, VALUE_LIMIT};
use crate::engine::Money;

/// A fraction of a hundredth with a larger denominator is rounded to one with this.
pub(super) const MAX_DENOMINATOR: i128 = 1_000_000_000;

/// So many hundredths, and a fraction of one more.
///
/// The fraction is in lowest terms, so equal numbers have equal fields, which the cache needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Number {
    /// Rounded down.
    pub(super) hundredths: i64,
    pub(super) numerator: u32,
    pub(super) denominator: u32,
}

impl Number {
    pub(super) const ZERO: Self = Self::from_hundredths(0);
    pub(super) const MIN: Self = Self::from_hundredths(-VALUE_LIMIT);
    pub(super) const MAX: Self = Self::from_hundredths(VALUE_LIMIT);

    pub(super) const fn from_hundredths(hundredths: i64) -> Self {
        Self { hundredths, numerator: 0, denominator: 1 }
    }

    /// The number nearest to `numerator / denominator` hundredths. The denominator is positive.
    #[inline]
    pub(super) fn nearest(numerator: i128, denominator: i128) -> Self {
        let (hundredths, rest) =
            if denominator == 1 { (numerator, 0) } else { numerator.div_mod_floor(&denominator) };
        let limit = i128::from(VALUE_LIMIT);
        if rest == 0 || !(-limit..limit).contains(&hundredths) {
            return Self::from_hundredths(hundredths.clamp(-limit, limit) as i64);
        }
        Self::with_fraction(hundredths as i64, rest, denominator)
    }

    fn with_fraction(hundredths: i64, numerator: i128, denominator: i128) -> Self {
        let common = numerator.gcd(&denominator);
        let numerator = numerator / common;
        let denominator = denominator / common;
        if denominator <= MAX_DENOMINATOR {
            return Self {
                hundredths,
                numerator: numerator as u32,
                denominator: denominator as u32,
            };
        }
        // The product could pass 128 bits, and a float has more digits than are kept.
        let rounded = (numerator as f64 / denominator as f64 * MAX_DENOMINATOR as f64).round();
        Self::nearest(i128::from(hundredths) * MAX_DENOMINATOR + rounded as i128, MAX_DENOMINATOR)
    }

    /// The value, if it is a whole number.
    pub(super) fn as_integer(self) -> Option<i64> {
        (self.numerator == 0 && self.hundredths % ONE == 0).then_some(self.hundredths / ONE)
    }

    #[inline]
    pub(super) fn minus(self, money: Money) -> Self {
        Self { hundredths: self.hundredths.saturating_sub(money.narrow()), ..self }
    }

    /// The lesser of this and so many hundredths.
    #[inline]
    pub(super) fn at_most(self, hundredths: i64) -> Self {
        if self.hundredths < hundredths { self } else { Self::from_hundredths(hundredths) }
    }

    pub(super) fn to_words(self) -> [i64; 2] {
        [self.hundredths, i64::from(self.numerator) << 32 | i64::from(self.denominator)]
    }

    pub(super) fn from_words([hundredths, fraction]: [i64; 2]) -> Self {
        Self { hundredths, numerator: (fraction >> 32) as u32, denominator: fraction as u32 }
    }
}

impl From<Number> for Fraction {
    #[inline]
    fn from(number: Number) -> Self {
        let denominator = i128::from(number.denominator);
        let numerator = i128::from(number.hundredths) * denominator + i128::from(number.numerator);
        Self { numerator, slope: 0, denominator }
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        let own_part = u64::from(self.numerator) * u64::from(other.denominator);
        let other_part = u64::from(other.numerator) * u64::from(self.denominator);
        (self.hundredths, own_part).cmp(&(other.hundredths, other_part))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// It prints as `3`, `-2.50` or `0.0125`, with up to nine decimals.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.numerator == 0 {
            let text = Money::from_cents(self.hundredths.into()).decimal();
            return f.write_str(text.strip_suffix(".00").unwrap_or(&text));
        }
        let part = f64::from(self.numerator) / f64::from(self.denominator);
        let text = format!("{:.9}", (self.hundredths as f64 + part) / ONE as f64);
        // Zeros that stay show that the number is not quite whole.
        let short = text.trim_end_matches('0');
        f.write_str(if short.ends_with('.') { &text } else { short })
    }
}
