//! The Learn page. It may import the shared files of `app`, and the table that lessons are played on.

pub(super) mod action;
mod choices;
mod drill;
mod lesson;
mod lookup;
mod screen;

pub(crate) use action::{Item, LearnAction};
pub(crate) use choices::Choices;
pub(crate) use drill::Drill;
pub(crate) use lesson::{Feedback, OpenLesson};
pub(crate) use lookup::Lookup;
pub(crate) use screen::{Activity, Learn};
