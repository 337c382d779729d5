//! What the coach can say, and its words.

use std::fmt;

use super::alternatives::DEAR_EDGE;
use crate::engine::{Bet, Money};
use crate::learn::figures::percent;

/// The status line of the smallest screen.
const LINE_WIDTH: usize = 78;

/// A way to bet, with its price.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PricedBet {
    pub(crate) name: String,
    pub(crate) stake: Money,
    /// What it loses on average, each time that it is decided.
    pub(crate) cost: Money,
    pub(crate) edge: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Remark {
    /// Another bet wins on the same rolls.
    Cheaper {
        mine: PricedBet,
        better: PricedBet,
    },
    /// The house's rounding takes `lost` from each bet, on average.
    Rounding {
        mine: PricedBet,
        better: PricedBet,
        pays: Option<Money>,
        lost: Money,
    },
    /// The same money could be a smaller flat bet and odds, at this cost.
    AsOdds {
        mine: PricedBet,
        flat: Money,
        odds: Money,
        cost: Money,
    },
    /// Nothing wins on the same rolls, but the edge is high.
    Dear {
        mine: PricedBet,
        hourly: Money,
        best: Bet,
        best_edge: f64,
    },
    /// An established don't bet came down.
    GaveAway {
        bet: Bet,
        worth: Money,
    },
    OneSeven {
        loss: Money,
        bankroll: Money,
    },
}

impl Remark {
    /// Several dear bets that were made together, priced as one.
    pub(super) fn all_dear(remarks: &[Self]) -> Option<Self> {
        let [Self::Dear { best, best_edge, .. }, _, ..] = *remarks else {
            return None;
        };
        let name = format!("these {} bets", remarks.len());
        let mut all = PricedBet { name, stake: Money::ZERO, cost: Money::ZERO, edge: 0.0 };
        let mut all_hourly = Money::ZERO;
        for remark in remarks {
            let Self::Dear { mine, hourly, .. } = remark else {
                return None;
            };
            all.stake += mine.stake;
            all.cost += mine.cost;
            all.edge += mine.edge * mine.stake.as_dollars();
            all_hourly += *hourly;
        }
        all.edge /= all.stake.as_dollars();
        Some(Self::Dear { mine: all, hourly: all_hourly, best, best_edge })
    }

    /// What following it would save on each bet.
    pub(super) fn saving(&self) -> Money {
        match self {
            Self::Cheaper { mine, .. }
            | Self::Rounding { mine, .. }
            | Self::AsOdds { mine, .. }
            | Self::Dear { mine, .. } => {
                Money::nearest(mine.cost.as_dollars() * self.share_saved())
            }
            Self::GaveAway { worth, .. } => *worth,
            Self::OneSeven { .. } => Money::ZERO,
        }
    }

    /// The share of the bet's cost that following it would save.
    pub(super) fn share_saved(&self) -> f64 {
        match self {
            Self::Cheaper { mine, better } | Self::Rounding { mine, better, .. } => {
                1.0 - better.edge / mine.edge
            }
            Self::AsOdds { mine, odds, .. } => odds.as_dollars() / mine.stake.as_dollars(),
            Self::Dear { mine, best_edge, .. } => 1.0 - best_edge / mine.edge,
            Self::GaveAway { .. } => 1.0,
            Self::OneSeven { .. } => 0.0,
        }
    }

    /// What to do instead.
    pub(crate) fn cure(&self) -> String {
        match self {
            Self::Cheaper { mine, better } => format!(
                "{} wins on the same rolls, with an edge of {}, not {}",
                better.name,
                percent(better.edge),
                percent(mine.edge)
            ),
            Self::Rounding { mine, better, .. } => {
                format!(
                    "{} pays evenly, and {} is rounded down",
                    better.stake.brief(),
                    mine.stake.brief()
                )
            }
            Self::AsOdds { flat, odds, .. } => {
                format!("bet {} flat, and the other {} as odds", flat.brief(), odds.brief())
            }
            Self::Dear { mine, best, best_edge, .. } => format!(
                "leave it alone: its edge is {}, and {} has {}",
                percent(mine.edge),
                best.label(),
                percent(*best_edge)
            ),
            Self::GaveAway { .. } => {
                "once it has its number it is the favourite, so leave it up".to_owned()
            }
            Self::OneSeven { .. } => "have less out at once".to_owned(),
        }
    }

    /// The fullest first.
    fn wordings(&self) -> Vec<String> {
        match self {
            Self::Cheaper { mine, better } if better.edge >= DEAR_EDGE => vec![
                format!(
                    "{} is dear too, but loses {} on average, not {}",
                    better.name, better.cost, mine.cost
                ),
                format!("{} is dear too, but loses less", better.name),
            ],
            Self::Cheaper { mine, better } => {
                let losses = format!("Average loss {}, not {}", better.cost, mine.cost);
                vec![
                    format!("{better} wins on the same rolls. {losses}"),
                    format!("{} wins on the same rolls. {losses}", better.name),
                    format!("{} wins on the same rolls for less", better.name),
                ]
            }
            Self::Rounding { mine, better, pays, lost } => {
                let even = better.stake.brief();
                let pays = pays.map_or(String::new(), |pays| format!(" pays {} and", pays.brief()));
                vec![
                    format!("{mine}{pays} loses {lost} a bet to rounding. {even} pays evenly"),
                    format!("{mine} loses {lost} a bet to rounding. {even} pays evenly"),
                    format!("rounding takes {lost} a bet. {even} pays evenly"),
                ]
            }
            Self::AsOdds { mine, flat, odds, cost } => {
                let split = format!("{} with {} in odds", flat.brief(), odds.brief());
                vec![
                    format!("{mine} loses {} on average; {split} loses {cost}", mine.cost),
                    format!("{split} loses {cost} on average, not {}", mine.cost),
                    format!("{split} would cost less"),
                ]
            }
            Self::Dear { mine, hourly, best, best_edge } => {
                let edges = format!(
                    "edge {}; {} has {}",
                    percent(mine.edge),
                    best.label(),
                    percent(*best_edge)
                );
                vec![
                    format!("{mine} costs {} a bet, {hourly} an hour ({edges})", mine.cost),
                    format!("{mine} costs {hourly} an hour ({edges})"),
                    format!("{hourly} an hour goes on {}", mine.name),
                ]
            }
            Self::GaveAway { bet, worth } => vec![
                format!("{} was the favourite: that gave away {worth}. u undoes it", bet.label()),
                format!("that gave away {worth}. u undoes it"),
            ],
            Self::OneSeven { loss, bankroll } => {
                let share = loss.as_dollars() / bankroll.as_dollars() * 100.0;
                let [loss, bankroll] = [*loss, *bankroll].map(Money::brief);
                vec![
                    format!(
                        "one 7 now takes {loss} in all, which is {share:.0}% of your {bankroll}"
                    ),
                    format!("one 7 now takes {share:.0}% of your money"),
                ]
            }
        }
    }
}

impl fmt::Display for PricedBet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.stake.brief(), self.name)
    }
}

/// The fullest wording that keeps to one line.
impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = String::new();
        for wording in self.wordings() {
            line = format!("Coach: {wording}");
            if line.len() <= LINE_WIDTH {
                break;
            }
        }
        f.write_str(&line)
    }
}
