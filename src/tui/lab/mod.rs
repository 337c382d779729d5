//! Draws the Lab screen and the page that picks a strategy, and does the work that they ask for.
//!
//! `screen` lays out the page. `results` gives each strategy a `panel`, which `cards`, `charts`
//! and `endings` fill.

pub(super) mod services;

mod axes;
mod cards;
mod charts;
mod editor;
mod endings;
mod figures;
mod keys;
mod list;
mod panel;
mod prompt;
mod results;
mod screen;
mod settings;
mod updates;
mod watch;

pub(super) use keys::LIST_STEPS;
pub(super) use screen::draw_comparison_picker;
