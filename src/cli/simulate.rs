//! `craps simulate`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::json;

use super::output::{self, Format, warn};
use super::progress;
use super::question::{self, Prepared, Question, warn_of_unused};
use super::shared::Shared;
use crate::files::dice::Faces;
use crate::lab::report::{self, TRIAL_FIELDS};
use crate::lab::{self, Approach, Dice, Report, Trial, Watch};
use crate::terminal::Signalled;
use crate::words::{count, grouped, quoted};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Options {
    #[command(flatten)]
    question: Question,
    /// Print one trial as a hand file, for `craps replay`: the first, or the Nth
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    #[arg(conflicts_with = "exact")]
    trace: Option<String>,
    /// Write one CSV row for each trial to this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["exact", "trace"])]
    per_trial: Option<PathBuf>,
}

pub(super) fn run(mut options: Options, shared: &Shared, out: &mut dyn Write) -> Result<()> {
    let traced = options.trial_to_trace()?;
    let question = &options.question;
    let prepared = question.prepare(shared)?;
    if let Some(trial) = traced {
        return trace(question, &prepared, trial, out);
    }
    question.check_for_report(shared, &prepared)?;
    if let Some(path) = &options.per_trial {
        check_not_read(path, question, shared)?;
    }

    let watch = &progress::interruptible()?;
    let approach = prepared.approach();
    let trials = matches!(approach, Approach::Sample(_)).then_some(prepared.sampling.trials);
    let work = || lab::run(&prepared.entries, approach, watch);
    let Some(report) = progress::shown(watch, trials, shared, work)? else {
        warn("interrupted before there was anything to report");
        return Err(Signalled::INTERRUPT.into());
    };
    if let Some(path) = options.per_trial.as_ref().filter(|_| !watch.is_cancelled()) {
        write_trials(path, &prepared, watch)
            .with_context(|| format!("can't write {}", quoted(&path.to_string_lossy())))?;
    }
    if watch.is_cancelled() {
        let done = grouped(report.trials().unwrap_or(0));
        let file = options.per_trial.map_or("", |_| "; the --per-trial file is not complete");
        warn(&format!("interrupted after {done} of {} trials{file}", grouped(trials.unwrap_or(1))));
    }
    print(&report, question.format.unwrap_or_default(), out)?;
    if watch.is_cancelled() { Err(Signalled::INTERRUPT.into()) } else { Ok(()) }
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
            let trial = count(&word).map_err(|cause| anyhow!("--trace {}: {cause}", quoted(&word)));
            return trial.map(Some);
        }
        self.question.strategies.push(word);
        Ok(Some(1))
    }
}

fn trace(question: &Question, prepared: &Prepared, trial: u64, out: &mut dyn Write) -> Result<()> {
    let [entry] = &prepared.entries[..] else {
        return Err(anyhow!("--trace prints one trial of one strategy and plan; give only one"));
    };
    let dice = match prepared.rolls() {
        Some(rolls) => {
            ensure!(trial == 1, "--dice plays one trial, so --trace takes no number");
            Dice::File(rolls.to_vec())
        }
        None => Dice::Seeded { seed: prepared.sampling.seed, trial },
    };
    let unused = [
        ("--trials", question.trials.is_some()),
        ("--threads", question.threads.is_some()),
        ("--format", question.format.is_some()),
    ];
    warn_of_unused(&unused, "with --trace");
    let has_totals = prepared.dice.as_ref().is_some_and(|log| log.faces != Faces::Known);
    let note = has_totals.then_some("The file holds only totals, so the faces are stand-ins");
    report::trace(entry, dice, note, out)
}

fn print(report: &Report, format: Format, out: &mut dyn Write) -> Result<()> {
    match format {
        Format::Table => output::lines(out, &report.lines(question::report_width())),
        Format::Json => question::print_json(out, report.settings_record(), report.records()),
        Format::Csv => question::print_csv(out, report.records()),
    }
}

/// A slip of the hand must not put the trials over a strategy, the dice or the rules.
fn check_not_read(path: &Path, question: &Question, shared: &Shared) -> Result<()> {
    ensure!(path != Path::new("-"), "--per-trial takes the name of a file");
    let Ok(target) = fs::canonicalize(path) else {
        return Ok(());
    };
    let named = question.strategies.iter().chain(&shared.rules).map(Path::new);
    let mut inputs = named.chain(shared.dice.as_deref());
    let is_input = inputs.any(|input| fs::canonicalize(input).is_ok_and(|input| input == target));
    let is_strategy = path.extension().is_some_and(|extension| extension == "craps");
    ensure!(
        !is_input && !is_strategy,
        "--per-trial would write over {}; name another file",
        quoted(&path.to_string_lossy())
    );
    Ok(())
}

fn write_trials(path: &Path, prepared: &Prepared, watch: &Watch) -> Result<()> {
    let mut writer = csv::Writer::from_writer(File::create(path)?);
    writer.write_record(["strategy", "vary"].into_iter().chain(TRIAL_FIELDS))?;
    for entry in &prepared.entries {
        let mut name = [json!({"strategy": entry.label.strategy})];
        output::keep_as_text(&mut name, "strategy");
        let strategy = name[0]["strategy"].as_str().unwrap_or_default();
        let variation = entry.label.variation();
        let write_row = |number, trial: &Trial| {
            let cells = report::trial_cells(number, trial, &entry.plan);
            let row = [strategy, &variation].into_iter().chain(cells.iter().map(String::as_str));
            Ok(writer.write_record(row)?)
        };
        lab::each_trial(entry, prepared.approach(), watch, write_row)?;
    }
    Ok(writer.flush()?)
}
