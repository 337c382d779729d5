//! `craps replay`: plays a hand file, and tells it as a story or as JSON.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;

use super::shared::SharedOptions;
use crate::describe::change::describe;
use crate::describe::roll::{plain_call, settlement, sum};
use crate::engine::{Event, Money, Point, Table};
use crate::files::hand::HandFile;
use crate::files::{LARGE_FILE, Replay, Source, house};
use crate::language::syntax::{Action, Amount, BetName, Stake, Step, Verb};
use crate::player::{Game, Rolled};

/// Sets what came of a line off from the line itself.
const INDENT: &str = "        ";

#[derive(clap::Args)]
pub(super) struct Options {
    /// The hand file, or - for standard input
    file: PathBuf,
    /// Print one JSON object for each command
    #[arg(long)]
    json: bool,
}

/// The table after one command.
#[derive(Serialize)]
struct JsonLine {
    line: usize,
    refused: Option<String>,
    point: Option<u8>,
    cash_cents: Money,
    table_cents: Money,
    net_cents: Money,
}

pub(super) fn run(options: Options, shared: &SharedOptions, out: &mut dyn Write) -> Result<()> {
    let folder = options.file.parent().unwrap_or(Path::new(""));
    let source = Source::read(&options.file, LARGE_FILE)?;
    let hand = HandFile::check(source, folder, shared.named_rules()?)?;
    let mut replay = Replay::new(shared.with_changes(hand.rules)?);
    if options.json {
        print_json(&hand, &mut replay, out)
    } else {
        print_story(&hand, &mut replay, out)
    }
}

fn standing(table: &Table) -> String {
    format!("Cash {}, on table {}", table.cash(), table.on_table())
}

fn print_json(hand: &HandFile, replay: &mut Replay, out: &mut dyn Write) -> Result<()> {
    for (line, _, step) in hand.steps() {
        let outcome = replay.play(&step);
        let record = JsonLine {
            line,
            refused: outcome.as_ref().err().cloned(),
            point: replay.table.point().map(Point::total),
            cash_cents: replay.table.cash(),
            table_cents: replay.table.on_table(),
            net_cents: outcome.into_iter().flatten().map(Event::net).sum(),
        };
        writeln!(out, "{}", serde_json::to_string(&record)?)?;
    }
    Ok(())
}

fn print_story(hand: &HandFile, replay: &mut Replay, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "Under {} rules", house::name(replay.table.rules()))?;
    let mut change = Money::ZERO;
    for (line, text, step) in hand.steps() {
        let before = replay.table.clone();
        let events = match replay.play(&step) {
            Ok(events) => events,
            Err(refusal) => {
                writeln!(out, "{line:4}  {text}  refused: {refusal}")?;
                continue;
            }
        };
        match step {
            Step::Roll(roll) => {
                change += events.iter().map(|event| event.net()).sum();
                let is_crapless = replay.table.rules().is_crapless();
                let rolled = Rolled { game: Game::Table, is_crapless, roll, events };
                writeln!(out, "{line:4}  {}  {}", sum(roll), plain_call(&rolled))?;
                print_fates(&rolled.events, out)?;
                writeln!(out, "{INDENT}{}", standing(&replay.table))?;
            }
            Step::Action(action) if is_call(&action) => {
                writeln!(out, "{line:4}  {text}")?;
                writeln!(out, "{INDENT}{}", describe(&before, &replay.table))?;
            }
            _ => writeln!(out, "{line:4}  {text}")?,
        }
    }
    Ok(writeln!(out, "{}, change {change:+}", standing(&replay.table))?)
}

/// Prints a line for each bet that a roll did something to.
fn print_fates(events: &[Event], out: &mut dyn Write) -> Result<()> {
    for &event in events {
        if let Some(settlement) = settlement(event, |amount| amount.to_string()) {
            writeln!(out, "{INDENT}{settlement}")?;
        }
    }
    Ok(())
}

/// Tells whether the dealer works out the bets or the amounts, so that the line doesn't show them.
fn is_call(action: &Action) -> bool {
    match action {
        Action::Stake(Stake { verb: Verb::Add, bets, amount: Amount::Dollars(_), .. }) => {
            !bets.is_single() || matches!(bets.name, BetName::Numbers(_))
        }
        Action::Down(_) | Action::Call(..) => false,
        _ => true,
    }
}
