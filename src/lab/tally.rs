//! Integer sums over trials. They take fixed memory and don't depend on the order of the trials.

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::Plan;
use super::figures::{Chances, Estimate, Figures};
use super::trial::{Activity, Ending, Trial};
use crate::engine::Money;

/// Nets that agree in this many leading bits share a bin: they differ by less than 1 in 2,048.
const BIN_BITS: u32 = 12;

/// The sum of some amounts in cents, and of their squares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Moments {
    sum: i128,
    squares: u128,
    /// How often `squares` has wrapped.
    carries: u64,
}

impl Moments {
    fn of(amount: Money) -> Self {
        Self { sum: amount.cents(), squares: amount.cents().unsigned_abs().pow(2), carries: 0 }
    }

    fn add(&mut self, other: Self) {
        let (squares, carry) = self.squares.overflowing_add(other.squares);
        *self = Self {
            sum: self.sum + other.sum,
            squares,
            carries: self.carries + other.carries + u64::from(carry),
        };
    }

    fn estimate(self, count: u64) -> Estimate {
        let squares = (BigInt::from(self.carries) << 128) + self.squares;
        let spread: BigInt = squares * count - BigInt::from(self.sum).pow(2);
        let n = count as f64;
        let variance =
            if count > 1 { spread.to_f64().unwrap_or(f64::NAN) / n / (n - 1.0) } else { 0.0 };
        Estimate::sampled(self.sum as f64 / n / 100.0, variance.sqrt() / 100.0, count)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Tally {
    trials: u64,
    rolls: u64,
    net: Moments,
    /// Against the first strategy, trial by trial.
    lead: Moments,
    counts: Chances<u64>,
    /// The count of each bin, and the lowest net seen in it, which stands for the bin.
    bins: FxHashMap<i64, (u64, i64)>,
    pub(super) activity: Activity,
}

impl Tally {
    pub(super) fn count(&mut self, trial: &Trial, first_net: Money, plan: &Plan) {
        self.trials += 1;
        self.rolls += trial.rolls;
        self.net.add(Moments::of(trial.net));
        self.lead.add(Moments::of(trial.net - first_net));
        self.counts.count_result(trial.net, plan, 1);
        self.counts.count_ending(trial.ending.unwrap_or(Ending::RollLimit), trial.net, plan, 1);
        self.add_to_bin(trial.net.cents() as i64, 1);
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.trials += other.trials;
        self.rolls += other.rolls;
        self.net.add(other.net);
        self.lead.add(other.lead);
        self.counts.add(other.counts);
        self.activity.add(&other.activity, 1);
        other.bins.into_values().for_each(|(count, net)| self.add_to_bin(net, count));
    }

    fn add_to_bin(&mut self, net: i64, count: u64) {
        let dropped = (i64::BITS - net.abs().leading_zeros()).saturating_sub(BIN_BITS);
        let bin = self.bins.entry(net >> dropped << dropped).or_insert((0, net));
        *bin = (bin.0 + count, bin.1.min(net));
    }

    /// `None` before the first trial.
    pub(super) fn figures(&self, strategy: &str) -> Option<Figures> {
        let trials = Some(self.trials).filter(|&trials| trials > 0)?;
        let share = |count: u64| count as f64 / trials as f64;
        let mut spread: Vec<_> = self
            .bins
            .values()
            .map(|&(count, net)| (Money::from_cents(net.into()), share(count)))
            .collect();
        spread.sort_by_key(|&(net, _)| net);
        Some(Figures {
            strategy: strategy.to_owned(),
            sample: Some((trials, self.rolls)),
            unaccounted: None,
            net: self.net.estimate(trials),
            lead: self.lead.estimate(trials),
            chances: self.counts.map(share),
            rolls: share(self.rolls),
            risked: self.activity.risked.as_dollars() / trials as f64,
            predicted: self.activity.predicted.as_dollars() / trials as f64,
            skips: self.activity.skips.map(share),
            spread,
        })
    }
}
