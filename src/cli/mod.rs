//! The command line: arguments, and one file for each subcommand.

mod args;
mod console;
mod manual;
mod odds;
mod output;
mod play;
mod players;
mod replay;
mod simulate;
mod strategies;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use self::args::{Arguments, Command};
use crate::player::Game;
use crate::words::printable;

/// The exit status of every error.
const FAILURE: u8 = 2;

/// Runs the `craps` command with this process's arguments.
pub fn run() -> ExitCode {
    let result = match Arguments::try_parse() {
        Ok(arguments) => dispatch(arguments),
        Err(help) if !help.use_stderr() => help.print().map_err(Into::into),
        Err(error) => Err(anyhow::Error::msg(one_line(&error))),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            warn(&format!("{error:#}"));
            ExitCode::from(FAILURE)
        }
        _ => ExitCode::SUCCESS,
    }
}

fn dispatch(Arguments { command, shared }: Arguments) -> Result<()> {
    shared.check()?;
    let out = &mut BufWriter::new(io::stdout());
    match command {
        // The games flush nothing: their terminal may be gone.
        None => return play::run(Game::PassLine, &shared),
        Some(Command::Table) => return play::run(Game::Table, &shared),
        Some(Command::Console(options)) => console::run(options, &shared, out),
        Some(Command::Odds(options)) => odds::run(options, &shared, out),
        Some(Command::Replay(options)) => replay::run(options, &shared, out),
        Some(Command::Simulate(options)) => simulate::run(options, &shared, out),
        Some(Command::Strategies(options)) => strategies::run(options, out),
        Some(Command::Players(options)) => players::run(options, &shared, out),
        Some(Command::Completions { shell }) => manual::completions(shell, out),
        Some(Command::Man) => manual::man_page(out),
    }?;
    Ok(out.flush()?)
}

/// Writes one line to standard error, which may be gone.
fn warn(message: &str) {
    writeln!(io::stderr(), "craps: {}", printable(&message.replace('\n', " "))).ok();
}

/// A usage error with its tips, but without the usage summary.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let wanted =
        paragraphs.take_while(|it| !it.starts_with("Usage:") && !it.starts_with("For more"));
    let joined: Vec<_> =
        wanted.map(|it| it.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    joined.join("; ") + " (see --help)"
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
