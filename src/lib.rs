//! Craps for the terminal: a full-screen game, a casino table and a strategy simulator.
//!
//! The [`engine`] is the part for other programs to use. The rest belongs to the `craps` command.

pub mod engine;

mod app;
mod cli;
mod console;
mod describe;
mod files;
mod language;
mod learn;
mod plan;
mod player;
mod saves;
mod sim;
mod strategy;
mod terminal;
mod text;
mod tui;

#[cfg(test)]
mod testing;

pub use cli::run;
