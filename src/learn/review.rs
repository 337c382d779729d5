//! The review of a sitting: what the play cost, what was luck, and where most could be saved.

use super::coach::{Coach, LEAVE_IT_UP};
use super::figures::{example_table, usual_edge};
use crate::engine::{Bet, BetKind, Event, ExpectedMoney, Money, Point};
use crate::player::{BetResults, Game, LogEntry, Player};

/// Gives two sentences. It gives none before a bet is decided, or for the simple pass-line game.
pub(crate) fn sentences(player: &Player, log: &[LogEntry], coach: &Coach) -> Vec<String> {
    let bets = &player.sitting.bets;
    let all: BetResults = bets.iter().map(|(_, results)| *results).sum();
    let is_simple = player.game == Game::PassLine && bets.iter().all(|(bet, _)| *bet == Bet::Pass);
    let is_undecided = all.risked.is_zero() && (player.has_stake() || all.expected().is_zero());
    if is_simple || is_undecided {
        return Vec::new();
    }
    let worths =
        player.table.bets().map(|(bet, _)| coach.values.expected_value(&player.table, bet));
    let luck = match all.luck() + worths.sum::<ExpectedMoney>().to_money() {
        _ if player.sitting.on_chosen_dice => {
            "; the dice were chosen, so the rest is not luck".into()
        }
        Money::ZERO => ", and luck came out even".to_owned(),
        luck if luck > Money::ZERO => format!("; good luck gave you {luck}"),
        luck => format!("; bad luck took another {}", luck.abs()),
    };
    let savings = bets.iter().filter_map(|&(bet, results)| saving_on(coach, log, bet, results));
    let best = match savings.filter(|(saving, _)| *saving > Money::ZERO).max() {
        // Another bet may have cost more and have no cure, so the saving comes first.
        Some((saving, how)) => format!("Best saving: {saving} of {how}."),
        None => "The coach found no cheaper way to make these bets.".to_owned(),
    };
    vec![format!("At the house's edge your play cost {}{luck}.", -all.expected()), best]
}

/// Gives what could have been saved on a bet, and the words that follow that amount.
fn saving_on(
    coach: &Coach,
    log: &[LogEntry],
    bet: Bet,
    results: BetResults,
) -> Option<(Money, String)> {
    let rules = coach.values.rules();
    let cost = -results.expected();
    let how =
        |manner: &str, cure: &str| format!("the {cost} that {}{manner} cost: {cure}", bet.label());
    if !rules.offers(bet) {
        return None;
    }
    if bet.kind() == BetKind::Odds {
        // Odds are fair, so all that they cost went in rounding.
        return Some((cost, how("", "take odds only in amounts that pay whole dollars")));
    }
    let given_away = given_away(coach, bet, results);
    let table = example_table(*rules, bet.number().filter(|_| bet.is_line()).or(Some(Point::Six)));
    let stake = last_stake(coach, log, bet).unwrap_or(table.payouts(bet).even_from(Money::ZERO));
    let bet_better = coach.on_bets(&table, &[(bet, stake)]).map(|remark| {
        (
            Money::nearest((cost - given_away).as_dollars() * remark.share_saved),
            how("", &remark.cure),
        )
    });
    bet_better.max(Some((given_away, how(", taken down,", LEAVE_IT_UP))))
}

/// A don't bet costs its edge when it is made. Any more than that went in taking it down.
fn given_away(coach: &Coach, bet: Bet, results: BetResults) -> Money {
    if !matches!(bet.kind(), BetKind::DontPass | BetKind::DontCome) {
        return Money::ZERO;
    }
    let still_up = coach.own_table.bets().filter(|(up, _)| up.origin() == bet);
    let made = results.risked + still_up.map(|(_, stake)| stake).sum();
    let edge = Money::nearest(made.as_dollars() * usual_edge(coach.values, bet) / 100.0);
    let excess = -results.expected() - edge;
    // Both were rounded to the cent.
    if excess > Money::from_cents(1) { excess } else { Money::ZERO }
}

fn last_stake(coach: &Coach, log: &[LogEntry], bet: Bet) -> Option<Money> {
    let events = log.iter().rev().filter_map(LogEntry::rolled).flat_map(|rolled| &rolled.events);
    let decided = events.copied().filter_map(Event::resolved);
    let mut stakes = coach.own_table.bets().chain(decided);
    stakes.find(|(other, _)| other.origin() == bet).map(|(_, stake)| stake)
}
