//! The flags that `simulate` and `bankroll` share, and how their results are printed.

use std::io::{self, IsTerminal, Write};
use std::thread;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::output::{self, Format, warn};
use super::shared::Shared;
use crate::engine::{Money, Roll};
use crate::files::dice::DiceLog;
use crate::lab::{self, Approach, Entry, Length, Sampling, Settings, Variation, strategy};
use crate::words::{count, listed, quoted};

const USUAL_TRIALS: u64 = 100_000;

/// The columns that a report has in a pipe, and the fewest that it is laid out for.
const PIPE_WIDTH: usize = 80;
const LEAST_WIDTH: usize = 40;

#[derive(clap::Args)]
pub(super) struct Question {
    /// Built-in names or strategy files; several are compared on the same dice [default: pass]
    #[arg(value_name = "STRATEGY")]
    pub(super) strategies: Vec<String>,
    /// The money that each trial starts with [default: 1000, or 100 table minimums]
    #[arg(long, value_name = "DOLLARS")]
    pub(super) bankroll: Option<Money>,
    /// What 1u means in a strategy [default: 10, or the table minimum]
    #[arg(long, value_name = "DOLLARS")]
    unit: Option<Money>,
    /// The rolls to bet on, or `none` to play until a stop or ruin [default: 200]
    #[arg(long, value_name = "N", value_parser = Length::parse_rolls)]
    rolls: Option<Length>,
    /// The hours to bet for, in place of --rolls
    #[arg(long, value_name = "H", value_parser = Length::parse_hours, conflicts_with = "rolls")]
    hours: Option<Length>,
    /// Rolls an hour [default: 100]
    #[arg(long, value_name = "N", value_parser = count)]
    pace: Option<u64>,
    /// Stop betting once this far ahead
    #[arg(long, value_name = "DOLLARS")]
    stop_win: Option<Money>,
    /// Stop betting once this far behind
    #[arg(long, value_name = "DOLLARS")]
    stop_loss: Option<Money>,
    /// One result for each value of a flag, a house rule or a counter; may be repeated
    #[arg(long, value_name = "NAME=A,B,C")]
    vary: Vec<String>,
    /// How many trials to play [default: 100000]
    #[arg(long, value_name = "N", value_parser = count)]
    pub(super) trials: Option<u64>,
    /// The most threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = count)]
    pub(super) threads: Option<u64>,
    /// Compute the figures exactly, with no sampling
    #[arg(long)]
    pub(super) exact: bool,
    /// How to print the report [default: table]
    #[arg(long, value_enum, ignore_case = true)]
    pub(super) format: Option<Format>,
}

/// A question with its files read and its defaults filled in.
pub(super) struct Prepared {
    pub(super) entries: Vec<Entry>,
    pub(super) dice: Option<DiceLog>,
    pub(super) sampling: Sampling,
    pub(super) varied_flags: Vec<&'static str>,
    is_exact: bool,
}

impl Question {
    pub(super) fn prepare(&self, shared: &Shared) -> Result<Prepared> {
        let names = self.strategies.iter().map(String::as_str);
        let names = names.chain(self.strategies.is_empty().then_some("pass"));
        let strategies: Vec<_> = names.map(strategy::load).collect::<Result<_>>()?;
        let variations = self.vary.iter().map(|text| Variation::parse(text, &strategies));
        let variations: Vec<_> = variations.collect::<Result<_>>()?;
        let varied_flags: Vec<_> = variations.iter().filter_map(Variation::flag).collect();
        ensure!(
            !(varied_flags.contains(&"rolls") && varied_flags.contains(&"hours")),
            "rolls and hours both set how long a trial is; vary only one"
        );
        ensure!(
            !(self.exact && shared.dice.is_some()),
            "--exact covers all possible dice, so it takes no --dice"
        );
        let whole_file = shared.dice.as_ref().map(|_| Length::Unlimited);
        let settings = Settings {
            rules: shared.rules()?.unwrap_or_default(),
            bankroll: self.bankroll,
            unit: self.unit,
            length: self.rolls.or(self.hours).or(whole_file),
            pace: self.pace,
            stop_win: self.stop_win,
            stop_loss: self.stop_loss,
        };
        let entries = lab::experiments(&strategies, settings, &shared.rule, &variations)?;
        let dice = match shared.dice {
            Some(_) => shared.dice_log(need_for_faces(&entries)?.as_deref())?,
            None => None,
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let sampling = Sampling {
            // Short enough to type again.
            seed: shared.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            trials: self.trials.unwrap_or(USUAL_TRIALS),
            threads: self.threads.map_or(cores, |most| most.min(cores as u64) as usize),
        };
        Ok(Prepared { entries, dice, sampling, varied_flags, is_exact: self.exact })
    }

    /// Warns of the flags that a report has no use for.
    pub(super) fn check_for_report(&self, shared: &Shared, prepared: &Prepared) -> Result<()> {
        let trials = ("--trials", self.trials.is_some());
        let threads = ("--threads", self.threads.is_some());
        if self.exact {
            warn_of_unused(&[trials, threads, ("--seed", shared.seed.is_some())], "with --exact");
        } else if shared.dice.is_some() {
            ensure!(
                self.trials.is_none_or(|trials| trials == 1),
                "--dice plays one trial, so it takes no --trials"
            );
            warn_of_unused(&[threads], "with --dice");
        }
        let is_varied = |flag| prepared.varied_flags.contains(&flag);
        let has_varied_length = is_varied("rolls") || is_varied("hours");
        let overridden = [
            ("--bankroll", self.bankroll.is_some() && is_varied("bankroll")),
            ("--unit", self.unit.is_some() && is_varied("unit")),
            ("--rolls", self.rolls.is_some() && has_varied_length),
            ("--hours", self.hours.is_some() && has_varied_length),
            ("--pace", self.pace.is_some() && is_varied("pace")),
            ("--stop-win", self.stop_win.is_some() && is_varied("stop-win")),
            ("--stop-loss", self.stop_loss.is_some() && is_varied("stop-loss")),
            ("--rules", shared.rules.is_some() && is_varied("rules")),
        ];
        warn_of_unused(&overridden, "beside a --vary of the same");
        Ok(())
    }
}

impl Prepared {
    pub(super) fn approach(&self) -> Approach<'_> {
        match self.rolls() {
            Some(rolls) => Approach::Dice(rolls),
            None if self.is_exact => Approach::Exact,
            None => Approach::Sample(self.sampling),
        }
    }

    pub(super) fn rolls(&self) -> Option<&[Roll]> {
        self.dice.as_ref().map(|log| &log.rolls[..])
    }
}

/// Why a log of totals won't do, if it won't.
fn need_for_faces(entries: &[Entry]) -> Result<Option<String>> {
    for entry in entries {
        if entry.strategy.compile(&entry.plan)?.sees_faces() {
            let name = quoted(&entry.label.strategy);
            return Ok(Some(format!("{name} depends on the faces of the dice")));
        }
    }
    Ok(None)
}

/// One line for those of the flags that were given.
pub(super) fn warn_of_unused(flags: &[(&str, bool)], when: &str) {
    let given = flags.iter().filter(|&&(_, is_given)| is_given);
    let given: Vec<_> = given.map(|&(flag, _)| flag).collect();
    if !given.is_empty() {
        let verb = if given.len() == 1 { "has" } else { "have" };
        warn(&format!("{} {verb} no effect {when}", listed(&given)));
    }
}

/// The terminal's, if the report goes to one.
pub(super) fn report_width() -> usize {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    let columns = size.map(|(columns, _)| usize::from(columns)).filter(|&columns| columns > 0);
    columns.unwrap_or(PIPE_WIDTH).max(LEAST_WIDTH)
}

pub(super) fn print_json(out: &mut dyn Write, settings: Value, results: Vec<Value>) -> Result<()> {
    let mut report = json!({"settings": settings});
    report["results"] = Value::Array(results);
    output::json(out, &report)
}

pub(super) fn print_csv(out: &mut dyn Write, mut records: Vec<Value>) -> Result<()> {
    output::keep_as_text(&mut records, "strategy");
    output::csv(out, &output::fields(&records[0]), &records)
}
