//! Searching a table for better ways to make the same bet.

use std::mem::discriminant;

use super::{PricedBet, Remark};
use crate::engine::{Bet, BetKind, Money, Payouts, Roll, Table, Verdict};
use crate::engine::{ExpectedValues, Split};
use crate::learn::figures::{cost_of, hourly_cost_of, payout, usual_edge, winning_rolls};

/// A bet with no more edge than this is as good as the line, and is left in peace.
pub(crate) const SOUND_EDGE: f64 = 2.0;

/// From this edge a bet is worth a word even if nothing else wins on the same rolls.
pub(super) const DEAR_EDGE: f64 = 5.0;

/// An alternative must save at least this share of the edge.
const MIN_SAVING: f64 = 0.1;

/// Fewer odds than this are not worth the trouble.
const MIN_ODDS: Money = Money::dollars(5);

/// One bet, to be compared with what else the table offers.
pub(super) struct Alternatives<'a> {
    pub(super) prices: &'a ExpectedValues,
    pub(super) table: &'a Table,
    pub(super) bet: Bet,
    pub(super) stake: Money,
}

impl Alternatives<'_> {
    /// The cheapest way to win and lose on the same rolls, for about the same money.
    pub(super) fn cheaper_bet(&self) -> Option<Remark> {
        let is_comparable = !self.bet.is_line() || matches!(self.bet, Bet::Put(_));
        if !is_comparable || self.bet.kind() == BetKind::Side || self.usual_edge() <= SOUND_EDGE {
            return None;
        }
        let mut ways = self.hops();
        for other in self.table.rules().bets().filter(|&other| self.is_settled_like(other)) {
            ways.extend(self.stakes_near(other).into_iter().map(|stake| vec![(other, stake)]));
        }
        let mine = self.priced(&[(self.bet, self.stake)]);
        let legal = ways.iter().filter(|bets| self.is_legal(bets));
        let mut candidates: Vec<PricedBet> = legal.map(|bets| self.priced(bets)).collect();
        candidates.retain(|priced| {
            priced.cost < mine.cost && priced.edge <= mine.edge * (1.0 - MIN_SAVING)
        });
        // Edges that print alike are alike, and then the nearest amount is best.
        let rank = |priced: &PricedBet| {
            let printed_edge = (priced.edge * 100.0).round() as i64;
            let distance = (priced.stake - self.stake).abs();
            (printed_edge, distance)
        };
        let better = candidates.into_iter().min_by_key(rank)?;
        Some(Remark::Cheaper { mine, better })
    }

    /// The nearest amount that the house's rounding takes nothing from, if it takes from this one.
    pub(super) fn even_amount(&self) -> Option<Remark> {
        let terms = self.terms();
        if terms.pays_evenly(self.stake) {
            return None;
        }
        let mut amounts = [terms.even_from(self.stake), self.stake.round_down(terms.step())];
        amounts.sort_by_key(|&amount| (amount - self.stake).abs());
        let even = amounts.into_iter().find(|&amount| self.is_legal(&[(self.bet, amount)]))?;
        let mine = self.priced(&[(self.bet, self.stake)]);
        let better = self.priced(&[(self.bet, even)]);
        let lost = Money::nearest((mine.edge - better.edge) / 100.0 * self.stake.as_dollars());
        let pays = payout(terms, self.stake);
        (lost > Money::ZERO).then_some(Remark::Rounding { mine, better, pays, lost })
    }

    /// The same money as a smaller flat bet, with the rest as odds that any point allows.
    pub(super) fn as_odds(&self) -> Option<Remark> {
        if !matches!(self.bet, Bet::Pass | Bet::DontPass | Bet::Come | Bet::DontCome) {
            return None;
        }
        let rules = self.table.rules();
        let multiple = rules.points().iter().map(|&point| rules.odds.on(point)).min()?;
        let share =
            Money::from_cents(self.stake.cents() * 100 / i128::from(multiple.hundredths() + 100));
        let mut flat = share.round_up(Money::dollars(5)).max(rules.minimum);
        if flat + multiple.of(flat) < self.stake {
            flat += Money::dollars(5);
        }
        let odds = self.stake - flat;
        let mine = self.priced(&[(self.bet, self.stake)]);
        let cost = self.priced(&[(self.bet, flat)]).cost;
        let is_worth_it = odds >= MIN_ODDS.max(rules.minimum_on(Bet::Odds)) && cost < mine.cost;
        is_worth_it.then_some(Remark::AsOdds { mine, flat, odds, cost })
    }

    /// A bet with a high edge, beside the cheapest bet at this table that a 7 does not favour.
    pub(super) fn dearness(&self) -> Option<Remark> {
        let mine = self.priced(&[(self.bet, self.stake)]);
        if self.bet.is_line() || mine.edge < DEAR_EDGE {
            return None;
        }
        let rules = self.table.rules();
        let plain = rules.bets().filter(|bet| matches!(bet, Bet::Pass | Bet::Place(_)));
        let edges = plain.map(|bet| (bet, usual_edge(self.prices, bet)));
        let (best, best_edge) = edges.min_by(|first, second| first.1.total_cmp(&second.1))?;
        let hourly = hourly_cost_of(self.prices, self.bet, self.stake)?;
        (best_edge < mine.edge).then_some(Remark::Dear { mine, hourly, best, best_edge })
    }

    fn terms(&self) -> Payouts<'_> {
        self.table.payouts(self.bet)
    }

    /// Without what rounding adds, which has a cure of its own.
    fn usual_edge(&self) -> f64 {
        usual_edge(self.prices, self.bet)
    }

    fn is_settled_like(&self, other: Bet) -> bool {
        let theirs = self.table.payouts(other);
        let is_alike =
            |roll| discriminant(&self.terms().on(roll)) == discriminant(&theirs.on(roll));
        // A line bet with its point looks like a place bet, but it was priced on the come-out.
        let is_fresh = other.kind() == BetKind::Odds || !other.is_line();
        let is_another = other != self.bet && Some(other) != self.bet.odds();
        is_another && is_fresh && other.kind() != BetKind::Side && Roll::all().all(is_alike)
    }

    /// The same amount, and the even amounts on each side of it.
    fn stakes_near(&self, other: Bet) -> Vec<Money> {
        let terms = self.table.payouts(other);
        let mut stakes = vec![terms.even_from(self.stake), self.stake.round_down(terms.step())];
        // Where the house pays to the cent, an uneven amount only looks odd.
        if stakes.iter().all(|&stake| !self.is_near(stake)) || other.kind() == BetKind::Buy {
            stakes.push(self.stake);
        }
        stakes.retain(|&stake| self.is_near(stake));
        stakes
    }

    /// Within a quarter.
    fn is_near(&self, stake: Money) -> bool {
        (stake - self.stake).abs().times(4) <= self.stake
    }

    /// Any Seven as hops, which is the one set of them that a stickman takes by name.
    fn hops(&self) -> Vec<Vec<(Bet, Money)>> {
        let parts = Split::Sevens.parts();
        let is_covered = |roll: Roll| {
            parts
                .iter()
                .any(|&(hop, _)| matches!(self.table.payouts(hop).on(roll), Verdict::Win(_)))
        };
        if !winning_rolls(self.terms()).eq(Roll::all().filter(|&roll| is_covered(roll)))
            || self.bet.kind() != BetKind::OneRoll
        {
            return Vec::new();
        }
        let step = Split::Sevens.total_at(Money::dollars(1));
        let mut ways = Vec::new();
        for total in [self.stake.round_up(step), self.stake.round_down(step)] {
            let part = Money::dollars(1).cents() * total.cents() / step.cents();
            if self.is_near(total) {
                ways.push(parts.iter().map(|&(hop, _)| (hop, Money::from_cents(part))).collect());
            }
        }
        ways
    }

    /// Whether the house would take these bets instead, as the player's cash stands.
    fn is_legal(&self, bets: &[(Bet, Money)]) -> bool {
        let mut table = self.table.clone();
        if table.take_down(self.bet).is_err() {
            // It is a contract, or is not up: the advice is for the next time.
            table.buy_in(self.stake);
        }
        bets.iter().all(|&(bet, stake)| table.bet(bet, stake).is_ok())
    }

    fn priced(&self, bets: &[(Bet, Money)]) -> PricedBet {
        let mut stake = Money::ZERO;
        let mut outlay = Money::ZERO;
        let mut cost = 0.0;
        for &(bet, part) in bets {
            stake += part;
            outlay += self.table.rules().outlay(bet, part);
            cost += cost_of(self.prices, bet, part, self.table.point());
        }
        let name = match bets {
            [(bet, _)] => bet.label(),
            _ => "Hop the sevens".to_owned(),
        };
        PricedBet {
            name,
            stake,
            cost: Money::nearest(cost),
            edge: cost / outlay.as_dollars() * 100.0,
        }
    }
}
