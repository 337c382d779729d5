//! Hand files: rules, a bankroll, and then bets and rolls.

use std::path::Path;

use anyhow::Result;

use super::{Source, house};
use crate::engine::{Money, Order, Roll, Rules, Target};
use crate::notation::{self, Cursor, Fault};

/// One line of a hand file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Line<'a> {
    /// A preset or a rule file.
    Rules(&'a str),
    /// One key of a rule file, and its value.
    Rule(&'a str, &'a str),
    Bankroll(Money),
    Roll(Roll),
    Order(Target, Order),
}

/// A hand file of which every line can be read.
#[derive(Debug)]
pub(crate) struct Hand {
    source: Source,
    pub(crate) rules: Rules,
}

impl Hand {
    /// Checks the whole file. A rule file that it names is looked for in `folder`.
    pub(crate) fn check(source: Source, folder: &Path, overriding: Option<Rules>) -> Result<Self> {
        let mut rules = house::Builder::from(Rules::default());
        let (mut has_rules, mut has_bankroll, mut has_begun) = (false, false, false);
        for (number, text) in source.lines() {
            let error = |cause: &str| Err(source.error(number, cause));
            let line = line(text).map_err(|fault| source.fault(number, fault))?;
            match line {
                Line::Rules(_) | Line::Rule(..) if has_begun => {
                    return error("the rules must come before any bet or roll");
                }
                Line::Rules(_) if has_rules => {
                    return error("`rules` must be the first line about the rules");
                }
                Line::Rules(name) if overriding.is_none() => {
                    rules = house::load(name, folder)
                        .map_err(|cause| source.error(number, format!("{cause:#}")))?
                        .into();
                }
                Line::Rule(key, value) => rules.set(&source, number, key, value)?,
                Line::Bankroll(_) if has_bankroll => {
                    return error("the bankroll is given once, before any bet");
                }
                Line::Bankroll(_) => has_bankroll = true,
                Line::Order(..) if !has_bankroll => {
                    return error("a line such as `bankroll 500` must come before any bet");
                }
                Line::Order(..) | Line::Roll(_) => has_begun = true,
                Line::Rules(_) => {}
            }
            has_rules |= matches!(line, Line::Rules(_) | Line::Rule(..));
        }
        anyhow::ensure!(
            has_bankroll || has_begun,
            "{} holds no bankroll, bets or rolls",
            source.name()
        );
        let rules = overriding.unwrap_or(rules.finish(&source)?);
        Ok(Self { source, rules })
    }

    /// Each line with its number and text. They are read afresh, so a long hand costs no memory.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, &str, Line<'_>)> {
        self.source
            .lines()
            .filter_map(|(number, text)| Some((number, text.trim(), line(text).ok()?)))
    }
}

fn line(text: &str) -> Result<Line<'_>, Fault> {
    let cursor = &mut Cursor::new(text);
    let unquoted = |text| str::trim_matches(text, [' ', '\t', '"', '\'']);
    if cursor.eat("roll") {
        cursor.eat(":");
        notation::roll(cursor.rest()).map(Line::Roll).map_err(|cause| cursor.fault(cause))
    } else if cursor.eat("bank roll") {
        notation::final_amount(cursor).map(Line::Bankroll)
    } else if cursor.eat("rules") {
        cursor.eat_any(&[":", "="]);
        let name = Some(unquoted(cursor.rest())).filter(|name| !name.is_empty());
        name.map(Line::Rules).ok_or_else(|| cursor.fault("a preset or a rule file must follow"))
    } else if cursor.eat("rule") {
        let setting =
            cursor.rest().split_once('=').map(|(key, value)| Line::Rule(key, unquoted(value)));
        setting.ok_or_else(|| cursor.fault("write a rule as in `rule odds = 10`"))
    } else if let Ok(roll) = notation::roll(cursor.rest()) {
        Err(cursor.fault(format!("in a hand file a roll is written `roll {roll}`")))
    } else {
        notation::command(text).map(|(bets, order)| Line::Order(bets, order))
    }
}

/// The lines that put a hand under these rules, with no other file needed.
pub(crate) fn rule_lines(rules: &Rules) -> Vec<String> {
    if let Some(name) = house::preset_name(rules) {
        return vec![format!("rules {name}")];
    }
    rules.changes().into_iter().map(|(key, value)| format!("rule {key} = {value}")).collect()
}
