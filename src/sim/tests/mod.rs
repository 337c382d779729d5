//! Tests of the lab, and the plans and strategies that they share.

mod bankroll;
mod endings;
mod exact;
mod jobs;
mod reports;
mod sampling;

use proptest::prelude::{Strategy as _, *};
use proptest::sample::select;

use super::{Approach, Experiment, Monitor, Report, Sampling, Statistics};
use crate::engine::tests::any_rules;
use crate::engine::{Money, Rules};
use crate::files::Source;
use crate::strategy::{BUILT_IN, Scenario, Strategy, load};
use crate::testing::rolls;

pub(super) fn scenario(bankroll: i64, unit: i64, rolls: u64) -> Scenario {
    Scenario {
        bankroll: Money::dollars(bankroll),
        unit: Money::dollars(unit),
        rolls: Some(rolls),
        ..Scenario::usual(Rules::default())
    }
}

fn with_goal(scenario: Scenario, dollars: i64) -> Scenario {
    Scenario { stop_win: Some(Money::dollars(dollars)), ..scenario }
}

/// A built-in's name, or the text of a strategy.
fn strategy(text: &str) -> Strategy {
    if text.contains(' ') {
        Strategy::parse(&Source::new("test", text).unwrap()).unwrap()
    } else {
        load(text).unwrap()
    }
}

pub(super) fn experiment(text: &str, scenario: Scenario) -> Experiment {
    Experiment::new(strategy(text), scenario)
}

fn trials(trials: u64, threads: usize) -> Approach<'static> {
    Approach::Sample(Sampling { seed: 1, trials, threads })
}

fn report(texts: &[&str], scenario: Scenario, approach: Approach) -> Report {
    let experiments: Vec<_> = texts.iter().map(|text| experiment(text, scenario)).collect();
    super::run(&experiments, approach, &Monitor::default()).unwrap().unwrap()
}

fn sampled(text: &str, scenario: Scenario, count: u64) -> Statistics {
    report(&[text], scenario, trials(count, 1)).results.remove(0)
}

fn computed(text: &str, scenario: Scenario) -> Statistics {
    report(&[text], scenario, Approach::Exact).results.remove(0)
}

fn on_dice(text: &str, scenario: Scenario, dice: &str) -> Statistics {
    report(&[text], scenario, Approach::Dice(&rolls(dice))).results.remove(0)
}

fn refusal(text: &str, scenario: Scenario, approach: Approach) -> String {
    super::run(&[experiment(text, scenario)], approach, &Monitor::default())
        .unwrap_err()
        .to_string()
}

/// Strategies that lean on everything that the cache must get right.
const AWKWARD: [&str; 8] = [
    "keep pass 9u\nkeep come 3u\nkeep tall 1u",
    "keep pass cash / 10\nkeep odds 2x",
    "counter peak\nif profit > peak: set peak = profit\nif profit <= peak - 5u: stop\nkeep field 1u",
    "if cash + cash > bankroll + 3u or 0 - profit = 1u: keep come 1u\nif profit != 0: keep lay 4 1u\npass 1u",
    "keep fire $1; keep small $1\nif roll is hard: keep hard 6 $2; on hard 6\nif new shooter: keep dp 1u",
    "keep dc 1u\nkeep each dc odds max\nkeep buy point 1u\nif seven out: down everything\ncome 1u",
    "counter floor\nif new shooter: set floor = cash - 3u\nif cash - floor >= 1u: keep pass 1u; keep field 1u",
    "if roll is 12: field 300\nif roll is 6 and cash * 2 > bankroll: field 1u",
];

fn any_plan() -> impl proptest::strategy::Strategy<Value = Scenario> {
    let stop = || prop::option::of((1..20_000_i128).prop_map(Money::from_cents));
    (any_rules(), 10..400_i64, 10..16_i64, 1..80_u64, stop(), stop()).prop_map(
        |(rules, bankroll, unit, rolls, stop_win, stop_loss)| Scenario {
            rules,
            stop_win,
            stop_loss,
            ..scenario(bankroll, unit, rolls)
        },
    )
}

/// A built-in or an awkward strategy, at a table that offers its bets.
pub(super) fn any_experiment() -> impl proptest::strategy::Strategy<Value = Experiment> {
    let built_in = BUILT_IN.iter().map(|&(name, _)| name);
    let texts: Vec<_> = built_in.chain(AWKWARD).chain(AWKWARD).collect();
    (select(texts), any_plan())
        .prop_map(|(text, scenario)| experiment(text, scenario))
        .prop_filter("not offered", |experiment| {
            experiment.strategy.compile(&experiment.scenario).is_ok()
        })
}
