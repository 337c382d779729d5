//! Draws the review of a sitting, and the offer of it to a player who is leaving.

pub(super) mod offer;

mod chart;
mod panels;
mod screen;
