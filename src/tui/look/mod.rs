//! How things look on this terminal: its colours, and shapes and letters made of blocks.

mod finish;
mod font;
mod series;
mod theme;

pub(super) mod paint;

pub(super) use finish::{darken, finish, shade};
pub(super) use font::{Banner, BigText};
pub(super) use series::Series;
pub(super) use theme::{ChipColours, Theme};
