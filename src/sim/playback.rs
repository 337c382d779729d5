//! One trial, move by move and roll by roll, to print or to watch.

use std::sync::Arc;

use anyhow::Result;

use super::dice::TrialDice;
use super::experiment::Experiment;
use super::trial::{Ending, Listener, Position, Runner, Trial};
use crate::engine::{Bet, Event, Order, Roll, Table};
use crate::strategy::{Play, RunError, TurnMove, Untracked};

/// Where a trial's dice come from.
#[derive(Clone, Debug)]
pub(crate) enum PlaybackDice {
    /// The trials of a seed are numbered from 1.
    Seeded {
        seed: u64,
        trial: u64,
    },
    File(Vec<Roll>),
}

/// One roll, what it did, and the table after it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Throw {
    pub(crate) roll: Roll,
    pub(crate) events: Vec<Event>,
    pub(crate) table: Table,
}

/// The moves before a roll, and then the roll.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BetsAndRoll {
    pub(crate) plays: Vec<Play>,
    /// Each counter has its name and its value after the moves, until betting stops.
    pub(crate) counters: Vec<(String, String)>,
    /// It is set only once, where betting stops.
    pub(crate) ending: Option<Ending>,
    /// There is none at the end of the trial.
    pub(crate) throw: Option<Throw>,
}

impl Listener for Vec<Play> {
    fn moved(&mut self, made: TurnMove, table: &Table) {
        self.push(Play::new(made, table));
    }

    fn took_down(&mut self, bet: Bet, table: &Table) {
        let table = table.clone();
        self.push(Play { line: None, bet, order: Order::Down, refusal: None, table });
    }
}

/// Plays a trial one roll at a time, as it is asked to.
#[derive(Clone)]
pub(crate) struct Playback {
    runner: Arc<Runner>,
    position: Position,
    trial: Trial,
    /// There are none once the trial is over.
    dice: Option<PlaybackDice>,
}

impl Playback {
    pub(crate) fn new(experiment: &Experiment, dice: PlaybackDice) -> Result<Self> {
        let program = experiment.strategy.compile_whole(&experiment.scenario)?;
        let mut runner = Runner::new(experiment, program);
        if let PlaybackDice::File(rolls) = &dice {
            runner.limit_to(rolls.len());
        }
        let position = runner.start();
        Ok(Self { runner: Arc::new(runner), position, trial: Trial::default(), dice: Some(dice) })
    }

    pub(crate) fn trial(&self) -> Trial {
        self.trial
    }

    pub(crate) fn error(&self) -> Option<&RunError> {
        self.position.error.as_deref()
    }

    fn throw(&mut self, roll: Roll) -> Throw {
        // The runner settles rolls without events, so those come from a copy of the table.
        let events = self.position.table.clone().roll(roll);
        self.trial.add_roll(self.runner.settle(&mut self.position, roll));
        Throw { roll, events, table: self.position.table.clone() }
    }
}

impl Iterator for Playback {
    type Item = BetsAndRoll;

    fn next(&mut self) -> Option<BetsAndRoll> {
        let dice = self.dice.as_ref()?;
        let mut plays = Vec::new();
        let was_last = self.trial.rolls == self.runner.last_roll();
        let turn = self.runner.bet(&mut self.position, was_last, &mut Untracked, &mut plays);
        self.trial.add_turn(turn);
        let ending = turn.ending;
        let counters = if self.position.is_closing {
            Vec::new()
        } else {
            self.runner.program.counters(&self.position.memory)
        };
        let is_over = self.position.is_over() || self.position.error.is_some();
        let roll = match dice {
            _ if is_over => None,
            &PlaybackDice::Seeded { seed, trial } => {
                let mut dice = TrialDice::new(seed, trial);
                dice.pass_over(self.trial.rolls);
                dice.next()
            }
            PlaybackDice::File(rolls) => rolls.get(self.trial.rolls as usize).copied(),
        };
        if roll.is_none() {
            self.dice = None;
        }
        Some(BetsAndRoll { plays, counters, ending, throw: roll.map(|roll| self.throw(roll)) })
    }
}
