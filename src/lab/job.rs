//! A question that is answered at once and then better and better, for a screen to follow.

use anyhow::{Result, ensure};

use super::Strategy;
use super::bankroll::{self, Need};
use super::exact::{self, Effort};
use super::figures::{Estimate, Figures};
use super::memory_limit::Allowance;
use super::plan::{Entry, Plan};
use super::report::{Method, Report};
use super::sample::{Run, Sampling, Share, Watch};
use super::trial::Runner;

pub(crate) const MOST_STRATEGIES: usize = 4;

/// The trials before the first answer, and before the slower figures are started on.
const FIRST_TRIALS: u64 = 128;
const TRIALS_BEFORE_EXACT: u64 = 2048;

/// The most trials between two answers.
const TRIALS_AT_A_TIME: u64 = 8192;

/// The trials for what exact figures leave out, and for each bankroll that is tried.
const LESSER_SAMPLE: u64 = 20_000;

#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub(crate) strategies: Vec<Strategy>,
    pub(crate) plan: Plan,
    pub(crate) seed: u64,
    pub(crate) trials: u64,
    /// The chance of ruin, from 0 to 1, that the bankroll to bring allows.
    pub(crate) risk: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Answer {
    /// It has figures for each strategy, in order.
    pub(crate) report: Report,
    /// The bankroll to bring for each strategy; empty in the first few answers.
    pub(crate) needs: Vec<Need>,
    /// From 0 to 1, which it reaches in the last answer only.
    pub(crate) progress: f64,
}

impl Answer {
    pub(crate) fn is_final(&self) -> bool {
        self.progress == 1.0
    }
}

impl Job {
    /// Always on the same dice, so that two jobs can be compared.
    pub(crate) fn new(strategies: Vec<Strategy>, plan: Plan) -> Self {
        Self { strategies, plan, seed: 1, trials: 100_000, risk: 0.05 }
    }

    /// Works on this thread, and tells each better answer. A cancel ends it with no more of them.
    pub(crate) fn run(&self, watch: &Watch, tell: impl FnMut(Answer)) -> Result<()> {
        ensure!(
            (1..=MOST_STRATEGIES).contains(&self.strategies.len()),
            "choose from one to {MOST_STRATEGIES} strategies"
        );
        let plan = self.plan.checked()?;
        let entry = |strategy: &Strategy| Entry::new(strategy.clone(), plan);
        let entries: Vec<_> = self.strategies.iter().map(entry).collect();
        let sampling = Sampling { seed: self.seed, trials: self.trials.max(2), threads: 1 };
        let run = Run::new(&entries, sampling, true, watch)?;
        let mut work = Work {
            share: Share::new(&run, Allowance::for_threads(1).cache_bytes),
            entries: &entries,
            sampling,
            watch,
            trials_done: 0,
            sampled: Vec::new(),
            exact: vec![None; entries.len()],
            needs: Vec::new(),
            tell,
        };
        let result = work.run(self.risk);
        if watch.is_cancelled() { Ok(()) } else { result }
    }
}

struct Work<'a, Tell> {
    share: Share<'a>,
    entries: &'a [Entry],
    sampling: Sampling,
    watch: &'a Watch,
    trials_done: u64,
    sampled: Vec<Figures>,
    exact: Vec<Option<Figures>>,
    needs: Vec<Need>,
    tell: Tell,
}

impl<Tell: FnMut(Answer)> Work<'_, Tell> {
    /// What is quick and says most comes first. A cancel is an error.
    fn run(&mut self, risk: f64) -> Result<()> {
        self.sample_up_to(TRIALS_BEFORE_EXACT)?;
        for (runner, exact) in Runner::for_each(self.entries)?.iter().zip(&mut self.exact) {
            *exact = exact::attempt(runner, Effort::Quick, true, self.watch).unwrap_or_default();
        }
        if self.exact.iter().all(Option::is_some) {
            self.sampling.trials = self.sampling.trials.min(LESSER_SAMPLE);
        }
        self.answer(self.progress())?;

        let rough = |entry| bankroll::rough_need(entry, risk, self.watch);
        self.needs = self.entries.iter().map(rough).collect::<Result<_>>()?;
        self.answer(self.progress())?;

        self.sample_up_to(self.sampling.trials)?;
        let lesser = Sampling { trials: self.sampling.trials.min(LESSER_SAMPLE), ..self.sampling };
        for (index, entry) in self.entries.iter().enumerate() {
            self.needs[index] =
                bankroll::refined_need(entry, self.needs[index], lesser, self.watch)?;
            let left = (self.entries.len() - index - 1) as f64 / self.entries.len() as f64;
            self.answer(1.0 - left * (1.0 - self.progress()))?;
        }
        Ok(())
    }

    /// The last fifth is kept for the bankrolls.
    fn progress(&self) -> f64 {
        0.8 * self.trials_done as f64 / self.sampling.trials as f64
    }

    fn sample_up_to(&mut self, trials: u64) -> Result<()> {
        let trials = trials.min(self.sampling.trials);
        while self.trials_done < trials {
            let more = (3 * self.trials_done).clamp(FIRST_TRIALS, TRIALS_AT_A_TIME);
            let last = (self.trials_done + more).min(trials);
            ensure!(self.share.play(self.trials_done + 1..last + 1)?, "cancelled");
            self.trials_done = last;
            self.sampled = self.share.figures();
            self.answer(self.progress())?;
        }
        Ok(())
    }

    fn answer(&mut self, progress: f64) -> Result<()> {
        ensure!(!self.watch.is_cancelled(), "cancelled");
        let mut figures: Vec<_> = self.sampled.iter().zip(&self.exact).map(best_of).collect();
        let first = figures[0].net;
        for (other, exact) in figures.iter_mut().zip(&self.exact).skip(1) {
            // Trials can be paired only if both are sampled. An exact mean adds no doubt.
            if exact.is_some() || self.exact[0].is_some() {
                let margin = first.margin.or(other.net.margin);
                other.lead = Estimate { mean: other.net.mean - first.mean, sd: 0.0, margin };
            }
        }
        let report = Report { method: Method::Sampled { seed: self.sampling.seed }, figures };
        (self.tell)(Answer { report, needs: self.needs.clone(), progress });
        Ok(())
    }
}

/// Exact figures if there are any, with what only a sample has.
fn best_of((sampled, exact): (&Figures, &Option<Figures>)) -> Figures {
    let Some(mut best) = exact.clone() else {
        return sampled.clone();
    };
    best.drawdown = sampled.drawdown.clone();
    best.examples = sampled.examples;
    if best.timeline.is_empty() {
        best.timeline = sampled.timeline.clone();
    }
    best
}
