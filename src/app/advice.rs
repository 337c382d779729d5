//! What the table says when nothing else is being said: the most useful thing about the moment.

use super::explain::{listed, totals_where};
use super::{App, Spot};
use crate::engine::{Bet, Kind, Progress, Refusal, Table, Verdict};
use crate::player::Player;

impl App {
    pub(crate) fn advice(&self) -> Option<String> {
        let (player, spot) = (self.player()?, self.felt.selected);
        let table = &player.table;
        if !player.has_stake() && table.cash() < table.rules().minimum {
            return Some(format!(
                "{} is under the table minimum. New Player starts again with fresh money",
                table.cash()
            ));
        }
        about_stake(table, spot)
            .or_else(|| why_closed(table, spot))
            .or_else(|| uneven_hint(table, spot.takes_chips_on()))
            .or_else(|| price_list(table, spot))
            .or_else(|| about_empty_table(player))
    }
}

pub(super) fn uneven_hint(table: &Table, bet: Bet) -> Option<String> {
    let (terms, stake) = (table.terms(bet), table.stake(bet));
    let (label, step) = (bet.label(), terms.step().brief());
    (!terms.pays_evenly(stake)).then(|| {
        format!("{} on {label} pays unevenly; multiples of {step} pay whole dollars", stake.brief())
    })
}

/// What the felt has no room to say about money that is up.
fn about_stake(table: &Table, spot: Spot) -> Option<String> {
    let up = spot.up(table);
    let bet = up.iter().next()?;
    let is_late = table.may_bet(bet).is_err();
    if spot == Spot::Hops {
        let hops: Vec<_> =
            up.iter().map(|hop| format!("{} {}", hop.label(), table.stake(hop).brief())).collect();
        Some(hops.join(", "))
    } else if bet.kind() == Kind::Side && is_late {
        let done = table.progress().toward(bet);
        let missing = listed(Progress::goal(bet).iter().filter(|&total| !done.contains(total)));
        Some(format!(
            "{} is locked in. Still to {}: {missing}",
            bet.label(),
            if bet == Bet::Fire { "make" } else { "roll" }
        ))
    } else if bet.odds().is_some_and(|odds| !table.is_up(odds))
        && is_late
        && !table.cash().is_zero()
    {
        Some("This bet has its number, so you may add odds: they have no house edge".to_owned())
    } else {
        (!bet.has_travelled() && is_late)
            .then(|| format!("{} has its point, so only its odds can grow", bet.label()))
    }
}

fn why_closed(table: &Table, spot: Spot) -> Option<String> {
    Some(match spot.closed_because(table)? {
        Refusal::NotEnoughCash { cash, .. } if cash.is_zero() => {
            "All your cash is on the table".to_owned()
        }
        refusal => refusal.to_string(),
    })
}

/// For a one-roll bet with several prizes, which total brings which.
fn price_list(table: &Table, spot: Spot) -> Option<String> {
    let terms = table.terms(spot.takes_chips_on());
    let prizes =
        Some(terms.prizes()).filter(|prizes| prizes.len() > 1 && terms.bet.kind() != Kind::Side)?;
    let price =
        |&odds: &_| format!("{odds} on {}", totals_where(terms, |it| it == Verdict::Win(odds)));
    Some(format!("Pays {}", prizes.iter().map(price).collect::<Vec<_>>().join("; ")))
}

fn about_empty_table(player: &Player) -> Option<String> {
    let text = match player.removed.is_empty() {
        _ if player.has_stake() => return None,
        true if player.last_roll.is_none() => {
            "No bets are up. Pass is the bet that the game is built on: start there"
        }
        true => "No bets are up",
        false => "No bets are up. Repeat puts your last ones back",
    };
    Some(text.to_owned())
}
