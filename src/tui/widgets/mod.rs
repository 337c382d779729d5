//! A widget takes plain data, and may import `theme` and the shared files, but no screen.

pub(super) mod chart;
pub(super) mod chip;
pub(super) mod controls;
pub(super) mod dice;
pub(super) mod felt;
pub(super) mod listing;
pub(super) mod panel;
pub(super) mod rolls;
