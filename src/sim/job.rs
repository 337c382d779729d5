//! The Lab screen's work: answered at once from a few trials, and then from more and more.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, mpsc};
use std::{io, iter, thread};

use anyhow::{Result, anyhow, ensure};

use super::approach::Approach;
use super::bankroll::{self, RequiredBankroll};
use super::exact::{self, Effort};
use super::experiment::Experiment;
use super::failure::optional;
use super::monitor::Monitor;
use super::report::{Method, Report};
use super::sample::{self, DEFAULT_TRIALS, Sampling};
use super::statistics::{Detail, Estimate, Statistics};
use super::trial::Runner;
use crate::strategy::{Scenario, Strategy};

pub(crate) const MAX_STRATEGIES: usize = 4;

const DEFAULT_RISK: f64 = 0.05;

/// Each sample is this many times the one before, so all but the last add only a seventh.
const GROWTH: u64 = 8;

/// The first sample is the least that has this many trials, and this many rolls.
const MIN_TRIALS: u64 = 16;
const MIN_ROLLS: u64 = 10_000;

/// With ample cash no evening ends early, so the bankroll to bring gets fewer of the long ones.
const BANKROLL_ROLLS: u64 = 8_000_000;
const MIN_BANKROLL_TRIALS: u64 = 2500;
const MAX_BANKROLL_TRIALS: u64 = 12_000;

const NEARLY_DONE: f64 = 0.99;

/// An answer is given again once the work has come this much further.
const PROGRESS_STEP: f64 = 0.01;

#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub(crate) strategies: Vec<Strategy>,
    pub(crate) scenario: Scenario,
    pub(crate) seed: u64,
    pub(crate) trials: u64,
    /// The chance of running short, from 0 to 1, that the bankroll to bring allows.
    pub(crate) risk: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Answer {
    pub(crate) report: Report,
    /// The bankroll to bring for each strategy, which the first few answers lack.
    pub(crate) needs: Vec<RequiredBankroll>,
    /// It runs from 0 to 1, which it reaches in the last answer only.
    pub(crate) progress: f64,
}

impl Answer {
    pub(crate) fn is_final(&self) -> bool {
        self.progress == 1.0
    }
}

impl Job {
    /// The dice are always the same, so that two jobs can be compared.
    pub(crate) fn new(strategies: Vec<Strategy>, scenario: Scenario) -> Self {
        Self { strategies, scenario, seed: 1, trials: DEFAULT_TRIALS, risk: DEFAULT_RISK }
    }

    /// Tells each better answer. A cancel ends it with no more of them.
    pub(crate) fn run(&self, monitor: &Monitor, tell: impl FnMut(Answer)) -> Result<()> {
        let result = self.work(monitor, tell);
        if monitor.is_cancelled() { Ok(()) } else { result }
    }

    pub(super) fn progress(&self, monitor: &Monitor) -> f64 {
        let for_bankrolls = self.bankroll_trials() * self.strategies.len() as u64;
        let all = self.sample_sizes().iter().sum::<u64>() + for_bankrolls;
        (monitor.trials_done.load(Relaxed) as f64 / all as f64).min(NEARLY_DONE)
    }

    fn bankroll_trials(&self) -> u64 {
        let affordable = self.scenario.rolls.map_or(0, |rolls| BANKROLL_ROLLS / rolls);
        affordable.clamp(MIN_BANKROLL_TRIALS, MAX_BANKROLL_TRIALS).min(self.trials)
    }

    fn sample_sizes(&self) -> Vec<u64> {
        let least = self.scenario.rolls.map_or(0, |rolls| MIN_ROLLS / rolls).max(MIN_TRIALS);
        let smaller = |trials: &u64| Some(trials / GROWTH).filter(|&fewer| fewer >= least);
        let mut sizes: Vec<_> = iter::successors(Some(self.trials.max(2)), smaller).collect();
        sizes.reverse();
        sizes
    }

    /// What is quick and says most comes first. A cancel is an error.
    fn work(&self, monitor: &Monitor, mut tell: impl FnMut(Answer)) -> Result<()> {
        ensure!(
            (1..=MAX_STRATEGIES).contains(&self.strategies.len()),
            "choose from one to {MAX_STRATEGIES} strategies"
        );
        let scenario = self.scenario.checked()?;
        let experiment = |strategy: &Strategy| Experiment::new(strategy.clone(), scenario);
        let experiments: Vec<_> = self.strategies.iter().map(experiment).collect();
        let sample = |trials| {
            sample::figures(&experiments, self.sampling(trials), Detail::Timeline, monitor)
        };
        let mut answer = |sampled: &[_], exact: &[_], needs: &[_], progress| {
            ensure!(!monitor.is_cancelled(), "cancelled");
            let report = Report::new(Method::Sampled { seed: self.seed }, best_of(sampled, exact));
            tell(Answer { report, needs: needs.to_vec(), progress });
            Ok(())
        };

        let sizes = self.sample_sizes();
        let (early_sizes, last_size) = sizes.split_at((sizes.len() - 1).max(1));
        let mut sampled = Vec::new();
        let mut exact = Vec::new();
        for &trials in early_sizes {
            sampled = sample(trials)?;
            answer(&sampled, &exact, &[], self.progress(monitor))?;
        }
        let approach = Approach::Sample(self.sampling(self.bankroll_trials()));
        let mut needs = Vec::new();
        for experiment in &experiments {
            needs.push(bankroll::advise(experiment, self.risk, approach, monitor)?.need);
        }
        answer(&sampled, &exact, &needs, self.progress(monitor))?;
        for runner in Runner::all(&experiments)? {
            // Where exact figures are refused, the sample has to do.
            let attempt = exact::attempt(&runner, Effort::Quick, Detail::Timeline, monitor);
            exact.push(optional(attempt)?.flatten());
        }
        if let [trials] = *last_size
            && exact.contains(&None)
        {
            answer(&sampled, &exact, &needs, self.progress(monitor))?;
            sampled = sample(trials)?;
        }
        answer(&sampled, &exact, &needs, 1.0)
    }

    fn sampling(&self, trials: u64) -> Sampling {
        Sampling { seed: self.seed, trials, threads: super::cores() }
    }
}

/// Takes the exact figures where there are any, with what only a sample has.
fn best_of(sampled: &[Statistics], exact: &[Option<Statistics>]) -> Vec<Statistics> {
    let mut all = sampled.to_vec();
    for (best, exact) in all.iter_mut().zip(exact) {
        if let Some(mut exact) = exact.clone() {
            exact.drawdown = best.drawdown.take();
            exact.examples = best.examples;
            if exact.timeline.is_empty() {
                exact.timeline = best.timeline.clone();
            }
            *best = exact;
        }
    }
    let first = all[0].net;
    for other in &mut all[1..] {
        // Trials can be paired only if both are sampled. An exact mean adds no doubt.
        if first.margin.is_none() || other.net.margin.is_none() {
            let margin = first.margin.or(other.net.margin);
            other.difference = Estimate { mean: other.net.mean - first.mean, sd: 0.0, margin };
        }
    }
    all
}

/// One thread works on the latest job. No method waits for it, and dropping this ends it.
pub(crate) struct Worker {
    queue: mpsc::Sender<Arc<Task>>,
    latest: Option<Arc<Task>>,
    last_answer: Option<Answer>,
}

struct Task {
    job: Job,
    monitor: Monitor,
    /// Each answer takes the place of one that has not been fetched.
    answer: Mutex<Option<Result<Answer>>>,
}

impl Worker {
    pub(crate) fn start() -> io::Result<Self> {
        let (queue, tasks) = mpsc::channel::<Arc<Task>>();
        let work = move || {
            for task in tasks.iter().filter(|task| !task.monitor.is_cancelled()) {
                task.run();
            }
        };
        thread::Builder::new().name("lab".to_owned()).spawn(work)?;
        Ok(Self { queue, latest: None, last_answer: None })
    }

    pub(crate) fn ask(&mut self, job: Job) {
        self.cancel();
        let task = Arc::new(Task { job, monitor: Monitor::default(), answer: Mutex::default() });
        self.latest = Some(Arc::clone(&task));
        // The thread catches panics, so it lives as long as the queue does.
        self.queue.send(task).ok();
    }

    pub(crate) fn cancel(&mut self) {
        self.last_answer = None;
        if let Some(task) = self.latest.take() {
            task.monitor.cancel();
        }
    }

    /// Gives a better answer than the last, or the same with more progress. An error is final.
    pub(crate) fn take(&mut self) -> Option<Result<Answer>> {
        let task = self.latest.as_ref()?;
        let progress = task.job.progress(&task.monitor);
        if let Some(answer) = task.answer.lock().ok()?.take() {
            self.last_answer = answer.as_ref().ok().cloned();
            return Some(answer);
        }
        let answer = self.last_answer.as_mut()?;
        if progress < answer.progress + PROGRESS_STEP {
            return None;
        }
        answer.progress = progress;
        Some(Ok(answer.clone()))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl Task {
    fn run(&self) {
        let hand_in = |answer| {
            if let Ok(mut slot) = self.answer.lock() {
                *slot = Some(answer);
            }
        };
        let run = || self.job.run(&self.monitor, |answer| hand_in(Ok(answer)));
        // A panic here would leave the screen waiting for ever.
        let bug = |_| Err(anyhow!("the lab failed on these settings, which is a bug"));
        if let Err(error) = catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(bug) {
            hand_in(Err(error));
        }
    }
}
