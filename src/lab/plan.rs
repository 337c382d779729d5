//! The terms of a trial.

use anyhow::{Result, ensure};

use crate::engine::{Money, Rules};

/// What every trial starts with, and when it stops.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) rules: Rules,
    pub(crate) bankroll: Money,
    pub(crate) unit: Money,
    /// The rolls to bet on; `None` bets until the dice run out.
    pub(crate) rolls: Option<u64>,
    pub(crate) stop_win: Option<Money>,
    pub(crate) stop_loss: Option<Money>,
}

impl Plan {
    /// About two hours at a table, with a bankroll of a hundred units.
    pub(crate) fn usual(rules: Rules) -> Self {
        let unit =
            Money::dollars(10).clamp(rules.minimum, rules.maximum.unwrap_or(Money::TYPED_LIMIT));
        let bankroll = Money::from_cents(unit.cents() * 100).min(Money::TYPED_LIMIT);
        Self { rules, bankroll, unit, rolls: Some(200), stop_win: None, stop_loss: None }
    }

    pub(crate) fn checked(self) -> Result<Self> {
        let Self { bankroll, unit, rules: Rules { minimum, maximum, .. }, .. } = self;
        ensure!(unit >= minimum, "the unit, {unit}, is under the table minimum of {minimum}");
        ensure!(
            bankroll >= minimum,
            "the bankroll, {bankroll}, is under the table minimum of {minimum}"
        );
        ensure!(
            bankroll <= Money::TYPED_LIMIT,
            "the bankroll is limited to {}",
            Money::TYPED_LIMIT
        );
        if let Some(maximum) = maximum {
            ensure!(unit <= maximum, "the unit, {unit}, is over the table maximum of {maximum}");
        }
        ensure!(
            ![self.stop_win, self.stop_loss].contains(&Some(Money::ZERO)),
            "a stop must be more than $0.00"
        );
        Ok(self)
    }

    pub(super) fn is_bust(&self, net: Money) -> bool {
        self.bankroll + net < self.rules.minimum
    }
}
