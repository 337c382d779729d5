//! What is known about one experiment, whether sampled or exact. Averages are in dollars a trial.

use super::distribution::Distribution;
use super::experiment::Label;
use super::timeline::{Checkpoint, Examples};
use super::trial::Ending;
use crate::engine::{Money, Roll, Rules, Table};
use crate::strategy::{LineRemark, Scenario, Skip, Skips};

/// A normal value lies within this many standard deviations 95% of the time.
const Z_95: f64 = 1.959_964;

/// An honest sample misses by this many 95% margins at most once in a thousand runs.
const MARGINS_TO_DISTRUST: f64 = 1.68;

const HALF_A_CENT: f64 = 0.005;

/// Rare trials rule the averages if this share of them holds this share of all the drawdown.
/// With flat bets it holds about a thirtieth.
const RARE_TRIALS: f64 = 0.01;
const HEAVY_TAIL_SHARE: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Detail {
    Totals,
    Timeline,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Estimate {
    pub(crate) mean: f64,
    /// This is the standard deviation of one trial, and not of the mean.
    pub(crate) sd: f64,
    /// It is half of the 95% interval. An exact mean has none, nor has a single trial.
    pub(crate) margin: Option<f64>,
}

impl Estimate {
    pub(super) fn interval(self) -> Option<(f64, f64)> {
        self.margin.map(|margin| (self.mean - margin, self.mean + margin))
    }
}

/// Gives half of the 95% interval for a mean of `count` values, whose `sd` was found from `measured`.
pub(super) fn margin(sd: f64, measured: u64, count: u64) -> Option<f64> {
    (measured > 1).then(|| student_t(measured - 1) * sd / (count as f64).sqrt())
}

/// The 97.5th percentile of Student's t is tabled for tiny samples, and then found by its series.
fn student_t(degrees: u64) -> f64 {
    const TABLED: [f64; 4] = [12.706, 4.303, 3.182, 2.776];
    if let Some(&tabled) = TABLED.get(degrees as usize - 1) {
        return tabled;
    }
    let degrees = degrees as f64;
    Z_95 + 2.372_3 / degrees + 2.822_5 / degrees.powi(2) + 2.555_8 / degrees.powi(3)
}

/// How trials end, as counts while they are added up and then as probabilities.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct EndingChances {
    pub(crate) ahead: f64,
    /// The trial ends with less than the table minimum.
    pub(crate) bust: f64,
    /// It has more than that, but can't cover its next bet.
    pub(crate) short: Stuck,
    /// It has the cash, but the table's limits forbid its next bet.
    pub(crate) table_limit: Stuck,
    /// It ends with the stop-win, once the last bets are played out.
    pub(crate) goal: f64,
    pub(crate) stop_win: f64,
    pub(crate) stop_loss: f64,
}

/// An ending that leaves money, but no way to bet it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stuck {
    pub(crate) chance: f64,
    /// Each net is in cents, and weighted as its trial is in `chance`.
    net_sum: f64,
}

impl Stuck {
    fn add(&mut self, other: Self) {
        self.chance += other.chance;
        self.net_sum += other.net_sum;
    }

    pub(crate) fn money_left(self, scenario: &Scenario) -> Option<Money> {
        let net = || Money::nearest(self.net_sum / self.chance / 100.0);
        (self.chance > 0.0).then(|| scenario.bankroll + net())
    }
}

impl EndingChances {
    pub(super) fn count_result(&mut self, net: Money, scenario: &Scenario, weight: f64) {
        if net > Money::ZERO {
            self.ahead += weight;
        } else if scenario.is_bust(net) {
            self.bust += weight;
        }
        if scenario.stop_win.is_some_and(|goal| net >= goal) {
            self.goal += weight;
        }
    }

    /// Counts why betting stopped. A stuck trial has an empty table, so its net is final.
    pub(super) fn count_ending(
        &mut self,
        ending: Ending,
        net: Money,
        scenario: &Scenario,
        weight: f64,
    ) {
        let stuck = Stuck { chance: weight, net_sum: net.cents() as f64 * weight };
        match ending {
            Ending::StopWin => self.stop_win += weight,
            Ending::StopLoss => self.stop_loss += weight,
            Ending::Blocked if !scenario.is_bust(net) => self.short.add(stuck),
            Ending::TableLimit if !scenario.is_bust(net) => self.table_limit.add(stuck),
            _ => {}
        }
    }

    pub(super) fn add(&mut self, other: Self) {
        self.ahead += other.ahead;
        self.bust += other.bust;
        self.short.add(other.short);
        self.table_limit.add(other.table_limit);
        self.goal += other.goal;
        self.stop_win += other.stop_win;
        self.stop_loss += other.stop_loss;
    }

    pub(super) fn per_trial(self, trials: f64) -> Self {
        let chance = |count: f64| (count / trials).clamp(0.0, 1.0);
        let stuck =
            |sum: Stuck| Stuck { chance: chance(sum.chance), net_sum: sum.net_sum / trials };
        Self {
            ahead: chance(self.ahead),
            bust: chance(self.bust),
            short: stuck(self.short),
            table_limit: stuck(self.table_limit),
            goal: chance(self.goal),
            stop_win: chance(self.stop_win),
            stop_loss: chance(self.stop_loss),
        }
    }

    pub(crate) fn stuck(&self) -> f64 {
        (self.short.chance + self.table_limit.chance).min(1.0)
    }

    pub(crate) fn ruin(&self) -> f64 {
        (self.bust + self.stuck()).min(1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Basis {
    /// `rolls` counts those of all trials.
    Sample { trials: u64, rolls: u64 },
    /// `unaccounted` is the probability that was left out as negligible.
    Exact { unaccounted: f64 },
}

impl Basis {
    pub(crate) fn trials(self) -> Option<u64> {
        match self {
            Self::Sample { trials, .. } => Some(trials),
            Self::Exact { .. } => None,
        }
    }

    pub(crate) fn interval(self, chance: f64) -> Option<(f64, f64)> {
        self.trials().filter(|&trials| trials > 1).map(|trials| wilson_interval(chance, trials))
    }
}

/// The 95% interval of a sampled chance is Wilson's, because that holds near 0 and 1 too.
pub(crate) fn wilson_interval(chance: f64, trials: u64) -> (f64, f64) {
    // The middle of the interval is pulled towards one half.
    let pull = Z_95.powi(2) / trials as f64;
    let middle = (chance + pull / 2.0) / (1.0 + pull);
    let margin = (pull * (chance * (1.0 - chance) + pull / 4.0)).sqrt() / (1.0 + pull);
    ((middle - margin).clamp(0.0, chance), (middle + margin).clamp(chance, 1.0))
}

/// The deepest fall of cash plus table, from a peak to a later trough.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawdown {
    pub(crate) mean: f64,
    pub(super) falls: Distribution,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Statistics {
    pub(crate) label: Label,
    pub(crate) scenario: Scenario,
    pub(crate) basis: Basis,
    pub(crate) net: Estimate,
    pub(crate) difference: Estimate,
    pub(crate) chances: EndingChances,
    pub(crate) rolls: f64,
    /// A stake counts each time it is resolved.
    pub(crate) risked: f64,
    /// The expected values of the bets add up to the mean net without the luck.
    pub(crate) predicted: f64,
    /// The bets differ from trial to trial, so a sample's prediction has a margin too.
    pub(super) predicted_margin: Option<f64>,
    pub(super) skips: Skips<f64>,
    pub(crate) remarks: Vec<LineRemark>,
    pub(super) nets: Distribution,
    /// Exact figures have none, since it needs the whole trajectory.
    pub(crate) drawdown: Option<Drawdown>,
    pub(crate) timeline: Vec<Checkpoint>,
    pub(crate) examples: Option<Examples>,
}

impl Statistics {
    pub(crate) fn percentile(&self, percent: u8) -> Money {
        self.nets.amount_at(percent)
    }

    pub(crate) fn is_one_trial(&self) -> bool {
        self.basis.trials() == Some(1)
    }

    /// A sample's prediction may pass the bankroll by chance, but no evening can cost that much.
    pub(crate) fn cost_per_evening(&self) -> f64 {
        (0.0 - self.predicted).min(self.scenario.bankroll.as_dollars())
    }

    /// It counts only the hours that were played, so an early ending does not lower it.
    pub(crate) fn cost_per_hour(&self) -> Option<f64> {
        self.cost_of(self.scenario.pace as f64)
    }

    pub(crate) fn cost_per_shooter(&self) -> Option<f64> {
        self.cost_of(rolls_per_shooter(self.scenario.rules))
    }

    fn cost_of(&self, rolls: f64) -> Option<f64> {
        // Subtracted from zero, because a negated zero prints its sign.
        (self.rolls > 0.0).then(|| 0.0 - self.predicted / self.rolls * rolls)
    }

    pub(crate) fn loss_per_dollar(&self) -> Option<f64> {
        (self.risked > 0.0).then(|| 0.0 - self.net.mean / self.risked)
    }

    /// The house edge on each dollar holds steady even where the amount bet does not.
    pub(crate) fn edge_per_dollar(&self) -> Option<f64> {
        (self.risked > 0.0).then(|| 0.0 - self.predicted / self.risked)
    }

    /// Where rare trials rule, a sample's spread says little, and the margin is the whole cost.
    pub(crate) fn predicted_interval(&self) -> Option<(f64, f64)> {
        let least = if self.is_heavy_tailed() { self.predicted.abs() } else { 0.0 };
        let margin = self.predicted_margin?.max(least);
        Some((self.predicted - margin, self.predicted + margin))
    }

    /// Whether rare trials rule a sample's averages, so that another seed would give others.
    ///
    /// The drawdown shows it, because a fortune that is won and lost again leaves the net as it was.
    pub(crate) fn is_heavy_tailed(&self) -> bool {
        let (Some(margin), Some(drawdown)) = (self.predicted_margin, &self.drawdown) else {
            return false;
        };
        let least_cost = -self.predicted - MARGINS_TO_DISTRUST * margin;
        least_cost > self.scenario.bankroll.as_dollars()
            || drawdown.falls.share_of_largest(RARE_TRIALS) > HEAVY_TAIL_SHARE
    }

    pub(crate) fn is_mean_trusted(&self) -> bool {
        let Some(margin) = self.net.margin else {
            return true;
        };
        let beats_the_house = self.net.mean > margin && self.predicted < HALF_A_CENT;
        let margins = margin + self.predicted_margin.unwrap_or(0.0);
        let miss = (self.net.mean - self.predicted).abs();
        let misses_prediction = miss > MARGINS_TO_DISTRUST * margins + HALF_A_CENT;
        !(beats_the_house || misses_prediction || self.is_heavy_tailed())
    }

    pub(crate) fn skipped(&self) -> f64 {
        self.skips.iter().sum()
    }

    pub(crate) fn commonest_skip(&self) -> Option<&'static str> {
        let counted = Skip::ALL.into_iter().zip(self.skips);
        let (skip, count) = counted.max_by(|(_, one), (_, other)| one.total_cmp(other))?;
        (count > 0.0).then(|| skip.reason())
    }
}

/// A shooter lasts the mean rolls of a game, divided by the chance that it ends in a seven-out.
fn rolls_per_shooter(rules: Rules) -> f64 {
    let sevens = Roll::making(7).count() as f64;
    // Both are sums over 36 games, one for each come-out roll.
    let mut rolls = Roll::COUNT as f64;
    let mut seven_outs = 0.0;
    for roll in Roll::all() {
        let mut table = Table::new(rules, Money::ZERO);
        table.roll(roll);
        if let Some(point) = table.point() {
            let deciders = sevens + Roll::making(point.total()).count() as f64;
            rolls += Roll::COUNT as f64 / deciders;
            seven_outs += sevens / deciders;
        }
    }
    rolls / seven_outs
}
