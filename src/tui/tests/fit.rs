//! Amounts in little room.

use crate::engine::Money;
use crate::tui::fit::rounded;

#[test]
fn rounded_amounts_fit_five_columns() {
    let cases = [
        (550, "$5.50"),
        (1250, "~$12"),
        (99_949, "~$999"),
        (99_950, "$1K"),
        (123_456, "$1.2K"),
        (99_949_900, "$999K"),
        (99_950_000, "$1M"),
        (1_234_567_800, "$12M"),
        (-100_000_000_000_000, "-$1T"),
    ];
    for (cents, text) in cases {
        assert_eq!(rounded(Money::from_cents(cents)), text);
    }
}
