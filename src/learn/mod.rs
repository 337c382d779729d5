//! Teaching: the course, drills, the coach, the glossary and the cards.
//!
//! Every amount and chance is asked of the engine, and all advice on odds is asked of `plan`.
//! Nothing here draws or touches a file. The folder may import `plan` and the layers below it.

pub(crate) mod card;
pub(crate) mod course;
pub(crate) mod drill;
pub(crate) mod glossary;
pub(crate) mod lesson;
pub(crate) mod night;
pub(crate) mod review;
pub(crate) mod sevens;

mod advice;
mod coach;
mod figures;
mod progress;
mod rehearsal;

#[cfg(test)]
mod tests;

pub(crate) use advice::OddsAdvice;
pub(crate) use coach::{Coach, Remark};
pub(crate) use figures::{cost_per_hour, percent};
pub(crate) use progress::{Progress, Score};
