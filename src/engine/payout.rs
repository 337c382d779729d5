//! From odds to money: commissions and rounding.

use super::rules::{Commission, Rounding};
use super::verdict::true_odds;
use super::{Bet, Money, Point, Ratio, Rules};

/// One part in this many: 5%.
pub(super) const COMMISSION_PARTS: u32 = 20;

/// The commission as a share of the stake.
pub(super) fn commission_rate(bet: Bet) -> Option<Ratio> {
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
    /// Whether a buy or lay bet pays its commission when it is made, not when it wins.
    pub(crate) fn charges_up_front(&self, bet: Bet) -> bool {
        match self.commission {
            Commission::OnWin => false,
            Commission::OnWinFourAndTen => !matches!(bet, Bet::Buy(Point::Four | Point::Ten)),
            Commission::UpFront => true,
        }
    }

    /// The commission that sits on the table beside a stake.
    pub(crate) fn commission_held(&self, bet: Bet, stake: Money) -> Money {
        match commission_rate(bet) {
            Some(rate) if self.charges_up_front(bet) && !stake.is_zero() => {
                self.rounded_commission(rate, stake)
            }
            _ => Money::ZERO,
        }
    }

    /// A stake and its commission.
    pub(crate) fn outlay(&self, bet: Bet, stake: Money) -> Money {
        stake + self.commission_held(bet, stake)
    }

    /// What a stake wins at these odds, after commission and rounding.
    pub(crate) fn winnings(&self, bet: Bet, stake: Money, odds: Ratio) -> Money {
        match commission_rate(bet) {
            Some(rate) => self.winnings_less_commission(rate, bet, stake, odds),
            None => self.rounded(odds.of(stake)),
        }
    }

    fn winnings_less_commission(&self, rate: Ratio, bet: Bet, stake: Money, odds: Ratio) -> Money {
        if self.rounding == Rounding::Cent && !self.charges_up_front(bet) {
            // In one step, so that it is rounded only once.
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
