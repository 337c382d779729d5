//! This folder lays out and draws the felt of the casino table.
//!
//! `layout`, `line_side` and `centre` work out a `FeltPlan` for one size. `cloth` draws the felt
//! from that plan, and has `print`, `bands` and `cells` print each spot under its `Pile`.

mod bands;
mod cells;
mod centre;
mod cloth;
mod layout;
mod line_side;
mod pile;
mod plan;
mod print;

pub(crate) use cloth::{Cloth, Felt, draw_outline, moves_the_puck};
pub(crate) use pile::Pile;
pub(crate) use plan::FeltPlan;
