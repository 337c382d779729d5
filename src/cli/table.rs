//! `craps table`: the casino table, with a strategy to make or check the bets if one is named.

use anyhow::Result;

use super::play;
use super::shared::SharedOptions;
use crate::app::table::{ChosenStrategy, Mode};
use crate::engine::Money;
use crate::player::Game;
use crate::strategy::{self, Settings, Strategy};

#[derive(clap::Args)]
pub(super) struct Options {
    /// Let a strategy make your bets before each roll
    #[arg(long, value_name = "STRATEGY")]
    strategy: Option<String>,
    /// Place the strategy's bets yourself, and hear where you stray
    #[arg(long, alias = "practice", requires = "strategy")]
    practise: bool,
    /// What 1u means in the strategy [default: 10, or the table minimum]
    #[arg(long, value_name = "DOLLARS", requires = "strategy")]
    unit: Option<Money>,
}

pub(super) fn run(options: Options, shared: &SharedOptions) -> Result<()> {
    let Some(name) = options.strategy else {
        return play::run(Game::Table, shared);
    };
    let source = strategy::source(&name)?;
    let strategy = Strategy::parse(&source)?;
    // Without these flags, the table is known only once the player has signed in.
    if let Some(rules) = shared.rules()? {
        let settings = Settings { rules, unit: options.unit, ..Settings::default() };
        strategy.check(&settings.scenario()?)?;
    }
    let mode = if options.practise { Mode::Practice } else { Mode::Betting };
    let text = source.text().to_owned();
    let chosen = ChosenStrategy { strategy, text, unit: options.unit, mode };
    play::run_after(Game::Table, shared, |app| app.start_strategy(chosen))
}
