//! Money is counted in whole cents, an average in billionths of a cent, and a share as a ratio.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};
use std::str::FromStr;

use num_integer::Integer;
use serde::{Deserialize, Serialize};

/// An amount of money is a whole number of cents.
///
/// It is wide enough that no game can fill it, and sums saturate all the same.
/// It serializes as its cents.
///
/// ```
/// use craps::engine::Money;
///
/// let amount: Money = "1 000,50".parse()?;
/// assert_eq!(amount.cents(), 100_050);
/// assert_eq!(format!("{amount} {amount:+}"), "$1,000.50 +$1,000.50");
/// # Ok::<(), craps::engine::ParseMoneyError>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Money(i128);

impl Money {
    /// This is no money.
    pub const ZERO: Self = Self(0);

    pub(crate) const MAX_TYPED: Self = Self::dollars(1_000_000_000_000);

    /// Makes an amount of whole dollars.
    pub const fn dollars(dollars: i64) -> Self {
        Self(dollars as i128 * 100)
    }

    /// Makes an amount of cents.
    pub const fn from_cents(cents: i128) -> Self {
        Self(cents)
    }

    /// Gives the amount in cents.
    pub const fn cents(self) -> i128 {
        self.0
    }

    /// Gives the cents in 64 bits, which a simulator's money always fits. Any more saturates.
    pub(crate) fn narrow(self) -> i64 {
        i64::try_from(self.0).unwrap_or(if self.0 < 0 { i64::MIN } else { i64::MAX })
    }

    pub(crate) const fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    pub(crate) fn times(self, factor: u32) -> Self {
        Self(self.0.saturating_mul(factor.into()))
    }

    pub(crate) fn round_down(self, step: Self) -> Self {
        // Division in 128 bits is slow, and the simulator rounds often.
        let excess = match (u64::try_from(self.0), u64::try_from(step.0)) {
            (Ok(cents), Ok(step)) => i128::from(cents % step),
            _ => self.0.rem_euclid(step.0),
        };
        Self(self.0 - excess)
    }

    pub(crate) fn round_up(self, step: Self) -> Self {
        (self + step - Self(1)).round_down(step)
    }

    /// This is for statistics and charts, never for settling a bet.
    pub(crate) fn as_dollars(self) -> f64 {
        self.0 as f64 / 100.0
    }

    pub(crate) fn nearest(dollars: f64) -> Self {
        Self((dollars * 100.0).round() as i128)
    }

    /// Prints `+$1,000`, `-$10.50` or `$0`.
    pub(crate) fn signed_brief(self) -> String {
        let sign = if self.0 > 0 { "+" } else { "" };
        format!("{sign}{}", self.brief())
    }

    /// Prints `$1,000` or `$10.50`, with cents only where there are some.
    pub(crate) fn brief(self) -> String {
        let full = self.to_string();
        full.strip_suffix(".00").unwrap_or(&full).to_owned()
    }

    /// Prints `1000.50`, for files and spreadsheets.
    pub(crate) fn decimal(self) -> String {
        self.to_string().replace(['$', ','], "")
    }
}

/// Prints `$1,000.00`; the `+` flag adds the sign of a gain.
impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match (self.0 < 0, f.sign_plus()) {
            (true, _) => "-",
            (false, true) => "+",
            (false, false) => "",
        };
        let cents = self.0.unsigned_abs();
        let dollars = crate::text::grouped(cents / 100);
        f.pad(&format!("{sign}${dollars}.{:02}", cents % 100))
    }
}

/// It says why some text is not an amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoneyError {
    /// There is no text.
    #[error("Type an amount, such as 10")]
    Empty,
    /// It is not a number as people write money.
    #[error("That is not an amount; try 10 or $10.50")]
    Malformed,
    /// It has a minus sign.
    #[error("An amount can't be negative")]
    Negative,
    /// It has fractions of a cent.
    #[error("An amount has at most two decimals")]
    TooPrecise,
    /// It is above $1 trillion.
    #[error("The most you can type is {}", Money::MAX_TYPED)]
    TooLarge,
}

impl FromStr for Money {
    type Err = ParseMoneyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        if text.is_empty() {
            return Err(ParseMoneyError::Empty);
        }
        let number = text.strip_prefix('$').or(text.strip_suffix('$'));
        let number = number.unwrap_or(text).trim();
        if number.starts_with(['-', '−']) {
            return Err(ParseMoneyError::Negative);
        }
        let (whole, fraction) = split_decimals(number);
        let whole = ungroup(whole).ok_or(ParseMoneyError::Malformed)?;
        if !all_digits(fraction) || whole.len() + fraction.len() == 0 {
            return Err(ParseMoneyError::Malformed);
        }
        if fraction.len() > 2 {
            return Err(ParseMoneyError::TooPrecise);
        }
        let cents = format!("{whole}{fraction:0<2}");
        match cents.parse().map(Self::from_cents) {
            Ok(amount) if amount <= Self::MAX_TYPED => Ok(amount),
            _ => Err(ParseMoneyError::TooLarge),
        }
    }
}

/// Splits at the decimal mark. A last comma is one unless three digits follow it.
fn split_decimals(number: &str) -> (&str, &str) {
    let Some(at) = number.rfind(['.', ',']) else {
        return (number, "");
    };
    let (whole, rest) = number.split_at(at);
    let (mark, fraction) = rest.split_at(1);
    let is_decimal = mark == "." || matches!(fraction.len(), 1 | 2);
    if is_decimal && !whole.contains(mark) { (whole, fraction) } else { (number, "") }
}

/// Gives the digits of a whole number, if any separators in it stand between thousands.
fn ungroup(whole: &str) -> Option<String> {
    let Some(separator) = whole.chars().find(|c| !c.is_ascii_digit()) else {
        return Some(whole.to_owned());
    };
    let mut groups = whole.split(separator);
    let first = groups.next()?;
    let well_formed = (separator.is_whitespace() || ",.'’".contains(separator))
        && matches!(first.len(), 1..=3)
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3 && all_digits(group));
    well_formed.then(|| whole.replace(separator, ""))
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// An average counts billionths of a cent, so that a sum is the same in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ExpectedMoney(i128);

impl ExpectedMoney {
    pub(crate) const ZERO: Self = Self(0);

    const PER_CENT: i128 = 1_000_000_000;

    pub(super) fn of_cents(cents: f64) -> Self {
        let billionths = cents * Self::PER_CENT as f64 + 0.5_f64.copysign(cents);
        // A cast to 128 bits is slow, and the simulator asks often.
        if billionths.abs() < i64::MAX as f64 {
            Self((billionths as i64).into())
        } else {
            Self(billionths as i128)
        }
    }

    /// No run has enough rolls to take the value of a table past 128 bits.
    pub(crate) fn times(self, count: u64) -> Self {
        Self(self.0 * i128::from(count))
    }

    pub(crate) fn as_dollars(self) -> f64 {
        self.0 as f64 / Self::PER_CENT as f64 / 100.0
    }

    pub(crate) fn to_money(self) -> Money {
        let half = Self::PER_CENT / 2 * self.0.signum();
        Money(self.0.saturating_add(half) / Self::PER_CENT)
    }
}

/// A sum that overflows does so on the side of its first term. With that case kept apart, the usual
/// one is quicker than `saturating_add`.
#[cold]
#[inline(never)]
fn limit_beyond(first_term: i128) -> i128 {
    if first_term < 0 { i128::MIN } else { i128::MAX }
}

macro_rules! saturating_operators {
    ($amount:ty) => {
        impl Add for $amount {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self(self.0.checked_add(other.0).unwrap_or_else(|| limit_beyond(self.0)))
            }
        }

        impl Sub for $amount {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0.checked_sub(other.0).unwrap_or_else(|| limit_beyond(self.0)))
            }
        }

        impl Neg for $amount {
            type Output = Self;

            fn neg(self) -> Self {
                Self::ZERO - self
            }
        }

        impl AddAssign for $amount {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl SubAssign for $amount {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl Sum for $amount {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self::ZERO, Add::add)
            }
        }
    };
}

saturating_operators!(Money);
saturating_operators!(ExpectedMoney);

/// A ratio is odds such as 7:6, or any other exact share of an amount.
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

    pub(crate) fn stake_for(self, win: Money) -> Money {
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
