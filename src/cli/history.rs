//! `craps history`: prints a sitting as a hand file, or its rolls, or lists the sittings.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::output::{self, warn};
use super::players::saved_name;
use crate::files::hand::HandFile;
use crate::learn::night::Night;
use crate::player::Name;
use crate::saves::{Sittings, Store};
use crate::text::{columns, grouped, quoted};

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Hand,
    Csv,
}

#[derive(clap::Args)]
pub(super) struct Options {
    /// The player's name [default: the last player]
    name: Option<String>,
    /// The sitting's number in the list [default: the last sitting]
    #[arg(conflicts_with = "list")]
    sitting: Option<u32>,
    /// List the sittings that are kept
    #[arg(long, conflicts_with = "format")]
    list: bool,
    /// A hand file, or only the rolls as CSV that --dice reads
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub(super) fn run(options: Options, out: &mut dyn Write) -> Result<()> {
    let store = Store::locate()?;
    let name = match &options.name {
        Some(typed) => saved_name(&store, typed)?,
        None => last_player(&store)?,
    };
    let sittings = store.sittings(&name)?;
    let numbers = sittings.numbers();
    let shown_name = quoted(name.as_str());
    let last = *numbers.last().with_context(|| {
        format!("{shown_name} has no history yet; play at `craps table`, and it is kept")
    })?;
    if options.list {
        return output::lines(out, &list(&sittings));
    }
    let number = options.sitting.unwrap_or(last);
    ensure!(numbers.contains(&number), "{shown_name} has no sitting {number}; --list shows them");
    if options.format == Format::Hand {
        return Ok(out.write_all(sittings.read(number)?.text().as_bytes())?);
    }
    let night = night(&sittings, number)?;
    writeln!(out, "roll,die_1,die_2,total")?;
    for (count, roll) in (1..).zip(night.rolls) {
        let (first, second) = roll.faces();
        writeln!(out, "{count},{first},{second},{}", roll.total())?;
    }
    Ok(())
}

fn last_player(store: &Store) -> Result<Name> {
    let last = store.roster().saves.into_iter().next();
    Ok(last.context("no players are saved yet; play at `craps table`")?.player.name)
}

fn list(sittings: &Sittings) -> Vec<String> {
    let mut rows = vec![["Sitting", "Started", "Rolls", "Result"].map(str::to_owned).into()];
    for number in sittings.numbers() {
        match night(sittings, number) {
            Ok(night) => {
                let (rolls, net) = (grouped(night.rolls.len() as u64), night.net());
                rows.push(vec![number.to_string(), night.title, rolls, format!("{net:+}")]);
            }
            Err(problem) => warn(&format!("{problem:#}")),
        }
    }
    columns(&rows, 2)
}

fn night(sittings: &Sittings, number: u32) -> Result<Night> {
    Ok(Night::of(&HandFile::check(sittings.read(number)?, Path::new(""), None)?))
}
