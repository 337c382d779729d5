//! One trial, written as a hand file.

use std::io::Write;

use anyhow::Result;

use crate::engine::Money;
use crate::files::hand::{command, rule_lines};
use crate::sim::experiment::Experiment;
use crate::sim::playback::{Playback, PlaybackDice, Throw};
use crate::sim::trial::Ending;
use crate::strategy::Play;
use crate::text::{counted, grouped, printable, uncapitalised};

/// `note` is a comment on the dice, for the top of the file.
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
            writeln!(out, "# Counters: {}", counter_list(&next.counters))?;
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
    /// Gives the move as a command of a hand file, such as `place 6 $12`.
    pub(crate) fn command(&self) -> String {
        command(self.bet, self.order)
    }
}

/// Gives the command, or a comment if it was skipped.
fn play_line(play: &Play) -> String {
    if let Some(refusal) = play.refusal
        && let Some(line) = play.line
    {
        let reason = uncapitalised(&refusal.to_string());
        return format!("# Skipped, line {line}: {} ({reason})", play.command());
    }
    play.command()
}

fn counter_list(counters: &[(String, String)]) -> String {
    let each: Vec<_> = counters.iter().map(|(name, value)| format!("{name} is {value}")).collect();
    each.join(", ")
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
