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
    /// `net_at` gives a percentile of the nets in cents, and `stopped` is the share that has ended.
    pub(super) fn new(
        roll: u64,
        scenario: &Scenario,
        net_at: impl Fn(u8) -> i64,
        stopped: f64,
    ) -> Self {
        let bankroll_at = |percent| scenario.bankroll + Money::from_cents(net_at(percent).into());
        Self { roll, bankroll: PERCENTILES.map(bankroll_at), playing: (1.0 - stopped).max(0.0) }
    }

    pub(crate) fn median(&self) -> Money {
        self.bankroll[PERCENTILES.len() / 2]
    }
}

/// Gives the rolls between two checkpoints of a timeline that ends at `last`.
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

/// One trial's way to its final net, in cents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Trajectory {
    pub(super) number: u64,
    pub(super) net: i64,
    /// It has a net for each mark that it reached.
    pub(super) nets: Vec<i64>,
}

impl Trajectory {
    /// A trial that ended before the mark stays at what it ended with.
    fn net_at_mark(&self, index: usize) -> i64 {
        self.nets.get(index).copied().unwrap_or(self.net)
    }
}

/// `stops` holds the rolls on which trials ended early.
pub(super) fn checkpoints(
    trajectories: &[Trajectory],
    marks: &[u64],
    stops: &Distribution,
    scenario: &Scenario,
) -> Vec<Checkpoint> {
    if trajectories.is_empty() {
        return Vec::new();
    }
    let mut timeline = Vec::new();
    for (index, &roll) in marks.iter().enumerate() {
        let mut nets: Vec<_> = trajectories.iter().map(|trial| trial.net_at_mark(index)).collect();
        nets.sort_unstable();
        let net_at = |percent| nets[rank(percent, nets.len())];
        timeline.push(Checkpoint::new(roll, scenario, net_at, stops.chance_up_to(roll as i64)));
    }
    timeline
}

pub(super) fn examples(trajectories: &[Trajectory]) -> Option<Examples> {
    let mut ranked: Vec<_> =
        trajectories.iter().map(|trajectory| (trajectory.net, trajectory.number)).collect();
    ranked.sort_unstable();
    let number_at = |percent| ranked.get(rank(percent, ranked.len())).map(|&(_, number)| number);
    Some(Examples { unlucky: number_at(5)?, typical: number_at(50)?, lucky: number_at(95)? })
}

/// Finds where a percentile is among so many sorted values.
fn rank(percent: u8, count: usize) -> usize {
    (usize::from(percent) * count).div_ceil(100).saturating_sub(1)
}
