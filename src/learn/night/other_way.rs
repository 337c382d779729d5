//! What a strategy would have done with the same money, re-buys and dice.

use anyhow::Result;

use super::timeline::Night;
use crate::engine::{Money, Snapshot};
use crate::strategy::{LiveStrategy, Strategy};

/// Gives a result for each moment. The strategy joins the shooter's hand with no bets up.
pub(crate) fn other_way(night: &Night, strategy: &Strategy, unit: Money) -> Result<Vec<Money>> {
    let empty = Snapshot {
        cash: night.start.balance(),
        bets: Vec::new(),
        progress: Default::default(),
        ..Snapshot::of(&night.start)
    };
    let mut table = empty.restore().map_err(anyhow::Error::msg)?;
    let mut live = LiveStrategy::new(strategy, &table, unit)?;
    let mut nets = vec![Money::ZERO];
    let mut rebuys = night.rebuys.iter().peekable();
    for (moment, &roll) in night.rolls.iter().enumerate() {
        while let Some(&(_, amount)) = rebuys.next_if(|(when, _)| *when == moment) {
            table.buy_in(amount);
            live.bought_in(amount);
        }
        let played = live.take_turn(&mut table);
        if let Some(error) = played.error {
            return Err((*error).into());
        }
        if played.has_quit {
            table = table.with_bets_down();
        }
        let point = table.point();
        let events = table.roll(roll);
        live.rolled(roll, point, &events);
        nets.push(nets[moment] + events.iter().map(|event| event.net()).sum());
    }
    Ok(nets)
}
