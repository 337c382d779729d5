//! Finds the commonest slip in a first strategy: `place 6 12` where `keep place 6 12` was meant.

use crate::engine::Bet;
use crate::language::syntax::{Action, Condition, Fact, Stake, Statement, StatementKind, Verb};

/// The lines that add to a bet roll after roll, while it is still up.
pub(super) fn stacking_lines(statements: &[Statement]) -> Vec<usize> {
    let mut lines = Vec::new();
    for statement in statements {
        match &statement.kind {
            StatementKind::Action(Action::Stake(Stake { verb: Verb::Add, bets, .. }))
                if bets.candidates().iter().any(Bet::stays_after_win) =>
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
    lines.dedup();
    lines
}
