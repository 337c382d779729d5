//! A sitting and a record both keep these running totals.

use std::iter::Sum;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::engine::{ExpectedMoney, Money};

const MAX_SAMPLES: usize = 256;

/// No play reaches these, so a save that does is damaged.
pub(super) const MAX_COUNT: u64 = 1 << 56;
const MAX_MONEY: Money = Money::from_cents(1 << 110);

pub(crate) fn is_possible_amount(amount: Money) -> bool {
    (Money::ZERO..MAX_MONEY).contains(&amount)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BetResults {
    /// It adds up the stakes that were won, lost or tied.
    #[serde(rename = "bet_cents")]
    pub(crate) risked: Money,
    #[serde(rename = "net_cents")]
    pub(crate) net: Money,
    /// The player's moves would net this on average.
    #[serde(rename = "predicted_nanocents")]
    pub(crate) predicted: ExpectedMoney,
}

impl BetResults {
    pub(crate) fn expected(&self) -> Money {
        self.predicted.to_money()
    }

    pub(crate) fn luck(&self) -> Money {
        self.net - self.expected()
    }

    pub(super) fn is_possible(&self) -> bool {
        is_possible_amount(self.risked) && is_possible_amount(self.net.abs())
    }
}

impl AddAssign for BetResults {
    fn add_assign(&mut self, other: Self) {
        self.risked += other.risked;
        self.net += other.net;
        self.predicted += other.predicted;
    }
}

impl Sum for BetResults {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut sum = Self::default();
        for part in parts {
            sum += part;
        }
        sum
    }
}

/// It samples an amount at even spaces. When the samples fill up, every second one goes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct History {
    #[serde(rename = "samples_cents")]
    samples: Vec<Money>,
    /// So many changes lie between two samples.
    every: u64,
    /// So many changes have come since the last sample.
    since: u64,
}

impl Default for History {
    fn default() -> Self {
        Self::new(Money::ZERO)
    }
}

impl History {
    pub(crate) fn new(start: Money) -> Self {
        Self { samples: vec![start], every: 1, since: 0 }
    }

    pub(crate) fn note(&mut self, amount: Money) {
        self.since += 1;
        if self.since == self.every {
            self.since = 0;
            self.samples.push(amount);
        }
        if self.samples.len() > MAX_SAMPLES {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.every = self.every.saturating_mul(2);
        }
    }

    pub(crate) fn samples(&self) -> &[Money] {
        &self.samples
    }

    /// Gives the samples, ending on the amount as it is now.
    pub(crate) fn up_to(&self, now: Money) -> Vec<Money> {
        let mut samples = self.samples.clone();
        if self.since > 0 {
            samples.push(now);
        }
        samples
    }

    pub(crate) fn less(&self, amount: Money) -> Self {
        let samples = self.samples.iter().map(|&sample| sample - amount).collect();
        Self { samples, ..*self }
    }

    pub(super) fn is_possible(&self) -> bool {
        (1..=MAX_SAMPLES).contains(&self.samples.len())
            && self.since < self.every
            && self.samples.iter().all(|&sample| is_possible_amount(sample.abs()))
    }
}
