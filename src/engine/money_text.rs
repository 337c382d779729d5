//! Reads an amount as people write it: `10`, `$1,000.50` or `1 000,50`.

use std::str::FromStr;

use super::Money;

/// Why some text is not an amount.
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

/// The digits of a whole number, if any separators in it stand between thousands.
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
