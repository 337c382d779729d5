//! What became of each line of a strategy, over any number of trials.

use std::collections::BTreeMap;
use std::fmt;

use super::stacking::stacking_lines;
use super::{Program, Skip};
use crate::engine::Money;
use crate::text::quoted;

/// The order in which turns are noted makes no difference, and nor does noting one twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// By line.
    uses: Vec<LineUse>,
    /// For a line, the least that it wanted and was not allowed, and what it got.
    cuts: BTreeMap<usize, (Money, Money)>,
}

/// The most that a line has done. A later variant outranks an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum LineUse {
    None,
    Refused(Skip),
    Acted,
}

impl Notes {
    pub(crate) fn merge(&mut self, other: &Self) {
        self.uses.resize(self.uses.len().max(other.uses.len()), LineUse::None);
        for (own, &other) in self.uses.iter_mut().zip(&other.uses) {
            *own = other.max(*own);
        }
        for (&line, &(wanted, limit)) in &other.cuts {
            self.was_cut(line, wanted, limit);
        }
    }

    #[inline]
    pub(super) fn acted(&mut self, line: usize) {
        if let Some(used) = self.uses.get_mut(line) {
            *used = LineUse::Acted;
        }
    }

    pub(super) fn was_refused(&mut self, line: usize, skip: Skip) {
        if let Some(used) = self.uses.get_mut(line) {
            *used = LineUse::Refused(skip).max(*used);
        }
    }

    pub(super) fn was_cut(&mut self, line: usize, wanted: Money, limit: Money) {
        let least = self.cuts.entry(line).or_insert((wanted, limit));
        *least = (wanted, limit).min(*least);
    }
}

/// Something about a line that its writer would want to know. It prints as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineRemark {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) kind: RemarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RemarkKind {
    Idle,
    AlwaysRefused(Skip),
    Cut { wanted: Money, limit: Money },
    Stacks,
}

impl fmt::Display for LineRemark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} ({}) ", self.line, quoted(&self.text))?;
        match self.kind {
            RemarkKind::Idle => write!(f, "never did anything"),
            RemarkKind::AlwaysRefused(skip) => write!(f, "was always refused: {}", skip.reason()),
            RemarkKind::Cut { wanted, limit } => write!(
                f,
                "was cut down by the odds limit, as from {} to {}",
                wanted.brief(),
                limit.brief()
            ),
            RemarkKind::Stacks => {
                write!(f, "adds to its bet on every roll; put `keep` before it for a steady bet")
            }
        }
    }
}

impl Program {
    /// Notes of no turn yet.
    pub(crate) fn notes(&self) -> Notes {
        let lines = self.watched_lines.last().map_or(0, |&last| last + 1);
        Notes { uses: vec![LineUse::None; lines], ..Notes::default() }
    }

    /// In the order of the lines.
    pub(crate) fn remarks(&self, notes: &Notes) -> Vec<LineRemark> {
        let mut remarks = Vec::new();
        for &line in &self.watched_lines {
            match notes.uses.get(line) {
                Some(LineUse::None) => remarks.push(self.remark(line, RemarkKind::Idle)),
                Some(&LineUse::Refused(skip)) => {
                    remarks.push(self.remark(line, RemarkKind::AlwaysRefused(skip)))
                }
                Some(LineUse::Acted) | None => {}
            }
        }
        for (&line, &(wanted, limit)) in &notes.cuts {
            remarks.push(self.remark(line, RemarkKind::Cut { wanted, limit }));
        }
        for line in stacking_lines(&self.strategy.statements) {
            if notes.uses.get(line) == Some(&LineUse::Acted) {
                remarks.push(self.remark(line, RemarkKind::Stacks));
            }
        }
        remarks.sort_by_key(|remark| remark.line);
        remarks
    }

    fn remark(&self, line: usize, kind: RemarkKind) -> LineRemark {
        LineRemark { line, text: self.strategy.line_text(line).to_owned(), kind }
    }
}
