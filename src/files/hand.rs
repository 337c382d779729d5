//! Hand files: rules, a bankroll, and then bets and rolls.

use std::path::Path;

use anyhow::{Result, ensure};
use rustc_hash::FxHashMap;

use super::Source;
use super::house::{self, unquoted};
use crate::engine::{Bet, Money, Order, Rules};
use crate::language::syntax::Step;
use crate::language::{self, Dialect, ParseError};
use crate::player::DiceOrigin;

const MAX_CACHED_LINES: usize = 10_000;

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
        let mut reader = LineReader::default();
        let mut resumed = Vec::new();
        for (number, text) in source.lines() {
            let steps = reader.steps(text);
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
                    Step::Resume(game) => resumed.push((number, game)),
                    _ => {}
                }
            }
        }
        ensure!(seen.bankroll || seen.play, "{} holds no bankroll, bets or rolls", source.name());
        let rules = overriding.unwrap_or(rules.finish(&source)?);
        for (number, game) in resumed {
            // Only the replay knows the balance, and it refuses bets that cost more.
            let table = game.table(rules, Money::from_cents(i128::MAX));
            table.map_err(|cause| source.error(number, cause))?;
        }
        Ok(Self { source, rules })
    }

    /// Gives the opening comment, and any dice but fair ones that a comment names.
    pub(crate) fn title(&self) -> String {
        let first = self.source.text().lines().next().and_then(|line| line.strip_prefix("# "));
        let dice = [DiceOrigin::Seeded, DiceOrigin::FromFile, DiceOrigin::Own].into_iter();
        let labels = dice.filter(|&dice| self.names(dice)).map(|dice| dice.label());
        first.into_iter().chain(labels).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn names(&self, dice: DiceOrigin) -> bool {
        self.source.text().contains(&format!("\n# {}\n", dice.label()))
    }

    /// Gives each step with its line number and text. They are read afresh, so a long hand costs no memory.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (usize, &str, Step<'_>)> {
        let mut reader = LineReader::default();
        self.source.lines().flat_map(move |(number, text)| {
            let steps = reader.steps(text).unwrap_or_default();
            steps.into_iter().map(move |(text, step)| (number, text, step))
        })
    }
}

/// A long hand says the same few things again and again, so each line is parsed once.
#[derive(Default)]
struct LineReader<'a>(FxHashMap<&'a str, Vec<(&'a str, Step<'a>)>>);

impl<'a> LineReader<'a> {
    fn steps(&mut self, line: &'a str) -> Result<Vec<(&'a str, Step<'a>)>, ParseError> {
        if let Some(steps) = self.0.get(line) {
            return Ok(steps.clone());
        }
        let steps = language::steps(line, Dialect::Hand)?;
        if self.0.len() < MAX_CACHED_LINES {
            self.0.insert(line, steps.clone());
        }
        Ok(steps)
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
            Step::Action(_) | Step::Rebuy(_) | Step::Resume(_) if !self.bankroll => {
                return Err("a line such as `bankroll 500` must come before any bet");
            }
            Step::Rules(_) | Step::Rule(..) => self.rules = true,
            Step::Bankroll(_) => self.bankroll = true,
            Step::Action(_) | Step::Rebuy(_) | Step::Resume(_) | Step::Roll(_) => self.play = true,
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

/// Writes one plain move as a command, such as `place 6 $12`.
pub(crate) fn command(bet: Bet, order: Order) -> String {
    match order {
        Order::Add(amount) => format!("{bet} {}", amount.brief()),
        Order::Reduce(amount) => format!("reduce {bet} {}", amount.brief()),
        Order::Call(call) => format!("{} {bet}", call.word()),
        Order::Down => format!("down {bet}"),
        _ => unreachable!("a plain move has its amount worked out"),
    }
}
