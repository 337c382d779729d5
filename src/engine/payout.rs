//! From odds to money: commissions, rounding and the amounts that pay evenly.

use std::fmt;

use num_integer::Integer;

use super::rules::{Commission, Rounding};
use super::verdict::{number_odds, true_odds, verdict};
use super::{Bet, Money, Point, Progress, Roll, Rules, Verdict};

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

    /// What is won, and what is bet for it.
    pub(crate) const fn sides(self) -> (u32, u32) {
        (self.wins, self.to)
    }

    pub(super) const fn inverse(self) -> Self {
        Self::new(self.to, self.wins)
    }

    /// The same odds in their lowest terms.
    pub(super) fn reduced(self) -> Self {
        let common = self.wins.gcd(&self.to);
        Self::new(self.wins / common, self.to / common)
    }

    /// This share of an amount, rounded down to the cent.
    #[inline(always)]
    pub(super) fn of(self, amount: Money) -> Money {
        // Arithmetic in 128 bits is slow.
        let narrow = u64::try_from(amount.cents()).ok();
        Money::from_cents(match narrow.and_then(|cents| cents.checked_mul(self.wins.into())) {
            Some(cents) if self.to == 1 => cents.into(),
            Some(cents) => (cents / u64::from(self.to)).into(),
            None => self.of_wide(amount),
        })
    }

    #[cold]
    fn of_wide(self, amount: Money) -> i128 {
        amount.times(self.wins).cents() / i128::from(self.to)
    }

    /// The least stake that wins this much at these odds.
    pub(super) fn stake_for(self, win: Money) -> Money {
        let wins = Money::from_cents(self.wins.into());
        Money::from_cents(win.times(self.to).round_up(wins).cents() / wins.cents())
    }

    /// The fewest whole dollars of which this share is whole dollars too.
    fn even_dollars(self) -> u32 {
        if self.to == 1 { 1 } else { self.reduced().to }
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
#[inline]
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
    /// Whether a buy or lay bet pays its commission when it is made, not when it wins.
    pub(crate) fn charges_up_front(&self, bet: Bet) -> bool {
        match self.commission {
            Commission::OnWin => false,
            Commission::OnWinFourAndTen => !matches!(bet, Bet::Buy(Point::Four | Point::Ten)),
            Commission::UpFront => true,
        }
    }

    /// The commission that sits on the table beside a stake.
    #[inline]
    pub(crate) fn commission_held(&self, bet: Bet, stake: Money) -> Money {
        match commission_rate(bet) {
            Some(rate) if self.charges_up_front(bet) && !stake.is_zero() => {
                self.rounded_commission(rate, stake)
            }
            _ => Money::ZERO,
        }
    }

    /// A stake and its commission.
    #[inline]
    pub(crate) fn outlay(&self, bet: Bet, stake: Money) -> Money {
        stake + self.commission_held(bet, stake)
    }

    /// What a stake wins at these odds, after commission and rounding.
    #[inline(always)]
    pub(crate) fn winnings(&self, bet: Bet, stake: Money, odds: Ratio) -> Money {
        match commission_rate(bet) {
            Some(rate) => self.winnings_less(rate, bet, stake, odds),
            None => self.rounded(odds.of(stake)),
        }
    }

    fn winnings_less(&self, rate: Ratio, bet: Bet, stake: Money, odds: Ratio) -> Money {
        if self.rounding == Rounding::Cent && !self.charges_up_front(bet) {
            return odds.minus(rate).of(stake);
        }
        (self.rounded(odds.of(stake)) - self.rounded_commission(rate, stake)).max(Money::ZERO)
    }

    fn rounded_commission(&self, rate: Ratio, stake: Money) -> Money {
        self.rounded(rate.of(stake)).max(self.smallest_coin())
    }

    #[inline]
    fn rounded(&self, amount: Money) -> Money {
        match self.rounding {
            Rounding::Cent => amount,
            Rounding::Dollar => amount.round_down(self.smallest_coin()),
        }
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
        let side = self.rules.side_pays(self.bet).iter();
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
}
