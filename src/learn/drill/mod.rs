//! Drills are rounds of quick questions, which the engine makes and marks.

mod maker;
pub(super) mod question;
mod round;

pub(crate) use question::{Question, Skill};
pub(crate) use round::{PASS_MARK, ROUND_LENGTH, Round};
