//! The theme holds this terminal's colours, and makes shapes and letters of blocks.
//!
//! It imports no widget and no screen.

mod finish;
mod font;
mod palette;

pub(super) mod paint;

#[cfg(test)]
mod tests;

pub(super) use finish::{darken, finish, shade};
pub(super) use font::{Banner, BigText};
pub(super) use palette::{ChipColours, Series, Theme};
