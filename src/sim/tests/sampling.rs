//! Whole samples: their threads, drawdowns, timelines and cancels.

use std::sync::atomic::Ordering::Relaxed;

use super::{computed, experiment, on_dice, report, sampled, scenario, trials, with_goal};
use crate::engine::Money;
use crate::sim::memory_limit::Allowance;
use crate::sim::statistics::Basis;
use crate::sim::tally::Tally;
use crate::sim::trial::Runner;
use crate::sim::{self, Monitor, Playback, PlaybackDice, Statistics};

#[test]
fn threads_and_company_change_no_figure() {
    let names = ["martingale", "three-point-molly"];
    let run = |names, threads| -> Vec<_> {
        let report = report(names, scenario(200, 10, 50), trials(10_000, threads));
        report.results
    };
    let pair = run(&names, 1);
    assert_eq!(pair, run(&names, 3));
    assert_eq!(pair[1].nets, run(&names[1..], 2)[0].nets);

    let crowd = [&names[..], &["field"; 20]].concat();
    let without_trajectories =
        Statistics { timeline: Vec::new(), examples: None, ..pair[1].clone() };
    assert_eq!(run(&crowd, 2)[1], without_trajectories);
}

#[test]
fn long_trials_give_the_spread_of_their_predictions_without_a_replay() {
    let scenario = scenario(1_000_000, 10, 30_000);
    let run = |threads| report(&["pass-odds"], scenario, trials(5, threads)).results.remove(0);
    let sampled = run(1);
    assert_eq!(sampled, run(3));
    assert_eq!(sampled.basis.trials(), Some(5));

    let runner = Runner::of(&experiment("pass-odds", scenario)).unwrap();
    let replayed = Tally::new(&runner).with_predicted_margin(sampled.clone(), &runner, 1);
    assert!(sampled.predicted_margin.is_some_and(|margin| margin > 0.0));
    assert_eq!(sampled.predicted_margin, replayed.predicted_margin);
}

#[test]
fn the_caches_share_one_limit() {
    for threads in [1, 2, 16, 256] {
        let allowance = Allowance::for_threads(threads);
        assert!(allowance.threads * allowance.cache_bytes <= 192 << 20, "{allowance:?}");
    }
}

#[test]
fn a_drawdown_runs_from_a_peak_to_a_later_trough() {
    let drawdown = |dice| on_dice("pass", scenario(100, 10, 99), dice).drawdown.unwrap().mean;
    assert_eq!(drawdown("3-4 3-4 1-1 1-1 1-1 3-4"), 30.0);
    assert_eq!(drawdown("1-1 3-4 3-4 3-4"), 10.0);
    assert_eq!(drawdown("3-4 2-2 1-1"), 0.0);
}

/// In two field bets, each loss adds to the drawdown, and 20 rolls in 36 lose.
#[test]
fn the_mean_drawdown_matches_a_sum_by_hand() {
    let drawdown = sampled("field", scenario(100, 10, 2), 30_000).drawdown.unwrap();
    assert!((drawdown.mean - 2.0 * 10.0 * 20.0 / 36.0).abs() < 0.15, "{}", drawdown.mean);
    assert_eq!(
        [5, 50, 95].map(|percent| drawdown.falls.amount_at(percent)),
        [0, 10, 20].map(Money::dollars)
    );
}

#[test]
fn a_sampled_timeline_follows_the_exact_one() {
    let scenario = with_goal(scenario(100, 10, 150), 100);
    let sample = sampled("pass", scenario, 20_000);
    let truth = computed("pass", scenario);
    assert_eq!(sample.timeline.len(), truth.timeline.len());
    assert_eq!(truth.timeline[0].bankroll, [Money::dollars(100); 5]);
    for (seen, checkpoint) in sample.timeline.iter().zip(&truth.timeline) {
        assert_eq!(seen.roll, checkpoint.roll);
        assert!((seen.playing - checkpoint.playing).abs() < 0.012, "{seen:?} {checkpoint:?}");
        assert!((seen.median() - checkpoint.median()).abs() <= Money::dollars(10));
    }
    let last = truth.timeline.last().unwrap();
    assert_eq!(last.roll, 150);
    assert!((1.0 - last.playing - truth.chances.ruin() - truth.chances.stop_win).abs() < 0.01);
}

#[test]
fn the_example_trials_net_the_percentiles() {
    let scenario = scenario(1000, 10, 50);
    let figures = sampled("pass-odds", scenario, 1000);
    let examples = figures.examples.unwrap();
    for (trial, percent) in [(examples.unlucky, 5), (examples.typical, 50), (examples.lucky, 95)] {
        let mut playback = Playback::new(
            &experiment("pass-odds", scenario),
            PlaybackDice::Seeded { seed: 1, trial },
        )
        .unwrap();
        playback.by_ref().for_each(drop);
        assert_eq!(Money::from_cents(playback.trial().net.into()), figures.percentile(percent));
    }
}

#[test]
fn a_cancelled_run_gives_the_finished_trials() {
    let monitor = Monitor::default();
    let report = std::thread::scope(|scope| {
        scope.spawn(|| {
            while monitor.trials_done.load(Relaxed) == 0 {
                std::thread::yield_now();
            }
            monitor.cancel();
        });
        sim::run(
            &[experiment("field", scenario(100_000, 10, 100))],
            trials(u64::MAX / 2, 1),
            &monitor,
        )
    });
    let figures = &report.unwrap().unwrap().results[0];
    let trials = figures.basis.trials().unwrap();
    assert_eq!(figures.basis, Basis::Sample { trials, rolls: trials * 100 });
    assert_eq!(figures.risked, 1000.0);
}
