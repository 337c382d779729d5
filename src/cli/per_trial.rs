//! The file of `simulate --per-trial`: one CSV row for each trial.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::shared::SharedOptions;
use super::spreadsheet;
use super::trial_options::{Prepared, TrialOptions};
use crate::engine::Money;
use crate::sim::{self, Ending, Monitor};
use crate::text::quoted;

/// Refuses a name that is a slip of the hand, before any time is spent on the trials.
pub(super) fn check_path(
    path: &Path,
    options: &TrialOptions,
    shared: &SharedOptions,
) -> Result<()> {
    let name = quoted(&path.to_string_lossy());
    ensure!(path != Path::new("-"), "--per-trial takes the name of a file");
    ensure!(!path.is_dir(), "can't write {name}: it is a folder");
    if let Some(folder) = path.parent().filter(|&folder| folder != Path::new("")) {
        ensure!(folder.is_dir(), "can't write {name}: there is no such folder");
    }

    // A file that isn't there yet can't be written over.
    let Ok(target) = fs::canonicalize(path) else {
        return Ok(());
    };
    let mut inputs: Vec<_> = options.strategies.iter().map(Path::new).collect();
    inputs.extend(shared.rules.as_deref().map(Path::new));
    inputs.extend(shared.dice.as_deref());
    let is_input = inputs.into_iter().flat_map(fs::canonicalize).any(|input| input == target);
    let is_strategy = path.extension().is_some_and(|extension| extension == "craps");
    ensure!(!is_input && !is_strategy, "--per-trial would write over {name}; name another file");
    Ok(())
}

/// Amounts are text, so that they are exact to the cent.
#[derive(Serialize)]
struct Row<'a> {
    strategy: &'a str,
    vary: &'a str,
    trial: u64,
    net: String,
    final_bankroll: String,
    rolls: u64,
    rolls_bet: u64,
    peak: String,
    drawdown: String,
    ending: &'static str,
}

/// Plays the trials once more, because a report keeps only their sums.
pub(super) fn write(path: &Path, prepared: &Prepared, monitor: &Monitor) -> Result<()> {
    let mut writer = csv::Writer::from_writer(File::create(path)?);
    let money = |cents: i64| Money::from_cents(cents.into());
    for experiment in &prepared.experiments {
        let strategy = &spreadsheet::as_text(&experiment.label.strategy);
        let vary = &experiment.label.variation();
        let scenario = experiment.scenario;
        sim::each_trial(experiment, prepared.approach(), monitor, |number, trial| {
            let ending = match trial.ending.unwrap_or(Ending::RollLimit) {
                _ if scenario.is_bust(money(trial.net)) => "bust",
                Ending::Blocked | Ending::TableLimit => "stuck",
                Ending::RollLimit => "roll-limit",
                Ending::StopWin => "stop-win",
                Ending::StopLoss => "stop-loss",
                Ending::Quit | Ending::Idle | Ending::Failed => "stopped",
            };
            Ok(writer.serialize(Row {
                strategy,
                vary,
                trial: number,
                net: money(trial.net).decimal(),
                final_bankroll: (scenario.bankroll + money(trial.net)).decimal(),
                rolls: trial.rolls,
                rolls_bet: trial.rolls_bet,
                peak: money(trial.peak()).decimal(),
                drawdown: money(trial.drawdown).decimal(),
                ending,
            })?)
        })?;
    }
    Ok(writer.flush()?)
}
