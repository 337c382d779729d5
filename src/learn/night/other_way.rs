//! What a strategy would have done with the same money, re-buys and dice.

use anyhow::Result;

use super::timeline::Night;
use crate::engine::{Money, Snapshot};
use crate::strategy::{LiveStrategy, Strategy};

#[derive(Debug)]
pub(crate) struct OtherWay {
    /// There is one result for each moment of the night.
    pub(crate) nets: Vec<Money>,
    /// It made no bet after so many rolls, because it had stopped or could not cover one.
    pub(crate) stopped_at: Option<usize>,
}

impl OtherWay {
    /// The strategy joins the shooter's hand as the player did, but with no bets up.
    pub(crate) fn of(night: &Night, strategy: &Strategy, unit: Money) -> Result<Self> {
        let empty = Snapshot {
            cash: night.start.balance(),
            bets: Vec::new(),
            progress: Default::default(),
            ..Snapshot::of(&night.start)
        };
        let mut table = empty.restore().map_err(anyhow::Error::msg)?;
        let mut live = LiveStrategy::new(strategy, &table, unit)?;
        let mut way = Self { nets: vec![Money::ZERO], stopped_at: None };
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
            let has_stopped = played.has_quit || played.is_stuck;
            way.stopped_at = has_stopped.then(|| way.stopped_at.unwrap_or(moment));
            let point = table.point();
            let events = table.roll(roll);
            live.rolled(roll, point, &events);
            way.nets.push(way.nets[moment] + events.iter().map(|event| event.net()).sum());
        }
        Ok(way)
    }
}
