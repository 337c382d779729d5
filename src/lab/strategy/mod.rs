//! The strategy language. A file is run from top to bottom before every roll.

mod act;
mod builtin;
mod evaluate;
mod expression;
mod imitate;
mod parse;
mod program;
mod syntax;

#[cfg(test)]
mod tests;

pub(crate) use builtin::{BUILT_IN, built_in, load, summary};
pub(crate) use imitate::imitation;

pub(crate) use act::{Decision, Skip, Skips};
pub(crate) use evaluate::{LastRoll, Situation, Slack};
pub(crate) use program::{
    Memory, Move, Notes, Program, Ranges, Remark, RemarkKind, Turn, Untracked,
};

use syntax::{Start, Statement};

/// A way of betting, ready to run.
#[derive(Clone, Debug)]
pub(crate) struct Strategy {
    pub(crate) name: String,
    statements: Vec<Statement>,
    counters: Vec<Start>,
    /// Whether it can tell 3-3 from 2-4. If not, the 36 rolls are only 11 cases.
    pub(super) sees_faces: bool,
}
