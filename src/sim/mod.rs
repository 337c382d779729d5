//! The simulator: what a way of betting does, sampled or computed exactly.
//!
//! An *experiment* is a strategy in a scenario. A *trial* plays it once, from the first bet to the
//! last, and its *net* is cash plus table, less the bankroll that it began with.
//!
//! `trial` plays a strategy on the engine. `cache` remembers its answers, and `sample` and `exact`
//! run on those. They give `Statistics`, which `report` puts into words. `bankroll` finds how
//! much to bring. This folder may import `strategy` and the layers under it.

mod approach;
mod bankroll;
mod cache;
mod dice;
mod distribution;
mod exact;
mod experiment;
mod failure;
mod job;
mod memory_limit;
mod monitor;
mod playback;
mod sample;
mod statistics;
mod tally;
mod timeline;
mod trial;
mod vary;

pub(crate) mod report;

#[cfg(test)]
mod tests;

use anyhow::Result;

use self::statistics::Detail;
use self::trial::Runner;

pub(crate) use approach::Approach;
pub(crate) use bankroll::{RequiredBankroll, advise};
pub(crate) use distribution::Histogram;
pub(crate) use exact::{Equations, Flow};
pub(crate) use experiment::Experiment;
pub(crate) use job::{Answer, Job, MAX_STRATEGIES, Worker};
pub(crate) use monitor::Monitor;
pub(crate) use playback::{Playback, PlaybackDice, trace};
pub(crate) use report::{Method, Report};
pub(crate) use sample::{DEFAULT_TRIALS, Sampling};
pub(crate) use statistics::{Statistics, wilson_interval};
pub(crate) use timeline::{Checkpoint, Examples};
pub(crate) use trial::{Ending, Trial};
pub(crate) use vary::{Variation, experiments};

const MAX_TIMELINES: usize = 16;

impl Approach<'_> {
    pub(crate) fn method(self) -> Method {
        match self {
            Self::Sample(sampling) => Method::Sampled { seed: sampling.seed },
            Self::Dice(_) => Method::DiceFile,
            Self::Exact => Method::Exact,
        }
    }
}

/// After a cancel it reports the trials that were finished, or `None` if there are none.
pub(crate) fn run(
    experiments: &[Experiment],
    approach: Approach,
    monitor: &Monitor,
) -> Result<Option<Report>> {
    let detail = if experiments.len() <= MAX_TIMELINES { Detail::Timeline } else { Detail::Totals };
    let figures = match approach {
        Approach::Sample(sampling) => sample::figures(experiments, sampling, detail, monitor)?,
        Approach::Dice(dice) => approach::dice_figures(experiments, dice)?,
        Approach::Exact => exact::figures(experiments, detail, monitor)?,
    };
    Ok((!figures.is_empty()).then(|| Report::new(approach.method(), figures)))
}

pub(crate) fn each_trial(
    experiment: &Experiment,
    approach: Approach,
    monitor: &Monitor,
    mut tell: impl FnMut(u64, &Trial) -> Result<()>,
) -> Result<()> {
    match approach {
        Approach::Sample(sampling) => sample::each_trial(experiment, sampling, monitor, tell),
        Approach::Dice(dice) => {
            tell(1, &approach::play_dice(&mut Runner::of(experiment)?, dice)?.0)
        }
        Approach::Exact => Ok(()),
    }
}

/// Gives exact figures if they come at once, and otherwise a small sample on fixed dice.
pub(crate) fn quick_statistics(experiment: &Experiment, monitor: &Monitor) -> Result<Statistics> {
    const SAMPLING: Sampling = Sampling { seed: 1, trials: 20_000, threads: 1 };
    let experiments = std::slice::from_ref(experiment);
    let runners = Runner::all(experiments)?;
    let exact = exact::attempt(&runners[0], exact::Effort::Quick, Detail::Totals, monitor);
    let statistics = match exact {
        Ok(Some(exact)) => Some(exact),
        _ => sample::figures(experiments, SAMPLING, Detail::Totals, monitor)?.pop(),
    };
    statistics.filter(|_| !monitor.is_cancelled()).ok_or(anyhow::anyhow!("cancelled"))
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
