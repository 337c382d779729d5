//! Sums of probability, and the figures that they come to.

use crate::engine::Money;
use crate::sim::cache::Cache;
use crate::sim::distribution::Distribution;
use crate::sim::statistics::{Basis, EndingChances, Estimate, Statistics};
use crate::sim::trial::Ending;
use crate::strategy::{BetTotals, Scenario};

#[derive(Default)]
pub(super) struct Ledger {
    /// A trial takes each step this often, on average.
    taken: Vec<f64>,
    chances: EndingChances,
    /// This is the chance that something other than the roll limit has stopped the betting.
    pub(super) stopped: f64,
}

impl Ledger {
    pub(super) fn take(&mut self, step: usize, times: f64) {
        if step >= self.taken.len() {
            self.taken.resize(step + 1, 0.0);
        }
        self.taken[step] += times;
    }

    pub(super) fn end(&mut self, ending: Ending, net: i64, chance: f64, scenario: &Scenario) {
        self.chances.count_ending(ending, Money::from_cents(net.into()), scenario, chance);
        if ending != Ending::RollLimit {
            self.stopped += chance;
        }
    }

    pub(super) fn figures(
        mut self,
        cache: &Cache,
        nets: Distribution,
        unaccounted: f64,
    ) -> Statistics {
        let runner = cache.runner;
        let dollars = |cents: i64| cents as f64 / 100.0;
        let mut mean = 0.0;
        for (net, chance) in nets.iter() {
            self.chances.count_result(Money::from_cents(net.into()), &runner.scenario, chance);
            mean += dollars(net) * chance;
        }
        let square = |(net, chance): (i64, f64)| (dollars(net) - mean).powi(2) * chance;
        let variance = nets.iter().map(square).fold(0.0, |sum, term| sum + term);
        Statistics {
            label: runner.label.clone(),
            scenario: runner.scenario,
            basis: Basis::Exact { unaccounted: unaccounted.abs() },
            net: Estimate { mean, sd: f64::sqrt(variance), margin: None },
            difference: Estimate::default(),
            chances: self.chances.per_trial(1.0),
            // Each step but the opening is one roll.
            rolls: self.taken[Cache::OPENING + 1..].iter().fold(0.0, |sum, taken| sum + taken),
            risked: self.per_trial(cache, |step| step.risked().as_dollars()),
            predicted: self.per_trial(cache, |step| step.predicted.as_dollars()),
            predicted_margin: None,
            skips: std::array::from_fn(|skip| {
                self.per_trial(cache, |step| step.skips[skip] as f64)
            }),
            remarks: runner.program.remarks(&cache.position.notes),
            nets,
            drawdown: None,
            timeline: Vec::new(),
            examples: None,
        }
    }

    fn per_trial(&self, cache: &Cache, figure: impl Fn(&BetTotals) -> f64) -> f64 {
        let steps = cache.bet_totals.iter().zip(&self.taken);
        steps.fold(0.0, |sum, (step, taken)| sum + figure(step) * taken)
    }
}
