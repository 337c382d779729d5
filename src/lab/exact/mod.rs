//! Figures without sampling: the probability of every position and bankroll.
//!
//! With a roll limit, `walk` carries the probabilities forward roll by roll. With none, `chain`
//! solves for how often each state is visited. Both follow the cache's steps.

mod chain;
mod equations;
mod ledger;
mod refusal;
mod row;
mod walk;

use anyhow::{Result, anyhow, ensure};

use super::cache::Cache;
use super::figures::Figures;
use super::memory_limit::affordable;
use super::plan::Entry;
use super::sample::{MOST_TIMELINES, Watch};
use super::trial::Runner;

/// What a cache and the states beside it may each hold.
const MOST_BYTES: usize = 192 << 20;

/// How hard to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    /// No more than someone at a screen would wait for.
    Quick,
    /// Only as far as it takes to tell whether `Full` would be refused.
    Trial,
    Full,
}

/// Why there are no figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Halt {
    /// With the most bankrolls that any one position had.
    TooLarge {
        bankrolls: usize,
    },
    /// A trial effort ended with no sign of that.
    Promising,
    /// Some trials go on for ever.
    Endless,
    Cancelled,
}

/// The limits of one attempt.
#[derive(Clone, Copy)]
struct Attempt<'a> {
    effort: Effort,
    bytes: usize,
    wants_timeline: bool,
    watch: &'a Watch,
}

pub(crate) fn exact(entries: &[Entry], watch: &Watch) -> Result<Vec<Figures>> {
    let runners = Runner::for_each(entries)?;
    let wants_timeline = entries.len() <= MOST_TIMELINES;
    // No entry is worked at for long while a later one may still be refused.
    let first_effort = if runners.len() == 1 { Effort::Full } else { Effort::Trial };
    let try_out = |runner| attempt(runner, first_effort, wants_timeline, watch);
    let tried: Vec<_> = runners.iter().map(try_out).collect::<Result<_>>()?;
    let mut all = Vec::new();
    for (runner, figures) in runners.iter().zip(tried) {
        match figures {
            Some(figures) => all.push(figures),
            None => all.extend(attempt(runner, Effort::Full, wants_timeline, watch)?),
        }
    }
    if watch.is_cancelled() {
        return Ok(Vec::new());
    }
    let first = all.first().map_or(0.0, |figures| figures.net.mean);
    for figures in &mut all {
        figures.lead.mean = figures.net.mean - first;
    }
    Ok(all)
}

/// `None` if it was cancelled, or if a trial effort wasn't enough.
pub(super) fn attempt(
    runner: &Runner,
    effort: Effort,
    wants_timeline: bool,
    watch: &Watch,
) -> Result<Option<Figures>> {
    ensure!(
        runner.plan.rolls.is_some() || runner.plan.stop_win.is_some(),
        "--exact with --rolls none needs a --stop-win, or else the bankroll has no bound"
    );
    let attempt = Attempt { effort, bytes: affordable(MOST_BYTES), wants_timeline, watch };
    let mut cache = Cache::new(runner, attempt.first_cache_bytes());
    let result = match runner.plan.rolls {
        Some(_) => walk::figures(&mut cache, attempt),
        None => chain::figures(&mut cache, attempt),
    };
    match result {
        Ok(figures) => Ok(Some(figures)),
        Err(Halt::Promising | Halt::Cancelled) => Ok(None),
        Err(Halt::TooLarge { bankrolls }) => Err(refusal::explained(&cache, bankrolls)),
        Err(Halt::Endless) => {
            Err(anyhow!("some trials of {} would never end; give --rolls a number", runner.label))
        }
    }
}

impl Attempt<'_> {
    /// Small enough to fill in a moment, so that a refusal comes at once.
    fn first_cache_bytes(&self) -> usize {
        match self.effort {
            Effort::Quick => self.bytes / 64,
            Effort::Trial | Effort::Full => self.bytes / 3,
        }
    }

    fn check_cancelled(&self) -> Result<(), Halt> {
        if self.watch.is_cancelled() { Err(Halt::Cancelled) } else { Ok(()) }
    }
}
