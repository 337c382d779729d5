//! A sitting's review, from its hand file.

use std::path::Path;

use crate::engine::Money;
use crate::files::Source;
use crate::files::hand::HandFile;
use crate::learn::night::{Night, other_way};
use crate::strategy::Strategy;

fn night(steps: &str) -> Night {
    let source = Source::new("night", &format!("bankroll 100\n{steps}")).unwrap();
    Night::of(&HandFile::check(source, Path::new(""), None).unwrap())
}

fn costs(night: &Night) -> Vec<String> {
    let moves = night.costly_moves.iter();
    moves.map(|costly| format!("{} {} at {}", costly.name, costly.cost, costly.rolls)).collect()
}

fn nets_of(night: &Night, text: &str) -> anyhow::Result<Vec<Money>> {
    other_way(night, &Strategy::from_text("other", text).unwrap(), Money::dollars(10))
}

#[test]
fn a_move_costs_the_same_whether_it_won_or_lost() {
    for (roll, net) in [("3-4", 24), ("1-1", -6)] {
        let night = night(&format!("any seven 6; roll {roll}"));
        assert_eq!(costs(&night), ["$6 on Any Seven $1.00 at 0"]);
        assert!(night.costly_moves[0].cure.starts_with("Leave it alone"));
        assert_eq!((night.cost, night.luck()), (Money::dollars(1), Money::dollars(net + 1)));
    }
}

#[test]
fn the_costliest_come_first_and_a_sound_or_undone_bet_is_not_among_them() {
    let night = night(
        "dont-pass 12; roll 2-2; down dont-pass; any seven 30; down any seven; place 6 $30
        field 18; roll 1-2; field 18; roll 1-2; field 18; roll 1-2; hard 6 $11; roll 3-4",
    );
    // Against the 4, a don't bet wins two times in three, and the field's edge is 1/36.
    // The hard 6 costs $1, and 1/36 of that for the chance that it wins and stays up.
    let expected = [
        "Taking down Don't Pass $4.00 at 1",
        "$18 on Field, 3 times $1.50 at 1",
        "$11 on Hard 6 $1.03 at 4",
    ];
    assert_eq!(costs(&night), expected);
    assert_eq!(night.new_hands, [5]);
}

#[test]
fn a_point_that_was_carried_over_is_neither_cost_nor_luck() {
    let night = night("resume point 4, pass $30; rebuy 50; roll 1-3");
    assert_eq!((night.net(), night.cost), (Money::dollars(30), Money::ZERO));
    assert_eq!((night.undecided, night.luck()), (Money::dollars(-10), Money::dollars(40)));
}

#[test]
fn another_way_gets_the_same_point_rebuys_and_dice() {
    let night = night("resume point 4; roll 3-4; roll 1-1; roll 5-6; rebuy 100; roll 5-6");
    let way = nets_of(&night, "keep pass 100").unwrap();
    assert_eq!(way, [0, 0, -100, -100, 0].map(Money::dollars));
    let way = nets_of(&night, "if rolls = 2: stop\nkeep field 10").unwrap();
    assert_eq!(way[2..], [Money::dollars(10); 3]);
    assert!(nets_of(&night, "counter n = 0\nkeep field 10 / (rolls - n)").is_err());
}
