//! `craps history`: prints a sitting as a hand file, or its rolls, or lists the sittings.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::output::{self, Format, warn};
use super::players::saved_name;
use crate::engine::{Money, Roll};
use crate::files::Replay;
use crate::files::hand::HandFile;
use crate::language::syntax::Step;
use crate::player::Name;
use crate::saves::{Sittings, Store};
use crate::text::{columns, grouped, quoted};

const ROLL_FIELDS: [&str; 4] = ["roll", "die_1", "die_2", "total"];
const LIST_FIELDS: [&str; 4] = ["sitting", "title", "rolls", "net_cents"];

#[derive(clap::Args)]
pub(super) struct Options {
    /// The player's name [default: the last player]
    name: Option<String>,
    /// The sitting's number in the list [default: the last sitting]
    #[arg(conflicts_with = "list")]
    sitting: Option<u32>,
    /// List the sittings that are kept
    #[arg(long)]
    list: bool,
    /// A hand file, or only the rolls as JSON or as CSV that --dice reads
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

/// What a replay of one sitting gives.
struct Outcome {
    title: String,
    rolls: Vec<Roll>,
    net: Money,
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
        return list(&sittings, options.format, out);
    }
    let number = options.sitting.unwrap_or(last);
    ensure!(numbers.contains(&number), "{shown_name} has no sitting {number}; --list shows them");
    if options.format == Format::Table {
        return Ok(out.write_all(sittings.read(number)?.text().as_bytes())?);
    }
    let mut records = Vec::new();
    for (count, roll) in (1..).zip(outcome(&sittings, number)?.rolls) {
        let (first, second) = roll.faces();
        let values = [count, first.into(), second.into(), u32::from(roll.total())];
        records.push(ROLL_FIELDS.into_iter().zip(values).collect());
    }
    match options.format {
        Format::Csv => output::csv(out, &ROLL_FIELDS, &records),
        _ => output::json(out, &records),
    }
}

fn last_player(store: &Store) -> Result<Name> {
    let last = store.roster().saves.into_iter().next();
    Ok(last.context("no players are saved yet; play at `craps table`")?.player.name)
}

fn list(sittings: &Sittings, format: Format, out: &mut dyn Write) -> Result<()> {
    let mut rows = vec![["Sitting", "Started", "Rolls", "Result"].map(str::to_owned).into()];
    let mut records = Vec::new();
    for number in sittings.numbers() {
        match outcome(sittings, number) {
            Ok(Outcome { title, rolls, net }) => {
                let rolls = rolls.len() as u64;
                let values = [json!(number), json!(title), json!(rolls), json!(net.narrow())];
                records.push(LIST_FIELDS.into_iter().zip(values).collect());
                rows.push(vec![number.to_string(), title, grouped(rolls), format!("{net:+}")]);
            }
            Err(problem) => warn(&format!("{problem:#}")),
        }
    }
    match format {
        Format::Table => output::lines(out, &columns(&rows, 2)),
        Format::Json => output::json(out, &records),
        Format::Csv => {
            output::keep_as_text(&mut records, "title");
            output::csv(out, &LIST_FIELDS, &records)
        }
    }
}

fn outcome(sittings: &Sittings, number: u32) -> Result<Outcome> {
    let hand = HandFile::check(sittings.read(number)?, Path::new(""), None)?;
    let mut outcome = Outcome { title: hand.title(), rolls: Vec::new(), net: Money::ZERO };
    let mut replay = Replay::new(hand.rules);
    for (_, _, step) in hand.steps() {
        outcome.net += replay.play(&step).into_iter().flatten().map(|event| event.net()).sum();
        if let Step::Roll(roll) = step {
            outcome.rolls.push(roll);
        }
    }
    Ok(outcome)
}
