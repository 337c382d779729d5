//! Exact arithmetic, so that `1/3 * cash` loses nothing until it is used.

use num_integer::Integer;

use super::Ranges;
use crate::engine::Money;
use crate::lab::strategy::formula::ONE;
use crate::lab::strategy::syntax::{Comparison, Operator};

/// Values saturate here, so that any product of two fits.
pub(in crate::lab::strategy) const VALUE_LIMIT: i64 = 1_000_000_000_000_000_000;

/// `above / below` hundredths. `above` moves by `slope` for each cent of cash.
#[derive(Clone, Copy, Debug)]
pub(in crate::lab::strategy) struct Fraction {
    pub(in crate::lab::strategy) above: i128,
    pub(in crate::lab::strategy) slope: i128,
    /// More than zero.
    pub(in crate::lab::strategy) below: i128,
}

impl Fraction {
    #[inline]
    pub(super) fn fixed(hundredths: i64) -> Self {
        Self { above: hundredths.into(), slope: 0, below: 1 }
    }

    #[inline]
    pub(super) fn of_cash(cash: Money, times: i64, over: i64) -> Self {
        let above = i128::from(cash.narrow()) * i128::from(times);
        Self { above, slope: times.into(), below: over.into() }
    }

    /// Cut to whole hundredths, with no word to the ranges.
    #[inline]
    pub(in crate::lab::strategy) fn cut(self) -> i64 {
        // Dividing in 64 bits is several times as quick.
        match (i64::try_from(self.above), i64::try_from(self.below)) {
            (Ok(above), Ok(1)) => above.clamp(-VALUE_LIMIT, VALUE_LIMIT),
            (Ok(above), Ok(below)) => (above / below).clamp(-VALUE_LIMIT, VALUE_LIMIT),
            _ => (self.above / self.below).clamp((-VALUE_LIMIT).into(), VALUE_LIMIT.into()) as i64,
        }
    }

    /// Cut to whole hundredths, for use as a number.
    #[inline]
    pub(super) fn used(self, ranges: &mut impl Ranges) -> i64 {
        self.pinned(ranges).cut()
    }

    /// Asks only what the answer turns on, to keep the ranges wide.
    #[inline]
    pub(in crate::lab::strategy) fn is(self, sign: Comparison, ranges: &mut impl Ranges) -> bool {
        if sign.less != sign.equal && !ranges.is_not_negative(self.above, self.slope) {
            sign.less
        } else if sign.greater != sign.equal && ranges.is_not_negative(self.above - 1, self.slope) {
            sign.greater
        } else {
            sign.equal
        }
    }

    /// Narrows the ranges to where it stays from `low` to under `high` hundredths, as it is now.
    #[inline]
    pub(super) fn stays_within(self, low: Option<i64>, high: i64, ranges: &mut impl Ranges) {
        if self.slope != 0 && ranges.is_tracked() {
            for bound in low.into_iter().chain([high]) {
                let gap = self.above.saturating_sub(self.below.saturating_mul(bound.into()));
                ranges.is_not_negative(gap, self.slope);
            }
        }
    }

    #[inline]
    pub(super) fn apply(self, operator: Operator, other: Self, ranges: &mut impl Ranges) -> Self {
        match (operator, self.whole(), other.whole()) {
            (Operator::Plus, Some(left), Some(right)) => Self::fixed(left + right),
            (Operator::Minus, Some(left), Some(right)) => Self::fixed(left - right),
            (Operator::Min, Some(left), Some(right)) => Self::fixed(left.min(right)),
            (Operator::Max, Some(left), Some(right)) => Self::fixed(left.max(right)),
            (Operator::Remainder, Some(left), Some(right @ 1..)) => {
                Self::fixed(left.rem_euclid(right))
            }
            _ => self.apply_exactly(operator, other, ranges),
        }
    }

    /// Its hundredths, if they are whole and don't move with the cash.
    #[inline]
    fn whole(self) -> Option<i64> {
        (self.below == 1 && self.slope == 0 && fits(self.above)).then_some(self.above as i64)
    }

    #[inline(never)]
    fn apply_exactly(self, operator: Operator, other: Self, ranges: &mut impl Ranges) -> Self {
        let left = self.tamed(ranges);
        let right = other.tamed(ranges);
        let gap = || left.plus(right, -1);
        match operator {
            Operator::Plus => left.plus(right, 1),
            Operator::Minus => gap(),
            Operator::Times if right.slope == 0 => left.times(right),
            Operator::Times => right.times(left.pinned(ranges)),
            Operator::Over => left.over(right.pinned(ranges)),
            Operator::Min if gap().is(Comparison::UNDER, ranges) => left,
            Operator::Max if gap().is(Comparison::OVER, ranges) => left,
            Operator::Min | Operator::Max => right,
            Operator::Distance if gap().is(Comparison::UNDER, ranges) => right.plus(left, -1),
            Operator::Distance => gap(),
            Operator::Remainder | Operator::Round | Operator::RoundUp | Operator::RoundDown => {
                left.in_steps(operator, right.pinned(ranges), ranges)
            }
        }
    }

    #[inline]
    fn pinned(self, ranges: &mut impl Ranges) -> Self {
        if self.slope != 0 {
            ranges.pin();
        }
        Self { slope: 0, ..self }
    }

    /// Small enough to multiply. Only a fraction with a part past the limit loses anything.
    #[inline]
    fn tamed(self, ranges: &mut impl Ranges) -> Self {
        if fits(self.above) && fits(self.slope) && fits(self.below) {
            return self;
        }
        self.reduced(ranges)
    }

    #[cold]
    fn reduced(self, ranges: &mut impl Ranges) -> Self {
        let common = self.pinned(ranges).above.gcd(&self.below);
        let lowest = Self { above: self.above / common, slope: 0, below: self.below / common };
        if fits(lowest.above) && fits(lowest.below) { lowest } else { Self::fixed(lowest.cut()) }
    }

    fn plus(self, other: Self, sign: i128) -> Self {
        Self {
            above: self.above * other.below + sign * other.above * self.below,
            slope: self.slope * other.below + sign * other.slope * self.below,
            below: self.below * other.below,
        }
    }

    fn times(self, fixed: Self) -> Self {
        Self {
            above: self.above * fixed.above,
            slope: self.slope * fixed.above,
            below: self.below * fixed.below * i128::from(ONE),
        }
    }

    fn over(self, fixed: Self) -> Self {
        if fixed.above == 0 {
            return Self::fixed(0);
        }
        let factor = fixed.below * i128::from(ONE) * fixed.above.signum();
        Self {
            above: self.above * factor,
            slope: self.slope * factor,
            below: self.below * fixed.above.abs(),
        }
    }

    /// Rounds to a multiple of a fixed step, or gives what rounding down would take off.
    fn in_steps(self, operator: Operator, fixed: Self, ranges: &mut impl Ranges) -> Self {
        let above = self.above * fixed.below;
        let slope = self.slope * fixed.below;
        let below = self.below * fixed.below;
        let step = fixed.above.abs() * self.below;
        if step == 0 {
            return Self::fixed(0);
        }
        let lifted = match operator {
            Operator::RoundUp => above + step - 1,
            Operator::Round => above + step / 2,
            _ => above,
        };
        let rest = match (i64::try_from(lifted), i64::try_from(step)) {
            (Ok(lifted), Ok(step)) => lifted.rem_euclid(step).into(),
            _ => lifted.rem_euclid(step),
        };
        ranges.is_not_negative(rest, slope);
        ranges.is_not_negative(rest - step, slope);
        match operator {
            Operator::Remainder => Self { above: rest, slope, below },
            _ => Self { above: lifted - rest, slope: 0, below },
        }
    }
}

#[inline]
fn fits(part: i128) -> bool {
    i64::try_from(part).is_ok_and(|part| part.unsigned_abs() <= VALUE_LIMIT.unsigned_abs())
}
