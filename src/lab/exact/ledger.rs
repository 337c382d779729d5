//! Sums of probability, and the figures that they come to.

use crate::engine::Money;
use crate::lab::Plan;
use crate::lab::cache::Cache;
use crate::lab::figures::{Basis, Chances, Estimate, Figures};
use crate::lab::spread::Spread;
use crate::lab::trial::{Activity, Ending};

#[derive(Default)]
pub(super) struct Ledger {
    /// How often a trial takes each step, on average.
    taken: Vec<f64>,
    chances: Chances<f64>,
    /// The chance that something other than the roll limit has stopped the betting.
    pub(super) stopped: f64,
}

impl Ledger {
    pub(super) fn take(&mut self, step: usize, times: f64) {
        if step >= self.taken.len() {
            self.taken.resize(step + 1, 0.0);
        }
        self.taken[step] += times;
    }

    pub(super) fn end(&mut self, ending: Ending, net: i64, chance: f64, plan: &Plan) {
        self.chances.count_ending(ending, Money::from_cents(net.into()), plan, chance);
        if ending != Ending::RollLimit {
            self.stopped += chance;
        }
    }

    /// `nets` are those that trials finish with.
    pub(super) fn figures(mut self, cache: &Cache, nets: Spread, unaccounted: f64) -> Figures {
        let runner = cache.runner;
        let dollars = |cents: i64| cents as f64 / 100.0;
        let mut mean = 0.0;
        for (net, chance) in nets.iter() {
            self.chances.count_result(Money::from_cents(net.into()), &runner.plan, chance);
            mean += dollars(net) * chance;
        }
        let square = |(net, chance)| (dollars(net) - mean).powi(2) * chance;
        let variance: f64 = nets.iter().map(square).sum();
        let average = |figure: &dyn Fn(&Activity) -> f64| {
            let steps = cache.activities.iter().zip(&self.taken);
            steps.fold(0.0, |sum, (activity, taken)| sum + figure(activity) * taken)
        };
        Figures {
            label: runner.label.clone(),
            plan: runner.plan,
            basis: Basis::Exact { unaccounted: unaccounted.abs() },
            net: Estimate { mean, sd: variance.sqrt(), margin: None },
            lead: Estimate::default(),
            chances: self.chances.map(|chance| chance.clamp(0.0, 1.0)),
            rolls: self.taken[Cache::OPENING + 1..].iter().fold(0.0, |sum, taken| sum + taken),
            risked: average(&|activity| activity.risked.as_dollars()),
            predicted: average(&|activity| activity.predicted.as_dollars()),
            skips: std::array::from_fn(|skip| average(&|activity| activity.skips[skip] as f64)),
            remarks: runner.program.remarks(&cache.position.notes),
            nets,
            drawdown: None,
            timeline: Vec::new(),
            examples: None,
        }
    }
}
