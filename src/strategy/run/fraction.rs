//! Exact arithmetic, so that `1/3 * cash` loses nothing until it is used.

use num_integer::Integer;

use super::Ranges;
use crate::engine::Money;
use crate::language::syntax::{Operator, Relation};
use crate::strategy::formula::ONE;
use crate::strategy::number::{MAX_DENOMINATOR, Number};
use crate::strategy::run_error::Cause;

/// Values saturate here, so that any product of two fits.
pub(in crate::strategy) const VALUE_LIMIT: i64 = 1_000_000_000_000_000_000;

/// `numerator / denominator` hundredths. `numerator` moves by `slope` for each cent of cash.
#[derive(Clone, Copy, Debug)]
pub(in crate::strategy) struct Fraction {
    pub(in crate::strategy) numerator: i128,
    pub(in crate::strategy) slope: i128,
    /// More than zero.
    pub(in crate::strategy) denominator: i128,
}

impl Fraction {
    #[inline]
    pub(super) fn fixed(hundredths: i64) -> Self {
        Self { numerator: hundredths.into(), slope: 0, denominator: 1 }
    }

    #[inline]
    pub(super) fn of_cash(cash: Money, times: i64, over: i64) -> Self {
        let numerator = i128::from(cash.narrow()) * i128::from(times);
        Self { numerator, slope: times.into(), denominator: over.into() }
    }

    /// Cut to whole hundredths. The caller must narrow the ranges, if they matter.
    #[inline]
    pub(in crate::strategy) fn truncated(self) -> i64 {
        // Dividing in 64 bits is several times as quick.
        match (i64::try_from(self.numerator), i64::try_from(self.denominator)) {
            (Ok(numerator), Ok(1)) => numerator.clamp(-VALUE_LIMIT, VALUE_LIMIT),
            (Ok(numerator), Ok(denominator)) => {
                (numerator / denominator).clamp(-VALUE_LIMIT, VALUE_LIMIT)
            }
            _ => (self.numerator / self.denominator)
                .clamp((-VALUE_LIMIT).into(), VALUE_LIMIT.into()) as i64,
        }
    }

    /// Cut to whole hundredths. If it moves with the cash, the result holds for this cash only.
    #[inline]
    pub(super) fn into_cents(self, ranges: &mut impl Ranges) -> i64 {
        self.pinned(ranges).truncated()
    }

    /// As a counter would hold it. The caller must narrow the ranges, if they matter.
    #[inline]
    pub(super) fn nearest_number(self) -> Number {
        Number::nearest(self.numerator, self.denominator)
    }

    /// As a counter holds it. If it moves with the cash, the result holds for this cash only.
    #[inline]
    pub(super) fn into_number(self, ranges: &mut impl Ranges) -> Number {
        self.pinned(ranges).nearest_number()
    }

    /// Whether it stands in this relation to zero. It asks only what the answer turns on, to keep
    /// the ranges wide.
    #[inline]
    pub(in crate::strategy) fn is(self, relation: Relation, ranges: &mut impl Ranges) -> bool {
        if relation.less != relation.equal && !ranges.is_not_negative(self.numerator, self.slope) {
            relation.less
        } else if relation.greater != relation.equal
            && ranges.is_not_negative(self.numerator - 1, self.slope)
        {
            relation.greater
        } else {
            relation.equal
        }
    }

    /// Narrows the ranges to where it stays from `low` to under `high` hundredths, as it is now.
    #[inline]
    pub(super) fn stays_within(self, low: Option<i64>, high: i64, ranges: &mut impl Ranges) {
        if self.slope != 0 && ranges.is_tracked() {
            for bound in low.into_iter().chain([high]) {
                let gap =
                    self.numerator.saturating_sub(self.denominator.saturating_mul(bound.into()));
                ranges.is_not_negative(gap, self.slope);
            }
        }
    }

    #[inline]
    pub(super) fn apply(
        self,
        operator: Operator,
        other: Self,
        ranges: &mut impl Ranges,
    ) -> Result<Self, Cause> {
        // A divisor may be too small to survive this, so it comes before the test for zero.
        let other = other.within_limit(ranges);
        let cause = match operator {
            Operator::Over => Cause::DivisionByZero,
            Operator::Remainder => Cause::RemainderByZero,
            Operator::Round | Operator::RoundUp | Operator::RoundDown => Cause::MultipleOfZero,
            _ => return Ok(self.combine(operator, other, ranges)),
        };
        let divisor = other.pinned(ranges);
        if divisor.numerator == 0 {
            Err(cause)
        } else {
            Ok(self.combine(operator, divisor, ranges))
        }
    }

    pub(super) fn add(self, other: Self, ranges: &mut impl Ranges) -> Self {
        self.combine(Operator::Plus, other, ranges)
    }

    /// A divisor is not zero, and has no slope. Plain whole numbers take a short cut.
    #[inline]
    fn combine(self, operator: Operator, other: Self, ranges: &mut impl Ranges) -> Self {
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
        (self.denominator == 1 && self.slope == 0 && fits(self.numerator))
            .then_some(self.numerator as i64)
    }

    #[inline(never)]
    fn apply_exactly(self, operator: Operator, other: Self, ranges: &mut impl Ranges) -> Self {
        let left = self.within_limit(ranges);
        let right = other.within_limit(ranges);
        let gap = || left.plus(right, -1);
        match operator {
            Operator::Plus => left.plus(right, 1),
            Operator::Minus => gap(),
            Operator::Times if right.slope == 0 => left.times(right),
            Operator::Times => right.times(left.pinned(ranges)),
            Operator::Over => left.over(right),
            Operator::Min if gap().is(Relation::UNDER, ranges) => left,
            Operator::Max if gap().is(Relation::OVER, ranges) => left,
            Operator::Min | Operator::Max => right,
            Operator::Distance if gap().is(Relation::UNDER, ranges) => right.plus(left, -1),
            Operator::Distance => gap(),
            Operator::Remainder | Operator::Round | Operator::RoundUp | Operator::RoundDown => {
                left.in_steps(operator, right, ranges)
            }
        }
    }

    /// The same value for this cash only, so that it has no slope.
    #[inline]
    fn pinned(self, ranges: &mut impl Ranges) -> Self {
        if self.slope != 0 {
            ranges.pin();
        }
        Self { slope: 0, ..self }
    }

    /// Small enough to multiply. Only a fraction with a part past the limit loses anything.
    #[inline]
    fn within_limit(self, ranges: &mut impl Ranges) -> Self {
        if fits(self.numerator) && fits(self.slope) && fits(self.denominator) {
            return self;
        }
        self.reduced(ranges)
    }

    #[cold]
    fn reduced(self, ranges: &mut impl Ranges) -> Self {
        let common = self.pinned(ranges).numerator.gcd(&self.denominator);
        let lowest = Self {
            numerator: self.numerator / common,
            slope: 0,
            denominator: self.denominator / common,
        };
        if fits(lowest.numerator) && fits(lowest.denominator) {
            return lowest;
        }
        // It keeps as many decimals as there is room for.
        let near = Self::from(lowest.nearest_number());
        let mut denominator = MAX_DENOMINATOR;
        loop {
            let numerator = near.numerator * denominator / near.denominator;
            if fits(numerator) {
                return Self { numerator, slope: 0, denominator };
            }
            denominator /= 10;
        }
    }

    fn plus(self, other: Self, sign: i128) -> Self {
        Self {
            numerator: self.numerator * other.denominator
                + sign * other.numerator * self.denominator,
            slope: self.slope * other.denominator + sign * other.slope * self.denominator,
            denominator: self.denominator * other.denominator,
        }
    }

    fn times(self, fixed: Self) -> Self {
        Self {
            numerator: self.numerator * fixed.numerator,
            slope: self.slope * fixed.numerator,
            denominator: self.denominator * fixed.denominator * i128::from(ONE),
        }
    }

    fn over(self, fixed: Self) -> Self {
        let factor = fixed.denominator * i128::from(ONE) * fixed.numerator.signum();
        Self {
            numerator: self.numerator * factor,
            slope: self.slope * factor,
            denominator: self.denominator * fixed.numerator.abs(),
        }
    }

    /// Rounds to a multiple of a fixed step, or gives what rounding down would take off.
    fn in_steps(self, operator: Operator, fixed: Self, ranges: &mut impl Ranges) -> Self {
        let numerator = self.numerator * fixed.denominator;
        let slope = self.slope * fixed.denominator;
        let denominator = self.denominator * fixed.denominator;
        let step = fixed.numerator.abs() * self.denominator;
        let lifted = match operator {
            Operator::RoundUp => numerator + step - 1,
            Operator::Round => numerator + step / 2,
            _ => numerator,
        };
        let rest = match (i64::try_from(lifted), i64::try_from(step)) {
            (Ok(lifted), Ok(step)) => lifted.rem_euclid(step).into(),
            _ => lifted.rem_euclid(step),
        };
        // The result holds for any cash that leaves the value within the same step.
        ranges.is_not_negative(rest, slope);
        ranges.is_not_negative(rest - step, slope);
        match operator {
            Operator::Remainder => Self { numerator: rest, slope, denominator },
            _ => Self { numerator: lifted - rest, slope: 0, denominator },
        }
    }
}

#[inline]
fn fits(part: i128) -> bool {
    i64::try_from(part).is_ok_and(|part| part.unsigned_abs() <= VALUE_LIMIT.unsigned_abs())
}
