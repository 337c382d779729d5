//! A widget takes plain data, and may import `theme` and the shared files, but no screen.

pub(super) mod chart;
pub(super) mod chip;
pub(super) mod controls;
pub(super) mod dice;
pub(super) mod fan;
pub(super) mod felt;
pub(super) mod headline;
pub(super) mod listing;
pub(super) mod log;
pub(super) mod next_pays;
pub(super) mod panel;
pub(super) mod scrolled;
pub(super) mod shooter;
pub(super) mod totals_chart;
