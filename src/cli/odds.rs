//! `craps odds`: each bet's payout, chance and house edge.

use std::io::Write;

use anyhow::Result;
use num_traits::ToPrimitive;
use serde_json::{Value, json};

use super::output::{self, Format};
use super::shared::SharedOptions;
use crate::engine::odds::{Odds, percent};
use crate::engine::{Bet, Payouts, Rules};
use crate::files::house;
use crate::text::columns;

#[derive(clap::Args)]
pub(super) struct Options {
    /// How to print the list
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub(super) fn run(options: Options, shared: &SharedOptions, out: &mut dyn Write) -> Result<()> {
    let rules = shared.rules()?.unwrap_or_default();
    let records: Vec<_> = rules.bets().map(|bet| record(bet, &rules)).collect();
    match options.format {
        Format::Json => output::json(out, &records),
        Format::Csv => output::csv(out, &output::fields(&records[0]), &records),
        Format::Table => print_table(&rules, out),
    }
}

fn print_table(rules: &Rules, out: &mut dyn Write) -> Result<()> {
    let header = ["Bet", "Pays", "Wins", "Edge", "Per roll"];
    let mut lines = vec![header.map(str::to_owned).to_vec()];
    for bet in rules.bets() {
        let odds = Odds::of(bet, rules);
        let mut cells = vec![bet.to_string(), pays(bet, rules)];
        for share in [&odds.chance_to_win, &odds.house_edge, &odds.edge_per_roll()] {
            cells.push(format!("{:.3}%", percent(share)));
        }
        lines.push(cells);
    }
    output::lines(out, &columns(&lines, 2))?;
    let name = house::name(rules);
    writeln!(out, "\nUnder {name} rules, at a stake that pays evenly. The edge is the house's,")?;
    writeln!(out, "per bet resolved (a push counts) and per roll that the bet works on.")?;
    Ok(())
}

/// Gives `7:6`, or every prize where there are several.
fn pays(bet: Bet, rules: &Rules) -> String {
    let mut prizes = Vec::new();
    for &point in rules.points() {
        let terms = Payouts { bet, point: Some(point), rules };
        for prize in terms.prizes() {
            if !prizes.contains(&prize) {
                prizes.push(prize);
            }
        }
    }
    let prizes: Vec<_> = prizes.iter().map(ToString::to_string).collect();
    prizes.join(", ") + &Payouts { bet, point: None, rules }.commission_note()
}

fn record(bet: Bet, rules: &Rules) -> Value {
    let odds = Odds::of(bet, rules);
    json!({
        "bet": bet.to_string(),
        // A spreadsheet would read `7:6` as a time of day.
        "pays": pays(bet, rules).replace(':', " to "),
        "win_percent": percent(&odds.chance_to_win),
        "house_edge_percent": percent(&odds.house_edge),
        "house_edge_per_roll_percent": percent(&odds.edge_per_roll()),
        "mean_rolls": odds.rolls.to_f64(),
    })
}
