//! The cache and the threads, against the plain engine.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use proptest::prelude::*;
use proptest::sample::select;

use super::{
    any_experiment, computed, experiment, on_dice, report, sampled, scenario, trials, with_goal,
};
use crate::engine::Money;
use crate::sim::dice::TrialDice;
use crate::sim::memory_limit::Allowance;
use crate::sim::sampler::Sampler;
use crate::sim::shortcuts::Extremes;
use crate::sim::statistics::Basis;
use crate::sim::trial::{BetTotals, Runner, Trial};
use crate::sim::{self, Monitor, Playback, PlaybackDice, Statistics, timeline};
use crate::testing::seeded;

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_cache_agrees_with_the_plain_engine(experiment in any_experiment(), bytes in select(vec![0, 20_000, 1 << 24])) {
        let runner = Runner::of(&experiment).unwrap();
        let cancelled = AtomicBool::new(false);
        let marks = timeline::marks(runner.last_roll());
        let marks = if bytes == 0 { &[] } else { &marks[..] };
        let mut sampler = Sampler::new(&runner, bytes, 1, marks, &cancelled);
        let cached = sampler.play(1..61, Extremes::Followed).unwrap().unwrap();
        let mut bet_totals = BetTotals::default();
        let mut notes = runner.program.notes();
        for (number, cached) in (1..).zip(cached.trials.iter().copied()) {
            let (trial, position) = runner.play(TrialDice::new(1, number));
            prop_assert_eq!(cached, trial);
            bet_totals.add(&position.bet_totals, 1);
            notes.merge(&position.notes);
        }
        prop_assert_eq!(sampler.bet_totals(), bet_totals);

        // Without the drawdown, trials take another way through the shortcuts.
        let outcome = |trial: &Trial| (trial.net, trial.rolls, trial.rolls_bet, trial.ending);
        let again = sampler.play(1..61, Extremes::Ignored).unwrap().unwrap();
        prop_assert!(again.trials.iter().map(outcome).eq(cached.trials.iter().map(outcome)));
        let once = bet_totals;
        bet_totals.add(&once, 1);
        prop_assert_eq!(sampler.bet_totals(), bet_totals);

        let swept = sampler.play_in_sweeps(1..61, Extremes::Followed).unwrap();
        prop_assert_eq!(&swept.trials, &cached.trials);
        bet_totals.add(&once, 1);
        prop_assert_eq!(sampler.bet_totals(), bet_totals);
        prop_assert_eq!(runner.program.remarks(sampler.notes()), runner.program.remarks(&notes));
    }

    #[test]
    fn a_playback_is_the_trial_that_was_sampled(experiment in any_experiment(), bytes in select(vec![0, 20_000, 1 << 24])) {
        let runner = Runner::of(&experiment).unwrap();
        let cancelled = AtomicBool::new(false);
        let marks = timeline::marks(runner.last_roll());
        let mut sampler = Sampler::new(&runner, bytes, 5, &marks, &cancelled);
        let batch = sampler.play(1..8, Extremes::Followed).unwrap().unwrap();
        let mut playback = Playback::new(&experiment, PlaybackDice::Seeded { seed: 5, trial: 7 }).unwrap();
        let throws = playback.by_ref().filter_map(|next| next.throw);
        let net = |worth: Money| (worth - experiment.scenario.bankroll).cents() as i64;
        let nets: Vec<_> = [0].into_iter().chain(throws.map(|throw| net(throw.table.balance()))).collect();
        prop_assert_eq!(playback.trial(), batch.trials[6]);
        prop_assert_eq!(nets.last(), Some(&batch.trials[6].net));
        let trajectory = &batch.trajectories[6];
        for (index, &roll) in marks.iter().enumerate() {
            let noted = trajectory.nets.get(index).unwrap_or(&trajectory.net);
            prop_assert_eq!(noted, nets.get(roll as usize).unwrap_or(&trajectory.net));
        }
    }
}

#[test]
fn a_cache_that_turns_positions_away_agrees_with_the_plain_engine() {
    agrees_when_crowded(
        "if point is on: keep each place 1u\nif any place won: press each place by last net / 9",
    );
}

#[test]
fn a_cache_that_is_given_up_agrees_with_the_plain_engine() {
    agrees_when_crowded("keep pass cash / 20\nkeep odds 2x\nkeep come cash / 50");
}

fn agrees_when_crowded(text: &str) {
    let runner = Runner::of(&experiment(text, scenario(1000, 10, 100))).unwrap();
    let cancelled = AtomicBool::new(false);
    let mut sampler = Sampler::new(&runner, 2 << 20, 1, &[], &cancelled);
    let mut bet_totals = BetTotals::default();
    // The first batch shows the sampler which way to play the second.
    let batches = [1..1500, 1500..2000]
        .map(|numbers| sampler.play(numbers, Extremes::Followed).unwrap().unwrap().trials);
    for (number, cached) in (1..).zip(batches.concat()) {
        let (trial, position) = runner.play(TrialDice::new(1, number));
        assert_eq!(cached, trial);
        bet_totals.add(&position.bet_totals, 1);
    }
    assert_eq!(sampler.bet_totals(), bet_totals);
}

#[test]
fn threads_and_company_change_no_figure() {
    let names = ["martingale", "three-point-molly"];
    let run = |names, threads| -> Vec<_> {
        let report = report(names, scenario(200, 10, 50), trials(10_000, threads));
        report.statistics().cloned().collect()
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
        [5, 50, 95].map(|percent| drawdown.distribution.amount_at(percent)),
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
    let figures = &report.unwrap().unwrap().results[0].statistics;
    let trials = figures.basis.trials().unwrap();
    assert_eq!(figures.basis, Basis::Sample { trials, rolls: trials * 100 });
    assert_eq!(figures.risked, 1000.0);
}
