//! Many trials on seeded dice. Every experiment meets the same dice, on any number of threads.
//!
//! `run` tallies the batches that `batches` hands out, and a `sampler` plays them through the
//! cache. This folder may import `trial`, `cache` and the statistics, but no report.

mod admission;
mod batches;
mod run;
mod sampler;
mod shortcuts;

#[cfg(test)]
mod tests;

pub(super) use batches::Batches;
pub(crate) use batches::{DEFAULT_TRIALS, Sampling};
pub(super) use run::{each_trial, figures, trial_length};
pub(super) use sampler::Sampler;
pub(super) use shortcuts::Extreme;
