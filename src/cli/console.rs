//! `craps console`: the pass-line game in plain lines.

use std::io::{self, Write};

use anyhow::Result;

use super::shared::SharedOptions;
use crate::console::Console;
use crate::text::count;

#[derive(clap::Args)]
pub(super) struct Options {
    /// Play this many games and give the share won; with no number, ask
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    games: Option<Option<u64>>,
    /// Leave out the throws
    #[arg(long)]
    quiet: bool,
    /// Wait for Enter after each throw
    #[arg(long, conflicts_with = "quiet")]
    pause: bool,
}

pub(super) fn run(options: Options, shared: &SharedOptions, out: &mut dyn Write) -> Result<()> {
    let dice = shared.dice_source(None)?;
    let mut console = Console {
        input: &mut io::stdin().lock(),
        out,
        dice,
        quiet: options.quiet,
        pause: options.pause,
    };
    console.play(options.games)
}
