//! The bankroll over time, and the trials that are worth a look.

use super::distribution::{Distribution, PERCENTILES};
use crate::engine::Money;
use crate::strategy::Scenario;

const MAX_GAPS: u64 = 64;

/// Up to this roll limit, a timeline runs to the limit. Past it, it ends when the trials do.
pub(super) const SHORT_TRIAL: u64 = 1024;

/// How the trials stand after so many rolls. One that is over stays at what it ended with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Checkpoint {
    pub(crate) roll: u64,
    /// Cash and table are counted together, at each of [`PERCENTILES`].
    pub(crate) bankroll: [Money; PERCENTILES.len()],
    /// Neither ruin nor a stop has ended this share of the trials.
    pub(crate) playing: f64,
}

impl Checkpoint {
    pub(super) fn new(roll: u64, scenario: &Scenario, nets: &Distribution, stopped: f64) -> Self {
        let bankroll = nets.percentiles().map(|net| scenario.bankroll + net);
        Self { roll, bankroll, playing: (1.0 - stopped).max(0.0) }
    }

    pub(crate) fn median(&self) -> Money {
        self.bankroll[PERCENTILES.len() / 2]
    }
}

pub(super) fn gap(last: u64) -> u64 {
    last.div_ceil(MAX_GAPS).next_power_of_two()
}

/// Gives the rolls that get a checkpoint: evenly spaced from 0, and `last` too.
pub(super) fn marks(last: u64) -> Vec<u64> {
    let gap = gap(last);
    let before_last = (0..last.div_ceil(gap)).map(|index| index * gap);
    before_last.chain([last]).collect()
}

/// The trials with these numbers, from 1, have their nets at the 5th, 50th and 95th percentile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Examples {
    pub(crate) unlucky: u64,
    pub(crate) typical: u64,
    pub(crate) lucky: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Trajectory {
    pub(super) number: u64,
    pub(super) net: i64,
    /// It has a net in cents for each mark that it reached, and then stays at its last.
    pub(super) nets: Vec<i64>,
}

pub(super) fn checkpoints(
    trajectories: &[Trajectory],
    marks: &[u64],
    stops: &Distribution,
    scenario: &Scenario,
) -> Vec<Checkpoint> {
    if trajectories.is_empty() {
        return Vec::new();
    }
    let chance = 1.0 / trajectories.len() as f64;
    let checkpoint = |(index, &roll): (usize, &u64)| {
        let net = |trial: &Trajectory| *trial.nets.get(index).unwrap_or(&trial.net);
        let mut nets: Vec<_> = trajectories.iter().map(net).collect();
        // Bare nets are quicker to sort than the pairs of a distribution.
        nets.sort_unstable();
        let nets = Distribution::new(nets.into_iter().map(|net| (net, chance)).collect());
        Checkpoint::new(roll, scenario, &nets, stops.chance_up_to(roll as i64))
    };
    marks.iter().enumerate().map(checkpoint).collect()
}

pub(super) fn examples(trajectories: &[Trajectory]) -> Option<Examples> {
    let mut ranked: Vec<_> =
        trajectories.iter().map(|trajectory| (trajectory.net, trajectory.number)).collect();
    ranked.sort_unstable();
    let rank = |percent: usize| (percent * ranked.len()).div_ceil(100).saturating_sub(1);
    let number_at = |percent| ranked.get(rank(percent)).map(|&(_, number)| number);
    Some(Examples { unlucky: number_at(5)?, typical: number_at(50)?, lucky: number_at(95)? })
}
