//! This folder lays out and draws the felt of the casino table.
//!
//! `plan` works out where all of it lies at one size, and `draw` puts a `Pile` on each spot.

mod draw;
mod pile;
mod plan;

pub(crate) use draw::{Felt, draw_cloth, draw_outline, moves_the_puck};
pub(crate) use pile::Pile;
pub(crate) use plan::FeltPlan;
