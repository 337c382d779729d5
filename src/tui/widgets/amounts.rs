//! Money for tight places.

use crate::engine::Money;

/// At most five columns, and plainly rounded: `$1.2M`, `$45K`, `~$12`.
pub(in crate::tui) fn rounded(amount: Money) -> String {
    let (sign, dollars) = (if amount < Money::ZERO { "-" } else { "" }, amount.abs().as_dollars());
    let exact = amount.abs().brief();
    let scales = [("K", 1e3), ("M", 1e6), ("B", 1e9), ("T", 1e12), ("Q", 1e15)];
    let size = match scales.into_iter().find(|(_, scale)| dollars / scale < 999.5) {
        _ if exact.len() <= 5 => exact,
        _ if dollars < 999.5 => format!("~${dollars:.0}"),
        Some((letter, scale)) if dollars / scale < 9.95 => {
            format!("${:.1}{letter}", dollars / scale).replace(".0", "")
        }
        Some((letter, scale)) => format!("${:.0}{letter}", dollars / scale),
        None => format!("${dollars:.0e}"),
    };
    format!("{sign}{size}")
}

/// Ways to write an amount, the longest first.
pub(in crate::tui) const ANY_LENGTH: [fn(Money) -> String; 3] =
    [|amount| amount.to_string(), Money::brief, rounded];

/// With the sign of a gain too.
pub(in crate::tui) fn signed(amount: Money, write: fn(Money) -> String) -> String {
    format!("{}{}", if amount < Money::ZERO { "" } else { "+" }, write(amount))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounded_amounts_fit_five_columns() {
        let cents = [
            550,
            1250,
            99_949,
            99_950,
            123_456,
            99_949_900,
            99_950_000,
            1_234_567_800,
            -100_000_000_000_000,
        ];
        let texts = cents.map(|cents| rounded(Money::from_cents(cents)));
        assert_eq!(
            texts,
            ["$5.50", "~$12", "~$999", "$1K", "$1.2K", "$999K", "$1M", "$12M", "-$1T"]
        );
    }
}
