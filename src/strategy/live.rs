//! A strategy at a live table, where a player throws the dice and may change the bets.

use std::collections::BTreeMap;

use super::decision::TurnMove;
use super::definition::Strategy;
use super::error::{RunError, StrategyError};
use super::fraction::Fraction;
use super::last_roll::LastRoll;
use super::position::Position;
use super::program::Program;
use super::ranges::Untracked;
use super::scenario::Scenario;
use crate::engine::{Bet, Event, Money, Order, Point, Refusal, Roll, Table};
use crate::player::{StrategyState, is_possible_amount};

/// Tell it of every roll, and give it a turn before each.
#[derive(Clone, Debug)]
pub(crate) struct LiveStrategy {
    program: Program,
    scenario: Scenario,
    /// Its table is a copy, which is brought up to date for each turn.
    position: Position,
    has_had_turn: bool,
}

/// A play is one move, made or refused, and the table after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    /// No line of the strategy asks for a bet that comes down because betting stopped.
    pub(crate) line: Option<usize>,
    pub(crate) bet: Bet,
    pub(crate) order: Order,
    pub(crate) refusal: Option<Refusal>,
    pub(crate) table: Table,
}

impl Play {
    pub(crate) fn new(TurnMove { line, bet, order, refusal }: TurnMove, table: &Table) -> Self {
        Self { line: Some(line), bet, order, refusal, table: table.clone() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Played {
    /// They are in order, and include those that were refused.
    pub(crate) moves: Vec<Play>,
    /// It has reached a `stop` or an error, now or before, and makes no more moves.
    pub(crate) has_quit: bool,
    pub(crate) error: Option<Box<RunError>>,
    /// It can never afford, or be allowed, another bet.
    pub(crate) is_stuck: bool,
}

impl LiveStrategy {
    /// Its bankroll is what the player is worth now.
    pub(crate) fn new(
        strategy: &Strategy,
        table: &Table,
        unit: Money,
    ) -> Result<Self, StrategyError> {
        let scenario =
            Scenario { bankroll: table.balance(), unit, ..Scenario::usual(*table.rules()) };
        let program = strategy.compile_whole(&scenario)?;
        let position = Position::new(&program, table.clone());
        Ok(Self { program, scenario, position, has_had_turn: false })
    }

    /// The last roll is left out, because the turn that reads it is over.
    pub(crate) fn state(&self) -> StrategyState {
        let mut counters = BTreeMap::new();
        for (variable, cells) in self.strategy().variables.iter().zip(&self.program.cells_of) {
            let values = self.position.memory.values(cells).iter().map(|value| value.parts());
            counters.insert(variable.name.clone(), values.collect());
        }
        let has_quit = self.position.is_closing;
        StrategyState { bankroll: self.scenario.bankroll, has_quit, counters }
    }

    /// Carries on from a turn that is over. Returns `None` if the state is not one of its own.
    pub(crate) fn resume(&mut self, state: &StrategyState) -> Option<()> {
        let bankroll = Some(state.bankroll).filter(|&amount| is_possible_amount(amount))?;
        self.bought_in(bankroll - self.scenario.bankroll);
        self.has_had_turn = true;
        self.position.is_closing = state.has_quit;
        for (variable, cells) in self.program.strategy.variables.iter().zip(&self.program.cells_of)
        {
            let values = state.counters.get(&variable.name)?.iter().copied();
            let values = values.map(Fraction::from_parts).collect::<Option<_>>()?;
            self.position.memory.set_values(cells, values)?;
        }
        Some(())
    }

    pub(crate) fn strategy(&self) -> &Strategy {
        &self.program.strategy
    }

    pub(crate) fn counters(&self) -> Vec<(String, String)> {
        self.program.counters(&self.position.memory)
    }

    /// Makes the bets for the next roll. A second turn before that roll does nothing.
    pub(crate) fn take_turn(&mut self, table: &mut Table) -> Played {
        let mut played = Played::default();
        let position = &mut self.position;
        if !self.has_had_turn && !position.is_closing {
            self.has_had_turn = true;
            position.table.clone_from(table);
            if position.last_roll.roll.is_none() {
                // The game may have gone on without it since it was made.
                position.last_roll = LastRoll::none(table.point());
            }
            self.program.act(position, &mut Untracked, |made, table| {
                played.moves.push(Play::new(made, table));
            });
            table.clone_from(&position.table);
            position.is_closing = position.decision.quits;
            played.is_stuck = position.decision.is_blocked;
        }
        Played { has_quit: position.is_closing, error: position.error.clone(), ..played }
    }

    pub(crate) fn rolled(&mut self, roll: Roll, point: Option<Point>, events: &[Event]) {
        self.has_had_turn = false;
        self.position.last_roll.start(roll, point);
        events.iter().for_each(|&event| self.position.last_roll.note(event));
    }

    /// Adds a re-buy to the bankroll, so that it is no profit.
    pub(crate) fn bought_in(&mut self, amount: Money) {
        self.scenario.bankroll += amount;
        // Only the rules can make it fail, and they are as they were.
        if let Ok(program) = self.strategy().compile_whole(&self.scenario) {
            self.program = program;
        }
    }
}
