//! A plan for the night: what to bet to last some hours, or to reach a goal.
//!
//! `lasting` asks the simulator, and `goal` solves for the best play on the line. `answer` puts
//! either into words and JSON, and `active` follows one at a table. The folder may import `sim`,
//! `strategy`, `files`, `engine` and `text`.

mod active;
mod answer;
mod goal;
mod lasting;

#[cfg(test)]
mod tests;

pub(crate) use active::{ActivePlan, Ending, NextMove};
pub(crate) use answer::{Aim, Plan, Question, precise};
pub(crate) use goal::Move;
pub(crate) use lasting::{DEFAULT_HOURS, DEFAULT_RISK, Night, Way};
