//! The subcommands, and which of the shared options each one uses.

use clap::{Parser, Subcommand};

use super::shared::{Flag, Shared};
use super::{bankroll, console, lab, learn, odds, players, replay, simulate, strategies};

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
        after_help = "Examples:\n  craps table\n  craps table --rules atlantic-city --no-save\n  craps table --strategy iron-cross --practise"
    )]
    Table(lab::TableOptions),
    /// Learn the game: a short course, drills and a glossary
    #[command(after_help = "Examples:\n  craps learn\n  craps learn drills --rules strip")]
    Learn(learn::Options),
    /// Print a one-page crib card to take to a real table
    #[command(after_help = "Examples:\n  craps card\n  craps card --rules strip --rule minimum=25")]
    Card,
    /// Compare, edit and watch betting strategies, on the full screen
    #[command(after_help = "Examples:\n  craps lab\n  craps lab martingale pass --hours 4")]
    Lab(lab::Options),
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
        after_help = "Examples:\n  craps simulate pass-odds iron-cross\n  craps simulate pass-odds --hours 4 --vary odds=1,2,10\n  craps simulate martingale --exact --rolls none --stop-win 200"
    )]
    Simulate(simulate::Options),
    /// Find how much money a strategy needs
    #[command(
        after_help = "Examples:\n  craps bankroll pass-odds --hours 4\n  craps bankroll iron-cross --risk 1 --vary unit=5,10,25"
    )]
    Bankroll(bankroll::Options),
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

impl Arguments {
    /// A warning for the shared flags that were given in vain, if any were.
    pub(super) fn unused_flags(&self) -> Option<String> {
        use Flag::{Dice, NoAnimation, NoSave, Rules, Seed};
        let used: &[Flag] = match self.command {
            None | Some(Command::Table(_) | Command::Lab(_) | Command::Learn(_)) => {
                &[Seed, Dice, Rules, NoAnimation, NoSave]
            }
            Some(Command::Console(_)) => &[Seed, Dice],
            Some(Command::Odds(_) | Command::Card | Command::Replay(_)) => &[Rules],
            Some(Command::Simulate(_) | Command::Bankroll(_)) => &[Seed, Dice, Rules],
            // It refuses this one.
            Some(Command::Players(_)) => &[NoSave],
            Some(Command::Strategies(_) | Command::Completions { .. } | Command::Man) => &[],
        };
        self.shared.warning_for_all_but(used)
    }
}
