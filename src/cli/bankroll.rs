//! `craps bankroll`: how much money to bring for a strategy.

use std::io::Write;

use anyhow::{Result, ensure};

use super::output::{self, Format, warn_of_unused};
use super::progress;
use super::shared::SharedOptions;
use super::trial_options::TrialOptions;
use crate::sim::report::AdviceReport;
use crate::sim::{self, Monitor};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, mut_arg("bankroll", |flag| flag.hide(true)))]
pub(super) struct Options {
    /// The chance of running short that you accept, in percent
    #[arg(long, value_name = "PERCENT", default_value = "5", value_parser = parse_risk)]
    risk: f64,
    #[command(flatten)]
    trial_options: TrialOptions,
}

pub(super) fn run(mut options: Options, shared: &SharedOptions, out: &mut dyn Write) -> Result<()> {
    let had_bankroll = options.trial_options.bankroll.take().is_some();
    let trial_options = &options.trial_options;
    let prepared = trial_options.prepare(shared)?;
    ensure!(
        !prepared.varied_flags.contains(&"bankroll"),
        "this command finds the bankroll, so it can't be varied"
    );
    trial_options.check_for_report(shared, &prepared)?;
    warn_of_unused(&[("--bankroll", had_bankroll)], "on this command, which finds the bankroll");

    let approach = prepared.approach();
    let monitor = &Monitor::default();
    let advise = |experiment| sim::advise(experiment, options.risk, approach, monitor);
    let work = || prepared.experiments.iter().map(advise).collect::<Result<_>>();
    let advice = progress::with_bar(monitor, None, shared, work)?;
    let report = AdviceReport { method: approach.method(), advice };
    match trial_options.format.unwrap_or_default() {
        Format::Table => output::lines(out, &report.lines(output::report_width())),
        Format::Json => output::json(out, &report.document()),
        Format::Csv => output::report_csv(out, report.records()),
    }
}

/// Reads `5`, `0.5`, `0,5` or `5%`, as a chance from 0 to 1.
pub(super) fn parse_risk(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().trim_end_matches('%').trim().replace(',', ".");
    match number.parse() {
        Ok(percent) if (0.000_001..100.0).contains(&percent) => Ok(percent / 100.0),
        _ => Err("it must be a percentage, such as 5, at least 0.000001 and under 100"),
    }
}
