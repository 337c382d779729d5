//! Work for the Lab screen: answered at once from a few trials, and then better and better.

use anyhow::{Result, ensure};

use super::approach::Approach;
use super::bankroll::{self, RequiredBankroll};
use super::batches::{DEFAULT_TRIALS, Sampling};
use super::exact::{self, Effort};
use super::failure::optional;
use super::memory_limit::Allowance;
use super::monitor::Monitor;
use super::report::{Method, Report};
use super::sample::SampleRun;
use super::statistics::{Detail, Estimate, Statistics};
use super::thread_sample::ThreadSample;
use super::trial::Runner;
use crate::sim::Experiment;
use crate::strategy::{Scenario, Strategy};

pub(crate) const MAX_STRATEGIES: usize = 4;

const DEFAULT_RISK: f64 = 0.05;

/// The trials before the first answer, and before the slower figures are started on.
const FIRST_TRIALS: u64 = 128;
const TRIALS_BEFORE_EXACT: u64 = 2048;

/// The most trials between two answers.
const TRIALS_AT_A_TIME: u64 = 8192;

/// The trials for what exact figures leave out, and for the bankroll to bring.
const SMALL_SAMPLE: u64 = 20_000;

/// Each answer rests on this many times the trials of the one before.
const GROWTH: u64 = 4;

/// The part of the progress that is sampling. The rest is for the bankrolls.
const SAMPLING_PART: f64 = 0.8;

#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub(crate) strategies: Vec<Strategy>,
    pub(crate) scenario: Scenario,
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
    pub(crate) needs: Vec<RequiredBankroll>,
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
    pub(crate) fn new(strategies: Vec<Strategy>, scenario: Scenario) -> Self {
        Self { strategies, scenario, seed: 1, trials: DEFAULT_TRIALS, risk: DEFAULT_RISK }
    }

    /// Works on this thread, and tells each better answer. A cancel ends it with no more of them.
    pub(crate) fn run(&self, monitor: &Monitor, tell: impl FnMut(Answer)) -> Result<()> {
        ensure!(
            (1..=MAX_STRATEGIES).contains(&self.strategies.len()),
            "choose from one to {MAX_STRATEGIES} strategies"
        );
        let scenario = self.scenario.checked()?;
        let experiment = |strategy: &Strategy| Experiment::new(strategy.clone(), scenario);
        let experiments: Vec<_> = self.strategies.iter().map(experiment).collect();
        let sampling = Sampling { seed: self.seed, trials: self.trials.max(2), threads: 1 };
        let run = SampleRun::new(&experiments, sampling, Detail::Timeline, monitor)?;
        let mut job_run = JobRun {
            sample: ThreadSample::new(&run, Allowance::for_threads(1).cache_bytes),
            experiments: &experiments,
            sampling,
            monitor,
            trials_done: 0,
            sampled: Vec::new(),
            exact: vec![None; experiments.len()],
            needs: Vec::new(),
            tell,
        };
        let result = job_run.run(self.risk);
        if monitor.is_cancelled() { Ok(()) } else { result }
    }
}

/// A job under way, with the best figures so far.
struct JobRun<'a, Tell> {
    sample: ThreadSample<'a>,
    experiments: &'a [Experiment],
    sampling: Sampling,
    monitor: &'a Monitor,
    trials_done: u64,
    sampled: Vec<Statistics>,
    exact: Vec<Option<Statistics>>,
    needs: Vec<RequiredBankroll>,
    tell: Tell,
}

impl<Tell: FnMut(Answer)> JobRun<'_, Tell> {
    /// What is quick and says most comes first. A cancel is an error.
    fn run(&mut self, risk: f64) -> Result<()> {
        self.sample_up_to(TRIALS_BEFORE_EXACT)?;
        for (runner, exact) in Runner::all(self.experiments)?.iter().zip(&mut self.exact) {
            // Where they are refused, the sample has to do.
            let attempt = exact::attempt(runner, Effort::Quick, Detail::Timeline, self.monitor);
            *exact = optional(attempt)?.flatten();
        }
        if self.exact.iter().all(Option::is_some) {
            self.sampling.trials = self.sampling.trials.min(SMALL_SAMPLE);
        }
        self.answer(self.progress())?;

        let need = |experiment, trials| {
            let approach = Approach::Sample(Sampling { trials, ..self.sampling });
            bankroll::advise(experiment, risk, approach, self.monitor).map(|advice| advice.need)
        };
        let rough = |experiment| need(experiment, self.trials_done);
        self.needs = self.experiments.iter().map(rough).collect::<Result<_>>()?;
        self.answer(self.progress())?;

        self.sample_up_to(self.sampling.trials)?;
        let small = Sampling { trials: self.sampling.trials.min(SMALL_SAMPLE), ..self.sampling };
        for (index, experiment) in self.experiments.iter().enumerate() {
            let approach = Approach::Sample(small);
            self.needs[index] = bankroll::advise(experiment, risk, approach, self.monitor)?.need;
            let count = self.experiments.len();
            let share_left = (count - index - 1) as f64 / count as f64;
            self.answer(1.0 - share_left * (1.0 - SAMPLING_PART))?;
        }
        Ok(())
    }

    fn progress(&self) -> f64 {
        SAMPLING_PART * self.trials_done as f64 / self.sampling.trials as f64
    }

    fn sample_up_to(&mut self, trials: u64) -> Result<()> {
        let trials = trials.min(self.sampling.trials);
        while self.trials_done < trials {
            let more = ((GROWTH - 1) * self.trials_done).clamp(FIRST_TRIALS, TRIALS_AT_A_TIME);
            let last = (self.trials_done + more).min(trials);
            self.sample.play(self.trials_done + 1..last + 1)?;
            self.trials_done = last;
            self.sampled = self.sample.figures();
            self.answer(self.progress())?;
        }
        Ok(())
    }

    /// Tells the best that is known by now.
    fn answer(&mut self, progress: f64) -> Result<()> {
        ensure!(!self.monitor.is_cancelled(), "cancelled");
        let mut figures = Vec::new();
        for (sampled, exact) in self.sampled.iter().zip(&self.exact) {
            figures.push(best_of(sampled, exact.as_ref()));
        }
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
fn best_of(sampled: &Statistics, exact: Option<&Statistics>) -> Statistics {
    let Some(mut best) = exact.cloned() else {
        return sampled.clone();
    };
    best.drawdown = sampled.drawdown.clone();
    best.examples = sampled.examples;
    if best.timeline.is_empty() {
        best.timeline = sampled.timeline.clone();
    }
    best
}
