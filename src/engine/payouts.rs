//! Odds become money here, after commission and rounding.

use num_integer::Integer;

use super::bet::{Bet, Call};
use super::dice::Roll;
use super::layout::SideProgress;
use super::money::{Money, Ratio};
use super::point::Point;
use super::rules::{Commission, Rounding, Rules};
use super::verdict::{Verdict, number_odds, true_odds};

/// The commission is 5%.
const COMMISSION_PARTS: u32 = 20;

fn commission_rate(bet: Bet) -> Option<Ratio> {
    match bet {
        Bet::Buy(_) => Some(Ratio::new(1, COMMISSION_PARTS)),
        Bet::Lay(number) => {
            // A lay pays it on what it wins.
            let (wins, to) = true_odds(number).inverse().sides();
            Some(Ratio::new(wins, to * COMMISSION_PARTS))
        }
        _ => None,
    }
}

impl Rules {
    pub(crate) fn charges_up_front(&self, bet: Bet) -> bool {
        match self.commission {
            Commission::OnWin => false,
            Commission::OnWinFourAndTen => !matches!(bet, Bet::Buy(Point::Four | Point::Ten)),
            Commission::UpFront => true,
        }
    }

    /// A commission that was paid up front lies on the table beside its stake.
    pub(crate) fn commission_held(&self, bet: Bet, stake: Money) -> Money {
        match commission_rate(bet) {
            Some(rate) if self.charges_up_front(bet) && !stake.is_zero() => {
                self.rounded_commission(rate, stake)
            }
            _ => Money::ZERO,
        }
    }

    pub(crate) fn outlay(&self, bet: Bet, stake: Money) -> Money {
        stake + self.commission_held(bet, stake)
    }

    #[inline(always)]
    pub(crate) fn winnings(&self, bet: Bet, stake: Money, odds: Ratio) -> Money {
        let Some(rate) = commission_rate(bet) else {
            return self.rounded(odds.of(stake));
        };
        if self.rounding == Rounding::Cent && !self.charges_up_front(bet) {
            // The commission comes off the odds, so that the amount is rounded only once.
            return odds.minus(rate).of(stake);
        }
        (self.rounded(odds.of(stake)) - self.rounded_commission(rate, stake)).max(Money::ZERO)
    }

    fn rounded_commission(&self, rate: Ratio, stake: Money) -> Money {
        self.rounded(rate.of(stake)).max(self.smallest_coin())
    }

    fn rounded(&self, amount: Money) -> Money {
        match self.rounding {
            Rounding::Cent => amount,
            Rounding::Dollar => amount.round_down(self.smallest_coin()),
        }
    }
}

/// It finds what a bet pays, while the point is as given, by asking for its verdicts.
#[derive(Clone, Copy)]
pub(crate) struct Payouts<'a> {
    pub(crate) bet: Bet,
    pub(crate) point: Option<Point>,
    pub(crate) rules: &'a Rules,
}

impl Payouts<'_> {
    /// The bet is judged as working, and a side bet as having no progress.
    pub(crate) fn on(self, roll: Roll) -> Verdict {
        self.rules.verdict(self.bet, Call::On, self.point, SideProgress::default(), roll)
    }

    /// Lists the different odds that it can win at, lowest first.
    pub(crate) fn prizes(self) -> Vec<Ratio> {
        let mut prizes: Vec<_> = self.winning_odds().collect();
        for &pays in self.rules.side_pays(self.bet) {
            prizes.push(Ratio::to_one(pays));
        }
        prizes.sort_by(Ratio::compare);
        prizes.dedup();
        prizes
    }

    /// Gives ` less 5%` if the bet has a commission.
    pub(crate) fn commission_note(self) -> String {
        match commission_rate(self.bet) {
            Some(_) => format!(" less {}%", 100 / COMMISSION_PARTS),
            None => String::new(),
        }
    }

    /// Gives the least whole-dollar stake that pays evenly. All of its multiples do too.
    pub(crate) fn step(self) -> Money {
        let for_commission = commission_rate(self.bet).map_or(1, Ratio::even_dollars);
        Money::dollars(self.dollars_for_odds().lcm(&for_commission).into())
    }

    /// A chip is rounded to this, which suits the odds and ignores any commission.
    pub(crate) fn chip_step(self) -> Money {
        Money::dollars(self.dollars_for_odds().into())
    }

    /// Gives the least legal stake that chips of this amount make.
    pub(crate) fn in_chips(self, amount: Money) -> Money {
        amount.max(self.rules.minimum_on(self.bet)).round_up(self.chip_step())
    }

    /// Gives the least legal stake that pays evenly and is at least `amount`.
    pub(crate) fn even_from(self, amount: Money) -> Money {
        amount.max(self.rules.minimum_on(self.bet)).round_up(self.step())
    }

    /// A stake pays evenly if every payout and commission on it is whole dollars.
    pub(crate) fn pays_evenly(self, stake: Money) -> bool {
        let mut shares = self.prizes();
        shares.extend(commission_rate(self.bet));
        shares.iter().all(|share| share.is_whole_dollars_of(stake))
    }

    fn dollars_for_odds(self) -> u32 {
        let number = self.bet.number().or(self.point);
        match self.bet {
            Bet::Horn | Bet::World | Bet::CAndE => {
                self.winning_odds().fold(1, |dollars, odds| dollars.lcm(&odds.even_dollars()))
            }
            // Any other bet pays to one, or by its number. The simulator asks too often to search.
            bet => number.map_or(1, |number| number_odds(bet, number, self.rules).even_dollars()),
        }
    }

    fn winning_odds(self) -> impl Iterator<Item = Ratio> {
        Roll::all().filter_map(move |roll| match self.on(roll) {
            Verdict::Win(odds) => Some(odds),
            _ => None,
        })
    }
}
