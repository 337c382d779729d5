//! A ratio is odds such as 7:6, or any other exact share of an amount.

use std::cmp::Ordering;
use std::fmt;

use num_integer::Integer;

use super::money::Money;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ratio {
    wins: u32,
    to: u32,
}

impl Ratio {
    pub(super) const fn new(wins: u32, to: u32) -> Self {
        Self { wins, to }
    }

    pub(crate) const fn to_one(wins: u32) -> Self {
        Self::new(wins, 1)
    }

    pub(crate) const fn sides(self) -> (u32, u32) {
        (self.wins, self.to)
    }

    pub(super) const fn inverse(self) -> Self {
        Self::new(self.to, self.wins)
    }

    pub(super) fn reduced(self) -> Self {
        let common = self.wins.gcd(&self.to);
        Self::new(self.wins / common, self.to / common)
    }

    /// Gives this share of an amount, rounded down to the cent.
    pub(super) fn of(self, amount: Money) -> Money {
        // Arithmetic in 128 bits is slow.
        let narrow = u64::try_from(amount.cents()).ok();
        let product = narrow.and_then(|cents| cents.checked_mul(self.wins.into()));
        Money::from_cents(match product {
            Some(product) if self.to == 1 => product.into(),
            Some(product) => (product / u64::from(self.to)).into(),
            None => amount.times(self.wins).cents() / i128::from(self.to),
        })
    }

    /// Gives the least stake that wins this much at these odds.
    pub(super) fn stake_for(self, win: Money) -> Money {
        let wins = Money::from_cents(self.wins.into());
        Money::from_cents(win.times(self.to).round_up(wins).cents() / wins.cents())
    }

    /// Gives the fewest whole dollars of which this share is whole dollars too.
    pub(super) fn even_dollars(self) -> u32 {
        if self.to == 1 { 1 } else { self.reduced().to }
    }

    pub(super) fn is_whole_dollars_of(self, amount: Money) -> bool {
        let share_times_to = amount.cents() * i128::from(self.wins);
        share_times_to % Money::dollars(self.to.into()).cents() == 0
    }

    pub(super) fn compare(&self, other: &Self) -> Ordering {
        (self.wins * other.to).cmp(&(other.wins * self.to))
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self::new(self.wins * other.to - other.wins * self.to, self.to * other.to)
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.wins, self.to)
    }
}
