//! What a bet can be expected to do. One solver, in `chances`, derives it from the verdicts: in
//! exact fractions here, and in floating point for `expected_values`.

mod chances;
mod expected_values;

pub(crate) use expected_values::ExpectedValues;

use std::fmt;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use self::chances::Solution;
use crate::engine::{Bet, Call, Money, Payouts, Roll, Rules, SideProgress};

/// These are the figures of a bet that always works, from when it is made until it is resolved.
#[derive(Default)]
pub(crate) struct Odds {
    pub(crate) chance_to_win: BigRational,
    pub(crate) house_edge: BigRational,
    pub(crate) rolls: BigRational,
}

impl Odds {
    /// Line odds are averaged over the points, as the come-out brings them.
    pub(crate) fn of(bet: Bet, rules: &Rules) -> Self {
        let starts: Vec<_> = match bet {
            Bet::Odds | Bet::DontOdds => {
                Roll::all().filter_map(|roll| rules.point(roll.total())).map(Some).collect()
            }
            _ => vec![None],
        };
        let solution = Solution::<BigRational>::new(rules, bet, Call::On);
        let count = BigInt::from(starts.len());
        let mut mean = Self::default();
        for point in starts {
            let chances = solution.at(bet, point, SideProgress::default());
            let stake = Payouts { bet, point, rules }.even_from(Money::ZERO);
            let outlay = rules.outlay(bet, stake).cents();
            mean.rolls += &chances.mean_rolls / &count;
            mean.house_edge += &chances.loses / &count;
            for (odds, chance) in &chances.wins {
                let winnings = rules.winnings(bet, stake, *odds).cents();
                let gain = BigRational::new(winnings.into(), outlay.into());
                mean.chance_to_win += chance / &count;
                mean.house_edge -= gain * chance / &count;
            }
        }
        mean
    }

    pub(crate) fn edge_per_roll(&self) -> BigRational {
        &self.house_edge / &self.rolls
    }
}

pub(crate) fn percent(share: &BigRational) -> f64 {
    (share * BigInt::from(100)).to_f64().unwrap_or(f64::NAN)
}

/// A house edge is the expected loss as an exact share of the stake and any commission up front.
///
/// It is for a stake that pays evenly, and per bet resolved, where a push counts.
/// It prints as a fraction in its lowest terms.
///
/// ```
/// use craps::engine::{Bet, Rules};
///
/// let edge = Rules::default().edge(Bet::Pass).unwrap();
/// assert_eq!(format!("{edge} is {:.3}%", edge.percent()), "7/495 is 1.414%");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge(BigRational);

impl Edge {
    /// Gives the edge in percent.
    pub fn percent(&self) -> f64 {
        percent(&self.0)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

impl Rules {
    /// Gives the house edge on a bet, if this table offers it.
    ///
    /// A come bet on its number is judged from there. Odds on the line are averaged over the points.
    pub fn edge(&self, bet: Bet) -> Option<Edge> {
        self.offers(bet).then(|| Edge(Odds::of(bet, self).house_edge))
    }
}
