//! A strategy's error in one trial, with the way to see that trial again.

use super::dice::TrialDice;
use super::monitor::Monitor;
use super::trial::Runner;
use crate::engine::Money;
use crate::strategy::RunError;

/// Exact figures have no dice, so they look for a trial to show on this seed.
const EXAMPLE_SEED: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FailedTrial {
    Seeded {
        seed: u64,
        number: u64,
    },
    DiceFile,
    /// Exact figures came to the error, but no trial that was tried did.
    Rare,
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(super) struct TrialError {
    message: String,
    pub(super) trial: FailedTrial,
}

impl TrialError {
    pub(super) fn new(runner: &Runner, error: RunError, trial: FailedTrial) -> Self {
        let mut message = format!("{error}. ");
        if !runner.label.varied.is_empty() {
            message += &format!("That was in {}. ", runner.label);
        }
        // The trial may have had ample cash in place of the bankroll that was asked for.
        let bankroll = match runner.scenario.bankroll {
            ample if ample == Money::MAX_TYPED => format!("--bankroll {} ", ample.decimal()),
            _ => String::new(),
        };
        message += &match trial {
            FailedTrial::Seeded { seed, number } => format!(
                "To see trial {number}, simulate with `{bankroll}--seed {seed} --trace {number}`"
            ),
            FailedTrial::DiceFile => format!("To see it, simulate with `{bankroll}--trace`"),
            FailedTrial::Rare => "It is so rare that no trial was found to trace".to_owned(),
        };
        Self { message, trial }
    }

    /// Plays a trial again on the engine, since the cache keeps no errors.
    pub(super) fn in_trial(runner: &Runner, seed: u64, number: u64) -> Option<Self> {
        let (_, position) = runner.play(TrialDice::new(seed, number));
        Some(Self::new(runner, *position.error?, FailedTrial::Seeded { seed, number }))
    }

    /// Finds the first trial that fails, of as many as take so many rolls.
    pub(super) fn search(runner: &Runner, mut rolls: u64, monitor: &Monitor) -> Option<Self> {
        let mut number = 0;
        while rolls > 0 && !monitor.is_cancelled() {
            number += 1;
            let dice = TrialDice::new(EXAMPLE_SEED, number).take(rolls as usize);
            let (trial, position) = runner.play(dice);
            if let Some(error) = position.error {
                let trial = FailedTrial::Seeded { seed: EXAMPLE_SEED, number };
                return Some(Self::new(runner, *error, trial));
            }
            rolls -= trial.rolls.max(1);
        }
        None
    }
}

/// Orders errors by their trials, so that a run reports the same one on any number of threads.
pub(super) fn trial_number(error: &anyhow::Error) -> u64 {
    match error.downcast_ref() {
        Some(&TrialError { trial: FailedTrial::Seeded { number, .. }, .. }) => number,
        _ => u64::MAX,
    }
}

pub(super) fn optional<T>(result: anyhow::Result<T>) -> anyhow::Result<Option<T>> {
    match result {
        Err(error) if error.is::<TrialError>() => Err(error),
        other => Ok(other.ok()),
    }
}
