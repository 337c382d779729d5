//! From odds to money: commissions, rounding and the amounts that pay evenly.

use std::fmt;

use num_integer::Integer;

use super::verdict::{true_odds, verdict};
use super::{Bet, Kind, Money, Point, Progress, Roll, Rules, Verdict};

/// One part in this many: 5%.
const COMMISSION_PARTS: u32 = 20;

/// Odds such as 7:6, or any other exact share of an amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ratio {
    wins: u32,
    to: u32,
}

impl Ratio {
    pub(super) const fn new(wins: u32, to: u32) -> Self {
        Self { wins, to }
    }

    pub(super) const fn to_one(wins: u32) -> Self {
        Self::new(wins, 1)
    }

    pub(super) const fn inverse(self) -> Self {
        Self::new(self.to, self.wins)
    }

    /// This share of an amount, rounded down to the cent.
    pub(super) fn of(self, amount: Money) -> Money {
        let cents = amount.cents().saturating_mul(self.wins.into());
        Money::from_cents(if self.to == 1 { cents } else { cents / i128::from(self.to) })
    }

    fn minus(self, other: Self) -> Self {
        Self::new(self.wins * other.to - other.wins * self.to, self.to * other.to)
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.wins, self.to)
    }
}

/// The commission as a share of the stake.
fn commission_rate(bet: Bet) -> Option<Ratio> {
    match bet {
        Bet::Buy(_) => Some(Ratio::new(1, COMMISSION_PARTS)),
        Bet::Lay(number) => {
            let win = true_odds(number).inverse();
            Some(Ratio::new(win.wins, win.to * COMMISSION_PARTS))
        }
        _ => None,
    }
}

impl Rules {
    /// The commission that sits on the table beside a stake.
    pub(crate) fn commission_held(&self, bet: Bet, stake: Money) -> Money {
        match commission_rate(bet) {
            Some(rate) if self.commission_up_front && !stake.is_zero() => {
                self.rounded(rate.of(stake)).max(self.smallest_coin())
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
            Some(rate) if !self.commission_up_front => self.rounded(odds.minus(rate).of(stake)),
            _ => (self.rounded(odds.of(stake)) - self.commission_held(bet, stake)).max(Money::ZERO),
        }
    }

    fn rounded(&self, amount: Money) -> Money {
        if self.whole_dollars { amount.round_down(self.smallest_coin()) } else { amount }
    }
}

/// What a bet offers while the point is as given, found by asking for its verdicts.
#[derive(Clone, Copy)]
pub(crate) struct Terms<'a> {
    pub(crate) bet: Bet,
    pub(crate) point: Option<Point>,
    pub(crate) rules: &'a Rules,
}

impl Terms<'_> {
    /// What a roll would do to the bet if it were working. Side bets have no progress here.
    pub(crate) fn on(self, roll: Roll) -> Verdict {
        verdict(self.bet, self.point, Progress::default(), roll, self.rules)
    }

    /// The different odds that it can win at, lowest first.
    pub(crate) fn prizes(self) -> Vec<Ratio> {
        let side = self.rules.side_pays(self.bet).iter().filter(|&&pays| pays > 0);
        let mut prizes: Vec<_> =
            side.map(|&pays| Ratio::to_one(pays)).chain(self.winning_odds()).collect();
        prizes.sort_by(|a, b| (a.wins * b.to).cmp(&(b.wins * a.to)));
        prizes.dedup();
        prizes
    }

    /// ` less 5%`, to follow the odds of a bet that has a commission.
    pub(crate) fn commission_note(self) -> String {
        commission_rate(self.bet)
            .map_or(String::new(), |_| format!(" less {}%", 100 / COMMISSION_PARTS))
    }

    /// The least whole-dollar stake that pays evenly. All of its multiples do too.
    pub(crate) fn step(self) -> Money {
        let dollars =
            self.shares().fold(1, |step, share| step.lcm(&(share.to / share.to.gcd(&share.wins))));
        Money::dollars(dollars.into())
    }

    /// The least legal stake that pays evenly and is at least `amount`.
    pub(crate) fn even_from(self, amount: Money) -> Money {
        amount.max(self.rules.minimum_on(self.bet)).round_up(self.step())
    }

    /// Whether every payout and commission on this stake is whole dollars.
    pub(crate) fn pays_evenly(self, stake: Money) -> bool {
        let whole = |share: Ratio| {
            stake.cents() * i128::from(share.wins) % (i128::from(share.to) * 100) == 0
        };
        self.prizes().into_iter().chain(commission_rate(self.bet)).all(whole)
    }

    fn winning_odds(self) -> impl Iterator<Item = Ratio> {
        Roll::all().filter_map(move |roll| match self.on(roll) {
            Verdict::Win(odds) => Some(odds),
            _ => None,
        })
    }

    /// The shares of the stake that can come to a fraction of a dollar.
    fn shares(self) -> impl Iterator<Item = Ratio> {
        // A bet on a number has one prize, and the simulator asks often: don't search further.
        let prizes = if self.bet.kind() == Kind::OneRoll { Roll::COUNT } else { 1 };
        self.winning_odds().take(prizes).chain(commission_rate(self.bet))
    }
}
