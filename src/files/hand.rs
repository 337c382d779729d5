//! Hand files: rules, a bankroll, and then bets and rolls.

use std::path::Path;

use anyhow::{Result, ensure};

use super::Source;
use super::house::{self, unquoted};
use crate::engine::{Command, Money, Roll, Rules};
use crate::notation::{self, Cursor, Fault};

/// One command of a hand file. A line may hold several, with `;` between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HandCommand<'a> {
    /// A preset or a rule file.
    Rules(&'a str),
    /// One key of a rule file, and its value.
    Rule(&'a str, &'a str),
    Bankroll(Money),
    Roll(Roll),
    Command(Command),
}

/// A hand file of which every line can be read.
#[derive(Debug)]
pub(crate) struct HandFile {
    source: Source,
    pub(crate) rules: Rules,
}

impl HandFile {
    /// Checks the whole file. A rule file that it names is looked for in `folder`.
    pub(crate) fn check(source: Source, folder: &Path, overriding: Option<Rules>) -> Result<Self> {
        let mut rules = house::Builder::from(Rules::default());
        let mut seen = Seen::default();
        for (number, text) in source.lines() {
            for (_, step) in steps(text).map_err(|fault| source.fault(number, fault))? {
                seen.admit(step).map_err(|cause| source.error(number, cause))?;
                match step {
                    HandCommand::Rules(name) if overriding.is_none() => {
                        let loaded = house::load(name, folder)
                            .map_err(|cause| source.error(number, format!("{cause:#}")))?;
                        rules = house::Builder::from(loaded);
                    }
                    HandCommand::Rule(key, value) => rules.set(&source, number, key, value)?,
                    _ => {}
                }
            }
        }
        ensure!(seen.bankroll || seen.play, "{} holds no bankroll, bets or rolls", source.name());
        let rules = overriding.unwrap_or(rules.finish(&source)?);
        Ok(Self { source, rules })
    }

    /// Each step with its line number and text. They are read afresh, so a long hand costs no memory.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (usize, &str, HandCommand<'_>)> {
        self.source.lines().flat_map(|(number, text)| {
            let steps = steps(text).unwrap_or_default();
            steps.into_iter().map(move |(text, step)| (number, text, step))
        })
    }
}

/// What a hand has had so far.
#[derive(Default)]
struct Seen {
    rules: bool,
    bankroll: bool,
    play: bool,
}

impl Seen {
    /// Notes a step, or says why it is out of order.
    fn admit(&mut self, step: HandCommand) -> Result<(), &'static str> {
        match step {
            HandCommand::Rules(_) | HandCommand::Rule(..) if self.play => {
                return Err("the rules must come before any bet or roll");
            }
            HandCommand::Rules(_) if self.rules => {
                return Err("`rules` must be the first line about the rules");
            }
            HandCommand::Bankroll(_) if self.bankroll => {
                return Err("the bankroll is given once, before any bet");
            }
            HandCommand::Command(_) if !self.bankroll => {
                return Err("a line such as `bankroll 500` must come before any bet");
            }
            HandCommand::Rules(_) | HandCommand::Rule(..) => self.rules = true,
            HandCommand::Bankroll(_) => self.bankroll = true,
            HandCommand::Command(_) | HandCommand::Roll(_) => self.play = true,
        }
        Ok(())
    }
}

/// The steps of one line, each with its text.
fn steps(line: &str) -> Result<Vec<(&str, HandCommand<'_>)>, Fault> {
    steps_between_semicolons(line).or_else(|fault| {
        // The `;` may be within a step, as in `roll 3;4` or a file's name.
        match step(Cursor::new(line)) {
            Ok(whole @ (HandCommand::Roll(_) | HandCommand::Rules(_))) => {
                Ok(vec![(line.trim(), whole)])
            }
            _ => Err(fault),
        }
    })
}

fn steps_between_semicolons(line: &str) -> Result<Vec<(&str, HandCommand<'_>)>, Fault> {
    let mut steps = Vec::new();
    for part in Cursor::parts(line) {
        steps.push((part.rest(), step(part)?));
    }
    Ok(steps)
}

fn step(mut cursor: Cursor<'_>) -> Result<HandCommand<'_>, Fault> {
    if cursor.eat("roll") {
        cursor.eat(":");
        notation::roll(cursor.rest()).map(HandCommand::Roll).map_err(|cause| cursor.fault(cause))
    } else if cursor.eat("bank roll") {
        notation::final_amount(&mut cursor).map(HandCommand::Bankroll)
    } else if cursor.eat("rules") {
        cursor.eat_any(&[":", "="]);
        match unquoted(cursor.rest()) {
            "" => Err(cursor.fault("a preset or a rule file must follow")),
            name => Ok(HandCommand::Rules(name)),
        }
    } else if cursor.eat("rule") {
        match cursor.rest().split_once('=') {
            Some((key, value)) => Ok(HandCommand::Rule(key, unquoted(value))),
            None => Err(cursor.fault("write a rule as in `rule odds = 10`")),
        }
    } else if let Ok(roll) = notation::roll(cursor.rest()) {
        Err(cursor.fault(format!("in a hand file a roll is written `roll {roll}`")))
    } else {
        notation::command_at(cursor).map(HandCommand::Command)
    }
}

/// The lines that put a hand under these rules, with no other file needed.
pub(crate) fn rule_lines(rules: &Rules) -> Vec<String> {
    if let Some(name) = house::preset_name(rules) {
        return vec![format!("rules {name}")];
    }
    rules.changes().into_iter().map(|(key, value)| format!("rule {key} = {value}")).collect()
}
