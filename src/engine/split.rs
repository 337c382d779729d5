//! Calls that split one total among one-roll bets, such as `hi-lo` and `horn high yo`.

use super::command::Moves;
use super::spread::nearest_totals;
use super::{Bet, Money, Order, Refusal, Roll, Rules};

/// One-roll bets that players call together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    HiLo,
    HiLoYo,
    ThreeWayCraps,
    /// A hop on each way to roll a 7.
    Sevens,
    /// The horn, with a second part on this one of its four bets.
    HornHigh(Bet),
}

impl Split {
    /// Its bets, with how many parts each takes.
    pub(crate) fn parts(self) -> Vec<(Bet, u32)> {
        let bets = match self {
            Self::HiLo => vec![Bet::Two, Bet::Twelve],
            Self::HiLoYo => vec![Bet::Two, Bet::Eleven, Bet::Twelve],
            Self::ThreeWayCraps => vec![Bet::Two, Bet::Three, Bet::Twelve],
            Self::Sevens => {
                Roll::making(7).filter(|&roll| roll == roll.sorted()).map(Bet::Hop).collect()
            }
            Self::HornHigh(_) => vec![Bet::Two, Bet::Three, Bet::Eleven, Bet::Twelve],
        };
        let parts_on = |bet| if self == Self::HornHigh(bet) { 2 } else { 1 };
        bets.into_iter().map(|bet| (bet, parts_on(bet))).collect()
    }

    /// The total that puts this much on each part.
    pub(crate) fn total_at(self, part: Money) -> Money {
        self.parts().into_iter().map(|(_, count)| part.times(count)).sum()
    }

    pub(super) fn moves(self, total: Money, rules: &Rules) -> Result<Moves, Refusal> {
        if total <= Money::ZERO {
            return Err(Refusal::NotPositive);
        }
        let least = self.total_at(rules.prop_minimum);
        if total < least {
            return Err(Refusal::TotalTooSmall(least));
        }
        let part_count: u32 = self.parts().iter().map(|(_, count)| count).sum();
        let part = Money::from_cents(total.cents() / i128::from(part_count));
        if self.total_at(part) != total {
            let dollar = Money::dollars(1);
            let least_dollars = rules.prop_minimum.round_up(dollar).cents() / dollar.cents();
            return Err(nearest_totals(total, &[self.total_at(dollar)], least_dollars));
        }
        let mut moves = Moves::new();
        for (bet, count) in self.parts() {
            moves.push((bet, Order::Add(part.times(count))));
        }
        Ok(moves)
    }
}
