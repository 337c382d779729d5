//! What the table says when nothing else is being said: the most useful thing about the moment.

use crate::app::Seat;
use crate::app::table::{Spot, TableScreen, about_waiting, uneven_payout};
use crate::describe::bet::{hops, price_list, spaced};
use crate::engine::{Bet, BetKind, Refusal, SideProgress, Table};

pub(super) fn advice(screen: &TableScreen) -> String {
    let player = &screen.seat.player;
    let table = &player.table;
    if !player.has_stake() && table.cash() < table.rules().minimum {
        return format!("{} is under the table minimum. b buys more chips", table.cash());
    }
    if Spot::Hops.stakes(table).len() > 1 {
        // The felt may have no room for them all.
        let hops =
            hops(table).into_iter().map(|(faces, stake)| format!("{faces} {}", stake.brief()));
        return format!("Hops: {}", hops.collect::<Vec<_>>().join("; "));
    }
    let has_just_rolled = !screen.marks.is_empty();
    let about_play = || about_waiting(&player.repeat).or_else(|| about_line(screen));
    let about_spot = || {
        about_stake(&screen.seat, screen.selected)
            .or_else(|| why_closed(table, screen.selected))
            .or_else(|| about_uneven(table, screen.selected))
            .or_else(|| price_list(table.payouts(screen.selected.takes_chips_on(table))))
    };
    let advice = if has_just_rolled {
        about_play().or_else(about_spot)
    } else {
        about_spot().or_else(about_play)
    };
    advice.or_else(|| about_empty_table(screen)).unwrap_or_default()
}

fn about_line(screen: &TableScreen) -> Option<String> {
    let text = "Coming out with no line bet. r puts your bets back; k keeps the line up";
    screen.is_missing_line_bet().then(|| text.to_owned())
}

/// Says what the felt has no room to show about a bet that is up.
fn about_stake(seat: &Seat, spot: Spot) -> Option<String> {
    let table = seat.table();
    let stakes = spot.stakes(table);
    let &(bet, _) = stakes.first()?;
    let is_late = table.may_bet(bet).is_err();
    let can_take_odds =
        bet.odds().is_some_and(|odds| !table.is_up(odds)) && !table.cash().is_zero();
    if !is_late {
        None
    } else if bet.kind() == BetKind::Side {
        let done = table.progress().toward(bet);
        let missing = spaced(SideProgress::goal(bet).iter().filter(|&total| !done.contains(total)));
        let verb = if bet == Bet::Fire { "make" } else { "roll" };
        Some(format!("{} is locked in. Still to {verb}: {missing}", bet.label()))
    } else if can_take_odds {
        let most = seat.odds_advice.most_odds(table).odds();
        Some(format!("Odds cost nothing on average, but swing more. Your money carries {most}"))
    } else {
        let text = format!("{} has its point, so only its odds can grow", bet.label());
        (!bet.has_travelled()).then_some(text)
    }
}

fn why_closed(table: &Table, spot: Spot) -> Option<String> {
    Some(match spot.closed_because(table)? {
        Refusal::NotEnoughCash { cash, .. } if cash.is_zero() => {
            "All your cash is on the table. b buys more chips".to_owned()
        }
        Refusal::PointIsOn(Bet::Pass) => {
            "Pass must wait until the puck is OFF. R rolls on, or bet Come with m".to_owned()
        }
        refusal => refusal.to_string(),
    })
}

fn about_uneven(table: &Table, spot: Spot) -> Option<String> {
    uneven_payout(table, spot.stakes(table).last()?.0)
}

fn about_empty_table(screen: &TableScreen) -> Option<String> {
    let player = &screen.seat.player;
    let text = match player.repeat.removed.is_empty() {
        _ if player.has_stake() => return None,
        true if screen.selected == Spot::Bet(Bet::Pass) => {
            "No bets are up. Space bets Pass, which the game is built on: start there"
        }
        true => "No bets are up",
        false => "No bets are up. r puts your last ones back",
    };
    Some(text.to_owned())
}
