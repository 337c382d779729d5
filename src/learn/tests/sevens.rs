use crate::learn::sevens::{ratio, verdict};
use crate::player::Sevens;

/// Six hundred fair rolls have 100 sevens on average, with a standard deviation of 9.13.
#[test]
fn the_verdict_waits_for_enough_rolls_and_a_large_difference() {
    for (rolls, sevens, expected) in [
        (0, 0, "Too few"),
        (60, 1, "Too few"),
        (600, 83, "Like fair"),
        (600, 82, "Unusual, but"),
        (600, 118, "Unusual, but"),
        (600, 69, "Unlike fair"),
    ] {
        assert!(verdict(Sevens { rolls, sevens }).starts_with(expected), "{sevens} in {rolls}");
    }
}

/// Wilson's interval for 10 in 100 is 0.0552 to 0.1744.
#[test]
fn the_ratio_has_its_interval() {
    let text = ratio(Sevens { rolls: 100, sevens: 10 });
    assert_eq!(text, "10.0 rolls per seven (5.7 to 18.1); fair is 6");
}
