//! The pieces that more than one screen uses.

pub(super) mod amounts;
pub(super) mod chart;
pub(super) mod controls;
pub(super) mod dice;
pub(super) mod key_bar;
pub(super) mod log;
pub(super) mod status;
