//! `craps players`: lists or removes saved players.

use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use super::help::examples;
use super::output::{self, Format, warn};
use crate::console::{read_answer, yes_or_no};
use crate::player::Name;
use crate::saves::{Found, Save, Store};
use crate::text::{columns, counted, grouped, local_time, quoted};

const FIELDS: [&str; 5] = ["name", "balance", "balance_cents", "games", "last_played"];

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(subcommand)]
    command: Option<PlayersCommand>,
    /// How to print the list
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(clap::Subcommand)]
enum PlayersCommand {
    /// Delete a saved player, with their money, record and history
    #[command(before_help = examples(&["craps players remove Ann --yes"]))]
    Remove(Removal),
}

#[derive(clap::Args)]
struct Removal {
    /// The player's name
    name: String,
    /// Don't ask first
    #[arg(long, short)]
    yes: bool,
}

pub(super) fn run(options: Options, out: &mut dyn Write) -> Result<()> {
    let store = Store::locate()?;
    match options.command {
        Some(PlayersCommand::Remove(removal)) => remove(&store, &removal, out),
        None => list(&store, options.format, out),
    }
}

fn list(store: &Store, format: Format, out: &mut dyn Write) -> Result<()> {
    let roster = store.roster();
    for problem in &roster.problems {
        warn(problem);
    }
    let mut records: Vec<_> = roster.saves.iter().map(record).collect();
    match format {
        Format::Json => output::json(out, &records),
        Format::Csv => {
            output::keep_as_text(&mut records, "name");
            output::csv(out, &FIELDS, &records)
        }
        Format::Table if records.is_empty() && roster.problems.is_empty() => {
            Ok(writeln!(out, "No players are saved yet. Run `craps` to sign in.")?)
        }
        Format::Table => output::lines(out, &table(&roster.saves)),
    }
}

fn table(saves: &[Save]) -> Vec<String> {
    let mut rows = vec![["Name", "Balance", "Games", "Last played"].map(str::to_owned).into()];
    for Save { player, last_played, .. } in saves {
        rows.push(vec![
            player.name.to_string(),
            player.balance().to_string(),
            grouped(player.record.games),
            local_time(*last_played),
        ]);
    }
    columns(&rows, 1)
}

fn record(Save { player, last_played, .. }: &Save) -> Value {
    let balance = player.balance();
    // A JSON integer ends at 64 bits, and a balance can pass that.
    let cents = match u64::try_from(balance.cents()) {
        Ok(cents) => json!(cents),
        Err(_) => json!(balance.cents() as f64),
    };
    let values = [
        json!(player.name.as_str()),
        json!(balance.as_dollars()),
        cents,
        json!(player.record.games),
        json!(format!("{last_played:.0}")),
    ];
    FIELDS.into_iter().zip(values).collect()
}

pub(super) fn saved_name(store: &Store, typed: &str) -> Result<Name> {
    Name::new(typed).filter(|name| store.has(name)).with_context(|| unknown(typed))
}

fn unknown(typed: &str) -> String {
    format!("no saved player is called {}; `craps players` lists them", quoted(typed))
}

fn remove(store: &Store, removal: &Removal, out: &mut dyn Write) -> Result<()> {
    let name = saved_name(store, &removal.name)?;
    let (slot, player) = match store.claim(&name)? {
        (slot, Found::Saved(save)) => (slot, save.player),
        (_, Found::SetAside(words)) => bail!(words),
        (_, Found::Nobody) => bail!(unknown(&removal.name)),
    };
    let name = &player.name;
    if !removal.yes {
        let games = counted(player.record.games, "game");
        writeln!(out, "Remove {name}, with {} and {games} played (y/N)?", player.balance())?;
        out.flush()?;
        let answer = read_answer(&mut io::stdin().lock())?.unwrap_or_default();
        if yes_or_no(&answer) != Some(true) {
            return Ok(writeln!(out, "Kept {name}.")?);
        }
    }
    slot.delete().with_context(|| format!("can't remove {name}"))?;
    Ok(writeln!(out, "Removed {name}.")?)
}
