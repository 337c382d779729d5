//! Trials with no roll limit, as a chain of states that the stops and ruin lead out of.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::equations::{Equations, Flow};
use super::ledger::Ledger;
use super::{Attempt, Effort, Halt};
use crate::lab::cache::{Cache, Node, Question, Step};
use crate::lab::figures::Figures;
use crate::lab::spread::Spread;

/// What each case of a state takes here and in the equations.
const BYTES_PER_CASE: usize = 24;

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

pub(super) fn figures(cache: &mut Cache, attempt: Attempt) -> Result<Figures, Halt> {
    let opening = cache.steps[Cache::OPENING];
    let start = State::after(0, &opening);
    let mut states = Vec::from_iter(start);
    let explored = explore(cache, &mut states, attempt);
    // In order of their nets, states lead only to others that are near in the list.
    states.sort_unstable();
    let bankrolls = states.chunk_by(|a, b| a.net == b.net).count();
    let solve = || {
        explored?;
        let start = start.and_then(|start| states.binary_search(&start).ok());
        equations(cache, &states, attempt)?.solve(start, attempt)
    };
    let visits = solve().map_err(|halt| match halt {
        Halt::TooLarge { .. } => Halt::TooLarge { bankrolls },
        other => other,
    })?;

    let mut ledger = Ledger::default();
    let mut finished = BTreeMap::new();
    let mut take = |index: usize, net: i64, times: f64| {
        let step = &cache.steps[index];
        ledger.take(index, times);
        if let Some(ending) = step.ending {
            ledger.end(ending, net + step.net, times, &cache.runner.plan);
        }
        if step.next.is_none() {
            *finished.entry(net + step.net).or_insert(0.0) += times;
        }
    };
    take(Cache::OPENING, 0, 1.0);
    for (&state, visits) in states.iter().zip(visits) {
        for (index, chance) in steps_from(cache, state) {
            take(index, state.net, visits.max(0.0) * chance);
        }
    }
    let unaccounted = 1.0 - finished.values().sum::<f64>();
    Ok(ledger.figures(cache, Spread::new(finished.into_iter().collect()), unaccounted))
}

/// Adds every state that can be reached, and has the cache learn their steps.
fn explore(cache: &mut Cache, states: &mut Vec<State>, attempt: Attempt) -> Result<(), Halt> {
    let too_large = Halt::TooLarge { bankrolls: 0 };
    let bytes = if attempt.effort == Effort::Quick { cache.byte_limit } else { attempt.bytes / 2 };
    let most = bytes / BYTES_PER_CASE / cache.cases.len();
    let mut seen: FxHashSet<State> = states.iter().copied().collect();
    let mut done = 0;
    while let Some(&State { net, node }) = states.get(done) {
        attempt.check_cancelled()?;
        if states.len() > most {
            return Err(too_large);
        }
        for case in 0..cache.cases.len() {
            let question = Question { node, case, net, is_last: false };
            let index = cache.find_or_learn(question).ok_or(too_large)?;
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

/// The steps of an explored state, with their chances.
fn steps_from(cache: &Cache, state: State) -> impl Iterator<Item = (usize, f64)> {
    cache.cases.iter().enumerate().filter_map(move |(case, rolls)| {
        let question = Question { node: state.node, case, net: state.net, is_last: false };
        Some((cache.find(question)?, rolls.chance()))
    })
}

fn equations(cache: &Cache, states: &[State], attempt: Attempt) -> Result<Equations, Halt> {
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
