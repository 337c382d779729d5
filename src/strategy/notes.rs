//! What became of each line of a strategy, and what its writer should be told about that.

use std::collections::BTreeMap;
use std::fmt;

use super::check::flattened;
use super::decision::Skip;
use super::program::Program;
use crate::engine::{Bet, Money};
use crate::language::syntax::{Action, Condition, Fact, Stake, Statement, StatementKind, Verb};
use crate::text::{listed, quoted};

const MAX_OTHER_LINES: usize = 8;

/// The order in which turns are noted makes no difference, and nor does noting one twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    uses: Vec<LineUse>,
    /// Holds the least that a line wanted beyond the odds limit, and what it got.
    cuts: BTreeMap<usize, (Money, Money)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct LineUse {
    has_acted: bool,
    /// Short cash sorts first, so any other reason is kept in its place.
    refusal: Option<Skip>,
    /// Its `keep` has asked for less than was already up.
    has_wanted_less: bool,
}

impl Notes {
    pub(crate) fn merge(&mut self, other: &Self) {
        self.uses.resize(self.uses.len().max(other.uses.len()), LineUse::default());
        for (own, other) in self.uses.iter_mut().zip(&other.uses) {
            own.has_acted |= other.has_acted;
            own.refusal = own.refusal.max(other.refusal);
            own.has_wanted_less |= other.has_wanted_less;
        }
        for (&line, &(wanted, limit)) in &other.cuts {
            self.was_cut(line, wanted, limit);
        }
    }

    #[inline]
    pub(super) fn acted(&mut self, line: usize) {
        if let Some(used) = self.uses.get_mut(line) {
            used.has_acted = true;
        }
    }

    pub(super) fn was_refused(&mut self, line: usize, skip: Skip) {
        if let Some(used) = self.uses.get_mut(line) {
            used.refusal = used.refusal.max(Some(skip));
        }
    }

    pub(super) fn wanted_less(&mut self, line: usize) {
        if let Some(used) = self.uses.get_mut(line) {
            used.has_wanted_less = true;
        }
    }

    pub(super) fn was_cut(&mut self, line: usize, wanted: Money, limit: Money) {
        let least = self.cuts.entry(line).or_insert((wanted, limit));
        *least = (wanted, limit).min(*least);
    }
}

/// A line that did not work as written, and its likely cure. It prints as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineRemark {
    pub(crate) line: usize,
    clause: String,
}

impl fmt::Display for LineRemark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.clause)
    }
}

impl Program {
    pub(crate) fn notes(&self) -> Notes {
        let lines = self.watched_lines.last().map_or(0, |&last| last + 1);
        Notes { uses: vec![LineUse::default(); lines], ..Notes::default() }
    }

    /// Gives each line at most one remark. Short cash comes last, since it is seldom a slip.
    pub(crate) fn remarks(&self, notes: &Notes) -> Vec<LineRemark> {
        let stacking = stacking_lines(&self.strategy.statements);
        let only_keeps = !moves_bets_itself(&self.strategy.statements);
        let mut remarks = Vec::new();
        let mut short_lines = Vec::new();
        for &line in &self.watched_lines {
            let used = notes.uses.get(line).copied().unwrap_or_default();
            let (problem, cure) = if used.has_acted && stacking.contains(&line) {
                ("adds to its bet on every roll".to_owned(), "put `keep` before it")
            } else if used.has_wanted_less && only_keeps {
                let cure = "`keep` only raises a bet, so write `BET to AMOUNT`";
                ("never drops back".to_owned(), cure)
            } else if let Some((wanted, limit)) = notes.cuts.get(&line) {
                let cut = format!("from {} to {}", wanted.brief(), limit.brief());
                (format!("was cut down by the odds limit, as {cut}"), cure_for(Skip::OddsLimit))
            } else if used.has_acted && used.refusal == Some(Skip::Cash) {
                short_lines.push(line);
                continue;
            } else if let Some(skip) = used.refusal {
                let how_often = if used.has_acted { "sometimes" } else { "always" };
                (format!("was {how_often} refused: {}", skip.reason()), cure_for(skip))
            } else if !used.has_acted {
                ("never did anything".to_owned(), "check its condition and the lines above")
            } else {
                continue;
            };
            remarks.push(self.remark(line, problem, cure));
        }
        remarks.extend(self.short_cash_remark(&short_lines));
        remarks
    }

    /// Short cash stops every line alike, so they share one remark.
    fn short_cash_remark(&self, lines: &[usize]) -> Option<LineRemark> {
        let (&first, others) = lines.split_first()?;
        let also = match others.len() {
            0 => String::new(),
            1 => format!(", as was line {}", others[0]),
            2..=MAX_OTHER_LINES => format!(", as were lines {}", listed(others)),
            count => format!(", as were {count} others"),
        };
        let problem = format!("was sometimes refused for lack of cash{also}");
        Some(self.remark(first, problem, cure_for(Skip::Cash)))
    }

    fn remark(&self, line: usize, problem: String, cure: &str) -> LineRemark {
        let text = quoted(self.strategy.line_text(line));
        LineRemark { line, clause: format!("line {line} ({text}) {problem}; {cure}") }
    }
}

fn cure_for(skip: Skip) -> &'static str {
    match skip {
        Skip::Cash => "bring more, or bet less",
        Skip::Minimum => "bet more, or set a floor with `max`",
        Skip::Maximum => "bet less, or set a cap with `min`",
        Skip::OddsLimit => "write `max`, or raise `--rule odds`",
        Skip::NotAllowed => "use `keep`, or an `if` that waits for it",
    }
}

pub(super) fn stacking_lines(statements: &[Statement]) -> Vec<usize> {
    let mut lines = Vec::new();
    for statement in statements {
        match &statement.kind {
            StatementKind::Action(Action::Stake(Stake { verb: Verb::Add, bets, .. }))
                if bets.candidates().iter().any(stays_in_place) =>
            {
                lines.push(statement.span.line);
            }
            StatementKind::For(_, body) => lines.extend(stacking_lines(body)),
            // Any other test may be there to hold the line back.
            StatementKind::If(arms) => {
                if let Some(Condition::Fact(Fact::PointOn)) = arms[0].condition {
                    lines.extend(stacking_lines(&arms[0].body));
                }
            }
            _ => {}
        }
    }
    lines
}

/// A come bet travels and a one-roll bet is settled, so adding to those starts a new bet.
fn stays_in_place(bet: Bet) -> bool {
    bet.stays_after_win() || bet.flat().is_some() || matches!(bet, Bet::Pass | Bet::DontPass)
}

/// Whether any line presses or lowers a bet. If so, a bet may be meant to stand above its `keep`.
fn moves_bets_itself(statements: &[Statement]) -> bool {
    flattened(statements).iter().any(|statement| match &statement.kind {
        StatementKind::Action(Action::Stake(stake)) => stake.verb != Verb::Keep,
        StatementKind::Action(Action::Press(..) | Action::Move(..)) => true,
        _ => false,
    })
}
