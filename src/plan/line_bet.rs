//! A line bet and its odds as the solver sees them. Every chance, payout and limit is the engine's.
//!
//! Money is counted in *steps*, each a whole number of dollars.

use std::ops::RangeInclusive;

use crate::engine::{Bet, Money, Payouts, Point, Roll, Rules, Table, Verdict};

#[derive(Debug)]
pub(super) struct LineBet {
    pub(super) bet: Bet,
    /// The stakes that the table takes, as far as any could be of use.
    pub(super) stakes: RangeInclusive<usize>,
    /// These are the chances on the come-out, given that it is no push.
    pub(super) wins_at_once: f64,
    pub(super) loses_at_once: f64,
    pub(super) mean_rolls: f64,
    pub(super) groups: Vec<PointGroup>,
}

/// Points that are alike, as the 4 and the 10 are.
#[derive(Debug)]
pub(super) struct PointGroup {
    pub(super) points: Vec<Point>,
    /// The chance that the come-out sets one of them.
    pub(super) chance: f64,
    pub(super) odds: Odds,
}

/// Odds are bought in *lots*: the least stake that wins whole steps.
#[derive(Debug, PartialEq)]
pub(super) struct Odds {
    pub(super) win_chance: f64,
    pub(super) lot_stake: usize,
    pub(super) lot_win: usize,
    pub(super) min_lots: usize,
    /// The limit behind each flat stake.
    pub(super) max_lots: Vec<usize>,
}

impl LineBet {
    /// Gives `None` if the table doesn't offer the bet. Both line bets pay even money.
    pub(super) fn at(rules: &Rules, bet: Bet, step: Money, max_stake: usize) -> Option<Self> {
        if !rules.offers(bet) {
            return None;
        }
        let least = steps_up(rules.minimum_on(bet), step);
        let most = steps_down(rules.maximum_on(bet), step).min(max_stake);
        let come_out = Ways::of(Payouts { bet, point: None, rules });
        let decisive = (Roll::all().count() - come_out.pushes) as f64;
        let mut line = Self {
            bet,
            stakes: least..=most,
            wins_at_once: come_out.wins as f64 / decisive,
            loses_at_once: come_out.losses as f64 / decisive,
            mean_rolls: Roll::all().count() as f64 / decisive,
            groups: Vec::new(),
        };
        for &point in rules.points() {
            let chance = Roll::making(point.total()).count() as f64 / decisive;
            let ways = Ways::of(Payouts { bet, point: Some(point), rules });
            let endings = (ways.wins + ways.losses) as f64;
            line.mean_rolls += chance * Roll::all().count() as f64 / endings;
            let odds = Odds::on(point, rules, bet.odds()?, step, most, ways.wins as f64 / endings)?;
            line.add(point, chance, odds);
        }
        Some(line)
    }

    fn add(&mut self, point: Point, chance: f64, odds: Odds) {
        match self.groups.iter_mut().find(|group| group.odds == odds) {
            Some(group) => {
                group.points.push(point);
                group.chance += chance;
            }
            None => self.groups.push(PointGroup { points: vec![point], chance, odds }),
        }
    }
}

impl Odds {
    fn on(
        point: Point,
        rules: &Rules,
        odds: Bet,
        step: Money,
        max_flat: usize,
        win_chance: f64,
    ) -> Option<Self> {
        let mut table = Table::new(*rules, Money::ZERO);
        table.roll(Roll::making(point.total()).next()?);
        let payouts = table.payouts(odds);
        let lot_stake = steps_down(payouts.step(), Money::dollars(1));
        let lot = money(lot_stake, step);
        let lots_behind = |flat| {
            let (_, limit) = table.odds_limit_behind(odds, money(flat, step))?;
            Some(steps_down(limit, lot))
        };
        Some(Self {
            win_chance,
            lot_stake,
            lot_win: steps_down(rules.winnings(odds, lot, *payouts.prizes().first()?), step),
            min_lots: steps_up(rules.minimum_on(odds), lot),
            max_lots: (0..=max_flat).map(lots_behind).collect::<Option<_>>()?,
        })
    }
}

/// How many of the 36 rolls decide a bet in each way.
#[derive(Default)]
struct Ways {
    wins: usize,
    losses: usize,
    pushes: usize,
}

impl Ways {
    fn of(payouts: Payouts) -> Self {
        let mut ways = Self::default();
        for roll in Roll::all() {
            match payouts.on(roll) {
                Verdict::Win(_) => ways.wins += 1,
                Verdict::Lose => ways.losses += 1,
                Verdict::Push => ways.pushes += 1,
                Verdict::Stay | Verdict::Travel(_) => {}
            }
        }
        ways
    }
}

pub(super) fn money(steps: usize, step: Money) -> Money {
    Money::from_cents(step.cents() * steps as i128)
}

pub(super) fn steps_down(amount: Money, step: Money) -> usize {
    usize::try_from(amount.cents().max(0) / step.cents()).unwrap_or(usize::MAX)
}

pub(super) fn steps_up(amount: Money, step: Money) -> usize {
    steps_down(amount.round_up(step), step)
}
