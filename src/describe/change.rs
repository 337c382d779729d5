//! The difference between two tables tells what a command did, or would do.

use crate::engine::{Bet, Call, Money, Table};
use crate::text::{capitalised, listed};

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Made(Money),
    Resized(Money, Money),
    Removed,
    Called(Call),
}

pub(crate) fn receipt(before: &Table, after: &Table) -> String {
    capitalised(&describe(before, after))
}

/// Gives `$15 on 5 and 9, $18 on 6 and 8; takes $66`. No roll may lie between the tables.
pub(crate) fn describe(before: &Table, after: &Table) -> String {
    let mut groups: Vec<(Change, Vec<Bet>)> = Vec::new();
    for bet in before.layout().up().or(after.layout().up()).iter() {
        for change in changes(before, after, bet) {
            match groups.iter_mut().find(|(known, _)| *known == change) {
                Some((_, bets)) => bets.push(bet),
                None => groups.push((change, vec![bet])),
            }
        }
    }
    if groups.is_empty() {
        return "Nothing changes".to_owned();
    }
    // A bet comes down before its money goes elsewhere.
    groups.sort_by_key(|(change, _)| *change != Change::Removed);
    let phrases: Vec<_> = groups.iter().map(|(change, bets)| phrase(*change, bets)).collect();
    let text = phrases.join(", ");
    match before.cash() - after.cash() {
        Money::ZERO => text,
        // One new bet has said its amount already.
        taken if groups.len() == 1 && groups[0].0 == Change::Made(taken) => text,
        taken if taken > Money::ZERO => format!("{text}; takes {}", taken.brief()),
        taken => format!("{text}; {} back", taken.abs().brief()),
    }
}

fn changes(before: &Table, after: &Table, bet: Bet) -> impl Iterator<Item = Change> {
    let stake = match (before.stake(bet), after.stake(bet)) {
        (old, new) if old == new => None,
        (Money::ZERO, new) => Some(Change::Made(new)),
        (_, Money::ZERO) => Some(Change::Removed),
        (old, new) => Some(Change::Resized(old, new)),
    };
    let call = after.call_on(bet);
    let is_called = after.is_up(bet) && call != before.call_on(bet);
    stake.into_iter().chain(is_called.then_some(Change::Called(call)))
}

fn phrase(change: Change, bets: &[Bet]) -> String {
    let names = names(bets);
    match change {
        Change::Made(stake) => {
            let are_placed = bets.iter().all(|bet| matches!(bet, Bet::Place(_)));
            let names = if are_placed { names.trim_start_matches("Place ") } else { &names };
            format!("{} on {names}", stake.brief())
        }
        Change::Resized(old, new) => format!("{names} from {} to {}", old.brief(), new.brief()),
        Change::Removed => format!("{names} down"),
        Change::Called(call) => format!("{names} {}", call.word()),
    }
}

/// A name is said once for a run of numbers, as in `Place 6, 8 and Hard 4`.
fn names(bets: &[Bet]) -> String {
    let mut names = Vec::new();
    let mut last_word = "";
    for &bet in bets {
        names.push(match (bet, bet.number()) {
            (Bet::Hop(roll), _) if bet.word() == last_word => roll.to_string(),
            (_, Some(number)) if bet.word() == last_word => number.to_string(),
            _ => bet.label(),
        });
        last_word = bet.word();
    }
    listed(&names)
}
