//! Whole `simulate` commands, as a share of the rolls a second of a plain pass-line loop.
//!
//! Both run as processes and are timed by the CPU that they use, which other load hardly moves.
//! Name strategies to measure only those: `cargo bench --bench simulator -- pass double-tap`.

use std::env;
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

/// Each speed is the best of this many runs, since other load can only slow one down.
const ROUNDS: usize = 5;
const BASELINE_ROLLS: u64 = 50_000_000;
const BANKROLL_BASELINE_ROLLS: f64 = 200e6;

/// They have few states, and are played from a rich and from a short bankroll.
const SIMPLE: [&str; 5] = ["pass", "pass-odds", "iron-cross", "three-point-molly", "house-money"];

/// They are in `tests/strategies/long`, and are played with the default settings.
const LONG: [&str; 9] = [
    "double-tap",
    "across-press-regress",
    "risk-12",
    "proportional",
    "inside-66-mid-press",
    "labouchere",
    "hammerlock",
    "dice-doctor",
    "three-point-dolly",
];

fn main() {
    let names: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    // The benchmark runs itself for the baseline, so that both are timed as processes.
    if names == ["baseline"] {
        black_box(pass_line(black_box(BASELINE_ROLLS)));
        return;
    }
    let is_wanted = |name: &&str| names.is_empty() || names.iter().any(|wanted| wanted == name);

    println!(
        "{:24}{:>10}{:>10}{:>24}",
        "Share of baseline", "$100,000", "$200", "Baseline, rolls/second"
    );
    for name in SIMPLE.into_iter().filter(is_wanted) {
        let from = |bankroll| format!("--bankroll {bankroll} --rolls 400 --trials 250000");
        let rich = || simulate(name, &from(100_000), 1);
        let short = || simulate(name, &from(200), 1);
        let [plain, rich, short] = best([&baseline, &rich, &short]);
        println!(
            "{name:24}{:10.2}{:10.2}{:16.0} million",
            rich / plain,
            short / plain,
            plain / 1e6
        );
    }

    println!("{:24}{:>10}", "", "Defaults");
    for name in LONG.into_iter().filter(is_wanted) {
        let file = format!("tests/strategies/long/{name}.craps");
        let [plain, speed] = best([&baseline, &|| simulate(&file, "", 1)]);
        println!("{name:24}{:10.2}{:26.0} million", speed / plain, plain / 1e6);
    }

    if names.is_empty() {
        let one = || simulate("pass-odds", "--trials 1000000", 1);
        let two = || simulate("pass-odds", "--trials 1000000", 2);
        let [one, two] = best([&one, &two]);
        println!("Each of two threads against one alone: {:.2}", two / one);

        let [plain, answers] = best([&baseline, &bankroll_answers]);
        let share = plain / BANKROLL_BASELINE_ROLLS / answers;
        println!("Time for `bankroll` against 200 million rolls of the baseline: {share:.2}");
    }
}

/// The measures take turns, so that all of them meet the same load.
fn best<const N: usize>(measures: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let mut best = [0.0_f64; N];
    for _ in 0..ROUNDS {
        for (best, measure) in best.iter_mut().zip(measures) {
            *best = best.max(measure());
        }
    }
    best
}

/// Returns the rolls for each second of CPU.
fn simulate(strategy: &str, flags: &str, threads: u32) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_craps"));
    command.args(["simulate", strategy, "--seed", "1", "--format", "json"]);
    command.args(["--threads", &threads.to_string()]).args(flags.split_whitespace());
    let (output, seconds) = run(&mut command);
    let report: serde_json::Value = serde_json::from_slice(&output).unwrap();
    report["results"][0]["rolls"].as_f64().unwrap() / seconds
}

/// Returns how often a second of CPU finds how much to bring.
fn bankroll_answers() -> f64 {
    let arguments = "bankroll three-point-molly --hours 4 --threads 1 --seed 1";
    let (_, seconds) = run(Command::new(env!("CARGO_BIN_EXE_craps")).args(arguments.split(' ')));
    1.0 / seconds
}

fn baseline() -> f64 {
    let (_, seconds) = run(Command::new(env::current_exe().unwrap()).arg("baseline"));
    BASELINE_ROLLS as f64 / seconds
}

/// Returns the output, and the seconds of CPU from the start of the process to its end.
fn run(command: &mut Command) -> (Vec<u8>, f64) {
    let start = Instant::now();
    let before = children_cpu_seconds();
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let cpu = children_cpu_seconds().zip(before).map(|(after, before)| after - before);
    (output.stdout, cpu.unwrap_or(start.elapsed().as_secs_f64()))
}

#[cfg(unix)]
fn children_cpu_seconds() -> Option<f64> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    Some((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

/// The clock has to do.
#[cfg(not(unix))]
fn children_cpu_seconds() -> Option<f64> {
    None
}

/// Wins and games on SplitMix64 dice, with no money and no house rules.
fn pass_line(rolls: u64) -> (u64, u64) {
    let totals: [u8; 36] = std::array::from_fn(|index| (index / 6 + index % 6 + 2) as u8);
    let mut state = 1_u64;
    let mut point = 0;
    let mut wins = 0;
    let mut games = 0;
    for _ in 0..rolls {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        let roll = (u128::from(bits ^ bits >> 31) * 36) >> 64;
        match (point, totals[roll as usize]) {
            (0, 7 | 11) => {
                wins += 1;
                games += 1;
            }
            (0, 2 | 3 | 12) => games += 1,
            (0, total) => point = total,
            (_, total) if total == point => {
                wins += 1;
                games += 1;
                point = 0;
            }
            (_, 7) => {
                games += 1;
                point = 0;
            }
            _ => {}
        }
    }
    (wins, games)
}
