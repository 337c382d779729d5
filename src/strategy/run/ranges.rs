//! How far a strategy's choices depend on the player's money.
//!
//! `if cash > 500` with $800 would go the same way with anything down to $500.01. Every such
//! question passes through [`Ranges`], so the cache knows for which bankrolls a turn can be reused.

use crate::engine::Money;

/// Hears each question whose answer turns on the cash.
pub(crate) trait Ranges {
    /// Whether a value is zero or more. It moves by `slope` for each cent of cash.
    fn is_not_negative(&mut self, value: i128, slope: i128) -> bool;

    /// Notes that any other cash could give another answer.
    fn pin(&mut self);

    /// Whether anyone is listening. If not, questions that only narrow the range can be left out.
    fn is_tracked(&self) -> bool;

    /// Whether an amount that moves with the cash has reached a threshold.
    #[inline]
    fn reaches(&mut self, amount: Money, threshold: Money) -> bool {
        self.is_not_negative(amount.cents() - threshold.cents(), 1)
    }
}

/// For a roll that will not be remembered.
pub(crate) struct Untracked;

impl Ranges for Untracked {
    #[inline]
    fn is_not_negative(&mut self, value: i128, _: i128) -> bool {
        value >= 0
    }

    #[inline]
    fn pin(&mut self) {}

    #[inline]
    fn is_tracked(&self) -> bool {
        false
    }
}

/// How much less or more cash the player could have had, with every choice still the same.
///
/// This is what lets one cached step serve a whole range of bankrolls.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CashRange {
    pub(crate) below: i128,
    pub(crate) above: i128,
}

impl CashRange {
    pub(crate) const ANY: Self = Self { below: i64::MAX as i128, above: i64::MAX as i128 };
}

impl Ranges for CashRange {
    fn is_not_negative(&mut self, value: i128, slope: i128) -> bool {
        let holds = value >= 0;
        if slope != 0 {
            // How far the value can move before the answer changes, and then how far the cash can.
            let distance = if holds { value } else { -value - 1 };
            let cents = if slope.abs() == 1 { distance } else { distance / slope.abs() };
            let less_cash_changes_it = holds == (slope > 0);
            let side = if less_cash_changes_it { &mut self.below } else { &mut self.above };
            *side = cents.min(*side);
        }
        holds
    }

    fn pin(&mut self) {
        *self = Self { below: 0, above: 0 };
    }

    fn is_tracked(&self) -> bool {
        true
    }
}
