//! The bankroll over time, and the trials that are worth a look.

use super::Plan;
use super::figures::PERCENTILES;
use super::spread::Spread;
use crate::engine::Money;

/// The most gaps between the moments of a timeline.
const MOST_GAPS: u64 = 64;

/// Up to this roll limit, a timeline runs to the limit. Past it, it ends when the trials do.
pub(super) const SHORT_TRIAL: u64 = 1024;

/// How the trials stand after so many rolls. One that is over stays at what it ended with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    pub(crate) roll: u64,
    /// Cash and table at each of [`PERCENTILES`]: the median in the middle, the bands around it.
    pub(crate) bankroll: [Money; PERCENTILES.len()],
    /// The share that neither ruin nor a stop has ended.
    pub(crate) playing: f64,
}

impl Moment {
    pub(crate) fn median(&self) -> Money {
        self.bankroll[PERCENTILES.len() / 2]
    }
}

/// The rolls between two moments of a timeline that ends at `last`.
pub(super) fn gap(last: u64) -> u64 {
    last.div_ceil(MOST_GAPS).next_power_of_two()
}

/// The rolls after which to look: evenly spaced from 0, and `last` too.
pub(super) fn marks(last: u64) -> Vec<u64> {
    let gap = gap(last);
    let before_last = (0..last.div_ceil(gap)).map(|index| index * gap);
    before_last.chain([last]).collect()
}

/// The numbers, from 1, of the trials whose nets are the 5th, 50th and 95th percentile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Examples {
    pub(crate) unlucky: u64,
    pub(crate) typical: u64,
    pub(crate) lucky: u64,
}

/// One trial's way to its end, in cents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Path {
    pub(super) number: u64,
    pub(super) net: i64,
    /// The net at each mark that it reached.
    pub(super) nets: Vec<i64>,
}

/// `stops` holds the rolls on which trials ended early.
pub(super) fn moments(paths: &[Path], marks: &[u64], stops: &Spread, plan: &Plan) -> Vec<Moment> {
    if paths.is_empty() {
        return Vec::new();
    }
    let moment = |(mark, &roll): (usize, &u64)| {
        let net_then = |path: &Path| path.nets.get(mark).copied().unwrap_or(path.net);
        let mut nets: Vec<_> = paths.iter().map(net_then).collect();
        nets.sort_unstable();
        let net_at = |percent| Money::from_cents(nets[rank(percent, nets.len())].into());
        Moment {
            roll,
            bankroll: PERCENTILES.map(|percent| plan.bankroll + net_at(percent)),
            playing: (1.0 - stops.chance_up_to(roll as i64)).max(0.0),
        }
    };
    marks.iter().enumerate().map(moment).collect()
}

pub(super) fn examples(paths: &[Path]) -> Option<Examples> {
    let mut ranked: Vec<_> = paths.iter().map(|path| (path.net, path.number)).collect();
    ranked.sort_unstable();
    let number_at = |percent| ranked.get(rank(percent, ranked.len())).map(|&(_, number)| number);
    Some(Examples { unlucky: number_at(5)?, typical: number_at(50)?, lucky: number_at(95)? })
}

/// Where a percentile is among so many sorted values.
fn rank(percent: u8, count: usize) -> usize {
    (usize::from(percent) * count).div_ceil(100).saturating_sub(1)
}
