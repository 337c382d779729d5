//! `craps table`: the casino table, with a strategy to make or check the bets if one is named.

use anyhow::{Result, ensure};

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
    /// Throw real dice, and type each roll
    #[arg(long)]
    own_dice: bool,
}

pub(super) fn run(options: Options, shared: &SharedOptions) -> Result<()> {
    let has_other_dice = shared.seed.is_some() || shared.dice.is_some();
    ensure!(!(options.own_dice && has_other_dice), "with --own-dice, give no --seed or --dice");
    let chosen =
        options.strategy.as_ref().map(|name| choose(name, &options, shared)).transpose()?;
    play::run_after(Game::Table, shared, |app| {
        app.use_own_dice(options.own_dice);
        if let Some(chosen) = chosen {
            app.start_strategy(chosen);
        }
    })
}

fn choose(name: &str, options: &Options, shared: &SharedOptions) -> Result<ChosenStrategy> {
    let source = strategy::source(name)?;
    let strategy = Strategy::parse(&source)?;
    // Without these flags, the table is known only once the player has signed in.
    if let Some(rules) = shared.rules()? {
        let settings = Settings { rules, unit: options.unit, ..Settings::default() };
        strategy.check(&settings.scenario()?)?;
    }
    let mode = if options.practise { Mode::Practice } else { Mode::Betting };
    let text = source.text().to_owned();
    Ok(ChosenStrategy { strategy, text, unit: options.unit, mode })
}
