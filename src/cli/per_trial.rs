//! The file of `simulate --per-trial`: one CSV row for each trial.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Result, ensure};

use super::shared::SharedOptions;
use super::spreadsheet;
use super::trial_options::{Prepared, TrialOptions};
use crate::sim::report::{self, TRIAL_FIELDS};
use crate::sim::{self, Monitor};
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

/// Plays the trials once more, because a report keeps only their sums.
pub(super) fn write(path: &Path, prepared: &Prepared, monitor: &Monitor) -> Result<()> {
    let mut writer = csv::Writer::from_writer(File::create(path)?);
    writer.write_record(["strategy", "vary"].into_iter().chain(TRIAL_FIELDS))?;
    for experiment in &prepared.experiments {
        let strategy = spreadsheet::as_text(&experiment.label.strategy);
        let variation = experiment.label.variation();
        sim::each_trial(experiment, prepared.approach(), monitor, |number, trial| {
            writer.write_field(&strategy)?;
            writer.write_field(&variation)?;
            writer.write_record(report::trial_cells(number, trial, &experiment.scenario))?;
            Ok(())
        })?;
    }
    Ok(writer.flush()?)
}
