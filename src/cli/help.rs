//! The layout of `--help`: examples first, and the commands grouped by what people want.

use std::fmt::Write;

use clap::Command;
use clap::builder::StyledStr;
use clap::builder::styling::Style;

const GROUPS: [(&str, &[&str]); 4] = [
    ("Play", &["table", "console"]),
    ("Learn", &["learn", "card", "odds"]),
    ("Find out", &["plan", "lab", "simulate", "bankroll", "strategies"]),
    ("Files", &["history", "replay", "players", "completions", "man"]),
];

const HEADING: Style = Style::new().bold().underline();
const LITERAL: Style = Style::new().bold();

/// Every help opens like this. The examples are the command's `before_help`.
const OPENING: &str = "{about}\n\n{before-help}{usage-heading} {usage}\n\n";

pub(super) fn examples(commands: &[&str]) -> StyledStr {
    let title = if commands.len() == 1 { "Example" } else { "Examples" };
    format!("{HEADING}{title}:{HEADING:#}\n  {}", commands.join("\n  ")).into()
}

pub(super) fn laid_out(program: Command) -> Command {
    let mut template = OPENING.to_owned();
    for (title, names) in GROUPS {
        writeln!(template, "{HEADING}{title}:{HEADING:#}").ok();
        for command in names.iter().filter_map(|name| program.find_subcommand(name)) {
            let about = command.get_about().unwrap_or_default();
            writeln!(template, "  {LITERAL}{:12}{LITERAL:#} {about}", command.get_name()).ok();
        }
        template.push('\n');
    }
    write!(template, "{HEADING}Options, before or after a command:{HEADING:#}\n{{options}}").ok();
    program.help_template(template).mut_subcommands(with_examples_first)
}

fn with_examples_first(command: Command) -> Command {
    command.help_template(format!("{OPENING}{{all-args}}")).mut_subcommands(with_examples_first)
}
