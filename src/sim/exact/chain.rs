//! Trials with no roll limit, as a chain of states that the stops and ruin lead out of.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::attempt::{Attempt, Effort, NoFigures, step_index};
use super::equations::{Equations, Flow};
use super::ledger::Ledger;
use crate::sim::cache::{Cache, Node, Step, StepQuery};
use crate::sim::distribution::Distribution;
use crate::sim::statistics::Statistics;

/// Each case of a state takes this much, here and in the equations.
const BYTES_PER_CASE: usize = 24;

/// A position with its money. States are ordered by their nets first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    net: i64,
    node: Node,
}

impl State {
    fn after(net: i64, step: &Step) -> Option<Self> {
        Some(Self { net: net + step.net, node: step.next? })
    }
}

/// It counts the bankrolls that it had to tell apart, for a refusal to name.
pub(super) fn solve(
    cache: &mut Cache,
    attempt: Attempt,
    bankrolls: &mut usize,
) -> Result<Statistics, NoFigures> {
    let Some(start) = State::after(0, &cache.steps[Cache::OPENING]) else {
        // The trial is over before the first roll.
        return Ok(figures(cache, &[], &[]));
    };
    let mut states = vec![start];
    let explored = explore(cache, &mut states, attempt);
    *bankrolls = FxHashSet::from_iter(states.iter().map(|state| state.net)).len();
    explored?;
    // In order of their nets, states lead only to others that are near in the list.
    states.sort_unstable();
    let start_place = states.partition_point(|&state| state < start);
    let equations = equations(cache, &states, attempt)?;
    if !equations.always_ends() {
        return Err(NoFigures::Endless);
    }
    Ok(figures(cache, &states, &equations.solve(start_place, attempt)?))
}

/// `visits` tells how often a trial comes to each state, on average.
fn figures(cache: &Cache, states: &[State], visits: &[f64]) -> Statistics {
    let mut ledger = Ledger::default();
    let mut final_nets = BTreeMap::new();
    let mut take = |index: usize, net: i64, times: f64| {
        let step = &cache.steps[index];
        ledger.take(index, times);
        if let Some(ending) = step.turn.ending {
            ledger.end(ending, net + step.net, times, &cache.runner.scenario);
        }
        if step.next.is_none() {
            *final_nets.entry(net + step.net).or_insert(0.0) += times;
        }
    };
    take(Cache::OPENING, 0, 1.0);
    for (&state, visits) in states.iter().zip(visits) {
        for (index, chance) in steps_from(cache, state) {
            take(index, state.net, visits.max(0.0) * chance);
        }
    }
    let unaccounted = 1.0 - final_nets.values().sum::<f64>();
    ledger.figures(cache, Distribution::new(final_nets.into_iter().collect()), unaccounted)
}

/// Adds every state that can be reached, and has the cache learn their steps.
fn explore(cache: &mut Cache, states: &mut Vec<State>, attempt: Attempt) -> Result<(), NoFigures> {
    let bytes = if attempt.effort == Effort::Quick { cache.byte_limit } else { attempt.bytes / 2 };
    let max_states = bytes / BYTES_PER_CASE / cache.cases.len();
    let mut seen: FxHashSet<State> = states.iter().copied().collect();
    let mut done = 0;
    while let Some(&State { net, node }) = states.get(done) {
        attempt.check_cancelled()?;
        if states.len() > max_states {
            return Err(NoFigures::TooLarge);
        }
        for case in 0..cache.cases.len() {
            let query = StepQuery { node, case, net, is_last: false };
            let index = step_index(cache, query)?;
            if let Some(next) = State::after(net, &cache.steps[index])
                && seen.insert(next)
            {
                states.push(next);
            }
        }
        done += 1;
    }
    Ok(())
}

fn steps_from(cache: &Cache, state: State) -> impl Iterator<Item = (usize, f64)> {
    cache.cases.iter().enumerate().filter_map(move |(case, rolls)| {
        let query = StepQuery { node: state.node, case, net: state.net, is_last: false };
        Some((cache.find(query)?, rolls.chance()))
    })
}

fn equations(cache: &Cache, states: &[State], attempt: Attempt) -> Result<Equations, NoFigures> {
    let places: FxHashMap<_, _> = states.iter().copied().zip(0..).collect();
    let mut equations = Equations::default();
    for &state in states {
        attempt.check_cancelled()?;
        equations.add_state(steps_from(cache, state).map(|(index, chance)| {
            let next = State::after(state.net, &cache.steps[index]);
            next.map(|next| Flow { to: places[&next], chance })
        }));
    }
    Ok(equations)
}
