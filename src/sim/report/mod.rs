//! The results of a run, as one struct and as words.
//!
//! `summary` holds the struct, with its records for JSON and CSV and the sentences of `verdict`.
//! `text` draws it for a plain terminal, with `rows`, `chart` and `layout`.
//! `advice` reports the bankroll to bring.

mod advice;
mod chart;
mod layout;
mod rows;
mod summary;
mod text;
mod verdict;
pub(super) mod words;

pub(crate) use advice::AdviceReport;
pub(crate) use layout::FigureRow;
pub(crate) use summary::{Method, Report};
pub(crate) use text::key_figures;
pub(crate) use words::{hours, percentage};
