//! One trial, written as a hand file.

use std::cell::Cell;
use std::io::{self, Write};

use super::dice::TrialDice;
use super::trial::{Activity, Ending, Listener, Runner};
use super::{Plan, Strategy};
use crate::engine::odds::Edges;
use crate::engine::{Bet, Order, Roll, Table};
use crate::files::hand::rule_lines;
use crate::words::counted;

/// Writes the trial on these dice, or else the first trial of the seed.
pub(crate) fn trace(
    strategy: &Strategy,
    plan: &Plan,
    dice: Option<&[Roll]>,
    seed: u64,
    out: &mut dyn Write,
) -> io::Result<()> {
    let origin =
        if dice.is_some() { "dice from a file".to_owned() } else { format!("seed {seed}") };
    writeln!(out, "# One trial of {}: unit {}, {origin}", strategy.name, plan.unit)?;
    rule_lines(&plan.rules).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out, "bankroll {}", plan.bankroll.decimal())?;

    let failed = Cell::new(false);
    let mut writer = HandWriter { out, result: Ok(()), failed: &failed };
    let dice: Box<dyn Iterator<Item = Roll>> = match dice {
        Some(rolls) => Box::new(rolls.iter().copied()),
        None => Box::new(TrialDice::new(seed, 0)),
    };
    let runner = Runner { strategy, plan, edges: &Edges::new(plan.rules) };
    let trial =
        runner.play(dice.take_while(|_| !failed.get()), &mut Activity::default(), &mut writer);
    writer.result?;
    writeln!(out, "# Net {:+} after {}", trial.net, counted(trial.rolls, "roll"))
}

struct HandWriter<'a> {
    out: &'a mut dyn Write,
    result: io::Result<()>,
    /// Ends the trial when nobody is reading.
    failed: &'a Cell<bool>,
}

impl HandWriter<'_> {
    fn line(&mut self, line: std::fmt::Arguments) {
        if let Err(error) = writeln!(self.out, "{line}") {
            self.result = Err(error);
            self.failed.set(true);
        }
    }
}

impl Listener for HandWriter<'_> {
    fn ordered(&mut self, bet: Bet, order: Order) {
        match order {
            Order::Add(amount) => self.line(format_args!("{bet} {}", amount.brief())),
            Order::Reduce(amount) => self.line(format_args!("reduce {bet} {}", amount.brief())),
            Order::Call(call) => self.line(format_args!("{} {bet}", call.word())),
            Order::Down => self.line(format_args!("down {bet}")),
            Order::Press | Order::FullOdds | Order::AddChip(_) | Order::RemoveChip(_) => {
                unreachable!("a strategy works out its own amounts")
            }
        }
    }

    fn rolled(&mut self, roll: Roll, table: &Table) {
        let point = table.point().map_or("off".to_owned(), |point| point.to_string());
        let (cash, on_table) = (table.cash().decimal(), table.on_table().decimal());
        self.line(format_args!("roll {roll}  # cash={cash} table={on_table} point={point}"));
    }

    fn stopped(&mut self, ending: Ending) {
        let why = match ending {
            Ending::RollLimit => "that was the last roll to bet on",
            Ending::StopWin => "the stop-win is reached",
            Ending::StopLoss => "the stop-loss is reached",
            Ending::Quit => "the strategy says so",
            Ending::Blocked => "no bet that the strategy wants can be made",
        };
        self.line(format_args!("# Betting stops: {why}"));
    }
}
