//! `craps completions`: the library's script for a shell.
//!
//! A file may stand wherever the name of a preset or a strategy may. Bash turns to files by itself.
//! A fixed script for zsh or fish can't offer both, so theirs ask this program at each Tab.

use std::ffi::OsStr;
use std::io::Write;

use anyhow::Result;
use clap::{Arg, Command};
use clap_complete::engine::{ArgValueCompleter, PathCompleter, ValueCompleter};
use clap_complete::env::{EnvCompleter, Fish, Zsh};
use clap_complete::{CompleteEnv, CompletionCandidate, Shell};

use crate::files::house;
use crate::strategy::BUILT_IN;

/// A shell sets this variable when it asks for completions.
const REQUEST: &str = "CRAPS_COMPLETE";
const PROGRAM: &str = "craps";

pub(super) fn run(shell: Shell, parser: Command, out: &mut dyn Write) -> Result<()> {
    // The generator panics if it can't write, so it gets a buffer.
    let mut script = Vec::new();
    match shell {
        Shell::Zsh => Zsh.write_registration(REQUEST, PROGRAM, PROGRAM, PROGRAM, &mut script)?,
        Shell::Fish => Fish.write_registration(REQUEST, PROGRAM, PROGRAM, PROGRAM, &mut script)?,
        _ => {
            let mut parser = offering(parser, |argument, names| argument.value_parser(names));
            clap_complete::generate(shell, &mut parser, PROGRAM, &mut script);
        }
    }
    Ok(out.write_all(&script)?)
}

/// Answers a shell and ends the program, if it was a shell that started it.
pub(super) fn answer_any_request(parser: fn() -> Command) {
    CompleteEnv::with_factory(|| offering(parser(), names_and_files)).var(REQUEST).complete();
}

type Names = Vec<&'static str>;

fn offering(command: Command, offer: fn(Arg, Names) -> Arg) -> Command {
    let with_names = |argument: Arg| {
        let value_names = argument.get_value_names().unwrap_or_default();
        if value_names.iter().any(|name| name == "STRATEGY") {
            offer(argument, BUILT_IN.iter().map(|&(name, _)| name).collect())
        } else if argument.get_id() == "rules" {
            offer(argument, house::presets().into_iter().map(|(name, _)| name).collect())
        } else {
            argument
        }
    };
    command.mut_args(with_names).mut_subcommands(|subcommand| offering(subcommand, offer))
}

fn names_and_files(argument: Arg, names: Names) -> Arg {
    argument.add(ArgValueCompleter::new(move |typed: &OsStr| {
        let fitting = names.iter().filter(|name| name.starts_with(&*typed.to_string_lossy()));
        let files = PathCompleter::file().complete(typed);
        fitting.map(CompletionCandidate::new).chain(files).collect::<Vec<_>>()
    }))
}
