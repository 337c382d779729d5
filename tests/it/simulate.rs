use std::fs;

use serde_json::Value;

use crate::hands;
use crate::pipes::{Sandbox, project_file};

fn field(report: &Value, name: &str) -> Vec<f64> {
    report["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(|result| result[name].as_f64().unwrap())
        .collect()
}

/// Recorded from crapssim 0.4.1.
#[test]
fn the_five_fixed_strategies_net_what_another_simulator_found() {
    let sandbox =
        Sandbox::new().with("dice", fs::read(project_file("tests/strategies/dice.txt")).unwrap());
    let report = sandbox.json("simulate pass dont-pass pass-odds three-point-molly iron-cross --dice dice --bankroll 100000 --unit 10");
    assert_eq!(field(&report, "mean_net"), [-20.0, -100.0, 800.0, 1420.0, 532.0]);
}

#[test]
fn every_built_ins_trace_replays_to_the_cent() {
    let sandbox =
        Sandbox::new().with("house", "odds = 7\ncommission = 'up-front'\nfire = [6, 29, 149, 299]");
    let listing = sandbox.answer("strategies", "");
    assert!(listing.lines().count() >= 12);
    for name in listing.lines().map(|line| line.split(' ').next().unwrap()) {
        for flags in ["--seed 3 --rules tight", "--seed 4 --rules house --bankroll 150 --unit 7"] {
            let trace = sandbox.answer(&format!("simulate {name} {flags} --trace"), "");
            let replies = sandbox.answer("replay - --json", &trace);
            hands::check(name, &trace, &replies);
            let last: Value = serde_json::from_str(replies.lines().last().unwrap()).unwrap();
            let report = sandbox.json(&format!("simulate {name} {flags} --trials 1"));
            let worth =
                report["settings"]["bankroll"].as_f64().unwrap() + field(&report, "mean_net")[0];
            assert_eq!(
                (&last["cash_cents"], &last["table_cents"]),
                (&((worth * 100.0).round() as i64).into(), &0.into()),
                "{name}"
            );
        }
    }
}

#[test]
fn a_copy_of_a_built_in_gives_the_same_figures() {
    let sandbox = Sandbox::new();
    let text = sandbox.answer("strategies iron-cross", "");
    let sandbox = sandbox.with("=copy", text);
    let report = sandbox.json("simulate iron-cross =copy --trials 500");
    assert_eq!(
        (&report["results"][1]["difference"], &report["results"][1]["difference_high"]),
        (&0.0.into(), &0.0.into())
    );
    assert!(sandbox.answer("simulate =copy --trials 5 --format csv", "").contains("\n'=copy,5,"));
}

/// Worked out apart from this code, from the definitions of the generators.
#[test]
fn a_seed_gives_the_same_trial_in_every_release() {
    let trace = Sandbox::new().answer("simulate field --seed 1 --rolls 6 --trace", "");
    let rolls: Vec<_> = trace
        .lines()
        .filter_map(|line| line.strip_prefix("roll "))
        .map(|line| &line[..3])
        .collect();
    assert_eq!(rolls.join(" "), "1-1 3-1 6-6 5-2 2-3 6-4");
}

#[test]
fn it_works_with_no_flags_and_prints_what_it_used() {
    let report = Sandbox::new().answer("simulate pass", "");
    assert!(
        report.contains(
            "Bankroll $1,000.00, unit $10.00, 200 rolls, 100 rolls an hour\nVegas rules, 100,000 trials, seed "
        ),
        "{report}"
    );
}

#[test]
fn stops_end_the_betting_on_a_dice_file() {
    let sandbox = Sandbox::new().with_dice("3-4 3-4 1-1 1-1 1-1 1-1 1-1 2-2");
    let run = |flags| {
        let report = sandbox.json(&format!("simulate pass --dice dice {flags}"));
        ["mean_net", "rolls", "p_stop_win", "p_stop_loss"].map(|name| field(&report, name)[0])
    };
    assert_eq!(run(""), [-30.0, 8.0, 0.0, 0.0]);
    assert_eq!(run("--stop-win 20"), [20.0, 2.0, 1.0, 0.0]);
    assert_eq!(run("--stop-loss 20"), [-20.0, 6.0, 0.0, 1.0]);
    assert_eq!(run("--rolls 3"), [10.0, 3.0, 0.0, 0.0]);
}

#[test]
fn senseless_requests_get_a_clear_answer() {
    let sandbox = Sandbox::new().with("empty.craps", "").with_dice("3-4");
    let cases = [
        ("pass --trials 0", "at least 1"),
        ("pass --unit 4", "the unit, $4.00, is under the table minimum of $5.00"),
        ("pass --bankroll -5", "negative"),
        ("pass --stop-loss 0", "more than $0.00"),
        ("empty.craps", "empty.craps is empty of bets"),
        ("martingail", "did you mean `martingale`?"),
        ("pass field --trace", "give only one"),
        ("pass --exact --dice dice", "takes no --dice"),
    ];
    cases
        .into_iter()
        .for_each(|(flags, cause)| sandbox.refuses(&format!("simulate {flags}"), cause));
}
