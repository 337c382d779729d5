//! The flags that `simulate` and `bankroll` share, and the experiments that they ask for.

use anyhow::{Result, ensure};

use super::output::{Format, warn_of_unused};
use super::shared::SharedOptions;
use crate::engine::{Money, Roll};
use crate::files::dice::DiceLog;
use crate::sim::{self, Approach, DEFAULT_TRIALS, Experiment, Sampling, Variation};
use crate::strategy::{self, Length, Settings, Strategy};
use crate::text::{count, quoted};

#[derive(clap::Args)]
pub(super) struct TrialOptions {
    /// Names or files; several are compared on the same dice [default: pass]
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

/// The options with their files read and their defaults filled in.
pub(super) struct Prepared {
    pub(super) experiments: Vec<Experiment>,
    pub(super) dice: Option<DiceLog>,
    pub(super) sampling: Sampling,
    pub(super) varied_flags: Vec<&'static str>,
    is_exact: bool,
}

impl TrialOptions {
    pub(super) fn prepare(&self, shared: &SharedOptions) -> Result<Prepared> {
        let strategies = self.load_strategies()?;
        let variations = self.vary.iter().map(|text| Variation::parse(text, &strategies));
        let variations = variations.collect::<Result<Vec<_>>>()?;
        let varied_flags: Vec<_> = variations.iter().filter_map(Variation::flag).collect();
        ensure!(
            !(varied_flags.contains(&"rolls") && varied_flags.contains(&"hours")),
            "rolls and hours both set how long a trial is; vary only one"
        );
        ensure!(
            !(self.exact && shared.dice.is_some()),
            "--exact covers all possible dice, so it takes no --dice"
        );
        let settings = self.settings(shared)?;
        let experiments = sim::experiments(&strategies, settings, &shared.rule, &variations)?;
        let mut dice = None;
        if shared.dice.is_some() {
            dice = shared.dice_log(need_for_faces(&experiments)?.as_deref())?;
        }
        let sampling = self.sampling(shared);
        Ok(Prepared { experiments, dice, sampling, varied_flags, is_exact: self.exact })
    }

    fn load_strategies(&self) -> Result<Vec<Strategy>> {
        if self.strategies.is_empty() {
            return Ok(vec![strategy::load("built-in:pass")?]);
        }
        self.strategies.iter().map(|name| strategy::load(name)).collect()
    }

    fn settings(&self, shared: &SharedOptions) -> Result<Settings> {
        let whole_dice_file = shared.dice.is_some().then_some(Length::Unlimited);
        Ok(Settings {
            rules: shared.rules()?.unwrap_or_default(),
            bankroll: self.bankroll,
            unit: self.unit,
            length: self.rolls.or(self.hours).or(whole_dice_file),
            pace: self.pace,
            stop_win: self.stop_win,
            stop_loss: self.stop_loss,
        })
    }

    fn sampling(&self, shared: &SharedOptions) -> Sampling {
        let cores = crate::sim::cores();
        Sampling {
            // A random seed is short enough to type again.
            seed: shared.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            trials: self.trials.unwrap_or(DEFAULT_TRIALS),
            threads: self.threads.map_or(cores, |most| most.min(cores as u64) as usize),
        }
    }

    pub(super) fn check_for_report(
        &self,
        shared: &SharedOptions,
        prepared: &Prepared,
    ) -> Result<()> {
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

fn need_for_faces(experiments: &[Experiment]) -> Result<Option<String>> {
    for experiment in experiments {
        if experiment.strategy.compile(&experiment.scenario)?.sees_faces() {
            let name = quoted(&experiment.label.strategy);
            return Ok(Some(format!("{name} depends on the faces of the dice")));
        }
    }
    Ok(None)
}
