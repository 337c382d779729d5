//! What comes of a strategy's turn.

use super::error::RunError;
use crate::engine::{Bet, ExpectedMoney, Order, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnMove {
    pub(crate) line: usize,
    pub(crate) bet: Bet,
    /// It is always `Add`, `Reduce`, `Down` or `Call`.
    pub(crate) order: Order,
    pub(crate) refusal: Option<Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Skip {
    Cash,
    Minimum,
    Maximum,
    OddsLimit,
    NotAllowed,
}

/// The index is a [`Skip`].
pub(crate) type Skips<T> = [T; Skip::ALL.len()];

impl Skip {
    pub(crate) const ALL: [Self; 5] =
        [Self::Cash, Self::Minimum, Self::Maximum, Self::OddsLimit, Self::NotAllowed];

    pub(crate) fn reason(self) -> &'static str {
        match self {
            Self::Cash => "not enough cash",
            Self::Minimum => "under the minimum",
            Self::Maximum => "over the maximum",
            Self::OddsLimit => "over the odds limit",
            Self::NotAllowed => "not allowed then",
        }
    }

    pub(crate) fn of(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotEnoughCash { .. } => Self::Cash,
            Refusal::BelowMinimum(..) => Self::Minimum,
            Refusal::AboveMaximum(..) => Self::Maximum,
            Refusal::OddsLimit(..) | Refusal::OddsAreFull(..) | Refusal::OddsInTheWay(_) => {
                Self::OddsLimit
            }
            _ => Self::NotAllowed,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Decision {
    pub(crate) skips: Skips<u32>,
    /// This spares most turns a look at the counts.
    pub(crate) has_skips: bool,
    /// The moves took this much from the expected value of the bets.
    pub(crate) cost: ExpectedMoney,
    /// It has come to a `stop` or to an error.
    pub(crate) quits: bool,
    pub(crate) error: Option<Box<RunError>>,
    /// The table is empty, and for want of cash or for a limit, no bet can ever be made again.
    pub(crate) is_blocked: bool,
}

impl Decision {
    pub(crate) fn met_table_limit(&self) -> bool {
        let was_skipped = |skip: Skip| self.skips[skip as usize] > 0;
        (was_skipped(Skip::Minimum) || was_skipped(Skip::Maximum)) && !was_skipped(Skip::Cash)
    }
}
