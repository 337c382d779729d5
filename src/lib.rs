//! Craps for the terminal.

pub mod engine;

mod files;
mod lab;
mod notation;
mod player;
mod saves;
mod words;

#[cfg(test)]
mod testing;
