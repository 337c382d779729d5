//! Saturating arithmetic in 128 bits, at little cost when nothing overflows.

#[inline(always)]
pub(super) fn sum(left: i128, right: i128) -> i128 {
    left.checked_add(right).unwrap_or_else(|| limit(left < 0))
}

#[inline(always)]
pub(super) fn difference(left: i128, right: i128) -> i128 {
    left.checked_sub(right).unwrap_or_else(|| limit(left < 0))
}

#[inline(always)]
pub(super) fn product(left: i128, right: u64) -> i128 {
    match i64::try_from(left) {
        Ok(left) => i128::from(left) * i128::from(right),
        Err(_) => left.checked_mul(right.into()).unwrap_or_else(|| limit(left < 0)),
    }
}

#[cold]
#[inline(never)]
fn limit(is_negative: bool) -> i128 {
    if is_negative { i128::MIN } else { i128::MAX }
}

/// Gives `+`, `-` and `sum` to a type that wraps an `i128` and has a `ZERO`.
macro_rules! saturating_operators {
    ($amount:ty) => {
        impl std::ops::Add for $amount {
            type Output = Self;

            #[inline]
            fn add(self, other: Self) -> Self {
                Self($crate::engine::wide::sum(self.0, other.0))
            }
        }

        impl std::ops::Sub for $amount {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self($crate::engine::wide::difference(self.0, other.0))
            }
        }

        impl std::ops::Neg for $amount {
            type Output = Self;

            fn neg(self) -> Self {
                Self::ZERO - self
            }
        }

        impl std::ops::AddAssign for $amount {
            #[inline]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl std::ops::SubAssign for $amount {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl std::iter::Sum for $amount {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self::ZERO, std::ops::Add::add)
            }
        }
    };
}

pub(super) use saturating_operators;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_saturates_as_the_standard_library_does() {
        let edges = [i128::MIN, i64::MIN.into(), -1, 0, 1, i64::MAX.into(), 1 << 64, i128::MAX];
        for left in edges {
            for right in edges {
                assert_eq!(sum(left, right), left.saturating_add(right));
                assert_eq!(difference(left, right), left.saturating_sub(right));
            }
            for right in [0, 1, 2, u64::MAX] {
                assert_eq!(product(left, right), left.saturating_mul(right.into()));
            }
        }
    }
}
