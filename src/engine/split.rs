//! Calls that split one total among several bets, such as `hi-lo 2` and `hardways for 20`.

use super::command::Moves;
use super::spread::nearest_totals;
use super::{Bet, BetSet, Money, Order, Refusal, Roll, Rules};

/// Bets that players call together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    HiLo,
    HiLoYo,
    ThreeWayCraps,
    /// A hop on each way to roll a 7.
    Sevens,
    /// The horn, with a second part on this one of its four bets.
    HornHigh(Bet),
    /// Any bets. They take equal parts, but a place bet on the 6 or 8 takes $6 to another's $5.
    Among(BetSet),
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
            Self::Among(bets) => bets.iter().collect(),
        };
        let unit = |bet: Bet| match bet {
            Bet::Place(number) => number.unit(),
            _ => Money::dollars(1),
        };
        let has_two_units = bets.iter().any(|&bet| unit(bet) != unit(bets[0]));
        let parts_on = |bet| match self {
            Self::HornHigh(high) if high == bet => 2,
            _ if has_two_units => unit(bet).as_dollars() as u32,
            _ => 1,
        };
        bets.iter().map(|&bet| (bet, parts_on(bet))).collect()
    }

    /// The total that puts this much on each part.
    pub(crate) fn total_at(self, part: Money) -> Money {
        self.parts().into_iter().map(|(_, count)| part.times(count)).sum()
    }

    pub(super) fn moves(self, total: Money, rules: &Rules) -> Result<Moves, Refusal> {
        if total <= Money::ZERO {
            return Err(Refusal::NotPositive);
        }
        let least_on =
            |&(bet, count): &(Bet, u32)| rules.minimum_on(bet).cents() / i128::from(count);
        let least_part = self.parts().iter().map(least_on).max().ok_or(Refusal::NoneApply)?;
        let least_part = Money::from_cents(least_part);
        if total < self.total_at(least_part) {
            return Err(Refusal::TotalTooSmall(self.total_at(least_part)));
        }
        let part_count: u32 = self.parts().iter().map(|(_, count)| count).sum();
        let part = Money::from_cents(total.cents() / i128::from(part_count));
        if self.total_at(part) != total {
            let dollar = Money::dollars(1);
            let least_dollars = least_part.round_up(dollar).cents() / dollar.cents();
            return Err(nearest_totals(total, &[self.total_at(dollar)], least_dollars));
        }
        let mut moves = Moves::new();
        for (bet, count) in self.parts() {
            moves.push((bet, Order::Add(part.times(count))));
        }
        Ok(moves)
    }
}
