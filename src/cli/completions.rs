//! `craps completions`: clap's script for a shell, with the names of presets and strategies.

use std::io::Write;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use super::args::Arguments;
use crate::files::house;
use crate::strategy::BUILT_IN;

pub(super) fn run(shell: Shell, out: &mut dyn Write) -> Result<()> {
    let command = with_names(Arguments::command());
    // The generator panics if it can't write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command.clone(), "craps", &mut script);
    let mut script = String::from_utf8(script)?;

    // A file may stand wherever a name may, which the generator has no way to say.
    // Bash turns to files by itself when no name fits.
    match shell {
        Shell::Zsh => script = with_files_in_zsh(script),
        Shell::Fish => script = with_files_in_fish(&script) + &fish_strategies(&command),
        _ => {}
    }
    Ok(out.write_all(script.as_bytes())?)
}

fn with_files_in_zsh(mut script: String) -> String {
    for names in [presets().join(" "), strategies().join(" ")] {
        let names_only = format!(":({names})'");
        let names_or_files =
            format!(r#":{{_alternative "names:name:({names})" files:file:_files}}'"#);
        script = script.replace(&names_only, &names_or_files);
    }
    script
}

/// In fish, `-f` forbids files and `-F` offers them.
fn with_files_in_fish(script: &str) -> String {
    let first = presets()[0];
    script.replace(&format!("-f -a \"{first}"), &format!("-F -a \"{first}"))
}

fn presets() -> Vec<&'static str> {
    house::presets().into_iter().map(|(name, _)| name).collect()
}

fn strategies() -> Vec<&'static str> {
    BUILT_IN.iter().map(|&(name, _)| name).collect()
}

fn takes_strategy(argument: &Arg) -> bool {
    let value_names = argument.get_value_names().unwrap_or_default();
    value_names.iter().any(|name| name == "STRATEGY")
}

/// The real parser takes files too, so only this copy of it lists the names.
fn with_names(command: Command) -> Command {
    let offer = |argument: Arg| {
        if argument.get_id() == "rules" {
            argument.value_parser(PossibleValuesParser::new(presets()))
        } else if takes_strategy(&argument) {
            argument.value_parser(PossibleValuesParser::new(strategies()))
        } else {
            argument
        }
    };
    command.mut_args(offer).mut_subcommands(with_names)
}

/// The generator leaves out arguments that have no flag.
fn fish_strategies(command: &Command) -> String {
    let mut lines = String::new();
    for subcommand in command.get_subcommands() {
        if subcommand.get_positionals().any(takes_strategy) {
            let condition = format!("__fish_craps_using_subcommand {}", subcommand.get_name());
            lines += &format!(
                "complete -c craps -n \"{condition}\" -a \"{}\"\n",
                strategies().join(" ")
            );
        }
    }
    lines
}
