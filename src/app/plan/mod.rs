//! The Plan screen. It may import the shared files of `app`, and no other screen.

pub(super) mod action;
mod screen;

pub(crate) use action::{Field, PlanAction};
pub(crate) use screen::PlanScreen;
