//! How far a strategy's choices depend on the player's money.
//!
//! `if cash > 500` with $800 would go the same way with anything down to $500.01. Every such
//! question passes through [`Ranges`], so the cache knows for which bankrolls a turn can be reused.

use crate::engine::Money;

/// Answers each question that depends on the cash.
pub(crate) trait Ranges {
    /// If no range is kept, the questions that only narrow it can be left out.
    const IS_TRACKED: bool;

    /// Tells whether a value is zero or more. The value moves by `slope` for each cent of cash.
    fn is_not_negative(&mut self, value: i128, slope: i128) -> bool;

    /// Notes that any other cash could give another answer.
    fn pin(&mut self);

    /// Tells whether an amount that moves with the cash has reached a threshold.
    fn reaches(&mut self, amount: Money, threshold: Money) -> bool {
        self.is_not_negative(amount.cents() - threshold.cents(), 1)
    }
}

/// A turn that will not be cached needs only the answers.
pub(crate) struct Untracked;

impl Ranges for Untracked {
    const IS_TRACKED: bool = false;

    fn is_not_negative(&mut self, value: i128, _: i128) -> bool {
        value >= 0
    }

    fn pin(&mut self) {}
}

/// The player could have had this many cents less or more, with every choice still the same.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CashRange {
    pub(crate) below: i128,
    pub(crate) above: i128,
}

impl CashRange {
    pub(crate) const ANY: Self = Self { below: i64::MAX as i128, above: i64::MAX as i128 };
}

impl Ranges for CashRange {
    const IS_TRACKED: bool = true;

    fn is_not_negative(&mut self, value: i128, slope: i128) -> bool {
        let holds = value >= 0;
        if slope != 0 {
            let distance_to_change = if holds { value } else { -value - 1 };
            let less_cash_changes_it = holds == (slope > 0);
            let side = if less_cash_changes_it { &mut self.below } else { &mut self.above };
            *side = (distance_to_change / slope.abs()).min(*side);
        }
        holds
    }

    fn pin(&mut self) {
        *self = Self { below: 0, above: 0 };
    }
}
