use crate::engine::{Bet, Die, Generator, Money, Point, Roll};
use crate::testing::{rolls, table_after};

#[test]
fn all_36_first_rolls() {
    for roll in Roll::all() {
        let mut table = table_after("pass 10");
        table.roll(roll);
        let expected = match roll.total() {
            7 | 11 => (1010, None),
            2 | 3 | 12 => (990, None),
            total => (990, Some(total)),
        };
        assert_eq!(
            (table.cash(), table.point().map(Point::total)),
            (Money::dollars(expected.0), expected.1)
        );
        assert_eq!(table.is_up(Bet::Pass), expected.1.is_some());
    }
}

#[test]
fn all_36_rolls_on_each_point() {
    for first in rolls("1-3 1-4 1-5 2-6 3-6 4-6") {
        for roll in Roll::all() {
            let mut table = table_after(&format!("pass 10; {first}"));
            table.roll(roll);
            let (worth, still_on) = match roll.total() {
                7 => (990, false),
                total if total == first.total() => (1010, false),
                _ => (1000, true),
            };
            assert_eq!(table.balance(), Money::dollars(worth));
            assert_eq!(table.point(), Point::new(first.total()).filter(|_| still_on));
        }
    }
}

#[test]
fn a_die_has_sides_and_no_face_until_rolled() {
    let mut die = Die::default();
    assert_eq!((die.sides(), die.face(), die.to_string()), (6, None, "d6, not rolled".into()));
    assert_eq!(
        (Die::with_sides(0), Die::with_face(4, 5), Die::with_face(4, 0)),
        (None, None, None)
    );
    assert_eq!(Die::with_face(8, 3).unwrap().to_string(), "d8 showing 3");
    let mut generator = Generator::new(1);
    let mut counts = [0; 6];
    for _ in 0..6000 {
        counts[die.roll(&mut generator) as usize - 1] += 1;
    }
    assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
}

/// Worked out apart from this code, from the definitions of SplitMix64 and xoshiro256++.
#[test]
fn a_seed_gives_the_same_dice_in_every_release() {
    let mut generator = Generator::new(1);
    let thrown: Vec<_> = (0..8).map(|_| generator.roll()).collect();
    assert_eq!(thrown, rolls("5-5 1-5 2-4 6-4 1-1 6-3 1-3 1-1"));
}
