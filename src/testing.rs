//! What the unit tests share.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::engine::{Event, Money, Refusal, Roll, Rules, Table};
use crate::language;

/// Property tests see the same cases on every run. `PROPTEST_CASES` asks for more.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Up to so many pieces of a language, mixed with numbers, marks and stray characters.
pub(crate) fn word_salad(
    words: &[&'static str],
    most: usize,
) -> impl Strategy<Value = String> + use<> {
    let marks = [
        "6",
        "10",
        "3-4",
        "$",
        "1,000",
        "0",
        "2.4",
        "99999999999999999999999999999999999999999",
        "-",
        ",",
        ":",
        "(",
        ")",
        "\"",
        "\n",
        "\u{1b}",
        "’",
    ];
    let piece = prop_oneof![
        6 => select(words.to_vec()).prop_map(str::to_owned),
        3 => select(marks.to_vec()).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
    ];
    let spaced = (piece, select(vec![" ", " ", " ", ""])).prop_map(|(piece, gap)| piece + gap);
    prop::collection::vec(spaced, 0..=most).prop_map(|pieces| pieces.concat())
}

/// Rolls written as `3-4 2-2`.
pub(crate) fn rolls(text: &str) -> Vec<Roll> {
    text.split_whitespace().map(|roll| language::roll(roll).unwrap()).collect()
}

/// Carries out the calls of a line, up to the first that is refused.
pub(crate) fn carry_out(table: &mut Table, line: &str, last_roll: &[Event]) -> Result<(), Refusal> {
    let actions = language::actions(line).unwrap_or_else(|error| panic!("{line}: {error}"));
    actions.iter().try_for_each(|action| action.carry_out(table, last_roll))
}

/// Plays commands and rolls, such as `pass 10; 2-2`. None may be refused.
pub(crate) fn play(table: &mut Table, script: &str) {
    let mut last_roll = Vec::new();
    for step in script.split(';').map(str::trim).filter(|step| !step.is_empty()) {
        if let Ok(roll) = language::roll(step) {
            last_roll = table.roll(roll);
        } else {
            carry_out(table, step, &last_roll)
                .unwrap_or_else(|refusal| panic!("{step}: {refusal}"));
        }
    }
}

/// A table under the default rules with $1,000, after a script.
pub(crate) fn table_after(script: &str) -> Table {
    let mut table = Table::new(Rules::default(), Money::dollars(1000));
    play(&mut table, script);
    table
}
