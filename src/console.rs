//! This plays the game in plain lines, for pipes, screen readers and dumb terminals.

use std::io::{BufRead, Read, Write};

use anyhow::{Result, bail};

use crate::engine::odds::{Odds, percent};
use crate::engine::{Bet, MINIMUM_BET, Money, Rules, Table};
use crate::files::plain_text;
use crate::player::DiceSource;
use crate::player::pass_line::{self, Outcome};
use crate::text::{self, counted, grouped};

/// No answer is longer, so an endless line costs no memory.
const MAX_ANSWER_BYTES: u64 = 4096;

pub(crate) struct Console<'a> {
    pub(crate) input: &'a mut dyn BufRead,
    pub(crate) out: &'a mut dyn Write,
    pub(crate) dice: DiceSource,
    pub(crate) quiet: bool,
    /// It waits for Enter after each throw.
    pub(crate) pause: bool,
}

/// The input ended, which is a quiet way to leave.
#[derive(Debug, thiserror::Error)]
#[error("the input has ended")]
struct PlayerLeft;

impl Console<'_> {
    /// It follows `--games`, which may be left out, stand alone or have a number.
    pub(crate) fn play(&mut self, games: Option<Option<u64>>) -> Result<()> {
        let result = match games {
            None => self.streak(),
            Some(None) => self.ask_for_games().and_then(|games| self.many(games)),
            Some(Some(games)) => self.many(games),
        };
        match result {
            Err(error) if error.is::<PlayerLeft>() => Ok(()),
            other => other,
        }
    }

    fn streak(&mut self) -> Result<()> {
        if !self.ask_yes_or_no("Hi there! Do you want to play some craps (Y/N)?")? {
            return self.say("Maybe another time. Goodbye.");
        }
        if self.ask_yes_or_no("Do you want to see the rules (Y/N)?")? {
            self.say(&format!("{}You play until you lose a game.\n", pass_line::rules_text()))?;
        }
        self.explain_pauses()?;
        let mut wins = 0_u64;
        while self.play_game()? {
            wins += 1;
        }
        let result = match wins {
            0 => "You won no games this time.".to_owned(),
            1 => "You won 1 time.".to_owned(),
            _ => format!("You won {} consecutive times. That is very good.", grouped(wins)),
        };
        self.say(&format!("{result} Thanks for playing craps."))
    }

    fn ask_for_games(&mut self) -> Result<u64> {
        let count = |answer: &str| text::count(answer).ok();
        let games =
            self.ask("How many games do you want to play?", "a whole number, 1 or more", count)?;
        if !self.quiet && !self.pause {
            self.quiet = !self.ask_yes_or_no("Do you want to see each throw (Y/N)?")?;
        }
        Ok(games)
    }

    fn many(&mut self, games: u64) -> Result<()> {
        self.explain_pauses()?;
        let mut wins = 0_u64;
        for _ in 0..games {
            if self.play_game()? {
                wins += 1;
            }
        }
        let exact = percent(&Odds::of(Bet::Pass, &Rules::default()).chance_to_win);
        let share = wins as f64 * 100.0 / games as f64;
        let score = format!("{} of {}", grouped(wins), counted(games, "game"));
        self.say(&format!("You won {score}: {share:.2}%. The exact chance is {exact:.2}%."))
    }

    fn explain_pauses(&mut self) -> Result<()> {
        if self.pause {
            self.say("Press Enter after each throw.")?;
        }
        Ok(())
    }

    fn play_game(&mut self) -> Result<bool> {
        let mut table = Table::new(Rules::default(), MINIMUM_BET);
        table.bet(Bet::Pass, MINIMUM_BET)?;
        loop {
            let roll = self.dice.roll()?;
            let outcome = Outcome::of(&table.roll(roll));
            if !self.quiet {
                self.say(&throw_in_words(roll.total(), outcome))?;
            }
            let has_left = self.pause && self.wait_for_line()?.is_none();
            match outcome {
                // A loss is summed up even if nobody answers it.
                Outcome::Decided(net) if net < Money::ZERO => return Ok(false),
                _ if has_left => bail!(PlayerLeft),
                Outcome::Decided(_) => return Ok(true),
                Outcome::PointSet(_) | Outcome::NoDecision => {}
            }
        }
    }

    /// It always ends the line, so that a pipe or a screen reader gets a question whole.
    fn say(&mut self, line: &str) -> Result<()> {
        Ok(writeln!(self.out, "{line}")?)
    }

    fn wait_for_line(&mut self) -> Result<Option<String>> {
        self.out.flush()?;
        read_answer(self.input)
    }

    fn ask_yes_or_no(&mut self, question: &str) -> Result<bool> {
        self.ask(question, "Y or N", yes_or_no)
    }

    fn ask<T>(
        &mut self,
        question: &str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        loop {
            self.say(question)?;
            let answer = self.wait_for_line()?.ok_or(PlayerLeft)?;
            match read(&answer) {
                Some(value) => return Ok(value),
                None => self.say(&format!("Please answer {wanted}."))?,
            }
        }
    }
}

fn throw_in_words(total: u8, outcome: Outcome) -> String {
    match outcome {
        Outcome::Decided(net) if net > Money::ZERO => {
            format!("The die came to {total} and you won.")
        }
        Outcome::Decided(_) => format!("The die came to {total} and you lost."),
        Outcome::PointSet(point) => format!("Your point is {point}."),
        Outcome::NoDecision => format!("The die came to {total}."),
    }
}

pub(crate) fn read_answer(input: &mut dyn BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    input.take(MAX_ANSWER_BYTES).read_until(b'\n', &mut line)?;
    if line.len() as u64 == MAX_ANSWER_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    if line.is_empty() {
        return Ok(None);
    }
    let text = plain_text(&String::from_utf8_lossy(&line));
    Ok(Some(text.trim().to_owned()))
}

pub(crate) fn yes_or_no(answer: &str) -> Option<bool> {
    match answer.to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}
