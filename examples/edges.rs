//! Prints the exact house edge of the bets named, or of every bet from the cheapest up.
//!
//!     cargo run --example edges -- "don't pass" "place 6"

use std::error::Error;
use std::io::{self, Write};

use craps::engine::{Bet, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::default().with("field_12", "2")?;

    let mut bets = Vec::new();
    for name in std::env::args().skip(1) {
        bets.push(name.parse::<Bet>().map_err(|error| error.to_string())?);
    }
    if bets.is_empty() {
        bets.extend(rules.bets());
    }

    let mut edges = Vec::new();
    for bet in bets {
        let edge = rules.edge(bet).ok_or(format!("this table has no {bet}"))?;
        edges.push((bet, edge));
    }
    edges.sort_by(|(_, first), (_, second)| first.cmp(second));

    for (bet, edge) in edges {
        // Unlike `println!`, this doesn't panic on a closed pipe.
        writeln!(io::stdout(), "{bet:18} {:6.3}%  {edge}", edge.percent())?;
    }
    Ok(())
}
