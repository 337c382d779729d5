//! The three ways to find figures, and the simplest of them: one trial on given dice.

use anyhow::Result;

use super::experiment::Experiment;
use super::failure::{FailedTrial, TrialError};
use super::sample::Sampling;
use super::statistics::Statistics;
use super::tally::Tally;
use super::trial::{Runner, Trial};
use crate::engine::Roll;
use crate::strategy::Position;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Approach<'a> {
    Sample(Sampling),
    Dice(&'a [Roll]),
    Exact,
}

pub(super) fn dice_figures(experiments: &[Experiment], dice: &[Roll]) -> Result<Vec<Statistics>> {
    let mut first_net = None;
    let mut all = Vec::new();
    for (mut runner, experiment) in Runner::all(experiments)?.into_iter().zip(experiments) {
        let (trial, position) = play_dice(&mut runner, dice)?;
        let mut tally = Tally::new(&runner);
        tally.count(&trial, *first_net.get_or_insert(trial.net), &runner.scenario);
        tally.count_drawdown(&trial);
        tally.add_betting(&position.bet_totals, &position.notes);
        if let Some(figures) = tally.figures(&runner, &[]) {
            // The report shows the roll limit that was asked for, not the length of the file.
            all.push(Statistics { scenario: experiment.scenario, ..figures });
        }
    }
    Ok(all)
}

pub(super) fn play_dice(runner: &mut Runner, dice: &[Roll]) -> Result<(Trial, Position)> {
    runner.limit_to(dice.len());
    let (trial, position) = runner.play(dice.iter().copied());
    match position.error {
        Some(error) => Err(TrialError::new(runner, *error, FailedTrial::DiceFile).into()),
        None => Ok((trial, position)),
    }
}
