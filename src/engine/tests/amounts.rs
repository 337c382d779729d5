use proptest::prelude::*;

use crate::engine::{Money, ParseMoneyError::*};
use crate::testing::seeded;

#[test]
fn amounts_read_as_people_type_them() {
    let cases = [
        ("10", 1000),
        ("$10", 1000),
        (" 10.5 ", 1050),
        ("1,000", 100_000),
        ("$1,000.00", 100_000),
        ("1 000", 100_000),
        ("1\u{a0}000,5", 100_050),
        ("10,50", 1050),
        ("1.000,50", 100_050),
        ("$ .5", 50),
        ("10.", 1000),
        ("10$", 1000),
        ("007", 700),
        ("1,000,000,000,000", 100_000_000_000_000),
    ];
    for (text, cents) in cases {
        assert_eq!(text.parse(), Ok(Money::from_cents(cents)), "{text}");
    }
}

#[test]
fn other_text_is_refused_with_its_cause() {
    let cases = [
        ("  ", Empty),
        ("abc", Malformed),
        ("NaN", Malformed),
        ("1e2", Malformed),
        ("$", Malformed),
        (".", Malformed),
        ("1,0,0", Malformed),
        ("10 20", Malformed),
        ("0,500", Malformed),
        ("1,0000", Malformed),
        ("1.2.3", Malformed),
        ("1,000 000", Malformed),
        ("+5", Malformed),
        ("-10", Negative),
        ("$-10", Negative),
        ("5.001", TooPrecise),
        ("1000000000000.01", TooLarge),
        (&"9".repeat(60), TooLarge),
    ];
    for (text, error) in cases {
        assert_eq!(text.parse::<Money>(), Err(error), "{text}");
    }
}

#[test]
fn money_prints_with_its_sign_and_never_wraps() {
    let debt = Money::from_cents(-123_456);
    let most = Money::from_cents(i128::MAX);
    assert_eq!(format!("{debt} {debt:+} {:+}", Money::ZERO), "-$1,234.56 -$1,234.56 +$0.00");
    let least = Money::from_cents(i128::MIN);
    assert_eq!([most + most, most - least, -least], [most; 3]);
    assert_eq!([least + least, least - most], [least; 2]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn printed_money_reads_back(cents in 0..=Money::MAX_TYPED.cents(), shift in 0..48) {
        let amount = Money::from_cents(cents >> shift);
        for text in [amount.to_string(), amount.brief(), amount.decimal()] {
            prop_assert_eq!(text.parse(), Ok(amount));
        }
    }

    #[test]
    fn what_is_accepted_is_within_the_limit(text in "[0-9$,. '€李-]{0,18}") {
        if let Ok(amount) = text.parse::<Money>() {
            prop_assert!((Money::ZERO..=Money::MAX_TYPED).contains(&amount));
        }
    }
}
