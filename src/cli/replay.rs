//! `craps replay`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;

use super::shared::Shared;
use crate::engine::{Event, Money, Point, Refusal, Table};
use crate::files::hand::{Hand, Line};
use crate::files::{LARGE_FILE, Source, house};
use crate::player::Entry;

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
struct Reply {
    line: usize,
    refused: Option<String>,
    point: Option<u8>,
    cash_cents: Money,
    table_cents: Money,
    net_cents: Money,
}

pub(super) fn run(options: Options, shared: &Shared, out: &mut dyn Write) -> Result<()> {
    let folder = options.file.parent().unwrap_or(Path::new(""));
    let hand = Hand::check(Source::read(&options.file, LARGE_FILE)?, folder, shared.rules()?)?;
    let (mut table, mut total) = (Table::new(hand.rules, Money::ZERO), Money::ZERO);
    if !options.json {
        writeln!(out, "Under {} rules", house::name(&hand.rules))?;
    }
    for (number, command, line) in hand.lines() {
        let (events, refusal) = play(&mut table, line);
        let net = events.iter().map(|event| event.net()).sum();
        total += net;
        if options.json {
            let reply = Reply {
                line: number,
                refused: refusal.map(|refusal| refusal.to_string()),
                point: table.point().map(Point::total),
                cash_cents: table.cash(),
                table_cents: table.on_table(),
                net_cents: net,
            };
            writeln!(out, "{}", serde_json::to_string(&reply)?)?;
        } else if let Line::Roll(roll) = line {
            let Entry { dice, phrases } = Entry::at_table(roll, &events);
            writeln!(out, "{number:4}  {dice}  {}", phrases[0].1)?;
            phrases[1..].iter().try_for_each(|(_, fate)| writeln!(out, "        {fate}"))?;
            writeln!(out, "        Cash {}, on table {}", table.cash(), table.on_table())?;
        } else {
            writeln!(
                out,
                "{number:4}  {command}{}",
                refusal.map_or(String::new(), |why| format!("  refused: {why}"))
            )?;
        }
    }
    if !options.json {
        writeln!(out, "Cash {}, on table {}, change {total:+}", table.cash(), table.on_table())?;
    }
    Ok(())
}

fn play(table: &mut Table, line: Line) -> (Vec<Event>, Option<Refusal>) {
    match line {
        Line::Roll(roll) => return (table.roll(roll), None),
        Line::Order(bets, order) => return (Vec::new(), table.order(bets, order).err()),
        Line::Bankroll(amount) => table.buy_in(amount),
        Line::Rules(_) | Line::Rule(..) => {}
    }
    (Vec::new(), None)
}
