//! `craps bankroll`.

use std::io::Write;

use anyhow::{Result, ensure};

use super::output::{self, Format};
use super::progress;
use super::question::{self, Question, warn_of_unused};
use super::shared::Shared;
use crate::lab::report::AdviceReport;
use crate::lab::{self, Watch};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, mut_arg("bankroll", |flag| flag.hide(true)))]
pub(super) struct Options {
    /// The chance of going broke that you accept, in percent
    #[arg(long, value_name = "PERCENT", default_value = "5", value_parser = risk)]
    risk: f64,
    #[command(flatten)]
    question: Question,
}

pub(super) fn run(mut options: Options, shared: &Shared, out: &mut dyn Write) -> Result<()> {
    let had_bankroll = options.question.bankroll.take().is_some();
    let question = &options.question;
    let prepared = question.prepare(shared)?;
    ensure!(
        !prepared.varied_flags.contains(&"bankroll"),
        "this command finds the bankroll, so it can't be varied"
    );
    question.check_for_report(shared, &prepared)?;
    warn_of_unused(&[("--bankroll", had_bankroll)], "on this command, which finds the bankroll");

    let approach = prepared.approach();
    let watch = &Watch::default();
    let advise = |entry| lab::advise(entry, options.risk, approach, watch);
    let work = || prepared.entries.iter().map(advise).collect::<Result<_>>();
    let advice = progress::shown(watch, None, shared, work)?;
    let report = AdviceReport { method: approach.method(), advice };
    match question.format.unwrap_or_default() {
        Format::Table => output::lines(out, &report.lines(question::report_width())),
        Format::Json => question::print_json(out, report.settings_record(), report.records()),
        Format::Csv => question::print_csv(out, report.flat_records()),
    }
}

/// Reads `5`, `0.5`, `0,5` or `5%`, as a chance from 0 to 1.
fn risk(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim().trim_end_matches('%').trim().replace(',', ".").parse::<f64>().ok();
    let percent = percent.filter(|percent| (1e-6..100.0).contains(percent));
    percent
        .map(|percent| percent / 100.0)
        .ok_or("it must be a percentage, such as 5, at least 0.000001 and under 100")
}
