//! What a bet pays, and the stakes on which that is whole dollars.

use num_integer::Integer;

use super::payout::{COMMISSION_PARTS, commission_rate};
use super::verdict::{number_odds, verdict};
use super::{Bet, Money, Point, Ratio, Roll, Rules, SideProgress, Verdict};

/// What a bet offers while the point is as given, found by asking for its verdicts.
#[derive(Clone, Copy)]
pub(crate) struct Payouts<'a> {
    pub(crate) bet: Bet,
    pub(crate) point: Option<Point>,
    pub(crate) rules: &'a Rules,
}

impl Payouts<'_> {
    /// What a roll would do to the bet if it were working. Side bets have no progress here.
    pub(crate) fn on(self, roll: Roll) -> Verdict {
        verdict(self.bet, self.point, SideProgress::default(), roll, self.rules)
    }

    /// The different odds that it can win at, lowest first.
    pub(crate) fn prizes(self) -> Vec<Ratio> {
        let mut prizes: Vec<_> = self.winning_odds().collect();
        for &pays in self.rules.side_pays(self.bet) {
            prizes.push(Ratio::to_one(pays));
        }
        prizes.sort_by(Ratio::compare);
        prizes.dedup();
        prizes
    }

    /// ` less 5%`, to follow the odds of a bet that has a commission.
    pub(crate) fn commission_note(self) -> String {
        match commission_rate(self.bet) {
            Some(_) => format!(" less {}%", 100 / COMMISSION_PARTS),
            None => String::new(),
        }
    }

    /// The least whole-dollar stake that pays evenly. All of its multiples do too.
    pub(crate) fn step(self) -> Money {
        let number = self.bet.number().or(self.point);
        let mut dollars = match self.bet {
            Bet::Horn | Bet::World | Bet::CAndE => {
                self.winning_odds().fold(1, |dollars, odds| dollars.lcm(&odds.even_dollars()))
            }
            // Any other bet pays to one, or by its number. The simulator asks too often to search.
            bet => number.map_or(1, |number| number_odds(bet, number, self.rules).even_dollars()),
        };
        if let Some(rate) = commission_rate(self.bet) {
            dollars = dollars.lcm(&rate.even_dollars());
        }
        Money::dollars(dollars.into())
    }

    /// The least legal stake that pays evenly and is at least `amount`.
    pub(crate) fn even_from(self, amount: Money) -> Money {
        amount.max(self.rules.minimum_on(self.bet)).round_up(self.step())
    }

    /// Whether every payout and commission on this stake is whole dollars.
    pub(crate) fn pays_evenly(self, stake: Money) -> bool {
        let mut shares = self.prizes();
        shares.extend(commission_rate(self.bet));
        shares.iter().all(|share| share.is_whole_dollars_of(stake))
    }

    fn winning_odds(self) -> impl Iterator<Item = Ratio> {
        Roll::all().filter_map(move |roll| match self.on(roll) {
            Verdict::Win(odds) => Some(odds),
            _ => None,
        })
    }
}
