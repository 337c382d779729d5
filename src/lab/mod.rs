//! The strategy lab: what a way of betting does, sampled or computed exactly.
//!
//! `trial` plays a strategy on the engine. `cache` remembers its answers, and both `sample`
//! and `exact` run on those, so the rules exist once.

mod cache;
mod dice;
mod exact;
mod figures;
mod histogram;
mod plan;
mod report;
mod sample;
mod sampler;
mod tally;
mod trace;
mod trial;

pub(crate) mod strategy;

#[cfg(test)]
mod tests;

pub(crate) use exact::exact;
pub(crate) use plan::Plan;
pub(crate) use report::{Method, Report};
pub(crate) use sample::{Sampling, Watch, on_dice, sample};
pub(crate) use strategy::Strategy;
pub(crate) use trace::trace;
