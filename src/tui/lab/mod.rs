//! Draws the Lab screen and the page that picks a strategy, and does the work that they ask for.
//!
//! `screen` lays out the page. `results` gives each strategy a card, and `charts` under it.

pub(super) mod services;

mod charts;
mod editor;
mod figures;
mod keys;
mod list;
mod results;
mod screen;
mod settings;
mod updates;
mod watch;

pub(super) use keys::LIST_STEPS;
pub(super) use screen::draw_comparison_picker;
