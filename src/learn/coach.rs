//! The coach says what a move costs, where this table has a better one.
//!
//! It looks only at the bets, never at the rolls before, so it can't take a number to be due.

use std::fmt;
use std::mem::discriminant;

use super::advice::{self, OddsAdvice};
use super::figures::{cost_of, hourly_cost_of, is_good, payout, percent, usual_edge};
use crate::engine::{Bet, BetKind, ExpectedValues, Money, Point, Roll, Table};
use crate::plan::Way;
use crate::player::{OddsOrder, Player};

/// From this edge, in percent, a bet is worth a word even if no good bet can take its place.
const MIN_COSTLY_EDGE: f64 = 5.0;

/// A line bet that is less than this over the minimum is not worth a word.
const MIN_EXCESS: Money = Money::dollars(5);

/// This is the status line of the smallest screen.
const LINE_WIDTH: usize = 78;

/// This is the cure for taking down a don't bet.
pub(super) const LEAVE_IT_UP: &str = "once it has its number it is the favourite, so leave it up";

pub(crate) struct Coach<'a> {
    pub(super) values: &'a ExpectedValues,
    pub(super) advice: &'a OddsAdvice,
    /// The advice on odds is for the money at this table, and not at an example.
    pub(super) own_table: &'a Table,
    /// A large flat bet is sound for a player who backs it with odds.
    pub(super) takes_odds: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Remark {
    full: String,
    /// It stands in if the full wording is too long for one line.
    short: String,
    /// It says what to do instead, in the review of a sitting.
    pub(super) cure: String,
    /// Following the remark saves this share of the bet's cost, which is in dollars.
    pub(super) share_saved: f64,
    cost: f64,
}

impl<'a> Coach<'a> {
    pub(crate) fn of(
        player: &'a Player,
        values: &'a ExpectedValues,
        advice: &'a OddsAdvice,
    ) -> Self {
        Self { values, advice, own_table: &player.table, takes_odds: takes_odds(player) }
    }

    /// Gives the one thing most worth saying about moves made between two rolls.
    pub(crate) fn on_move(&self, before: &Table, after: &Table) -> Option<Remark> {
        let risk = at_risk(after).filter(|_| loss_on_seven(after) > loss_on_seven(before));
        self.given_away(before, after)
            .or_else(|| self.on_roll(before, after))
            .or_else(|| self.on_bets(after, &self.new_bets(before, after)))
            .or(risk)
    }

    /// A roll can wake bets that were off, and standing orders can add more.
    pub(crate) fn on_roll(&self, before: &Table, after: &Table) -> Option<Remark> {
        at_risk(after).filter(|_| at_risk(before).is_none())
    }

    /// Gives the remark that would save most on these bets, which need not be up.
    pub(crate) fn on_bets(&self, table: &Table, bets: &[(Bet, Money)]) -> Option<Remark> {
        let mut remarks = Vec::new();
        let mut costly = Vec::new();
        for &(bet, stake) in bets {
            let remark = (self.too_much_odds(table, bet, stake))
                .or_else(|| self.cheaper_bet(table, bet, stake))
                .or_else(|| self.even_amount(table, bet, stake))
                .or_else(|| self.smaller_flat_bet(table, bet, stake));
            match remark {
                Some(remark) => remarks.push(remark),
                None if !bet.is_line() && self.edge(table, bet, stake) >= MIN_COSTLY_EDGE => {
                    costly.push((bet, stake));
                }
                None => {}
            }
        }
        remarks.extend(self.costly_bets(table, &costly));
        remarks.into_iter().max_by_key(|remark| Money::nearest(remark.cost * remark.share_saved))
    }

    /// This is the one rule for all that the coach suggests in place of a bet: a good bet, in an
    /// amount that pays whole dollars, which the table takes and the money carries.
    fn may_suggest(&self, table: &Table, replaced: (Bet, Money), bet: Bet, stake: Money) -> bool {
        let mut table = table.clone();
        if table.take_down(replaced.0).is_err() {
            // It can't come down, so the advice is for the next time.
            table.buy_in(replaced.1);
        }
        is_good(self.values, bet)
            && table.payouts(bet).pays_evenly(stake)
            && table.bet(bet, stake).is_ok()
            && self.too_much_odds(&table, bet, table.stake(bet)).is_none()
    }

    fn new_bets(&self, before: &Table, after: &Table) -> Vec<(Bet, Money)> {
        let as_made = |(bet, stake)| match bet {
            _ if stake == before.stake(bet) => None,
            // Only a put adds to a come bet on its number, and large odds make a put sound.
            Bet::ComeOn(number) if !self.takes_odds => {
                Some((Bet::Put(number), stake - before.stake(bet)))
            }
            Bet::ComeOn(_) | Bet::DontComeOn(_) => None,
            _ => Some((bet, stake)),
        };
        after.bets().filter_map(as_made).collect()
    }

    fn too_much_odds(&self, table: &Table, bet: Bet, stake: Money) -> Option<Remark> {
        bet.flat()?;
        let point = bet.number().or(table.point())?;
        let way = self.advice.most_odds(self.own_table);
        // Laid odds are measured by what they win, as their limit is.
        let size = payout(table.payouts(bet), stake)?.min(stake);
        if way == Way::FullOdds || size <= advice::odds_taken(way, *table.rules(), point) {
            return None;
        }
        let carried = format!("{} carries {}", self.own_table.balance().brief(), way.odds());
        Some(Remark {
            full: format!("odds cost nothing on average, but swing more: {carried}"),
            short: carried,
            ..Remark::default()
        })
    }

    /// Finds the cheapest way to win and lose on the same rolls, within a quarter of the stake.
    fn cheaper_bet(&self, table: &Table, bet: Bet, stake: Money) -> Option<Remark> {
        if is_good(self.values, bet) || (bet.is_line() && !matches!(bet, Bet::Put(_))) {
            return None;
        }
        let alike = table.rules().bets().filter(|&other| is_settled_alike(table, bet, other));
        let is_near = |amount: Money| (amount - stake).abs().times(4) <= stake;
        let with_amount = |other| Some((other, self.nearest_amount(table, (bet, stake), other)?));
        let (better, amount) = (alike.filter_map(with_amount).filter(|pair| is_near(pair.1)))
            .min_by_key(|&(other, amount)| Money::nearest(self.cost(table, other, amount)))?;
        let (edge, better_edge) = (self.edge(table, bet, stake), self.edge(table, better, amount));
        let cost = self.cost(table, bet, stake);
        let [loss, less] = [cost, self.cost(table, better, amount)].map(Money::nearest);
        let same = format!("{} wins on the same rolls", better.label());
        (less < loss).then(|| Remark {
            full: format!("{} on {same}. Average loss {less}, not {loss}", amount.brief()),
            short: format!("{same} for less"),
            cure: format!(
                "{same}, with an edge of {}, not {}",
                percent(better_edge),
                percent(edge)
            ),
            share_saved: 1.0 - better_edge / edge,
            cost,
        })
    }

    /// Speaks if the house's rounding takes a cent or more from each bet.
    fn even_amount(&self, table: &Table, bet: Bet, stake: Money) -> Option<Remark> {
        let even = self.nearest_amount(table, (bet, stake), bet)?;
        let (edge, even_edge) = (self.edge(table, bet, stake), self.edge(table, bet, even));
        let lost = Money::nearest((edge - even_edge) / 100.0 * stake.as_dollars());
        let pays_evenly = format!("{} pays evenly", even.brief());
        (lost > Money::ZERO).then(|| Remark {
            full: format!("{} loses {lost} a bet to rounding. {pays_evenly}", named(bet, stake)),
            short: format!("rounding takes {lost} a bet. {pays_evenly}"),
            cure: format!("{pays_evenly}, and {} is rounded down", stake.brief()),
            share_saved: 1.0 - even_edge / edge,
            cost: self.cost(table, bet, stake),
        })
    }

    fn nearest_amount(&self, table: &Table, replaced: (Bet, Money), bet: Bet) -> Option<Money> {
        let (payouts, stake) = (table.payouts(bet), replaced.1);
        let amounts = [payouts.even_from(stake), stake.round_down(payouts.step())].into_iter();
        let allowed = amounts.filter(|&amount| self.may_suggest(table, replaced, bet, amount));
        allowed.min_by_key(|&amount| (amount - stake).abs())
    }

    /// Suggests the minimum, with as much of the rest in odds as the money carries on any point.
    fn smaller_flat_bet(&self, table: &Table, bet: Bet, stake: Money) -> Option<Remark> {
        let rules = *table.rules();
        let is_flat = matches!(bet, Bet::Pass | Bet::DontPass | Bet::Come | Bet::DontCome);
        let excess = stake - rules.minimum;
        if !is_flat || excess < MIN_EXCESS || self.takes_odds || !is_good(self.values, bet) {
            return None;
        }
        let way = self.advice.most_odds(self.own_table);
        let minimum = rules.minimum.brief();
        let better = match advice::odds_taken(way, rules, Point::Four).min(excess) {
            Money::ZERO => minimum,
            odds => format!("{minimum} with {} in odds", odds.brief()),
        };
        let cost = self.cost(table, bet, stake);
        let [loss, less] = [cost, self.cost(table, bet, rules.minimum)].map(Money::nearest);
        Some(Remark {
            full: format!("{} loses {loss} on average; {better} loses {less}", named(bet, stake)),
            short: format!("{better} would cost less"),
            cure: format!("bet {better}"),
            share_saved: excess.as_dollars() / stake.as_dollars(),
            cost,
        })
    }

    /// Prices the bets as one, beside the line or the best place bet.
    fn costly_bets(&self, table: &Table, bets: &[(Bet, Money)]) -> Option<Remark> {
        let stake: Money = bets.iter().map(|&(_, stake)| stake).sum();
        let name = match *bets {
            [] => return None,
            [(bet, _)] => bet.label(),
            _ => format!("these {} bets", bets.len()),
        };
        let (mut cost, mut edge, mut hourly) = (0.0, 0.0, Money::ZERO);
        for &(bet, part) in bets {
            cost += self.cost(table, bet, part);
            edge += self.edge(table, bet, part) * part.as_dollars() / stake.as_dollars();
            hourly += hourly_cost_of(self.values, bet, part)?;
        }
        let best = [Bet::Pass, Bet::Place(Point::Six)]
            .into_iter()
            .find(|&bet| is_good(self.values, bet))?;
        let best_edge = usual_edge(self.values, best);
        let edges = format!("{}; {} has {}", percent(edge), best.label(), percent(best_edge));
        Some(Remark {
            full: format!("{} on {name} costs {hourly} an hour (edge {edges})", stake.brief()),
            short: format!("{hourly} an hour goes on {name}"),
            cure: format!("leave it alone, as its edge is {edges}"),
            share_saved: 1.0 - best_edge / edge,
            cost,
        })
    }

    /// A don't bet that has its number is the favourite, and so is worth money.
    fn given_away(&self, before: &Table, after: &Table) -> Option<Remark> {
        let mut costs =
            self.values.move_costs(before, after).map(|(bet, cost)| (bet, cost.to_money()));
        let (bet, worth) = costs.find(|&(bet, cost)| {
            let is_flat_dont = matches!(bet.kind(), BetKind::DontPass | BetKind::DontCome);
            is_flat_dont && after.stake(bet) < before.stake(bet) && cost > Money::ZERO
        })?;
        let short = format!("that gave away {worth}. u undoes it");
        let full = format!("{} was the favourite: {short}", bet.label());
        Some(Remark { full, short, ..Remark::default() })
    }

    fn cost(&self, table: &Table, bet: Bet, stake: Money) -> f64 {
        cost_of(self.values, bet, stake, table.point())
    }

    fn edge(&self, table: &Table, bet: Bet, stake: Money) -> f64 {
        self.values.edge_percent(bet, stake, table.point())
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SPEAKER: &str = "Coach: ";
        let fits = SPEAKER.len() + self.full.len() <= LINE_WIDTH;
        write!(f, "{SPEAKER}{}", if fits { &self.full } else { &self.short })
    }
}

/// A player takes odds by a standing order, or by having had as much in them as in flat bets.
fn takes_odds(player: &Player) -> bool {
    let Player { sitting, table, orders, .. } = player;
    let mut bets: Vec<_> =
        sitting.bets.iter().map(|(bet, results)| (*bet, results.risked)).collect();
    let has_odds_up =
        |bet: Bet| bet.flat().is_some() || bet.odds().is_some_and(|odds| table.is_up(odds));
    bets.extend(table.bets().filter(|&(bet, _)| has_odds_up(bet)));
    let total = |is_odds: bool| -> Money {
        let is_counted = |bet: Bet| bet.is_line() && bet.flat().is_some() == is_odds;
        bets.iter().filter(|(bet, _)| is_counted(*bet)).map(|&(_, stake)| stake).sum()
    };
    orders.odds != OddsOrder::Never || (!total(true).is_zero() && total(true) >= total(false))
}

fn named(bet: Bet, stake: Money) -> String {
    format!("{} on {}", stake.brief(), bet.label())
}

fn is_settled_alike(table: &Table, bet: Bet, other: Bet) -> bool {
    let verdict = |bet, roll| discriminant(&table.payouts(bet).on(roll));
    // A line bet with its point looks like a place bet, but it was priced on the come-out.
    let is_fresh = other.kind() == BetKind::Odds || !other.is_line();
    let is_another = other != bet && Some(other) != bet.odds();
    is_another && is_fresh && Roll::all().all(|roll| verdict(bet, roll) == verdict(other, roll))
}

fn loss_on_seven(table: &Table) -> Money {
    Roll::making(7).map(|roll| -table.preview(roll)).max().unwrap_or_default()
}

/// Warns if one 7 takes over a third of the money, unless no smaller bet is allowed.
fn at_risk(table: &Table) -> Option<Remark> {
    let (loss, balance) = (loss_on_seven(table), table.balance());
    let share = format!("{:.0}%", loss.as_dollars() / balance.as_dollars() * 100.0);
    (loss > table.rules().minimum && loss.times(3) > balance).then(|| Remark {
        full: format!(
            "one 7 now takes {} in all, which is {share} of your {}",
            loss.brief(),
            balance.brief()
        ),
        short: format!("one 7 now takes {share} of your money"),
        ..Remark::default()
    })
}
