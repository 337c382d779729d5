//! `craps strategies`.

use std::io::Write;

use anyhow::Result;

use super::output;
use crate::lab::strategy::{BUILT_IN, built_in, summary};
use crate::words::columns;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The strategy to print
    #[arg(value_name = "STRATEGY")]
    name: Option<String>,
}

pub(super) fn run(options: Options, out: &mut dyn Write) -> Result<()> {
    if let Some(name) = options.name {
        return Ok(out.write_all(built_in(&name)?.1.as_bytes())?);
    }
    let rows: Vec<_> = BUILT_IN
        .iter()
        .map(|&(name, text)| vec![name.to_owned(), summary(text).to_owned()])
        .collect();
    output::lines(out, &columns(&rows, 2))
}
