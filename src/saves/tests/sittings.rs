use crate::engine::{Money, Roll, Rules, Table};
use crate::player::DiceOrigin;
use crate::saves::{Recorder, Sittings};

#[test]
fn the_oldest_sittings_go_first_and_a_small_one_counts_as_a_block() {
    let home = tempfile::tempdir().unwrap();
    let mut sittings = Sittings::beside(&home.path().join("ann.json"), None);
    for (number, bytes) in [(1, 10), (2, 10), (3, 10_000), (4, 10)] {
        sittings.write(number, &"#".repeat(bytes)).unwrap();
    }
    sittings.remove_oldest(10_000 + 2 * 4096).unwrap();
    assert_eq!(sittings.numbers(), [2, 3, 4]);
}

#[test]
fn a_sitting_at_its_limit_goes_on_as_a_new_one() {
    let home = tempfile::tempdir().unwrap();
    let save = home.path().join("ann.json");
    let mut recorder = Recorder::new(Sittings::beside(&save, None));
    let mut table = Table::new(Rules::default(), Money::dollars(100));
    let roll = Roll::new(1, 1).unwrap();
    for _ in 0..200_001 {
        recorder.note_roll(&table, roll, DiceOrigin::Fair);
        table.roll(roll);
    }
    recorder.write().unwrap();
    let second = Sittings::beside(&save, None).read(2).unwrap();
    assert!(second.text().ends_with("bankroll $100\nresume mid-hand\nroll 1-1\n"));
}
