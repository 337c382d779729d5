//! `craps man`: one page, with a section for each subcommand in place of further pages.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

const SUMMARY: &str = "play craps, learn it, and test betting systems";

const DESCRIPTION: &str = "With no command, craps opens the pass-line game on the full screen, \
    where Esc opens a menu that leads everywhere else. Each command has a section below. \
    The shared options may stand before or after a command.";

const EXIT_STATUSES: [(&str, &str); 3] = [
    ("0", "Success. Leaving a game and closing the output pipe count as this."),
    ("2", "An error, which one line on standard error explains."),
    (
        "128+N",
        "Ended by signal N: 129 for a closed terminal, 130 for SIGINT, 143 for SIGTERM. \
         A game is saved first, and after SIGINT a simulation reports the trials done.",
    ),
];

const VARIABLES: [(&str, &str); 4] = [
    (
        "CRAPS_HOME",
        "The folder that holds saved players in players/, and strategies in strategies/.",
    ),
    ("NO_COLOR", "Draw without colour."),
    (
        "TERM, COLORTERM",
        "Colour is 24-bit if COLORTERM is truecolor, and otherwise has 256 shades. \
         A console such as TERM=linux gets 16 and ASCII, and TERM=vt100 gets ASCII alone.",
    ),
    ("LC_ALL, LC_CTYPE, LANG", "A character set other than UTF-8 has the effect of --ascii."),
];

pub(super) fn run(parser: Command, out: &mut dyn Write) -> Result<()> {
    let command = parser.about(SUMMARY).long_about(DESCRIPTION);
    let page = Man::new(with_synopsis(&command, "craps"));
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    examples(&command, "SH").to_writer(out)?;
    subcommand_sections(&command, "craps", out)?;
    list("EXIT STATUS", &EXIT_STATUSES).to_writer(out)?;
    list("ENVIRONMENT", &VARIABLES).to_writer(out)?;
    Ok(page.render_version_section(out)?)
}

fn subcommand_sections(parent: &Command, parent_name: &str, out: &mut dyn Write) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let name = format!("{parent_name} {}", command.get_name());
        let about = command.get_about().unwrap_or_default();
        Roff::new()
            .control("SH", [name.to_uppercase().as_str()])
            .text([roman(format!("{about}."))])
            .to_writer(out)?;

        let page = Man::new(with_synopsis(command, &name).disable_help_flag(true));
        let mut sections = Vec::new();
        page.render_synopsis_section(&mut sections)?;
        if command.get_arguments().next().is_some() {
            page.render_options_section(&mut sections)?;
        }
        // Here they are parts of the subcommand's section.
        let subsections = String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ");
        out.write_all(subsections.as_bytes())?;
        examples(command, "SS").to_writer(out)?;
        subcommand_sections(command, &name, out)?;
    }
    Ok(())
}

/// The library's own synopsis leaves out the values that flags take.
fn with_synopsis(command: &Command, name: &str) -> Command {
    let mut built = command.clone().disable_help_flag(true).disable_version_flag(true);
    built.build();
    let mut arguments: Vec<_> = built.get_arguments().filter(|one| !one.is_hide_set()).collect();
    arguments.sort_by_key(|argument| argument.is_positional());
    let shown = |argument: &Arg| {
        if argument.is_positional() { format!(" {argument}") } else { format!(" [{argument}]") }
    };
    let arguments: String = arguments.into_iter().map(shown).collect();
    let subcommand = if command.has_subcommands() { " [COMMAND]" } else { "" };
    command.clone().bin_name(name).override_usage(format!("{name}{arguments}{subcommand}"))
}

/// Repeats the examples in a command's `--help`. `heading` is `SH` for a section, `SS` for a subsection.
fn examples(command: &Command, heading: &str) -> Roff {
    let mut roff = Roff::new();
    if let Some(help) = command.get_before_help() {
        // Between `nf` and `fi`, roff leaves lines as they are.
        roff.control(heading, ["EXAMPLES"]).control("nf", []);
        for line in help.to_string().lines().filter(|line| !line.starts_with("Example")) {
            roff.text([roman(line.trim())]);
        }
        roff.control("fi", []);
    }
    roff
}

fn list(title: &str, entries: &[(&str, &str)]) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", [title]);
    for &(term, meaning) in entries {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    roff
}
