//! `craps completions` and `craps man`.

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Arguments;

pub(super) fn completions(shell: Shell, out: &mut dyn Write) -> Result<()> {
    // The generator panics if it can't write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "craps", &mut script);
    Ok(out.write_all(&script)?)
}

/// One page, with a section for each subcommand in place of references to further pages.
pub(super) fn man_page(out: &mut dyn Write) -> Result<()> {
    let command = Arguments::command();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    for subcommand in command.get_subcommands() {
        let name = format!("craps {}", subcommand.get_name());
        let help =
            subcommand.clone().bin_name(&name).disable_help_flag(true).render_help().to_string();
        writeln!(out, ".SH \"{}\"\n.nf", name.to_uppercase())?;
        for line in help.lines() {
            writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
        }
        writeln!(out, ".fi")?;
    }
    writeln!(
        out,
        ".SH ENVIRONMENT\n.TP\nCRAPS_HOME\nThe folder for saved players.\n.TP\nNO_COLOR\nDraw without colour."
    )?;
    Ok(page.render_version_section(out)?)
}
