//! The three ways to find figures.

use super::sample::Sampling;
use crate::engine::Roll;

/// How to find the figures.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Approach<'a> {
    Sample(Sampling),
    /// One trial is played on these rolls.
    Dice(&'a [Roll]),
    Exact,
}
