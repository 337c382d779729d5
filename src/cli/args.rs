//! The subcommands, and the flags that they share.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, Parser, Subcommand};

use super::{console, odds, players, replay, simulate, strategies};
use crate::engine::{Generator, Roll, Rules};
use crate::files::{dice, house};
use crate::player::DiceSource;

/// Craps for the terminal. With no command, it opens the full-screen pass-line game.
#[derive(Parser)]
#[command(
    name = "craps",
    version,
    after_help = "Examples:\n  craps\n  craps table --rules reno\n  craps simulate pass-odds iron-cross"
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) shared: Shared,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play at the full casino table
    #[command(
        after_help = "Examples:\n  craps table\n  craps table --rules atlantic-city --no-save"
    )]
    Table,
    /// Play in plain lines, for pipes, screen readers and dumb terminals
    #[command(after_help = "Examples:\n  craps console\n  craps console --games 1000 --quiet")]
    Console(console::Options),
    /// List every bet with its payout, chance and house edge
    #[command(after_help = "Examples:\n  craps odds\n  craps odds --rules tight --format csv")]
    Odds(odds::Options),
    /// Play a hand file, and tell what happened to each bet
    #[command(
        after_help = "Examples:\n  craps replay dispute.hand\n  craps simulate iron-cross --trace | craps replay - --json"
    )]
    Replay(replay::Options),
    /// Find out what betting strategies do
    #[command(
        after_help = "Examples:\n  craps simulate pass-odds iron-cross\n  craps simulate martingale --exact --stop-win 200"
    )]
    Simulate(simulate::Options),
    /// List the built-in strategies, or print one to copy
    #[command(
        after_help = "Examples:\n  craps strategies\n  craps strategies iron-cross > mine.craps"
    )]
    Strategies(strategies::Options),
    /// List or remove saved players
    #[command(after_help = "Examples:\n  craps players --format csv\n  craps players remove Ann")]
    Players(players::Options),
    /// Print shell completions
    #[command(after_help = "Example:\n  craps completions bash > craps.bash")]
    Completions {
        /// The shell to complete in
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = "Example:\n  craps man > craps.1")]
    Man,
}

#[derive(Args)]
#[command(next_help_heading = "Shared options")]
pub(super) struct Shared {
    /// Repeat the same dice, on any machine
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,
    /// Take the rolls from a file, one a line, such as 3-4
    #[arg(long, global = true, value_name = "FILE")]
    pub(super) dice: Option<PathBuf>,
    /// House rules: vegas, reno, atlantic-city, tight or a TOML file
    #[arg(long, global = true, value_name = "NAME|FILE")]
    rules: Option<String>,
    /// Don't tumble the dice
    #[arg(long, global = true)]
    pub(super) no_animation: bool,
    /// Don't read or write saved players
    #[arg(long, global = true)]
    pub(super) no_save: bool,
}

impl Shared {
    /// Clap can't see a conflict between flags on both sides of a subcommand.
    pub(super) fn check(&self) -> Result<()> {
        ensure!(
            self.seed.is_none() || self.dice.is_none(),
            "--seed and --dice both choose the dice; give only one"
        );
        Ok(())
    }

    pub(super) fn rules(&self) -> Result<Option<Rules>> {
        self.rules.as_deref().map(|name| house::load(name, Path::new(""))).transpose()
    }

    pub(super) fn dice_file(&self) -> Result<Option<Vec<Roll>>> {
        self.dice.as_deref().map(dice::read).transpose()
    }

    pub(super) fn dice_source(&self) -> Result<DiceSource> {
        Ok(match self.dice_file()? {
            Some(rolls) => DiceSource::File(rolls.into_iter()),
            None => DiceSource::Seeded(Generator::new(self.seed.unwrap_or_else(rand::random))),
        })
    }
}
