//! Teaching: the course, drills, the coach, the glossary and the cards.
//!
//! Every amount and chance is asked of the engine, and all advice on odds is asked of `plan`.
//! Nothing here draws or touches a file. The folder may import `plan` and the layers below it.

pub(crate) mod card;
pub(crate) mod coach;
pub(crate) mod drill;
pub(crate) mod glossary;
pub(crate) mod lesson;
pub(crate) mod night;

mod advice;
mod blanks;
mod dealer;
mod figures;
mod progress;
mod script;

#[cfg(test)]
mod tests;

pub(crate) use figures::{cost_per_hour, percent};
pub(crate) use progress::{Progress, Score};
