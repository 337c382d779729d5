//! `craps odds`.

use std::io::Write;

use anyhow::Result;
use num_traits::ToPrimitive;
use serde_json::{Value, json};

use super::output::{self, Format};
use super::shared::Shared;
use crate::engine::odds::{Odds, percent};
use crate::engine::{Bet, Rules, Terms};
use crate::files::house;
use crate::words::columns;

#[derive(clap::Args)]
pub(super) struct Options {
    /// How to print the list
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub(super) fn run(options: Options, shared: &Shared, out: &mut dyn Write) -> Result<()> {
    let rules = shared.rules()?.unwrap_or_default();
    let bets = rules.bets();
    let rows: Vec<_> = bets.map(|bet| (bet, pays(bet, &rules), Odds::of(bet, &rules))).collect();
    let records: Vec<_> = rows.iter().map(record).collect();
    match options.format {
        Format::Json => output::json(out, &records.into()),
        Format::Csv => output::csv(out, &output::fields(&records[0]), &records),
        Format::Table => {
            let header = ["Bet", "Pays", "Wins", "Edge", "Per roll"].map(str::to_owned).into();
            let row = |(bet, pays, odds): &(Bet, String, Odds)| {
                let shares = [&odds.chance_to_win, &odds.house_edge, &odds.edge_per_roll()]
                    .map(|it| format!("{:.3}%", percent(it)));
                [bet.to_string(), pays.clone()].into_iter().chain(shares).collect()
            };
            output::lines(
                out,
                &columns(&[header].into_iter().chain(rows.iter().map(row)).collect::<Vec<_>>(), 2),
            )?;
            writeln!(
                out,
                "\nUnder {} rules, at a stake that pays evenly. The edge is the house's,",
                house::name(&rules)
            )?;
            Ok(writeln!(
                out,
                "per bet resolved (a push counts) and per roll that the bet works on."
            )?)
        }
    }
}

/// `7:6`, or every prize where there are several.
fn pays(bet: Bet, rules: &Rules) -> String {
    let mut prizes = Vec::new();
    for prize in
        rules.points().iter().flat_map(|&point| Terms { bet, point: Some(point), rules }.prizes())
    {
        if !prizes.contains(&prize) {
            prizes.push(prize);
        }
    }
    let prizes: Vec<_> = prizes.iter().map(ToString::to_string).collect();
    prizes.join(", ") + &Terms { bet, point: None, rules }.commission_note()
}

fn record((bet, pays, odds): &(Bet, String, Odds)) -> Value {
    json!({
        "bet": bet.to_string(),
        // A spreadsheet would read `7:6` as a time of day.
        "pays": pays.replace(':', " to "),
        "win_percent": percent(&odds.chance_to_win),
        "house_edge_percent": percent(&odds.house_edge),
        "house_edge_per_roll_percent": percent(&odds.edge_per_roll()),
        "mean_rolls": odds.rolls.to_f64(),
    })
}
