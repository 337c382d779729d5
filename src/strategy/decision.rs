//! What comes of a strategy's turn.

use crate::engine::{Bet, Order, Refusal};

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Decision {
    /// The cash fell to so many cents, or would have if the move had not been refused.
    pub(crate) lowest_cash: i64,
    /// It tells for each reason whether a move was refused for it.
    pub(super) skipped: Skips<bool>,
    /// It has come to a `stop` or to an error.
    pub(crate) quits: bool,
    pub(crate) has_failed: bool,
    /// The table is empty, and for want of cash or for a limit, no bet can ever be made again.
    pub(crate) is_blocked: bool,
}

impl Decision {
    pub(crate) fn met_table_limit(&self) -> bool {
        let was_skipped = |skip: Skip| self.skipped[skip as usize];
        (was_skipped(Skip::Minimum) || was_skipped(Skip::Maximum)) && !was_skipped(Skip::Cash)
    }
}
