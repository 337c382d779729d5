//! The game in plain lines, for pipes, screen readers and dumb terminals.

use std::io::{BufRead, Read, Write};

use anyhow::Result;

use crate::engine::odds::{Odds, percent};
use crate::engine::{Bet, MINIMUM_BET, Money, Rules, Table};
use crate::files::plain_text;
use crate::player::DiceSource;
use crate::player::pass_line::{self, Outcome};
use crate::words::{self, counted, grouped};

/// No answer is longer, so an endless line costs no memory.
const ANSWER_LIMIT: u64 = 4096;

pub(crate) struct Console<'a> {
    pub(crate) input: &'a mut dyn BufRead,
    pub(crate) out: &'a mut dyn Write,
    pub(crate) dice: DiceSource,
    /// Leave out the throws.
    pub(crate) quiet: bool,
    /// Wait for Enter after each throw.
    pub(crate) pause: bool,
}

impl Console<'_> {
    /// Greets, and plays until the first loss.
    pub(crate) fn play_streak(&mut self) -> Result<()> {
        match self.ask_yes_or_no("Hi there! Do you want to play some craps (Y/N)?")? {
            Some(true) => {}
            Some(false) => return Ok(writeln!(self.out, "Maybe another time. Goodbye.")?),
            None => return Ok(()),
        }
        match self.ask_yes_or_no("Do you want to see the rules (Y/N)?")? {
            Some(true) => {
                writeln!(self.out, "{}You play until you lose a game.\n", pass_line::rules_text())?
            }
            Some(false) => {}
            None => return Ok(()),
        }
        self.explain_pauses()?;
        let mut wins = 0_u64;
        loop {
            match self.play_game()? {
                Some(true) => wins += 1,
                Some(false) => break,
                None => return Ok(()),
            }
        }
        let result = match wins {
            0 => "You won no games this time.".to_owned(),
            1 => "You won 1 time.".to_owned(),
            _ => format!("You won {} consecutive times. That is very good.", grouped(wins)),
        };
        Ok(writeln!(self.out, "{result} Thanks for playing craps.")?)
    }

    /// Asks how many games to play, and whether to show them.
    pub(crate) fn ask_and_play_many(&mut self) -> Result<()> {
        let count = |answer: &str| words::count(answer).ok();
        let Some(games) =
            self.ask("How many games do you want to play?", "a whole number, 1 or more", count)?
        else {
            return Ok(());
        };
        if !self.quiet && !self.pause {
            let Some(show) = self.ask_yes_or_no("Do you want to see each throw (Y/N)?")? else {
                return Ok(());
            };
            self.quiet = !show;
        }
        self.play_many(games)
    }

    pub(crate) fn play_many(&mut self, games: u64) -> Result<()> {
        self.explain_pauses()?;
        let mut wins = 0_u64;
        for _ in 0..games {
            let Some(is_won) = self.play_game()? else {
                return Ok(());
            };
            wins += u64::from(is_won);
        }
        let exact = percent(&Odds::of(Bet::Pass, &Rules::default()).chance_to_win);
        let share = wins as f64 * 100.0 / games as f64;
        let score = format!("{} of {}", grouped(wins), counted(games, "game"));
        Ok(writeln!(self.out, "You won {score}: {share:.2}%. The exact chance is {exact:.2}%.")?)
    }

    fn explain_pauses(&mut self) -> Result<()> {
        if self.pause {
            writeln!(self.out, "Press Enter after each throw.")?;
        }
        Ok(())
    }

    /// Tells whether the game was won; `None` if the input ends during a pause.
    fn play_game(&mut self) -> Result<Option<bool>> {
        let mut table = Table::new(Rules::default(), MINIMUM_BET);
        table.bet(Bet::Pass, MINIMUM_BET)?;
        loop {
            let roll = self.dice.roll()?;
            let throw = Outcome::of(&table.roll(roll));
            let total = roll.total();
            match throw {
                _ if self.quiet => {}
                Outcome::Decided(net) if net > Money::ZERO => {
                    writeln!(self.out, "The die came to {total} and you won.")?
                }
                Outcome::Decided(_) => writeln!(self.out, "The die came to {total} and you lost.")?,
                Outcome::PointSet(point) => writeln!(self.out, "Your point is {point}.")?,
                Outcome::NoDecision => writeln!(self.out, "The die came to {total}.")?,
            }
            let has_left = self.pause && self.wait_for_line()?.is_none();
            match throw {
                // A loss is summed up even if nobody answers it.
                Outcome::Decided(net) if !has_left || net < Money::ZERO => {
                    return Ok(Some(net > Money::ZERO));
                }
                _ if has_left => return Ok(None),
                _ => {}
            }
        }
    }

    fn wait_for_line(&mut self) -> Result<Option<String>> {
        self.out.flush()?;
        read_answer(self.input)
    }

    fn ask_yes_or_no(&mut self, question: &str) -> Result<Option<bool>> {
        self.ask(question, "Y or N", yes_or_no)
    }

    /// Asks until the answer makes sense; `None` at the end of input.
    fn ask<T>(
        &mut self,
        question: &str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        loop {
            // A whole line, so that a pipe or a screen reader gets the question as one.
            writeln!(self.out, "{question}")?;
            let Some(answer) = self.wait_for_line()? else {
                return Ok(None);
            };
            match read(&answer) {
                Some(answer) => return Ok(Some(answer)),
                None => writeln!(self.out, "Please answer {wanted}.")?,
            }
        }
    }
}

/// One line, trimmed; `None` at the end of input.
pub(crate) fn read_answer(input: &mut dyn BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    input.take(ANSWER_LIMIT).read_until(b'\n', &mut line)?;
    if line.len() as u64 == ANSWER_LIMIT && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| plain_text(&String::from_utf8_lossy(&line)).trim().to_owned()))
}

pub(crate) fn yes_or_no(answer: &str) -> Option<bool> {
    match answer.to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}
