//! What is known about one strategy, whether sampled or exact. Averages are in dollars a trial.

use std::ops::AddAssign;

use super::Plan;
use super::strategy::{Skip, Skips};
use super::trial::Ending;
use crate::engine::Money;

/// A mean, and how well it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Estimate {
    pub(super) mean: f64,
    pub(super) sd: f64,
    /// Half of the 95% interval. An exact mean has none, nor has a single trial.
    pub(super) margin: Option<f64>,
}

impl Estimate {
    pub(super) fn sampled(mean: f64, sd: f64, count: u64) -> Self {
        let margin = (count > 1).then(|| student_t(count - 1) * sd / (count as f64).sqrt());
        Self { mean, sd, margin }
    }

    pub(super) fn interval(self) -> Option<(f64, f64)> {
        self.margin.map(|margin| (self.mean - margin, self.mean + margin))
    }
}

/// The 97.5th percentile of Student's t: tabled for tiny samples, then by its expansion.
fn student_t(degrees: u64) -> f64 {
    let n = degrees as f64;
    let tabled = [12.706, 4.303, 3.182, 2.776].get(degrees as usize - 1).copied();
    tabled.unwrap_or(1.959_964 + 2.372_3 / n + 2.822_5 / n.powi(2) + 2.555_8 / n.powi(3))
}

/// How trials end, as counts or as probabilities.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Chances<T> {
    pub(super) ahead: T,
    pub(super) bust: T,
    pub(super) stuck: T,
    pub(super) stop_win: T,
    pub(super) stop_loss: T,
}

impl<T: AddAssign + Copy> Chances<T> {
    /// Counts a final net.
    pub(super) fn count_result(&mut self, net: Money, plan: &Plan, weight: T) {
        if net > Money::ZERO {
            self.ahead += weight;
        } else if plan.is_bust(net) {
            self.bust += weight;
        }
    }

    /// Counts why betting stopped. A blocked trial has an empty table, so its net is final.
    pub(super) fn count_ending(&mut self, ending: Ending, net: Money, plan: &Plan, weight: T) {
        match ending {
            Ending::StopWin => self.stop_win += weight,
            Ending::StopLoss => self.stop_loss += weight,
            Ending::Blocked if !plan.is_bust(net) => self.stuck += weight,
            Ending::Blocked | Ending::RollLimit | Ending::Quit => {}
        }
    }

    pub(super) fn add(&mut self, other: Self) {
        self.ahead += other.ahead;
        self.bust += other.bust;
        self.stuck += other.stuck;
        self.stop_win += other.stop_win;
        self.stop_loss += other.stop_loss;
    }

    pub(super) fn map<U>(self, convert: impl Fn(T) -> U) -> Chances<U> {
        let [ahead, bust, stuck, stop_win, stop_loss] =
            [self.ahead, self.bust, self.stuck, self.stop_win, self.stop_loss].map(convert);
        Chances { ahead, bust, stuck, stop_win, stop_loss }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figures {
    pub(super) strategy: String,
    /// The trials and the rolls that were played, unless the figures are exact.
    pub(super) sample: Option<(u64, u64)>,
    /// The probability that exact figures leave out.
    pub(super) unaccounted: Option<f64>,
    pub(super) net: Estimate,
    /// The net less that of the first strategy.
    pub(super) lead: Estimate,
    pub(super) chances: Chances<f64>,
    pub(super) rolls: f64,
    pub(super) risked: f64,
    /// The net that the house edge predicts for the bets that were resolved.
    pub(super) predicted: f64,
    pub(super) skips: Skips<f64>,
    /// Each net with its probability, in rising order.
    pub(super) spread: Vec<(Money, f64)>,
}

impl Figures {
    /// The lowest net that at least this percentage of trials end at or under.
    pub(super) fn percentile(&self, percent: f64) -> Money {
        let mut so_far = 1e-12;
        let reached = self.spread.iter().find(|&&(_, chance)| {
            so_far += chance;
            so_far * 100.0 >= percent
        });
        reached.or(self.spread.last()).map_or(Money::ZERO, |&(net, _)| net)
    }

    pub(super) fn loss_per_dollar(&self) -> Option<f64> {
        (self.risked > 0.0).then(|| 0.0 - self.net.mean / self.risked)
    }

    pub(super) fn skipped(&self) -> f64 {
        self.skips.iter().sum()
    }

    pub(super) fn commonest_skip(&self) -> Option<&'static str> {
        let counted = Skip::ALL.into_iter().zip(self.skips).filter(|&(_, count)| count > 0.0);
        counted.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(skip, _)| skip.reason())
    }
}
