//! The coach: what a move costs, where a real alternative at this table costs less.
//!
//! It looks only at the bets, never at the rolls before, so it can't take a number to be due.

mod alternatives;
mod remark;
mod review;

pub(crate) use alternatives::SOUND_EDGE;
pub(crate) use remark::{PricedBet, Remark};
pub(crate) use review::Review;

use self::alternatives::Alternatives;
use super::figures::example_table;
use crate::engine::{Bet, BetKind, ExpectedValues, Money, Point, Roll, Rules, Table};
use crate::player::{OddsOrder, Player};

pub(crate) struct Coach<'a> {
    pub(crate) prices: &'a ExpectedValues,
    /// A large flat bet is sound for a player who backs it with odds.
    pub(crate) takes_odds: bool,
}

impl<'a> Coach<'a> {
    pub(crate) fn of(player: &Player, prices: &'a ExpectedValues) -> Self {
        Self {
            prices,
            takes_odds: player.orders.odds != OddsOrder::Never || has_taken_odds(player),
        }
    }

    /// The one thing most worth saying about moves made between two rolls.
    pub(crate) fn on_move(&self, before: &Table, after: &Table) -> Option<Remark> {
        let risk = risk(after).filter(|_| loss_on_seven(after) > loss_on_seven(before));
        self.given_away(before, after)
            .or_else(|| newly_at_risk(before, after))
            .or_else(|| self.worst_new_bet(before, after))
            .or(risk)
    }

    /// A roll can wake bets that were off, and standing orders can add more.
    pub(crate) fn on_roll(&self, before: &Table, after: &Table) -> Option<Remark> {
        newly_at_risk(before, after)
    }

    /// About a bet of this stake, which need not be up.
    pub(crate) fn on_bet(&self, table: &Table, bet: Bet, stake: Money) -> Option<Remark> {
        let alternatives = Alternatives { prices: self.prices, table, bet, stake };
        alternatives
            .cheaper_bet()
            .or_else(|| alternatives.even_amount())
            .or_else(|| alternatives.as_odds().filter(|_| !self.takes_odds))
            .or_else(|| alternatives.dearness())
    }

    fn worst_new_bet(&self, before: &Table, after: &Table) -> Option<Remark> {
        let mut remarks = Vec::new();
        for (bet, stake) in after.bets() {
            let added = stake - before.stake(bet);
            remarks.extend(match bet {
                _ if added.is_zero() => None,
                // Only a put adds to a come bet on its number.
                Bet::ComeOn(_) if self.takes_odds => None,
                Bet::ComeOn(number) => self.on_bet(after, Bet::Put(number), added),
                Bet::DontComeOn(_) => None,
                _ => self.on_bet(after, bet, stake),
            });
        }
        Remark::all_dear(&remarks).or_else(|| remarks.into_iter().max_by_key(Remark::saving))
    }

    /// A don't bet that has its number is the favourite, and so is worth money.
    fn given_away(&self, before: &Table, after: &Table) -> Option<Remark> {
        let mut costs = self.prices.move_costs(before, after);
        let (bet, cost) = costs.find(|&(bet, cost)| {
            let is_flat_dont = matches!(bet.kind(), BetKind::DontPass | BetKind::DontCome);
            is_flat_dont && after.stake(bet) < before.stake(bet) && cost.to_money() > Money::ZERO
        })?;
        Some(Remark::GaveAway { bet, worth: cost.to_money() })
    }
}

/// Whether this sitting has had at least as much in odds as in the flat bets that could have them.
fn has_taken_odds(player: &Player) -> bool {
    let mut odds = Money::ZERO;
    let mut flat = Money::ZERO;
    for (bet, results) in &player.sitting.bets {
        if bet.kind() == BetKind::Odds {
            odds += results.risked;
        } else if bet.is_line() {
            flat += results.risked;
        }
    }
    for (bet, stake) in player.table.bets() {
        if let Some(backed) = bet.flat() {
            odds += stake;
            flat += player.table.stake(backed);
        }
    }
    !odds.is_zero() && odds >= flat
}

fn loss_on_seven(table: &Table) -> Money {
    Roll::making(7).map(|roll| -table.preview(roll)).max().unwrap_or_default()
}

fn newly_at_risk(before: &Table, after: &Table) -> Option<Remark> {
    risk(after).filter(|_| risk(before).is_none())
}

/// A third of the bankroll is too much, or two thirds for play as small as the table allows.
fn risk(table: &Table) -> Option<Remark> {
    let loss = loss_on_seven(table);
    let bankroll = table.balance();
    if loss <= table.rules().minimum || loss.times(3) <= bankroll {
        return None;
    }
    let is_too_much = loss.times(3) > bankroll.times(2) || loss > least_full_game(table.rules());
    is_too_much.then_some(Remark::OneSeven { loss, bankroll })
}

/// The minimum on the line with its most odds, and on the 6 and 8.
fn least_full_game(rules: &Rules) -> Money {
    let table = example_table(*rules, None);
    let placed = table.payouts(Bet::Place(Point::Six)).even_from(Money::ZERO);
    let odds = rules.points().iter().map(|&point| rules.odds.on(point).of(rules.minimum));
    let most_odds = odds.max().unwrap_or_default().min(rules.minimum.times(5));
    rules.minimum + most_odds + placed.times(2)
}
