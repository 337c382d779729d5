//! Names what made the states of a strategy multiply.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Error, anyhow};
use rustc_hash::FxHashSet;

use crate::engine::Money;
use crate::sim::cache::Cache;
use crate::text::{counted, grouped, listed, quoted};

/// Counters are looked at in only so many memories, to keep the refusal quick.
const MAX_MEMORIES: usize = 20_000;
const MAX_COUNTERS: usize = 3;

/// Fewer layouts or bankrolls than this are not the cause.
const MANY: usize = 50;

/// Words the error for an experiment that is too large, from what its cache holds by then.
pub(super) fn explained(cache: &Cache, bankrolls: usize) -> Error {
    let runner = cache.runner;
    let mut memories = FxHashSet::default();
    let mut layouts = FxHashSet::default();
    for number in 0..cache.positions.len() {
        let (memory, layout) = cache.positions.memory_and_table(number);
        layouts.insert(layout);
        // A closing position has no memory.
        if !memory.is_empty() && memories.len() < MAX_MEMORIES {
            memories.insert(memory);
        }
    }

    let mut causes = Vec::new();
    if let Some(line) = runner.program.follows_cash() {
        causes.push(format!("line {line} makes its bets follow the cash"));
    }
    for (name, values) in busiest_counters(cache, &memories) {
        causes.push(format!("{} takes {} values", quoted(&name), grouped(values as u64)));
    }
    if layouts.len() >= MANY {
        causes.push(format!("its bets lie in {} ways", grouped(layouts.len() as u64)));
    }
    if bankrolls >= MANY || causes.is_empty() {
        causes.push(format!("the bankroll takes {}", counted(bankrolls as u64, "value")));
    }
    let (length, remedy) = match runner.scenario.rolls {
        Some(rolls) => (format!("over {}", counted(rolls, "roll")), "use fewer --rolls"),
        None => ("between the stops".to_owned(), "set nearer stops or a larger --unit"),
    };
    anyhow!(
        "{} has too many states for --exact {length}: so far {}; \
         {remedy}, or drop --exact to sample it",
        runner.label,
        listed(&causes)
    )
}

/// Gives each counter with the number of values that it has taken, the most first.
fn busiest_counters(cache: &Cache, memories: &FxHashSet<&[i64]>) -> Vec<(String, usize)> {
    let mut values: BTreeMap<String, FxHashSet<String>> = BTreeMap::new();
    let mut memory = cache.runner.program.first_memory();
    for words in memories {
        memory.unpack(words, Money::ZERO);
        for (name, value) in cache.runner.program.counters(&memory) {
            values.entry(name).or_default().insert(value);
        }
    }
    let mut counters: Vec<_> = values.into_iter().map(|(name, seen)| (name, seen.len())).collect();
    counters.retain(|&(_, values)| values > 1);
    counters.sort_by_key(|&(_, values)| Reverse(values));
    counters.truncate(MAX_COUNTERS);
    counters
}
