//! This folder lays out and draws the felt of the casino table.
//!
//! `layout` works out a `FeltPlan` for one size, and `draw` follows it, with a `Pile` on each spot.

mod draw;
mod layout;
mod pile;
mod plan;

pub(crate) use draw::{Cloth, Felt, draw_outline, moves_the_puck};
pub(crate) use pile::Pile;
pub(crate) use plan::FeltPlan;
