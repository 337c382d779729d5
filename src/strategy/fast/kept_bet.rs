//! One bet of a `keep` line whose amount needs no fractions, as that of most such lines does.

use crate::engine::{Bet, Table};
use crate::strategy::code::{Expression, StakeSize};
use crate::strategy::fraction::Fraction;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::strategy) struct KeptBet {
    pub(in crate::strategy) line: usize,
    pub(in crate::strategy) bet: Bet,
    pub(in crate::strategy) slot: u8,
    pub(in crate::strategy) size: StakeSize,
    pub(in crate::strategy) is_rounded: bool,
    amount: PlainAmount,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum PlainAmount {
    Cents(i64),
    TimesCash(Fraction),
    TimesStake { factor: Fraction, slot: u8 },
}

impl KeptBet {
    /// Gives `None` for any other size, and for a put, which lies in the slot of another bet.
    pub(in crate::strategy) fn new(line: usize, bet: Bet, size: &StakeSize) -> Option<Self> {
        let amount = match *size {
            _ if bet.spot() != bet => return None,
            StakeSize::AsWritten(cents) | StakeSize::Constant(cents) => PlainAmount::Cents(cents),
            StakeSize::TimesCash(factor) => PlainAmount::TimesCash(factor),
            StakeSize::TimesFlatBet(Expression::Constant(factor)) => {
                PlainAmount::TimesStake { factor, slot: bet.flat()?.slot() as u8 }
            }
            _ => return None,
        };
        let is_rounded = size.is_rounded();
        Some(Self { line, bet, slot: bet.slot() as u8, size: size.clone(), is_rounded, amount })
    }

    /// Gives the cents that the line wants on the bet, unless that takes a fraction after all.
    /// A share of the cash does when its range is tracked.
    #[inline(always)]
    pub(in crate::strategy) fn wanted(&self, table: &Table, is_tracked: bool) -> Option<i64> {
        match self.amount {
            PlainAmount::Cents(cents) => Some(cents),
            PlainAmount::TimesCash(_) if is_tracked => None,
            PlainAmount::TimesCash(factor) => factor.checked_times(table.cash().cents()),
            PlainAmount::TimesStake { factor, slot } => {
                factor.checked_times(table.layout().cents_at(slot.into()).into())
            }
        }
    }
}
