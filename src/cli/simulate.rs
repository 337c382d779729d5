//! `craps simulate`: a report on many trials, a CSV row for each of them, or the trace of one.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Serialize;

use super::output::{self, Format, warn, warn_of_unused};
use super::progress;
use super::shared::SharedOptions;
use super::trial_options::{Prepared, TrialOptions};
use crate::engine::Money;
use crate::sim::{self, Approach, Ending, Monitor, PlaybackDice};
use crate::terminal::Signalled;
use crate::text::{count, grouped, quoted};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Options {
    #[command(flatten)]
    trial_options: TrialOptions,
    /// Print one trial as a hand file, for `craps replay`: the first, or the Nth
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    #[arg(conflicts_with = "exact")]
    trace: Option<String>,
    /// Write one CSV row for each trial to this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["exact", "trace"])]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    per_trial: Option<PathBuf>,
    /// Print every figure and the charts, and not just one screen
    #[arg(long, conflicts_with = "trace")]
    full: bool,
}

pub(super) fn run(mut options: Options, shared: &SharedOptions, out: &mut dyn Write) -> Result<()> {
    let traced = options.trial_to_trace()?;
    let prepared = &options.trial_options.prepare(shared)?;
    if let Some(trial) = traced {
        return trace(&options.trial_options, prepared, trial, out);
    }
    options.trial_options.check_for_report(shared, prepared)?;
    if let Some(path) = &options.per_trial {
        check_per_trial_path(path, &options.trial_options, shared)?;
    }

    // Ctrl+C cancels the trials, in place of ending the program.
    let monitor = &Monitor::default();
    signal_hook::flag::register(signal_hook::consts::SIGINT, monitor.cancelled.clone())?;
    let approach = prepared.approach();
    let trials = matches!(approach, Approach::Sample(_)).then_some(prepared.sampling.trials);
    let work = || sim::run(&prepared.experiments, approach, monitor);
    let Some(report) = progress::with_bar(monitor, trials, shared, work)? else {
        warn("interrupted before there was anything to report");
        return Err(Signalled::INTERRUPT.into());
    };
    if let Some(path) = &options.per_trial
        && !monitor.is_cancelled()
    {
        write_per_trial(path, prepared, monitor)
            .with_context(|| format!("can't write {}", quoted(&path.to_string_lossy())))?;
    }

    let is_interrupted = monitor.is_cancelled();
    if is_interrupted {
        let [done, all] = [report.trials().unwrap_or(0), trials.unwrap_or(1)].map(grouped);
        let file =
            options.per_trial.as_ref().map_or("", |_| "; the --per-trial file is not complete");
        warn(&format!("interrupted after {done} of {all} trials{file}"));
    }
    let width = output::report_width();
    match options.trial_options.format.unwrap_or_default() {
        Format::Table if options.full => output::lines(out, &report.full_lines(width))?,
        Format::Table => output::lines(out, &report.brief_lines(width))?,
        Format::Json => output::json(out, &report)?,
        Format::Csv => output::report_csv(out, report.records)?,
    }
    if is_interrupted { Err(Signalled::INTERRUPT.into()) } else { Ok(()) }
}

impl Options {
    /// In `--trace iron-cross` the word is not the flag's number, but the strategy.
    fn trial_to_trace(&mut self) -> Result<Option<u64>> {
        let Some(word) = self.trace.take() else {
            return Ok(None);
        };
        let is_number =
            word != "-" && word.chars().all(|c| c.is_ascii_digit() || ",_-".contains(c));
        if is_number {
            let trial =
                count(&word).map_err(|cause| anyhow!("--trace {}: {cause}", quoted(&word)))?;
            return Ok(Some(trial));
        }
        self.trial_options.strategies.push(word);
        Ok(Some(1))
    }
}

fn trace(
    trial_options: &TrialOptions,
    prepared: &Prepared,
    trial: u64,
    out: &mut dyn Write,
) -> Result<()> {
    let [experiment] = &prepared.experiments[..] else {
        bail!("--trace prints one trial of one strategy and its settings; give only one");
    };
    let dice = match prepared.rolls() {
        Some(rolls) => {
            ensure!(trial == 1, "--dice plays one trial, so --trace takes no number");
            PlaybackDice::File(rolls.to_vec())
        }
        None => PlaybackDice::Seeded { seed: prepared.sampling.seed, trial },
    };
    let unused = [
        ("--trials", trial_options.trials.is_some()),
        ("--threads", trial_options.threads.is_some()),
        ("--format", trial_options.format.is_some()),
    ];
    warn_of_unused(&unused, "with --trace");
    let has_totals = prepared.dice.as_ref().is_some_and(|log| log.first_total.is_some());
    let note = has_totals.then_some("The file holds only totals, so the faces are stand-ins");
    sim::trace(experiment, dice, note, out)
}

/// Refuses a name that is a slip of the hand, before any time is spent on the trials.
fn check_per_trial_path(path: &Path, options: &TrialOptions, shared: &SharedOptions) -> Result<()> {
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
struct TrialRow<'a> {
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
fn write_per_trial(path: &Path, prepared: &Prepared, monitor: &Monitor) -> Result<()> {
    let mut writer = csv::Writer::from_writer(File::create(path)?);
    let money = |cents: i64| Money::from_cents(cents.into());
    for experiment in &prepared.experiments {
        let strategy = &output::as_text(&experiment.label.strategy);
        let vary = &experiment.label.variation().unwrap_or_default();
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
            Ok(writer.serialize(TrialRow {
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
