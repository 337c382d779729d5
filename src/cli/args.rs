//! The subcommands, and which of the shared options each one uses.

use anyhow::{Result, ensure};
use clap::{CommandFactory, Parser, Subcommand};

use super::help::{self, examples};
use super::output::warn_of_unused;
use super::shared::SharedOptions;
use super::{
    bankroll, console, history, lab, learn, odds, plan, players, replay, simulate, strategies,
    table,
};

/// Craps for the terminal. With no command, it opens the simple pass-line game.
#[derive(Parser)]
#[command(name = "craps", version)]
#[command(before_help = examples(&[
    "craps",
    "craps simulate pass-odds iron-cross",
]))]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) shared: SharedOptions,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play at the full casino table
    #[command(before_help = examples(&[
        "craps table --rules atlantic-city",
        "craps table --own-dice",
        "craps table --strategy iron-cross --practise",
    ]))]
    Table(table::Options),
    /// Learn the game: a short course, drills and a glossary
    #[command(before_help = examples(&["craps learn", "craps learn drills --rules strip"]))]
    Learn(learn::Options),
    /// Print a one-page card to take to a real table
    #[command(before_help = examples(&[
        "craps card",
        "craps card --rules strip --rule minimum=25",
    ]))]
    Card,
    /// Plan a night: what to bet to last, or to reach a goal
    #[command(before_help = examples(&[
        "craps plan --bankroll 300 --hours 3 --rule minimum=15",
        "craps plan --bankroll 300 --goal 600 --rule minimum=15",
    ]))]
    Plan(plan::Options),
    /// Compare, edit and watch betting strategies
    #[command(before_help = examples(&["craps lab", "craps lab martingale pass --hours 4"]))]
    Lab(lab::Options),
    /// Play in plain lines, for pipes, screen readers and dumb terminals
    #[command(before_help = examples(&["craps console", "craps console --games 1000 --quiet"]))]
    Console(console::Options),
    /// List every bet with its payout, chance and house edge
    #[command(before_help = examples(&["craps odds", "craps odds --rules tight --format csv"]))]
    Odds(odds::Options),
    /// Print a past sitting as a hand file, or list the sittings
    #[command(before_help = examples(&[
        "craps history Ann | craps replay -",
        "craps history Ann --list",
        "craps history Ann 3 --format csv > dice.csv",
    ]))]
    History(history::Options),
    /// Play a hand file, and tell what happened to each bet
    #[command(before_help = examples(&[
        "craps replay dispute.hand",
        "craps simulate iron-cross --trace | craps replay - --json",
    ]))]
    Replay(replay::Options),
    /// Find out what betting strategies do
    #[command(before_help = examples(&[
        "craps simulate pass-odds iron-cross",
        "craps simulate pass-odds --hours 4 --vary odds=1,2,10",
    ]))]
    Simulate(simulate::Options),
    /// Find how much money a strategy needs
    #[command(before_help = examples(&[
        "craps bankroll pass-odds --hours 4",
        "craps bankroll iron-cross --risk 1 --vary unit=5,10,25",
    ]))]
    Bankroll(bankroll::Options),
    /// List the built-in strategies, or print one to copy
    #[command(before_help = examples(&[
        "craps strategies",
        "craps strategies iron-cross > mine.craps",
    ]))]
    Strategies(strategies::Options),
    /// List or remove saved players
    #[command(before_help = examples(&[
        "craps players --format csv",
        "craps players remove Ann",
    ]))]
    Players(players::Options),
    /// Print shell completions
    #[command(before_help = examples(&[
        "craps completions bash > craps.bash",
        "source <(craps completions zsh)",
    ]))]
    Completions {
        /// The shell to complete in
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(before_help = examples(&["craps man > craps.1"]))]
    Man,
}

impl Arguments {
    /// Takes every shared flag anywhere, but a subcommand's help lists only those that it uses.
    pub(super) fn parser() -> clap::Command {
        let parser = help::laid_out(Self::command());
        let shared_flags: Vec<_> = parser.get_arguments().cloned().collect();
        parser.mut_subcommands(|mut subcommand| {
            for flag in &shared_flags {
                let name = format!("--{}", flag.get_long().unwrap_or_default());
                if !uses(subcommand.get_name(), &name) {
                    // A flag of its own takes the place of the one that it would inherit.
                    subcommand = subcommand.arg(flag.clone().hide(true));
                }
            }
            subcommand
        })
    }

    /// Clap can't see a conflict between flags on both sides of a subcommand.
    pub(super) fn check_conflicts(&self) -> Result<()> {
        ensure!(
            self.shared.seed.is_none() || self.shared.dice.is_none(),
            "--seed and --dice both choose the dice; give only one"
        );
        let is_about_saves =
            matches!(self.command, Some(Command::Players(_) | Command::History(_)));
        ensure!(
            !(is_about_saves && self.shared.no_save),
            "this command works on the saves, which --no-save leaves alone"
        );
        Ok(())
    }

    pub(super) fn warn_of_unused_flags(&self, subcommand: &str) {
        let shared = &self.shared;
        let mut flags = vec![
            ("--seed", shared.seed.is_some()),
            ("--dice", shared.dice.is_some()),
            ("--rules", shared.rules.is_some()),
            ("--rule", !shared.rule.is_empty()),
            ("--no-animation", shared.no_animation),
            ("--no-save", shared.no_save),
        ];
        flags.retain(|&(flag, _)| !uses(subcommand, flag));
        warn_of_unused(&flags, "on this command");
    }
}

fn uses(subcommand: &str, flag: &str) -> bool {
    let used: &[&str] = match subcommand {
        "console" => &["--seed", "--dice"],
        "odds" | "card" | "replay" => &["--rules", "--rule"],
        "simulate" | "bankroll" => &["--seed", "--dice", "--rules", "--rule"],
        "history" | "players" | "strategies" | "completions" | "man" => &[],
        // The full-screen games use them all.
        _ => return true,
    };
    flag == "--ascii" || used.contains(&flag)
}
