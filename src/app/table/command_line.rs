//! The table's command line, with history and completion.

use unicode_width::UnicodeWidthStr;

use crate::app::message::Message;
use crate::app::seat::Seat;
use crate::app::text_input::{TextInput, TooLong};
use crate::engine::{Bet, Money, Roll, Table};
use crate::files::plain_text;
use crate::language::syntax::{Action, BetName, Step};
use crate::language::{self, Dialect};
use crate::player::{Name, Player};
use crate::text::capitalised;

const MAX_WIDTH: usize = 400;

/// This many columns fit beside the cost in the list of layouts.
const MAX_LAYOUT_NAME: usize = 24;

pub(crate) const REBUY: &str = "rebuy";
pub(super) const LAYOUT: &str = "layout";

#[derive(Clone)]
pub(crate) struct CommandLine {
    pub(crate) field: TextInput,
    /// The line opened with this text, such as a bet that waits for its amount.
    stem: String,
    history: Vec<String>,
    /// This index into the history is one past its end while a new line is typed.
    recalled: usize,
}

pub(crate) enum Typed {
    /// This is the table as the line would leave it.
    Bets(Box<Table>),
    Rebuy(Money),
    /// The bets that are up are to be saved in this slot.
    Layout(usize, Name),
    Roll(Roll),
    /// The line may only be unfinished, so this is no refusal until Enter.
    Unreadable(String),
}

impl Default for CommandLine {
    fn default() -> Self {
        Self {
            field: TextInput::for_text(MAX_WIDTH),
            stem: String::new(),
            history: Vec::new(),
            recalled: 0,
        }
    }
}

impl CommandLine {
    pub(super) fn start_with(&mut self, text: &str) {
        self.field.set(text);
        self.stem = text.to_owned();
        self.recalled = self.history.len();
    }

    /// After a refusal, typing replaces what was typed.
    pub(super) fn offer_again(&mut self) {
        if self.stem.is_empty() {
            self.field.select_all();
        } else {
            self.field.set(&self.stem);
        }
        self.recalled = self.history.len();
    }

    /// Each line becomes a command, without the comment that would swallow the next.
    /// Nothing is taken in unless all of it fits: half a line could be another bet.
    pub(super) fn paste(&mut self, text: &str) -> Result<(), TooLong> {
        // The key that opens the line may have been pasted with it.
        let text = if self.field.is_empty() { text.trim_start_matches(':') } else { text };
        let lines = text.split(['\r', '\n']).map(without_comment);
        let commands: Vec<_> = lines.filter(|line| !line.trim().is_empty()).collect();
        let mut field = self.field.clone();
        field.paste(&commands.join("; "))?;
        self.field = field;
        Ok(())
    }

    pub(super) fn remember(&mut self) {
        let line = self.field.text().trim().to_owned();
        if !line.is_empty() && self.history.last() != Some(&line) {
            self.history.push(line);
        }
    }

    pub(super) fn recall(&mut self, step: isize) {
        let wanted = self.recalled.saturating_add_signed(step).min(self.history.len());
        if wanted != self.recalled {
            self.recalled = wanted;
            self.field.set(self.history.get(wanted).map_or("", String::as_str));
        }
    }

    /// Returns where the unfinished phrase starts, and the phrases that it could become.
    pub(crate) fn completions(&self) -> (usize, Vec<&'static str>) {
        let text = self.field.text();
        let command_start = text.rfind(';').map_or(0, |at| at + 1);
        let later_words = text[command_start..].match_indices(' ').map(|(at, _)| at + 1);
        for start in [0].into_iter().chain(later_words).map(|at| command_start + at) {
            let stem = text[start..].to_lowercase();
            let phrases = language::completions(&stem);
            if !stem.is_empty() && !phrases.is_empty() {
                return (start, phrases);
            }
        }
        (text.len(), Vec::new())
    }

    /// Extends the line as far as its completions agree, or else to the first of them.
    pub(super) fn complete(&mut self) {
        let (start, completions) = self.completions();
        let Some(&first) = completions.first() else {
            return;
        };
        let mut shared = first;
        while !completions.iter().all(|phrase| phrase.starts_with(shared)) {
            shared = &shared[..shared.len() - 1];
        }
        let (before, stem) = self.field.text().split_at(start);
        let line = if shared != first && shared.len() > stem.len() {
            format!("{before}{shared}")
        } else {
            format!("{before}{first} ")
        };
        self.field.set(&line);
    }

    /// Works out what the line would do. It runs all of its commands, or none.
    pub(crate) fn outcome(&self, seat: &Seat) -> Result<Typed, Message> {
        let line = plain_text(self.field.text());
        // The key that opens the line may be typed again after a refusal.
        let line = without_comment(&line).trim_start_matches(':');
        match line.trim().split_once(' ').unwrap_or((line.trim(), "")) {
            (REBUY, "") => return Ok(Typed::Rebuy(seat.player.sitting.bankroll)),
            (LAYOUT, name) => return layout(name, &seat.player),
            _ => {}
        }
        let steps = match language::steps(line, Dialect::Table) {
            Ok(steps) => steps,
            Err(error) => return Ok(Typed::Unreadable(capitalised(&error.to_string()))),
        };
        match steps[..] {
            [(_, Step::Rebuy(amount))] => return Ok(Typed::Rebuy(amount)),
            [(_, Step::Roll(roll))] => return Ok(Typed::Roll(roll)),
            _ => {}
        }
        let mut table = seat.table().clone();
        let last_roll = seat.last_events();
        for (part, (_, step)) in (1..).zip(&steps) {
            let Step::Action(action) = step else {
                return Err("A re-buy or a roll goes on a line of its own".into());
            };
            let Err(refusal) = action.carry_out(&mut table, last_roll) else {
                continue;
            };
            return Err(match action {
                _ if steps.len() > 1 => format!("{refusal} (part {part}; nothing changed)").into(),
                Action::Down(bets) | Action::Call(bets, _)
                    if bets.name == BetName::One(Bet::All) && !table.is_up(Bet::All) =>
                {
                    "There is no bet on All; for all bets, say `everything`".into()
                }
                _ => refusal.into(),
            });
        }
        Ok(Typed::Bets(Box::new(table)))
    }
}

/// A layout replaces the one of its name, or else takes the first free slot.
fn layout(typed: &str, player: &Player) -> Result<Typed, Message> {
    let Some(name) = Name::new(typed) else {
        return Ok(Typed::Unreadable("Type a name for the bets that are up".to_owned()));
    };
    if !player.has_stake() {
        return Err("No bets are up, so there is nothing to save".into());
    } else if typed.width() > MAX_LAYOUT_NAME {
        return Err(format!("A layout's name is limited to {MAX_LAYOUT_NAME} columns").into());
    }
    let keys = player.layouts.each_ref().map(|slot| slot.as_ref().map(|layout| layout.name.key()));
    let same = keys.iter().position(|key| *key == Some(name.key()));
    let slot = same.or(keys.iter().position(Option::is_none));
    Ok(Typed::Layout(
        slot.ok_or("Every key has a layout. Type the name of one to replace it")?,
        name,
    ))
}

fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(command, _)| command.trim_end())
}
