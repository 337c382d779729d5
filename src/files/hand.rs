//! Hand files: rules, a bankroll, and then bets and rolls.

use std::path::Path;

use anyhow::{Result, ensure};

use super::Source;
use super::house::{self, unquoted};
use crate::engine::Rules;
use crate::language::syntax::Step;
use crate::language::{self, Dialect};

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
            let steps = language::steps(text, Dialect::Hand);
            for (_, step) in
                steps.map_err(|error| source.error_at(number, error.span.column, error))?
            {
                seen.admit(&step).map_err(|cause| source.error(number, cause))?;
                match step {
                    Step::Rules(name) if overriding.is_none() => {
                        let loaded = house::load(unquoted(name), folder)
                            .map_err(|cause| source.error(number, format!("{cause:#}")))?;
                        rules = house::Builder::from(loaded);
                    }
                    Step::Rule(key, value) => rules.set(&source, number, key, unquoted(value))?,
                    _ => {}
                }
            }
        }
        ensure!(seen.bankroll || seen.play, "{} holds no bankroll, bets or rolls", source.name());
        let rules = overriding.unwrap_or(rules.finish(&source)?);
        Ok(Self { source, rules })
    }

    /// Gives each step with its line number and text. They are read afresh, so a long hand costs no memory.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (usize, &str, Step<'_>)> {
        self.source.lines().flat_map(|(number, text)| {
            let steps = language::steps(text, Dialect::Hand).unwrap_or_default();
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
    fn admit(&mut self, step: &Step) -> Result<(), &'static str> {
        match step {
            Step::Rules(_) | Step::Rule(..) if self.play => {
                return Err("the rules must come before any bet or roll");
            }
            Step::Rules(_) if self.rules => {
                return Err("`rules` must be the first line about the rules");
            }
            Step::Bankroll(_) if self.bankroll => {
                return Err("the bankroll is given once, before any bet");
            }
            Step::Action(_) | Step::Rebuy(_) if !self.bankroll => {
                return Err("a line such as `bankroll 500` must come before any bet");
            }
            Step::Rules(_) | Step::Rule(..) => self.rules = true,
            Step::Bankroll(_) => self.bankroll = true,
            Step::Action(_) | Step::Rebuy(_) | Step::Roll(_) => self.play = true,
        }
        Ok(())
    }
}

/// Writes the lines that put a hand under these rules, with no other file needed.
pub(crate) fn rule_lines(rules: &Rules) -> Vec<String> {
    if let Some(name) = house::preset_name(rules) {
        return vec![format!("rules {name}")];
    }
    rules.changes().into_iter().map(|(key, value)| format!("rule {key} = {value}")).collect()
}
