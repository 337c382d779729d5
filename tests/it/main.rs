//! The real binary, through pipes and a pty, and the library as another program sees it.

mod commands;
mod console;
mod dice_logs;
mod engine;
mod hands;
mod history;
#[cfg(unix)]
mod lab_screen;
mod layers;
mod pipes;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod saves;
#[cfg(unix)]
mod shells;
mod simulate;
mod strategy_rules;
#[cfg(unix)]
mod terminal;
