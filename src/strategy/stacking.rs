//! Finds the commonest slips in a first strategy, which come of mistaking what `keep` does.

use crate::engine::Bet;
use crate::language::syntax::{Action, Condition, Fact, Stake, Statement, StatementKind, Verb};

/// The lines that add to a bet roll after roll, while it is still up.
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
pub(super) fn moves_bets_itself(statements: &[Statement]) -> bool {
    statements.iter().any(|statement| match &statement.kind {
        StatementKind::Action(Action::Stake(stake)) => stake.verb != Verb::Keep,
        StatementKind::Action(Action::Press(..) | Action::Move(..)) => true,
        StatementKind::For(_, body) => moves_bets_itself(body),
        StatementKind::If(arms) => arms.iter().any(|arm| moves_bets_itself(&arm.body)),
        _ => false,
    })
}
