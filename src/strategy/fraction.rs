//! The language's one kind of number. It is exact, so `1/3 * cash` loses nothing until it is bet.

use std::cmp::Ordering;
use std::fmt;

use num_integer::Integer;

use super::ranges::{Ranges, Untracked};
use crate::engine::Money;
use crate::language::syntax::{Operator, Relation};

/// Values count hundredths, so that money is a whole number.
const ONE: i64 = 100;

/// No part of a fraction is larger, so a product of two parts and `ONE` fits 128 bits.
const MAX_PART: i64 = 1_000_000_000_000_000_000;

/// A counter rounds to this, or a fraction that is multiplied on every roll would grow for ever.
const MAX_STORED_DENOMINATOR: i64 = 1_000_000_000;

const DIVISION_BY_ZERO: &str =
    "division by zero; test the divisor first, as in `if n > 0 and rolls / n < 4`";
const REMAINDER_BY_ZERO: &str =
    "remainder of a division by zero; test the divisor first, as in `if n > 0 and rolls / n < 4`";
const MULTIPLE_OF_ZERO: &str = "can't round to a multiple of zero; test that value first";

/// This is `numerator / denominator` hundredths. The denominator is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fraction {
    numerator: i64,
    denominator: i64,
    /// The numerator would be this much more for each extra cent of cash. See [`Ranges`].
    slope: i64,
}

impl Fraction {
    pub(super) const ZERO: Self = Self::from_hundredths(0);
    pub(super) const MIN: Self = Self::from_hundredths(-MAX_PART);
    pub(super) const MAX: Self = Self::from_hundredths(MAX_PART);

    pub(super) const fn from_hundredths(hundredths: i64) -> Self {
        Self { numerator: hundredths, denominator: 1, slope: 0 }
    }

    pub(super) fn from_count(count: usize) -> Self {
        Self::from_hundredths(count as i64 * ONE)
    }

    pub(super) fn from_ratio(numerator: i128, denominator: i128) -> Self {
        Self::reduced(numerator * i128::from(ONE), denominator, MAX_PART)
    }

    pub(super) fn from_money(money: Money) -> Self {
        Self::new(money.cents(), 1, 0, &mut Untracked)
    }

    /// Takes an amount that moves cent for cent with the cash.
    pub(super) fn from_cash(cash: Money) -> Self {
        Self::new(cash.cents(), 1, 1, &mut Untracked)
    }

    #[inline(always)]
    fn new(numerator: i128, denominator: i128, slope: i128, ranges: &mut impl Ranges) -> Self {
        if fits(numerator) && fits(denominator) && fits(slope) {
            return Self {
                numerator: numerator as i64,
                denominator: denominator as i64,
                slope: slope as i64,
            };
        }
        if slope != 0 {
            ranges.pin();
        }
        Self::reduced(numerator, denominator, MAX_PART)
    }

    /// Gives the lowest terms, or as many decimals as there is room for if those are too large.
    #[inline(never)]
    fn reduced(numerator: i128, denominator: i128, max_denominator: i64) -> Self {
        let common = numerator.gcd(&denominator);
        let (numerator, denominator) = (numerator / common, denominator / common);
        if fits(numerator) && denominator <= max_denominator.into() {
            return Self { numerator: numerator as i64, denominator: denominator as i64, slope: 0 };
        }
        let (whole, rest) = numerator.div_mod_floor(&denominator);
        if !fits(whole.abs() + 1) {
            return if whole < 0 { Self::MIN } else { Self::MAX };
        }
        let mut scale = i128::from(MAX_STORED_DENOMINATOR);
        while !fits((whole.abs() + 1) * scale) {
            scale /= 10;
        }
        // The product could pass 128 bits, and a float has more digits than are kept.
        let decimals = (rest as f64 / denominator as f64 * scale as f64).round();
        Self::reduced(whole * scale + decimals as i128, scale, max_denominator)
    }

    pub(super) fn in_lowest_terms(self) -> Self {
        Self::reduced(self.numerator.into(), self.denominator.into(), MAX_PART)
    }

    /// Gives the value that a counter holds. It is in lowest terms, because the cache needs equal
    /// values to have equal parts.
    #[inline(always)]
    pub(super) fn stored(self, ranges: &mut impl Ranges) -> Self {
        let pinned = self.pinned(ranges);
        if self.denominator == 1 || self.numerator % self.denominator == 0 {
            return Self::from_hundredths(pinned.hundredths());
        }
        Self::reduced(self.numerator.into(), self.denominator.into(), MAX_STORED_DENOMINATOR)
    }

    /// Gives the same value for this cash only, so that it has no slope.
    pub(super) fn pinned(self, ranges: &mut impl Ranges) -> Self {
        if self.depends_on_cash() {
            ranges.pin();
        }
        Self { slope: 0, ..self }
    }

    pub(super) fn depends_on_cash(self) -> bool {
        self.slope != 0
    }

    /// Tells whether it is a sum of money that moves cent for cent with the cash.
    pub(super) fn is_cash_level(self) -> bool {
        self.slope == 1 && self.denominator == 1
    }

    /// Drops any part of a hundredth. The caller must narrow the ranges, if they matter.
    pub(super) fn hundredths(self) -> i64 {
        if self.denominator == 1 { self.numerator } else { self.numerator / self.denominator }
    }

    /// Multiplies cents and drops any part of a cent, if that can be done in 64 bits with no sign.
    pub(super) fn checked_times(self, cents: i128) -> Option<i64> {
        let product = u64::try_from(self.numerator).ok()?.checked_mul(cents.try_into().ok()?)?;
        let whole = if self.denominator == 1 { product } else { product / self.denominator as u64 };
        Some((whole / ONE as u64) as i64)
    }

    pub(super) fn as_integer(self) -> Option<i64> {
        let divisor = self.denominator.checked_mul(ONE)?;
        (self.numerator % divisor == 0).then(|| self.numerator / divisor)
    }

    pub(super) fn parts(self) -> (i64, i64) {
        (self.numerator, self.denominator)
    }

    pub(super) fn from_parts((numerator, denominator): (i64, i64)) -> Option<Self> {
        let is_possible = fits(numerator.into()) && (1..=MAX_PART).contains(&denominator);
        is_possible.then_some(Self { numerator, denominator, slope: 0 })
    }

    /// Most values take one word, whose lowest bit says so. A cash level is packed as its distance
    /// from the balance, which is the same at any bankroll.
    pub(super) fn pack(self, balance: i64, words: &mut Vec<i64>) {
        if self.denominator == 1 && self.slope == 0 {
            words.push(self.numerator << 1 | 1);
        } else {
            words.push(self.denominator << 2 | self.slope << 1);
            words.push(self.numerator - self.slope * balance);
        }
    }

    pub(super) fn unpack(words: &mut impl Iterator<Item = i64>, balance: i64) -> Option<Self> {
        let first = words.next()?;
        if first & 1 == 1 {
            return Some(Self::from_hundredths(first >> 1));
        }
        let slope = first >> 1 & 1;
        Some(Self { numerator: words.next()? + slope * balance, denominator: first >> 2, slope })
    }

    /// It asks only what the answer depends on, to keep the ranges wide.
    #[inline(always)]
    pub(super) fn is<R: Ranges>(self, relation: Relation, other: Self, ranges: &mut R) -> bool {
        if self.denominator == other.denominator && (self.slope == other.slope || !R::IS_TRACKED) {
            // The cash can't change the order.
            return match self.numerator.cmp(&other.numerator) {
                Ordering::Less => relation.less,
                Ordering::Equal => relation.equal,
                Ordering::Greater => relation.greater,
            };
        }
        let (gap, slope) = self.difference(other);
        if relation.less != relation.equal && !ranges.is_not_negative(gap, slope) {
            relation.less
        } else if relation.greater != relation.equal && ranges.is_not_negative(gap - 1, slope) {
            relation.greater
        } else {
            relation.equal
        }
    }

    /// Narrows the ranges to where it stays on the same side of so many hundredths.
    pub(super) fn note_bound(self, hundredths: i64, ranges: &mut impl Ranges) {
        let (gap, slope) = self.difference(Self::from_hundredths(hundredths));
        ranges.is_not_negative(gap, slope);
    }

    #[inline(always)]
    pub(super) fn apply(
        self,
        operator: Operator,
        other: Self,
        ranges: &mut impl Ranges,
    ) -> Result<Self, &'static str> {
        Ok(match operator {
            Operator::Plus => self.plus(other, ranges),
            Operator::Minus => self.minus(other, ranges),
            Operator::Times => self.times(other, ranges),
            Operator::Over => self.over(other.divisor(ranges).ok_or(DIVISION_BY_ZERO)?, ranges),
            Operator::Min if self.is(Relation::UNDER, other, ranges) => self,
            Operator::Max if self.is(Relation::OVER, other, ranges) => self,
            Operator::Min | Operator::Max => other,
            Operator::Distance if self.is(Relation::UNDER, other, ranges) => {
                other.minus(self, ranges)
            }
            Operator::Distance => self.minus(other, ranges),
            Operator::Remainder => {
                let step = other.divisor(ranges).ok_or(REMAINDER_BY_ZERO)?;
                self.minus(self.round(Operator::RoundDown, step, ranges), ranges)
            }
            Operator::Round | Operator::RoundUp | Operator::RoundDown => {
                self.round(operator, other.divisor(ranges).ok_or(MULTIPLE_OF_ZERO)?, ranges)
            }
        })
    }

    fn divisor(self, ranges: &mut impl Ranges) -> Option<Self> {
        Some(self.pinned(ranges)).filter(|divisor| divisor.numerator != 0)
    }

    /// Gives the numerator and the slope, over the product of the two denominators.
    #[inline(always)]
    fn difference(self, other: Self) -> (i128, i128) {
        let across =
            |own, others| product(own, other.denominator) - product(others, self.denominator);
        (across(self.numerator, other.numerator), across(self.slope, other.slope))
    }

    #[inline(always)]
    pub(super) fn plus(self, other: Self, ranges: &mut impl Ranges) -> Self {
        self.minus(Self { numerator: -other.numerator, slope: -other.slope, ..other }, ranges)
    }

    #[inline(always)]
    fn minus(self, other: Self, ranges: &mut impl Ranges) -> Self {
        if self.denominator == 1 && other.denominator == 1 {
            let numerator = self.numerator - other.numerator;
            return Self::new(numerator.into(), 1, (self.slope - other.slope).into(), ranges);
        }
        let (numerator, slope) = self.difference(other);
        Self::new(numerator, product(self.denominator, other.denominator), slope, ranges)
    }

    #[inline(always)]
    pub(super) fn times(self, other: Self, ranges: &mut impl Ranges) -> Self {
        // A slope can't describe the cash times itself.
        let own = if other.depends_on_cash() { self.pinned(ranges) } else { self };
        Self::new(
            product(own.numerator, other.numerator),
            product(own.denominator, other.denominator) * i128::from(ONE),
            product(own.slope, other.numerator) + product(other.slope, own.numerator),
            ranges,
        )
    }

    #[inline(always)]
    fn over(self, divisor: Self, ranges: &mut impl Ranges) -> Self {
        let factor = divisor.denominator * divisor.numerator.signum();
        Self::new(
            product(self.numerator, factor) * i128::from(ONE),
            product(self.denominator, divisor.numerator.abs()),
            product(self.slope, factor) * i128::from(ONE),
            ranges,
        )
    }

    /// Rounds to a multiple of a step.
    fn round(self, direction: Operator, step: Self, ranges: &mut impl Ranges) -> Self {
        let width = product(step.numerator.abs(), self.denominator);
        let lift = match direction {
            Operator::RoundUp => width - 1,
            Operator::Round => width / 2,
            _ => 0,
        };
        let lifted = product(self.numerator, step.denominator) + lift;
        let steps = lifted.div_euclid(width);
        // The result holds for any cash that leaves the value within the same step.
        let rest = lifted - steps * width;
        let slope = product(self.slope, step.denominator);
        ranges.is_not_negative(rest, slope);
        ranges.is_not_negative(rest - width, slope);
        Self::new(steps * i128::from(step.numerator.abs()), step.denominator.into(), 0, ranges)
    }
}

fn product(left: i64, right: i64) -> i128 {
    i128::from(left) * i128::from(right)
}

fn fits(part: i128) -> bool {
    (-i128::from(MAX_PART)..=i128::from(MAX_PART)).contains(&part)
}

/// It prints as `3`, `-2.50` or `0.0125`, with up to nine decimals.
impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.numerator % self.denominator == 0 {
            let text = Money::from_cents(self.hundredths().into()).decimal();
            return f.write_str(text.strip_suffix(".00").unwrap_or(&text));
        }
        let text = format!("{:.9}", self.numerator as f64 / self.denominator as f64 / ONE as f64);
        // Zeros that stay show that the number is not quite whole.
        let short = text.trim_end_matches('0');
        f.write_str(if short.ends_with('.') { &text } else { short })
    }
}
