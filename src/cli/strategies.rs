//! `craps strategies`.

use std::io::Write;

use anyhow::Result;

use super::output;
use crate::lab::strategy::{self, Entry, Library};
use crate::words::{columns, printable};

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
    let row = |entry: Entry| {
        let is_hidden = entry.path.is_some() && strategy::built_in(&entry.name).is_ok();
        match entry.path.filter(|_| is_hidden) {
            Some(path) => {
                let path = printable(&path.display().to_string());
                vec![entry.name, format!("(a built-in has this name: rename {path})")]
            }
            None => vec![entry.name, entry.description],
        }
    };
    let rows: Vec<_> = Entry::built_ins().chain(own).map(row).collect();
    output::lines(out, &columns(&rows, 2))
}
