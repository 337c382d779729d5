//! `craps lab`: opens the Lab screen on the strategies and settings given.

use anyhow::{Result, ensure};

use super::play;
use super::shared::SharedOptions;
use crate::app::lab::{Origin, StrategyText, checked_for_lab};
use crate::engine::Money;
use crate::player::Game;
use crate::sim::MAX_STRATEGIES;
use crate::strategy::{self, Length, Library, Settings};

#[derive(clap::Args)]
pub(super) struct Options {
    /// Up to four built-in names, names of your own or files [default: pass-odds iron-cross]
    #[arg(value_name = "STRATEGY")]
    strategies: Vec<String>,
    /// The money that each evening starts with [default: 1000, or 100 table minimums]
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

/// A strategy with a mistake opens all the same, since the editor is the place to fix it.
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

fn text_of(name: &str) -> Result<StrategyText> {
    let library = Library::locate();
    let found = strategy::find(library.as_ref(), name)?;
    let text = found.text()?;
    let is_own = library.is_some_and(|library| library.entries().contains(&found));
    Ok(match &found.path {
        None => StrategyText::new(&found.name, &text, Origin::BuiltIn),
        Some(_) if is_own => StrategyText::new(&found.name, &text, Origin::Own).with_file(found),
        Some(path) if path.is_file() => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            StrategyText::new(&name, &text, Origin::Path).with_file(found)
        }
        // A pipe can't be saved to.
        Some(_) => StrategyText::new("piped", &text, Origin::Draft),
    })
}
