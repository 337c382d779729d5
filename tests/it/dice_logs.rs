//! The logs in `tests/dice-logs`, and the commands that take them.

use std::fs;

use serde_json::Value;

use crate::pipes::{Sandbox, project_file};

fn total(roll: &str) -> u32 {
    roll.chars().filter_map(|face| face.to_digit(10)).sum()
}

#[test]
fn each_log_gives_its_rolls_or_their_totals_or_is_refused() {
    check_logs("tests/dice-logs");
    check_logs("tests/dice-logs/ten-rolls");
}

fn check_logs(folder: &str) {
    let folder = project_file(folder);
    let expected: Value =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let rolls: Vec<String> = serde_json::from_value(expected["rolls"].clone()).unwrap();
    for (name, wanted) in expected["files"].as_object().unwrap() {
        let sandbox = Sandbox::new().with("log", fs::read(folder.join(name)).unwrap());
        let output = sandbox.run("simulate field --dice log --trace", "");
        let traced = output.out.lines().filter_map(|line| line.strip_prefix("roll "));
        let found: Vec<_> = traced.map(|rest| &rest[..3]).collect();
        match wanted.as_str().unwrap() {
            "rolls" => assert_eq!(found, rolls, "{name}"),
            "totals" => {
                let totals: Vec<_> = found.into_iter().map(total).collect();
                let wanted: Vec<_> = rolls.iter().map(|roll| total(roll)).collect();
                assert_eq!(totals, wanted, "{name}");
            }
            _ => assert_eq!((output.status, &*output.out), (2, ""), "{name}"),
        }
    }
}

#[test]
fn totals_play_in_the_console_but_not_where_the_dice_are_shown() {
    let sandbox = Sandbox::new().with("log", "Monday\n6, 8, 6\n");
    let output = sandbox.run("console --dice log --games 1", "");
    assert!(output.out.starts_with("Your point is 6.\nThe die came to 8.\n"), "{}", output.out);
    assert_eq!(output.err.lines().count(), 1);
    assert!(output.err.ends_with("read as totals alone; 1 title line skipped\n"), "{}", output.err);
    sandbox.refuses("table --dice log", "log:2: `6` is only a total, but this game shows both");
}

#[test]
fn a_list_may_run_on_in_one_long_line() {
    let sandbox =
        Sandbox::new().with("log", "7, ".repeat(5000)).with("noise", "7".repeat(1_100_000));
    let output = sandbox.run("console --dice log --games 5000 --quiet", "");
    assert!(output.out.starts_with("You won 5,000 of 5,000"), "{}", output.err);
    sandbox.refuses("console --dice noise", "a line is limited to 1 MB");
}
