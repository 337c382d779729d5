//! Plays the steps of a hand file on the engine.

use crate::engine::{Event, Money, Rules, Table};
use crate::language::syntax::Step;

pub(crate) struct Replay {
    pub(crate) table: Table,
    /// A call such as `press` may refer to what the last roll paid.
    last_roll: Vec<Event>,
}

impl Replay {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { table: Table::new(rules, Money::ZERO), last_roll: Vec::new() }
    }

    /// Only a roll has events. An error is the table's refusal, and has changed nothing.
    pub(crate) fn play(&mut self, step: &Step) -> Result<Vec<Event>, String> {
        match step {
            Step::Roll(roll) => {
                let events = self.table.roll(*roll);
                self.last_roll = events.clone();
                return Ok(events);
            }
            Step::Action(action) => {
                let outcome = action.carry_out(&mut self.table, &self.last_roll);
                outcome.map_err(|refusal| refusal.to_string())?;
            }
            Step::Resume(game) => {
                self.table = game.table(*self.table.rules(), self.table.balance())?;
            }
            Step::Bankroll(amount) | Step::Rebuy(amount) => self.table.buy_in(*amount),
            Step::Rules(_) | Step::Rule(..) => {}
        }
        Ok(Vec::new())
    }
}
