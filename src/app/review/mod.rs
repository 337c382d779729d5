//! The review of a sitting: a cursor on its rolls, and a strategy to compare it with.

pub(super) mod action;
mod screen;

pub(crate) use action::ReviewAction;
pub(crate) use screen::Review;
