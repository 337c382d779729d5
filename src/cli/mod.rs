//! The command line: its arguments, its output, and one file for each subcommand.
//!
//! It is the top layer, and may import any other.

mod args;
mod ascii;
mod bankroll;
mod card;
mod completions;
mod console;
mod help;
mod history;
mod lab;
mod learn;
mod manual;
mod odds;
mod output;
mod plan;
mod play;
mod players;
mod progress;
mod replay;
mod shared;
mod simulate;
mod strategies;
mod table;
mod trial_options;

#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{ArgMatches, CommandFactory, FromArgMatches};

use self::args::{Arguments, Command};
use self::ascii::AsciiWriter;
use self::output::Format;
use self::output::warn;
use self::shared::SharedOptions;
use crate::player::Game;
use crate::terminal::{Abilities, Signalled};

const FAILURE: u8 = 2;

/// Runs the `craps` command with this process's arguments.
pub fn run() -> ExitCode {
    completions::answer_any_request(Arguments::parser);
    let result = match Arguments::parser().try_get_matches() {
        Ok(matches) => start(&matches),
        // Clap gives `--help` and `--version` as errors that belong on standard output.
        Err(help) if !help.use_stderr() => help.print().map_err(Into::into),
        Err(error) => Err(anyhow!(one_line(&error))),
    };
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    if let Some(signalled) = error.downcast_ref::<Signalled>() {
        return signalled.exit();
    }
    if is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    warn(&format!("{error:#}"));
    ExitCode::from(FAILURE)
}

fn start(matches: &ArgMatches) -> Result<()> {
    let mut arguments = Arguments::from_arg_matches(matches)?;
    arguments.shared.gather_rules(std::env::args_os().skip(1));
    arguments.shared.ascii |= Abilities::of_standard_output().is_ascii;
    let is_ascii = arguments.shared.ascii;
    if is_ascii {
        output::warn_in_ascii();
    }
    arguments.check_conflicts()?;
    if let Some(subcommand) = matches.subcommand_name() {
        arguments.warn_of_unused_flags(subcommand);
    }

    let stdout = BufWriter::new(io::stdout());
    let mut out: Box<dyn Write> = match Format::chosen(matches) {
        Format::Table if is_ascii => Box::new(AsciiWriter::new(stdout, ascii::text)),
        Format::Json if is_ascii => Box::new(AsciiWriter::new(stdout, ascii::json)),
        // CSV has no escapes, and must not lose a letter of anyone's name.
        _ => Box::new(stdout),
    };
    let result = dispatch(arguments.command, &arguments.shared, &mut out);
    // What was printed before an error or a signal still counts.
    let flushed = out.flush();
    result?;
    Ok(flushed?)
}

fn dispatch(command: Option<Command>, shared: &SharedOptions, out: &mut dyn Write) -> Result<()> {
    let Some(command) = command else {
        return play::run(Game::PassLine, shared);
    };
    match command {
        Command::Table(options) => table::run(options, shared),
        Command::Learn(options) => learn::run(options, shared),
        Command::Card => card::run(shared, out),
        Command::Plan(options) => plan::run(options, shared, out),
        Command::Lab(options) => lab::run(options, shared),
        Command::Console(options) => console::run(options, shared, out),
        Command::Odds(options) => odds::run(options, shared, out),
        Command::History(options) => history::run(options, out),
        Command::Replay(options) => replay::run(options, shared, out),
        Command::Simulate(options) => simulate::run(options, shared, out),
        Command::Bankroll(options) => bankroll::run(options, shared, out),
        Command::Strategies(options) => strategies::run(options, out),
        Command::Players(options) => players::run(options, out),
        Command::Completions { shell } => completions::run(shell, Arguments::command(), out),
        Command::Man => manual::run(Arguments::command(), out),
    }
}

fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let mut sentences = Vec::new();
    for paragraph in text.trim_start_matches("error: ").split("\n\n") {
        if paragraph.starts_with("Usage:") || paragraph.starts_with("For more") {
            break;
        }
        let words: Vec<_> = paragraph.split_whitespace().collect();
        sentences.push(words.join(" "));
    }
    sentences.join("; ") + " (see --help)"
}

/// This follows `craps odds | head`, where the reader has all that it wanted.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    const WINDOWS_PIPE_NOT_CONNECTED: i32 = 233;
    error.downcast_ref::<io::Error>().is_some_and(|error| {
        error.kind() == io::ErrorKind::BrokenPipe
            || cfg!(windows) && error.raw_os_error() == Some(WINDOWS_PIPE_NOT_CONNECTED)
    })
}
