//! Whole `simulate` commands, as a share of the rolls a second of a plain pass-line loop.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;
use std::{fs, thread};

/// Each speed is the best of this many runs, since other load can only slow one down.
const ROUNDS: usize = 9;
const BASELINE_ROLLS: u64 = 50_000_000;
const FIXED: [&str; 4] = ["pass", "pass-odds", "iron-cross", "three-point-molly"];

fn main() {
    println!(
        "{:20}{:>10}{:>10}{:>24}",
        "Share of baseline", "$100,000", "$200", "Baseline, rolls/second"
    );
    for strategy in FIXED.into_iter().chain(["house-money"]) {
        let [plain, rich, short] =
            best([&|| baseline(1), &|| simulate(strategy, "100000", 1), &|| {
                simulate(strategy, "200", 1)
            }]);
        println!(
            "{strategy:20}{:10.2}{:10.2}{:16.0} million",
            rich / plain,
            short / plain,
            plain / 1e6
        );
    }

    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.craps");
    fs::write(&copy, include_str!("../assets/strategies/iron-cross.craps")).unwrap();
    let [file, built_in] = best([&|| simulate(copy.to_str().unwrap(), "100000", 1), &|| {
        simulate("iron-cross", "100000", 1)
    }]);
    println!("A file against the same text built in: {:.2}", file / built_in);

    let on = |threads| move || simulate("pass-odds", "100000", threads);
    let [one, two, one_plain, two_plain] = best([&on(1), &on(2), &|| baseline(1), &|| baseline(2)]);
    println!(
        "The gain of two threads against that of two baselines: {:.2}",
        (two / one) / (two_plain / one_plain)
    );
}

/// The measures take turns, so that all of them meet the same load.
fn best<const N: usize>(measures: [&dyn Fn() -> f64; N]) -> [f64; N] {
    (0..ROUNDS)
        .fold([0.0; N], |best, _| std::array::from_fn(|index| measures[index]().max(best[index])))
}

/// Rolls a second, from the start of the process to its end.
fn simulate(strategy: &str, bankroll: &str, threads: u32) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_craps"));
    command.args(["simulate", strategy, "--bankroll", bankroll, "--threads", &threads.to_string()]);
    command.args("--unit 10 --rolls 400 --trials 250000 --seed 1 --format json".split(' '));
    let start = Instant::now();
    let output = command.output().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    report["results"][0]["rolls"].as_f64().unwrap() / seconds
}

/// Rolls a second of so many copies of the plain loop at once.
fn baseline(copies: u32) -> f64 {
    let start = Instant::now();
    thread::scope(|scope| {
        for _ in 0..copies {
            scope.spawn(|| black_box(pass_line(black_box(BASELINE_ROLLS))));
        }
    });
    f64::from(copies) * BASELINE_ROLLS as f64 / start.elapsed().as_secs_f64()
}

/// Wins and games on SplitMix64 dice, with no money and no house rules.
fn pass_line(rolls: u64) -> (u64, u64) {
    let totals: [u8; 36] = std::array::from_fn(|index| (index / 6 + index % 6 + 2) as u8);
    let (mut state, mut point, mut wins, mut games) = (1_u64, 0, 0, 0);
    for _ in 0..rolls {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        match (point, totals[((u128::from(bits ^ bits >> 31) * 36) >> 64) as usize]) {
            (0, 7 | 11) => (wins, games) = (wins + 1, games + 1),
            (0, 2 | 3 | 12) => games += 1,
            (0, total) => point = total,
            (_, total) if total == point => (wins, games, point) = (wins + 1, games + 1, 0),
            (_, 7) => (games, point) = (games + 1, 0),
            _ => {}
        }
    }
    (wins, games)
}
