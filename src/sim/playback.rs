//! One trial, move by move and roll by roll, to print or to watch.

use std::io::Write;
use std::sync::Arc;

use anyhow::Result;

use super::dice::TrialDice;
use super::experiment::Experiment;
use super::trial::{Ending, Listener, Runner, Trial};
use crate::engine::{Bet, Event, Money, Order, Roll, Table};
use crate::files::hand::{command, rule_lines};
use crate::strategy::{Play, Position, RunError, TurnMove, Untracked};
use crate::text::{counted, grouped, printable, uncapitalised};

#[derive(Clone, Debug)]
pub(crate) enum PlaybackDice {
    /// The trials of a seed are numbered from 1.
    Seeded {
        seed: u64,
        trial: u64,
    },
    File(Vec<Roll>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Throw {
    pub(crate) roll: Roll,
    pub(crate) events: Vec<Event>,
    pub(crate) table: Table,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BetsAndRoll {
    pub(crate) plays: Vec<Play>,
    /// Each counter has its name and its value after the moves, until betting stops.
    pub(crate) counters: Vec<(String, String)>,
    /// It is set only once, where betting stops.
    pub(crate) ending: Option<Ending>,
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
}

impl Iterator for Playback {
    type Item = BetsAndRoll;

    fn next(&mut self) -> Option<BetsAndRoll> {
        let dice = self.dice.as_ref()?;
        let mut plays = Vec::new();
        let was_last = self.trial.rolls == self.runner.last_roll();
        let turn = self.runner.bet(
            &mut self.position,
            self.trial.net,
            was_last,
            &mut Untracked,
            &mut plays,
        );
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
                TrialDice::new(seed, trial).after(self.trial.rolls).next()
            }
            PlaybackDice::File(rolls) => rolls.get(self.trial.rolls as usize).copied(),
        };
        let Some(roll) = roll else {
            self.dice = None;
            return Some(BetsAndRoll { plays, counters, ending, throw: None });
        };
        // The runner settles rolls without events, so those come from a copy of the table.
        let events = self.position.table.clone().roll(roll);
        self.trial.add_roll(self.runner.settle(&mut self.position, roll));
        let throw = Some(Throw { roll, events, table: self.position.table.clone() });
        Some(BetsAndRoll { plays, counters, ending, throw })
    }
}

/// Writes the trial as a hand file. `note` is a comment on the dice, for its top.
pub(crate) fn trace(
    experiment: &Experiment,
    dice: PlaybackDice,
    note: Option<&str>,
    out: &mut dyn Write,
) -> Result<()> {
    let scenario = &experiment.scenario;
    let origin = match dice {
        PlaybackDice::Seeded { seed, trial } => format!("seed {seed}, trial {}", grouped(trial)),
        PlaybackDice::File(_) => "dice from a file".to_owned(),
    };
    let mut playback = Playback::new(experiment, dice)?;
    let name = printable(&experiment.label.to_string());
    writeln!(out, "# One trial of {name}: unit {}, {origin}", scenario.unit)?;
    if let Some(note) = note {
        writeln!(out, "# {note}")?;
    }
    for line in rule_lines(&scenario.rules) {
        writeln!(out, "{line}")?;
    }
    writeln!(out, "bankroll {}", scenario.bankroll.decimal())?;

    let mut shown_counters = Vec::new();
    for next in &mut playback {
        // Those without a line came down because betting stopped, so they follow that comment.
        let by_strategy = next.plays.iter().take_while(|play| play.line.is_some()).count();
        let (moves, closing) = next.plays.split_at(by_strategy);
        for play in moves {
            writeln!(out, "{}", play_line(play))?;
        }
        if !next.counters.is_empty() && next.counters != shown_counters {
            let each = next.counters.iter().map(|(name, value)| format!("{name} is {value}"));
            writeln!(out, "# Counters: {}", Vec::from_iter(each).join(", "))?;
            shown_counters = next.counters;
        }
        if let Some(ending) = next.ending {
            writeln!(out, "# Betting stops: {}", ending.reason())?;
        }
        for play in closing {
            writeln!(out, "{}", play_line(play))?;
        }
        if let Some(throw) = &next.throw {
            writeln!(out, "{}", roll_line(throw))?;
        }
    }
    if let Some(error) = playback.error() {
        return Err(error.clone().into());
    }
    let trial = playback.trial();
    let net = Money::from_cents(trial.net.into());
    Ok(writeln!(out, "# Net {net:+} after {}", counted(trial.rolls, "roll"))?)
}

impl Play {
    pub(crate) fn command(&self) -> String {
        command(self.bet, self.order)
    }
}

fn play_line(play: &Play) -> String {
    let Some((refusal, line)) = play.refusal.zip(play.line) else {
        return play.command();
    };
    format!("# Skipped, line {line}: {} ({})", play.command(), uncapitalised(&refusal.to_string()))
}

fn roll_line(Throw { roll, table, .. }: &Throw) -> String {
    let point = table.point().map_or("off".to_owned(), |point| point.to_string());
    let cash = table.cash().decimal();
    let on_table = table.on_table().decimal();
    format!("roll {roll}  # cash={cash} table={on_table} point={point}")
}

impl Ending {
    /// The words follow "Betting stops: ".
    pub(crate) fn reason(self) -> &'static str {
        match self {
            Self::RollLimit => "that was the last roll to bet on",
            Self::StopWin => "the stop-win is reached",
            Self::StopLoss => "the stop-loss is reached",
            Self::Quit => "the strategy says so",
            Self::Blocked => "the cash can't cover the next bet",
            Self::TableLimit => "the table's limits forbid the next bet",
            Self::Idle => "the strategy will never want another bet",
            Self::Failed => "the strategy has an error",
        }
    }
}
