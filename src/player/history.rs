//! An amount over time, in bounded space.

use serde::{Deserialize, Serialize};

use super::is_possible_amount;
use crate::engine::Money;

const MAX_SAMPLES: usize = 256;

/// Evenly spaced samples of an amount. When they fill up, every second one goes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct History {
    #[serde(rename = "samples_cents")]
    samples: Vec<Money>,
    /// How many changes lie between two samples.
    every: u64,
    /// The changes since the last sample.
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

    /// The samples, ending on the amount as it is now.
    pub(crate) fn up_to(&self, now: Money) -> Vec<Money> {
        let mut samples = self.samples.clone();
        if self.since > 0 {
            samples.push(now);
        }
        samples
    }

    /// The same history, counted from another zero.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn samples_stay_few_and_even_and_keep_both_ends() {
        let mut history = History::new(Money::ZERO);
        for cents in 1..=1001 {
            history.note(Money::from_cents(cents));
        }
        let expected: Vec<_> = (0..=1000).step_by(4).chain([1001]).map(Money::from_cents).collect();
        assert_eq!(history.up_to(Money::from_cents(1001)), expected);
    }
}
