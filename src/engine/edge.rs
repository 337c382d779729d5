//! A bet's house edge, for other programs.

use std::fmt;

use num_rational::BigRational;

use super::odds::{Odds, percent};
use super::{Bet, Rules};

/// The expected loss on a bet, as an exact share of the stake and any commission paid up front.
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
    /// The edge in percent.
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
    /// The house edge on a bet; `None` if this table doesn't offer it.
    ///
    /// A come bet on its number is judged from there. Odds on the line are averaged over the points.
    pub fn edge(&self, bet: Bet) -> Option<Edge> {
        self.offers(bet).then(|| Edge(Odds::of(bet, self).house_edge))
    }
}
