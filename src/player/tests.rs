use super::{History, Name};
use crate::engine::Money;

#[test]
fn samples_stay_few_and_even_and_keep_both_ends() {
    let mut history = History::new(Money::ZERO);
    for cents in 1..=1001 {
        history.note(Money::from_cents(cents));
    }
    let expected: Vec<_> = (0..=1000).step_by(4).chain([1001]).map(Money::from_cents).collect();
    assert_eq!(history.up_to(Money::from_cents(1001)), expected);
}

#[test]
fn names_match_without_case_outer_spaces_or_composition() {
    let key = |text| Name::new(text).unwrap().key();
    assert_eq!(key(" ZOË "), key("zoe\u{308}"));
    assert_eq!(key("Straße"), key("STRASSE"));
    assert_ne!(key("Zoe"), key("Zoë"));
}

#[test]
fn a_name_that_shows_nothing_is_blank() {
    assert_eq!(
        ["", " \u{a0} ", "\u{202e}\u{9b}", "\u{200d} \u{200d}"].map(Name::new),
        [None, None, None, None]
    );
}
