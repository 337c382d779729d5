//! A balance over time, in bounded space.

use serde::{Deserialize, Serialize};

use crate::engine::Money;

const MOST_SAMPLES: usize = 256;

/// Evenly spaced samples of a balance. When they fill up, every second one goes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct History {
    #[serde(rename = "samples_cents")]
    samples: Vec<Money>,
    /// How many changes lie between two samples.
    every: u64,
    /// The changes since the last sample.
    since: u64,
}

impl History {
    pub(super) fn new(start: Money) -> Self {
        Self { samples: vec![start], every: 1, since: 0 }
    }

    pub(super) fn note(&mut self, balance: Money) {
        self.since += 1;
        if self.since == self.every {
            self.since = 0;
            self.samples.push(balance);
        }
        if self.samples.len() > MOST_SAMPLES {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.every = self.every.saturating_mul(2);
        }
    }

    /// The samples, ending on the balance as it is now.
    pub(crate) fn up_to(&self, now: Money) -> Vec<Money> {
        self.samples.iter().copied().chain((self.since > 0).then_some(now)).collect()
    }

    pub(super) fn is_possible(&self) -> bool {
        (1..=MOST_SAMPLES).contains(&self.samples.len())
            && self.since < self.every
            && self.samples.iter().all(|&sample| super::record::is_holding(sample))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn samples_stay_few_and_even_and_keep_both_ends() {
        let mut history = History::new(Money::ZERO);
        (1..=1001).for_each(|cents| history.note(Money::from_cents(cents)));
        let expected: Vec<_> = (0..=1000).step_by(4).chain([1001]).map(Money::from_cents).collect();
        assert_eq!(history.up_to(Money::from_cents(1001)), expected);
    }
}
