//! The results of a run, as one struct and as words.
//!
//! `summary` holds the struct, with its records for JSON and CSV and the sentences of `verdict`.
//! `text` draws it for a plain terminal, with `ranking`, `rows`, `chart` and `layout`.
//! `advice` reports the bankroll to bring, and `trace` writes out a single trial.

mod advice;
mod chart;
mod layout;
mod ranking;
mod rows;
mod summary;
mod text;
mod trace;
mod verdict;
pub(super) mod words;

pub(crate) use advice::AdviceReport;
pub(crate) use layout::FigureRow;
pub(crate) use ranking::key_figures;
pub(crate) use summary::{Method, Report};
pub(crate) use trace::trace;
pub(crate) use words::{hours, percentage};
