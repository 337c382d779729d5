//! The figures of a run, put into words, records and pictures.
//!
//! `sentences` and `rows` word them for any front end. `text` and `chart` draw them for a plain
//! terminal, with the help of `layout`, and `records` is for JSON and CSV. `advice` does all of
//! that for the bankroll to bring, and `trace` writes out a single trial.

mod advice;
mod chart;
mod layout;
mod records;
mod rows;
mod sentences;
mod text;
mod trace;

use super::histogram::Histogram;
use super::statistics::Statistics;

pub(crate) use advice::AdviceReport;
pub(crate) use records::{TRIAL_FIELDS, trial_cells};
pub(crate) use rows::FigureRow;
pub(crate) use sentences::percentage;
pub(crate) use trace::trace;

/// The ranges of the histogram in printed reports and records.
const PRINTED_RANGES: usize = 14;

/// Where the figures come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// Some figures may be exact all the same: see their `basis`.
    Sampled {
        seed: u64,
    },
    DiceFile,
    Exact,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    pub(crate) method: Method,
    /// One for each experiment, and never none.
    pub(crate) figures: Vec<Statistics>,
}

impl Report {
    /// `None` if all the figures are exact.
    pub(crate) fn trials(&self) -> Option<u64> {
        self.figures.iter().find_map(|figures| figures.basis.trials())
    }

    /// A single trial has no spread, and no chances but yes and no.
    pub(crate) fn has_many_outcomes(&self) -> bool {
        self.trials() != Some(1)
    }

    /// How the trials end, in up to so many ranges that all results share.
    pub(crate) fn histogram(&self, most_ranges: usize) -> Histogram {
        Histogram::of(&self.figures, most_ranges)
    }
}
