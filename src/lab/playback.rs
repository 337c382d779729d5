//! One trial as steps, to print or to watch.

use anyhow::Result;

use super::dice::TrialDice;
use super::plan::Entry;
use super::strategy::{Move, Untracked};
use super::trial::{Ending, Listener, Position, Runner, Trial};
use crate::engine::{Bet, Event, Order, Refusal, Roll, Table};

/// Where a trial's dice come from.
#[derive(Clone, Debug)]
pub(crate) enum Dice {
    /// The trial with this number, from 1, among those that a run with the seed plays.
    Seeded {
        seed: u64,
        trial: u64,
    },
    File(Vec<Roll>),
}

/// One move, made or refused.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Play {
    /// The line of the strategy that asked for it; `None` if it came down because betting stopped.
    pub(crate) line: Option<usize>,
    pub(crate) bet: Bet,
    pub(crate) order: Order,
    /// Why it was skipped, if it was.
    pub(crate) refusal: Option<Refusal>,
    /// The table after it.
    pub(crate) table: Table,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Throw {
    pub(crate) roll: Roll,
    pub(crate) events: Vec<Event>,
    /// The table after it.
    pub(crate) table: Table,
}

/// The moves before a roll, and then the roll.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Round {
    pub(crate) plays: Vec<Play>,
    /// The name and value of each counter after the moves; none once betting has stopped.
    pub(crate) counters: Vec<(String, String)>,
    /// Set in the one round in which betting stops.
    pub(crate) ending: Option<Ending>,
    /// `None` in the last round.
    pub(crate) throw: Option<Throw>,
}

impl Listener for Vec<Play> {
    fn moved(&mut self, Move { line, bet, order, refusal }: Move, table: &Table) {
        self.push(Play { line: Some(line), bet, order, refusal, table: table.clone() });
    }

    fn took_down(&mut self, bet: Bet, table: &Table) {
        self.push(Play {
            line: None,
            bet,
            order: Order::Down,
            refusal: None,
            table: table.clone(),
        });
    }
}

/// Yields the rounds of a trial, each as it is asked for.
pub(crate) struct Playback {
    runner: Runner,
    position: Position,
    trial: Trial,
    /// `None` after the last round.
    dice: Option<Box<dyn Iterator<Item = Roll> + Send>>,
}

impl Playback {
    pub(crate) fn new(entry: &Entry, dice: Dice) -> Result<Self> {
        let mut runner = Runner::new(entry, entry.strategy.compile_whole(&entry.plan)?);
        let dice: Box<dyn Iterator<Item = Roll> + Send> = match dice {
            Dice::Seeded { seed, trial } => Box::new(TrialDice::new(seed, trial)),
            Dice::File(rolls) => {
                runner.limit_to(rolls.len());
                Box::new(rolls.into_iter())
            }
        };
        Ok(Self { position: runner.start(), runner, trial: Trial::default(), dice: Some(dice) })
    }

    /// The net, the rolls and the drawdown so far.
    pub(crate) fn trial(&self) -> Trial {
        self.trial
    }

    fn throw(&mut self, roll: Roll) -> Throw {
        let events = self.position.table.clone().roll(roll);
        self.trial.add_roll(self.runner.settle(&mut self.position, roll));
        Throw { roll, events, table: self.position.table.clone() }
    }
}

impl Iterator for Playback {
    type Item = Round;

    fn next(&mut self) -> Option<Round> {
        let dice = self.dice.as_mut()?;
        let mut plays = Vec::new();
        let was_last = self.trial.rolls == self.runner.last_roll();
        let ending = self.runner.bet(&mut self.position, was_last, &mut Untracked, &mut plays);
        self.trial.add_ending(ending);
        let counters = match self.position.is_closing {
            true => Vec::new(),
            false => self.runner.program.counters(&self.position.memory),
        };
        let roll = if self.position.is_over() { None } else { dice.next() };
        if roll.is_none() {
            self.dice = None;
        }
        Some(Round { plays, counters, ending, throw: roll.map(|roll| self.throw(roll)) })
    }
}
