//! The sampler and its cache, against the plain engine.

use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::select;

use super::sampler::Sampler;
use super::shortcuts::Extreme;
use crate::engine::Money;
use crate::sim::dice::TrialDice;
use crate::sim::monitor::Monitor;
use crate::sim::playback::{Playback, PlaybackDice};
use crate::sim::tests::{any_experiment, experiment, scenario};
use crate::sim::timeline;
use crate::sim::trial::{Runner, Trial};
use crate::strategy::{BetTotals, Notes};
use crate::testing::seeded;

fn on_engine(runner: &Runner, numbers: Range<u64>) -> (Vec<Trial>, BetTotals, Notes) {
    let mut trials = Vec::new();
    let mut bet_totals = BetTotals::default();
    let mut notes = runner.program.notes();
    for number in numbers {
        let (trial, position) = runner.play(TrialDice::new(1, number));
        trials.push(trial);
        bet_totals.add(&position.bet_totals, 1);
        notes.merge(&position.notes);
    }
    (trials, bet_totals, notes)
}

/// Leaves out what a sampler was not asked to follow.
fn followed(trials: &[Trial], extreme: Extreme) -> Vec<Trial> {
    let followed = |&trial: &Trial| match extreme {
        Extreme::Drawdown => Trial { need: 0, ..trial },
        Extreme::Need => Trial { fall: 0, drawdown: 0, ..trial },
        Extreme::Neither => Trial { fall: 0, drawdown: 0, need: 0, ..trial },
    };
    trials.iter().map(followed).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_cache_agrees_with_the_plain_engine(experiment in any_experiment(), bytes in select(vec![0, 20_000, 1 << 24])) {
        let runner = Runner::of(&experiment).unwrap();
        let monitor = Monitor::default();
        let marks = timeline::marks(runner.last_roll());
        let marks = if bytes == 0 { &[] } else { &marks[..] };
        let mut sampler = Sampler::new(&runner, bytes, 1, marks, &monitor);
        let (trials, bet_totals, notes) = on_engine(&runner, 1..61);
        for extreme in [Extreme::Drawdown, Extreme::Need, Extreme::Neither] {
            let cached = sampler.play(1..61, extreme).unwrap().unwrap();
            prop_assert_eq!(followed(&cached.trials, extreme), followed(&trials, extreme));
            prop_assert_eq!(cached.bet_totals, bet_totals);
        }
        prop_assert_eq!(runner.program.remarks(sampler.notes()), runner.program.remarks(&notes));
    }

    #[test]
    fn a_playback_is_the_trial_that_was_sampled(experiment in any_experiment(), bytes in select(vec![0, 20_000, 1 << 24])) {
        let runner = Runner::of(&experiment).unwrap();
        let monitor = Monitor::default();
        let marks = timeline::marks(runner.last_roll());
        let mut sampler = Sampler::new(&runner, bytes, 5, &marks, &monitor);
        let batch = sampler.play(1..8, Extreme::Drawdown).unwrap().unwrap();
        let mut playback = Playback::new(&experiment, PlaybackDice::Seeded { seed: 5, trial: 7 }).unwrap();
        let throws = playback.by_ref().filter_map(|next| next.throw);
        let net = |worth: Money| (worth - experiment.scenario.bankroll).cents() as i64;
        let nets: Vec<_> = [0].into_iter().chain(throws.map(|throw| net(throw.table.balance()))).collect();
        prop_assert_eq!(followed(&[playback.trial()], Extreme::Drawdown), followed(&batch.trials[6..], Extreme::Drawdown));
        prop_assert_eq!(nets.last(), Some(&batch.trials[6].net));
        let trajectory = &batch.trajectories[6];
        for (index, &roll) in marks.iter().enumerate() {
            let noted = trajectory.nets.get(index).unwrap_or(&trajectory.net);
            prop_assert_eq!(noted, nets.get(roll as usize).unwrap_or(&trajectory.net));
        }
    }
}

/// Holds so many trials to the engine, and then lets the sampler be looked at.
fn after_sampling(text: &str, count: u64, bytes: usize, check: impl FnOnce(&Sampler)) {
    let runner = Runner::of(&experiment(text, scenario(1000, 10, 100))).unwrap();
    let monitor = Monitor::default();
    let mut sampler = Sampler::new(&runner, bytes, 1, &[], &monitor);
    let cached = sampler.play(1..count, Extreme::Drawdown).unwrap().unwrap();
    let (trials, bet_totals, _) = on_engine(&runner, 1..count);
    assert_eq!(followed(&cached.trials, Extreme::Drawdown), followed(&trials, Extreme::Drawdown));
    assert_eq!(cached.bet_totals, bet_totals);
    check(&sampler);
}

#[test]
fn a_cache_with_room_turns_rare_positions_away() {
    let text =
        "if point is on: keep each place 1u\nif any place won: press each place by last net / 9";
    after_sampling(text, 300, 1 << 26, |sampler| {
        let turned_away =
            sampler.admission.misses_by_link.iter().filter(|&&count| count > 1).count();
        assert!(turned_away > 100, "{turned_away}");
        assert!(sampler.cache.bytes() < 2 << 20, "{}", sampler.cache.bytes());
    });
}

#[test]
fn only_a_cache_that_keeps_missing_is_given_up() {
    after_sampling("proportional", 2000, 1 << 20, |sampler| {
        assert!(sampler.miss_rate.is_hopeless);
        assert_eq!(sampler.cache.byte_limit, 0);
    });
    after_sampling("pass-odds", 2000, 1 << 20, |sampler| assert!(!sampler.miss_rate.is_hopeless));
}

#[test]
fn money_too_large_for_a_shortcut_is_played_all_the_same() {
    let scenario = scenario(1_000_000_000, 20_000_000, 50);
    let runner = Runner::of(&experiment("pass-odds", scenario)).unwrap();
    let monitor = Monitor::default();
    let mut sampler = Sampler::new(&runner, 1 << 20, 1, &[], &monitor);
    let cached = sampler.play(1..50, Extreme::Drawdown).unwrap().unwrap();
    assert!(cached.trials.iter().any(|trial| trial.net > i32::MAX.into()));
    let (trials, ..) = on_engine(&runner, 1..50);
    assert_eq!(followed(&cached.trials, Extreme::Drawdown), followed(&trials, Extreme::Drawdown));
}
