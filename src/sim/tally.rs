//! Integer sums over trials. They take bounded memory and don't depend on the order of the trials.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::dice::TrialDice;
use super::distribution::Bins;
use super::statistics::{Basis, Drawdown, EndingChances, Estimate, Statistics, margin};
use super::timeline::{self, Trajectory};
use super::trial::{Ending, Runner, Trial};
use crate::engine::{ExpectedMoney, Money};
use crate::strategy::{BetTotals, Notes, Scenario};

/// The spread of the prediction is measured in so many trials, or in as many as take these rolls.
pub(super) const MIN_REPLAYED_TRIALS: u64 = 2;
const MAX_REPLAYED_TRIALS: u64 = 500;
pub(super) const MAX_REPLAYED_ROLLS: u64 = 40_000;

/// Amounts in cents and their squares are summed exactly, so that their order is of no account.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Sums {
    plain: i128,
    squares: u128,
    /// It counts how often `squares` has wrapped.
    carries: u64,
}

impl Sums {
    fn of(cents: i64) -> Self {
        let squares = u128::from(cents.unsigned_abs()).pow(2);
        Self { plain: cents.into(), squares, carries: 0 }
    }

    fn add(&mut self, other: Self) {
        let (squares, carry) = self.squares.overflowing_add(other.squares);
        self.plain += other.plain;
        self.squares = squares;
        self.carries += other.carries + u64::from(carry);
    }

    /// The estimate is in dollars.
    fn estimate(self, count: u64) -> Estimate {
        let squares = (BigInt::from(self.carries) << 128) + self.squares;
        // This takes whole numbers, because the two terms may differ only in their last digits.
        let scatter: BigInt = squares * count - BigInt::from(self.plain).pow(2);
        let trials = count as f64;
        // A single trial has no scatter.
        let variance = scatter.to_f64().unwrap_or(f64::NAN) / trials / (trials - 1.0).max(1.0);
        let sd = variance.sqrt() / 100.0;
        Estimate { mean: self.plain as f64 / trials / 100.0, sd, margin: margin(sd, count, count) }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Tally {
    trials: u64,
    rolls: u64,
    net: Sums,
    /// Each trial adds its net less that of the first experiment on the same dice.
    difference: Sums,
    counts: EndingChances,
    nets: Bins,
    drawdown_trials: u64,
    drawdown_sum: i128,
    drawdowns: Bins,
    /// These are the rolls on which trials ended early.
    stops: Bins,
    pub(super) bet_totals: BetTotals,
    /// A trial that was a batch alone has its own prediction here, under its number.
    pub(super) predictions: BTreeMap<u64, ExpectedMoney>,
    pub(super) notes: Notes,
    pub(super) trajectories: Vec<Trajectory>,
}

impl Tally {
    pub(super) fn new(runner: &Runner) -> Self {
        Self { notes: runner.program.notes(), ..Self::default() }
    }

    pub(super) fn count(&mut self, trial: &Trial, first_net: i64, scenario: &Scenario) {
        let net = Money::from_cents(trial.net.into());
        self.trials += 1;
        self.rolls += trial.rolls;
        self.net.add(Sums::of(trial.net));
        self.difference.add(Sums::of(trial.net - first_net));
        self.counts.count_result(net, scenario, 1.0);
        self.nets.add(trial.net, 1);
        if let Some(ending) = trial.ending
            && ending != Ending::RollLimit
        {
            self.counts.count_ending(ending, net, scenario, 1.0);
            self.stops.add(trial.rolls_bet as i64, 1);
        }
    }

    pub(super) fn count_drawdown(&mut self, trial: &Trial) {
        self.drawdown_trials += 1;
        self.drawdown_sum += i128::from(trial.drawdown);
        self.drawdowns.add(trial.drawdown, 1);
    }

    pub(super) fn add_betting(&mut self, bet_totals: &BetTotals, notes: &Notes) {
        self.bet_totals.add(bet_totals, 1);
        self.notes.merge(notes);
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.trials += other.trials;
        self.rolls += other.rolls;
        self.net.add(other.net);
        self.difference.add(other.difference);
        self.counts.add(other.counts);
        self.nets.merge(other.nets);
        self.drawdown_trials += other.drawdown_trials;
        self.drawdown_sum += other.drawdown_sum;
        self.drawdowns.merge(other.drawdowns);
        self.stops.merge(other.stops);
        self.add_betting(&other.bet_totals, &other.notes);
        self.predictions.extend(other.predictions);
        self.trajectories.extend(other.trajectories);
    }

    /// Gives `None` before the first trial. The trajectories were noted at the rolls in `marks`.
    pub(super) fn figures(&self, runner: &Runner, marks: &[u64]) -> Option<Statistics> {
        let trials = self.trials;
        if trials == 0 {
            return None;
        }
        let per_trial = |count: u64| count as f64 / trials as f64;
        let drawdown = (self.drawdown_trials > 0).then(|| Drawdown {
            mean: self.drawdown_sum as f64 / self.drawdown_trials as f64 / 100.0,
            falls: self.drawdowns.distribution(self.drawdown_trials),
        });
        let stops = self.stops.distribution(trials);
        Some(Statistics {
            label: runner.label.clone(),
            scenario: runner.scenario,
            basis: Basis::Sample { trials, rolls: self.rolls },
            net: self.net.estimate(trials),
            difference: self.difference.estimate(trials),
            chances: self.counts.per_trial(trials as f64),
            rolls: per_trial(self.rolls),
            risked: self.bet_totals.risked().as_dollars() / trials as f64,
            predicted: self.bet_totals.predicted.as_dollars() / trials as f64,
            predicted_margin: None,
            skips: self.bet_totals.skips.map(per_trial),
            remarks: runner.program.remarks(&self.notes),
            nets: self.nets.distribution(trials),
            drawdown,
            timeline: timeline::checkpoints(&self.trajectories, marks, &stops, &runner.scenario),
            examples: timeline::examples(&self.trajectories),
        })
    }

    /// The cache adds up the predictions of all trials at once. So their spread comes from the first
    /// few, which are played again on the engine unless they were played alone.
    pub(super) fn with_predicted_margin(
        &self,
        sampled: Statistics,
        runner: &Runner,
        seed: u64,
    ) -> Statistics {
        let trials = sampled.basis.trials().unwrap_or(0);
        let affordable = (MAX_REPLAYED_ROLLS as f64 / sampled.rolls) as u64;
        let replayed = affordable.clamp(MIN_REPLAYED_TRIALS, MAX_REPLAYED_TRIALS).min(trials);
        let mut sums = Sums::default();
        for number in 1..=replayed {
            let replay = || runner.play(TrialDice::new(seed, number)).1.bet_totals.predicted;
            let predicted = self.predictions.get(&number).copied().unwrap_or_else(replay);
            sums.add(Sums::of(Money::nearest(predicted.as_dollars()).narrow()));
        }
        let predicted_margin = margin(sums.estimate(replayed).sd, replayed, trials);
        Statistics { predicted_margin, ..sampled }
    }
}
