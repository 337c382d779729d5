//! Turns the bets on a table into the text of a strategy that always bets that way.

use crate::engine::{Bet, Call, Kind, Table};

pub(crate) fn imitation(table: &Table) -> String {
    let mut lines = vec!["# Always bet like this.".to_owned()];
    for (bet, stake) in table.bets() {
        let same_kind =
            table.bets().map(|(other, _)| other).filter(|other| other.word() == bet.word());
        // Come bets land where the dice send them, so the first speaks for all of its kind.
        let travels = bet.is_line()
            && (bet.number().is_some() || bet.odds().is_none() && bet.flat().is_none());
        if travels && same_kind.clone().next() != Some(bet) {
            continue;
        }
        let name = if travels { format!("each {}", bet.word()) } else { bet.to_string() };
        lines.push(match (bet.kind(), bet.flat()) {
            (Kind::Come | Kind::DontCome, _) => {
                let (word, count) = (bet.word(), same_kind.count());
                format!("if {word} bets < {count}: keep {word} {}", stake.brief())
            }
            (_, Some(flat)) => format!("keep {name} {}", multiple(table, bet, flat)),
            _ => format!("keep {name} {}", stake.brief()),
        });
        if table.call_on(bet) != Call::Auto {
            lines.push(format!("{} {name}", table.call_on(bet).word()));
        }
    }
    lines.join("\n") + "\n"
}

/// Odds are kept in proportion, because their limit changes with the point.
fn multiple(table: &Table, odds: Bet, flat: Bet) -> String {
    if table.full_odds(odds).is_some_and(|full| table.stake(odds) >= full) {
        return "max".to_owned();
    }
    let hundredths = (table.stake(odds).cents() * 100 / table.stake(flat).cents()).max(1);
    format!("{}x", hundredths as f64 / 100.0)
}
