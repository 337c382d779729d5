//! `craps strategies`: lists the strategies, or prints one.

use std::io::Write;

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::output;
use crate::strategy::{self, Library, NamedStrategy};
use crate::text::columns;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The strategy to print: a built-in, or one of your own
    #[arg(value_name = "STRATEGY")]
    name: Option<String>,
}

pub(super) fn run(options: Options, out: &mut dyn Write) -> Result<()> {
    if let Some(name) = options.name {
        return Ok(out.write_all(strategy::source(&name)?.text().as_bytes())?);
    }
    let own = Library::locate().map(|library| library.entries()).unwrap_or_default();
    let rows: Vec<_> = NamedStrategy::built_ins()
        .chain(own)
        .map(|entry| vec![entry.listed_name(), entry.description()])
        .collect();
    let mut lines = columns(&rows, 2);
    // In a pipe each strategy keeps to one line, for programs to read.
    if let Some(width) = output::terminal_width() {
        let longest_name = rows.iter().map(|row| row[0].width()).max().unwrap_or(0);
        let indent = " ".repeat((longest_name + 2).min(width / 2));
        let wrapping = textwrap::Options::new(width).subsequent_indent(&indent);
        lines = lines.iter().map(|line| textwrap::fill(line, &wrapping)).collect();
    }
    output::lines(out, &lines)
}
