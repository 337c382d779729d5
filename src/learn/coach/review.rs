//! A sitting looked back on: what the play cost, what was luck, and the biggest leak.

use super::{Coach, Remark};
use crate::engine::{Bet, BetKind, Event, ExpectedMoney, ExpectedValues, Money, Point};
use crate::learn::figures::{example_table, usual_edge};
use crate::player::{BetResults, Game, LogEntry, Player};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// What the moves made lose on average.
    pub(crate) cost: Money,
    /// The rest of the result, with open bets at their worth. `None` on chosen dice, where it means nothing.
    pub(crate) luck: Option<Money>,
    pub(crate) leak: Option<Leak>,
}

/// The bet on which most could have been saved.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Leak {
    pub(crate) bet: Bet,
    pub(crate) cost: Money,
    pub(crate) saving: Money,
    pub(crate) cure: String,
    /// The fault lay in taking the bet down, not in making it.
    is_taken_down: bool,
}

impl Review {
    /// `None` before any bet is decided, and for a sitting of only the simple pass-line game.
    pub(crate) fn of(player: &Player, log: &[LogEntry], prices: &ExpectedValues) -> Option<Self> {
        let bets = &player.sitting.bets;
        let all: BetResults = bets.iter().map(|(_, results)| *results).sum();
        let is_simple =
            player.game == Game::PassLine && bets.iter().all(|(bet, _)| *bet == Bet::Pass);
        let is_undecided = all.risked.is_zero() && (player.has_stake() || all.expected().is_zero());
        if is_simple || is_undecided {
            return None;
        }
        let worths = player.table.bets().map(|(bet, _)| prices.expected_value(&player.table, bet));
        let still_up = worths.sum::<ExpectedMoney>().to_money();
        let coach = Coach::of(player, prices);
        let leaks =
            bets.iter().filter_map(|&(bet, results)| leak(&coach, player, log, bet, results));
        Some(Self {
            cost: -all.expected(),
            luck: (!player.sitting.on_chosen_dice).then(|| all.luck() + still_up),
            leak: leaks.max_by_key(|leak| leak.saving),
        })
    }

    pub(crate) fn cost_and_luck(&self) -> String {
        let cost = format!("At the house's edge your play cost {}", self.cost);
        match self.luck {
            None => format!("{cost}; the dice were chosen, so the rest is not luck."),
            Some(Money::ZERO) => format!("{cost}, and luck came out even."),
            Some(luck) if luck > Money::ZERO => format!("{cost}; good luck gave you {luck}."),
            Some(luck) => format!("{cost}; bad luck took another {}.", luck.abs()),
        }
    }

    pub(crate) fn leak_and_cure(&self) -> String {
        let Some(Leak { bet, cost, saving, cure, is_taken_down }) = &self.leak else {
            return "The coach found no cheaper way to make these bets.".to_owned();
        };
        // Another bet may have cost more and have no cure, so the saving comes first.
        let name = bet.label();
        let how = if *is_taken_down { ", taken down," } else { "" };
        format!("Best saving: {saving} of the {cost} that {name}{how} cost: {cure}.")
    }
}

fn leak(
    coach: &Coach,
    player: &Player,
    log: &[LogEntry],
    bet: Bet,
    results: BetResults,
) -> Option<Leak> {
    let rules = coach.prices.rules();
    let cost = -results.expected();
    if !rules.offers(bet) {
        return None;
    }
    if bet.kind() == BetKind::Odds {
        // Odds are fair, so all that they cost went in rounding.
        let cure = "take odds only in amounts that pay whole dollars".to_owned();
        return (cost > Money::ZERO).then_some(Leak {
            bet,
            cost,
            saving: cost,
            cure,
            is_taken_down: false,
        });
    }
    let given_away = given_away(coach.prices, player, bet, results);
    let table = example_table(*rules, bet.number().filter(|_| bet.is_line()).or(Some(Point::Six)));
    let stake = last_stake(player, log, bet).unwrap_or(table.payouts(bet).even_from(Money::ZERO));
    let mut cures = Vec::new();
    if let Some(remark) = coach.on_bet(&table, bet, stake) {
        let saving = Money::nearest((cost - given_away).as_dollars() * remark.share_saved());
        cures.push((saving, remark));
    }
    cures.push((given_away, Remark::GaveAway { bet, worth: given_away }));
    let (saving, remark) = cures.into_iter().max_by_key(|(saving, _)| *saving)?;
    let is_taken_down = matches!(remark, Remark::GaveAway { .. });
    (saving > Money::ZERO).then(|| Leak { bet, cost, saving, cure: remark.cure(), is_taken_down })
}

/// A don't bet costs its edge when it is made. Any more than that went in taking it down.
fn given_away(prices: &ExpectedValues, player: &Player, bet: Bet, results: BetResults) -> Money {
    if !matches!(bet.kind(), BetKind::DontPass | BetKind::DontCome) {
        return Money::ZERO;
    }
    let still_up = player.table.bets().filter(|(up, _)| up.origin() == bet);
    let made = results.risked + still_up.map(|(_, stake)| stake).sum();
    let edge = Money::nearest(made.as_dollars() * usual_edge(prices, bet) / 100.0);
    let excess = -results.expected() - edge;
    // Both were rounded to the cent.
    if excess > Money::from_cents(1) { excess } else { Money::ZERO }
}

fn last_stake(player: &Player, log: &[LogEntry], bet: Bet) -> Option<Money> {
    let events = log.iter().rev().filter_map(LogEntry::rolled).flat_map(|rolled| &rolled.events);
    let decided = events.copied().filter_map(Event::resolved);
    let mut stakes = player.table.bets().chain(decided);
    stakes.find(|(other, _)| other.origin() == bet).map(|(_, stake)| stake)
}
