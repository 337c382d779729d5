//! `craps lab`: opens the Lab screen on the strategies and settings given.

use std::path::Path;

use anyhow::{Result, ensure};

use super::play;
use super::shared::SharedOptions;
use crate::app::lab::{StrategyText, checked_for_lab};
use crate::engine::Money;
use crate::player::Game;
use crate::sim::MAX_STRATEGIES;
use crate::strategy;
use crate::strategy::{Length, Settings};

#[derive(clap::Args)]
pub(super) struct Options {
    /// Up to four built-in names, names of your own or files [default: pass-odds iron-cross]
    #[arg(value_name = "STRATEGY")]
    strategies: Vec<String>,
    /// The money that each trial starts with [default: 1000, or 100 table minimums]
    #[arg(long, value_name = "DOLLARS")]
    bankroll: Option<Money>,
    /// What 1u means in a strategy [default: 10, or the table minimum]
    #[arg(long, value_name = "DOLLARS")]
    unit: Option<Money>,
    /// The hours to bet for, up to 100 [default: 2]
    #[arg(long, value_name = "H", value_parser = Length::parse_hours)]
    hours: Option<Length>,
    /// Stop betting once this far ahead
    #[arg(long, value_name = "DOLLARS")]
    stop_win: Option<Money>,
    /// Stop betting once this far behind
    #[arg(long, value_name = "DOLLARS")]
    stop_loss: Option<Money>,
}

/// A strategy with a mistake opens all the same, since the editor is the place to mend it.
pub(super) fn run(options: Options, shared: &SharedOptions) -> Result<()> {
    ensure!(
        options.strategies.len() <= MAX_STRATEGIES,
        "the Lab screen compares up to {MAX_STRATEGIES} strategies; `craps simulate` takes more"
    );
    let texts = options.strategies.iter().map(|name| text_of(name)).collect::<Result<_>>()?;
    let settings = Settings {
        rules: shared.rules()?.unwrap_or_default(),
        bankroll: options.bankroll,
        unit: options.unit,
        length: options.hours,
        pace: None,
        stop_win: options.stop_win,
        stop_loss: options.stop_loss,
    };
    let scenario = checked_for_lab(settings.scenario()?)?;
    play::run_after(Game::Table, shared, |app| app.start_in_lab(texts, scenario, shared.seed))
}

/// A file is named as it would be among the player's own.
fn text_of(name: &str) -> Result<StrategyText> {
    let source = strategy::source(name)?;
    let path = Path::new(source.name());
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = if path.extension().is_some() { strategy::own_name(&stem) } else { stem.into() };
    Ok(StrategyText::draft(&name, source.text()))
}
