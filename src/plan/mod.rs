//! A plan for the night: what to bet to last some hours, or to reach a goal.
//!
//! `lasting` asks the simulator, and `goal` solves for the best play of a `line_bet`. `answer` puts
//! either into words and JSON. The folder may import `sim`, `strategy`, `files`, `engine` and `text`.

mod answer;
mod goal;
mod lasting;
mod line_bet;

#[cfg(test)]
mod tests;

pub(crate) use answer::{Aim, Plan, Question};
pub(crate) use lasting::DEFAULT_RISK;
