//! `craps simulate`.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::output::{self, Format};
use super::shared::Shared;
use crate::engine::Money;
use crate::lab::{self, Method, Plan, Report, Sampling, Strategy, Watch, strategy};
use crate::words::{count, grouped};

const USUAL_TRIALS: u64 = 100_000;
const MOST_THREADS: u64 = 256;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(super) struct Options {
    /// Built-in names or strategy files; several are compared on the same dice
    #[arg(value_name = "STRATEGY", default_value = "pass")]
    strategies: Vec<String>,
    /// The money that each trial starts with [default: 1000, or 100 table minimums]
    #[arg(long, value_name = "DOLLARS")]
    bankroll: Option<Money>,
    /// What 1u means in a strategy [default: 10, or the table minimum]
    #[arg(long, value_name = "DOLLARS")]
    unit: Option<Money>,
    /// The rolls to bet on in each trial [default: 200]
    #[arg(long, value_name = "N", value_parser = count)]
    rolls: Option<u64>,
    /// How many trials to play [default: 100000]
    #[arg(long, value_name = "N", value_parser = count)]
    trials: Option<u64>,
    /// Stop betting once this far ahead
    #[arg(long, value_name = "DOLLARS")]
    stop_win: Option<Money>,
    /// Stop betting once this far behind
    #[arg(long, value_name = "DOLLARS")]
    stop_loss: Option<Money>,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = count)]
    threads: Option<u64>,
    /// How to print the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Compute the figures exactly, with no sampling
    #[arg(long)]
    exact: bool,
    /// Print one trial as a hand file, for `craps replay`
    #[arg(long, conflicts_with = "exact")]
    trace: bool,
}

pub(super) fn run(options: Options, shared: &Shared, out: &mut dyn Write) -> Result<()> {
    let strategies: Vec<_> =
        options.strategies.iter().map(|name| strategy::load(name)).collect::<Result<_>>()?;
    let (usual, dice) = (Plan::usual(shared.rules()?.unwrap_or_default()), shared.dice_file()?);
    let plan = Plan {
        bankroll: options.bankroll.unwrap_or(usual.bankroll),
        unit: options.unit.unwrap_or(usual.unit),
        rolls: options.rolls.or(usual.rolls.filter(|_| dice.is_none())),
        stop_win: options.stop_win,
        stop_loss: options.stop_loss,
        ..usual
    }
    .checked()?;
    // Short enough to type again.
    let seed = shared.seed.unwrap_or_else(|| rand::random::<u32>().into());
    if options.trace {
        ensure!(strategies.len() == 1, "--trace prints one trial of one strategy; give only one");
        return Ok(lab::trace(&strategies[0], &plan, dice.as_deref(), seed, out)?);
    }
    let report = if let Some(dice) = dice {
        ensure!(!options.exact, "--exact covers all possible dice, so it takes no --dice");
        ensure!(
            options.trials.is_none_or(|trials| trials == 1),
            "--dice plays one trial, so it takes no --trials"
        );
        Report { plan, method: Method::DiceFile, figures: lab::on_dice(&strategies, &plan, &dice) }
    } else if options.exact {
        Report { plan, method: Method::Exact, figures: lab::exact(&strategies, &plan)? }
    } else {
        let threads = options.threads.map(|threads| threads.min(MOST_THREADS) as usize);
        let threads =
            threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, Into::into));
        sample(
            &strategies,
            plan,
            Sampling { seed, trials: options.trials.unwrap_or(USUAL_TRIALS), threads },
        )?
    };
    print(&report, options.format, out)
}

/// Shows progress on a terminal, and takes Ctrl+C to mean "report what you have".
fn sample(strategies: &[Strategy], plan: Plan, sampling: Sampling) -> Result<Report> {
    let watch = &Watch::default();
    signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&watch.cancelled))?;
    let figures = thread::scope(|scope| {
        let (_while_running, ended) = mpsc::channel::<()>();
        if io::stderr().is_terminal() {
            scope.spawn(move || show_progress(watch, sampling.trials, &ended));
        }
        lab::sample(strategies, &plan, sampling, watch)
    });
    ensure!(!figures.is_empty(), "interrupted before the first trials were done");
    let report = Report { plan, method: Method::Sampled { seed: sampling.seed }, figures };
    if report.trials() < sampling.trials {
        super::warn(&format!(
            "interrupted after {} of {} trials",
            grouped(report.trials()),
            grouped(sampling.trials)
        ));
    }
    Ok(report)
}

fn show_progress(watch: &Watch, trials: u64, ended: &mpsc::Receiver<()>) {
    let style = ProgressStyle::with_template(
        "{wide_bar} {percent}%, {eta} left. Ctrl+C reports the trials done.",
    );
    let bar =
        ProgressBar::new(trials).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    while ended.recv_timeout(PROGRESS_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
        bar.set_position(watch.trials_done.load(Relaxed));
    }
    bar.finish_and_clear();
}

fn print(report: &Report, format: Format, out: &mut dyn Write) -> Result<()> {
    match format {
        Format::Json => output::json(
            out,
            &json!({"settings": report.settings_record(), "results": report.records()}),
        ),
        Format::Csv => {
            // A row must stand alone in a spreadsheet, so each carries the settings.
            let (mut records, settings) = (report.records(), report.settings_record());
            for record in &mut records {
                output::fields(&settings)
                    .into_iter()
                    .for_each(|field| record[field] = settings[field].clone());
            }
            output::keep_as_text(&mut records, "strategy");
            output::csv(out, &output::fields(&records[0]), &records)
        }
        Format::Table => {
            let wrapped = |text: &String| textwrap::fill(text, 80);
            let histogram = report.has_spread().then(|| {
                report.histogram((64 / report.figures.len()).saturating_sub(9).clamp(6, 40))
            });
            let findings = report.findings().iter().map(wrapped).collect();
            let sections = [
                vec![wrapped(&report.settings())],
                report.table(),
                histogram.unwrap_or_default(),
                findings,
            ];
            let sections: Vec<_> = sections.into_iter().filter(|lines| !lines.is_empty()).collect();
            output::lines(out, &sections.join(&String::new()))
        }
    }
}
