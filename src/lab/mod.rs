//! The strategy lab: what a way of betting does, sampled or computed exactly.
//!
//! `trial` plays a strategy on the engine. `cache` remembers its answers, and both `sample`
//! and `exact` run on those, so the rules exist once. They give `Figures`, which only `report`
//! puts into words.

mod admission;
mod bankroll;
mod cache;
mod dice;
mod exact;
mod figures;
mod histogram;
mod job;
mod memory_limit;
mod plan;
mod playback;
mod positions;
mod sample;
mod sampler;
mod shortcuts;
mod spread;
mod tally;
mod timeline;
mod trial;
mod vary;
mod worker;

pub(crate) mod report;
pub(crate) mod strategy;

#[cfg(test)]
mod tests;

use anyhow::Result;

use crate::engine::Roll;

pub(crate) use bankroll::{Advice, Need, advise, rough_need};
pub(crate) use figures::{Basis, Figures, PERCENTILES};
pub(crate) use histogram::Histogram;
pub(crate) use job::{Answer, Job, MOST_STRATEGIES};
pub(crate) use plan::{Entry, Label, Length, Plan, Settings};
pub(crate) use playback::{Dice, Play, Playback};
pub(crate) use report::{Method, Report};
pub(crate) use sample::{Sampling, Watch, each_trial};
pub(crate) use strategy::Strategy;
pub(crate) use timeline::{Examples, Moment};
pub(crate) use trial::{Ending, Trial};
pub(crate) use vary::{Variation, entries};
pub(crate) use worker::Worker;

/// How to find the figures.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Approach<'a> {
    Sample(Sampling),
    /// One trial, on these rolls.
    Dice(&'a [Roll]),
    Exact,
}

impl Approach<'_> {
    pub(crate) fn method(self) -> Method {
        match self {
            Self::Sample(sampling) => Method::Sampled { seed: sampling.seed },
            Self::Dice(_) => Method::DiceFile,
            Self::Exact => Method::Exact,
        }
    }
}

/// After a cancel it reports the trials that were finished, or `None` if there is nothing to report.
pub(crate) fn run(entries: &[Entry], approach: Approach, watch: &Watch) -> Result<Option<Report>> {
    let figures = match approach {
        Approach::Sample(sampling) => sample::sample(entries, sampling, watch)?,
        Approach::Dice(dice) => sample::on_dice(entries, dice)?,
        Approach::Exact => exact::exact(entries, watch)?,
    };
    Ok((!figures.is_empty()).then(|| Report { method: approach.method(), figures }))
}
