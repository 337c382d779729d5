//! Reads the lines of a strategy file into statements.
//!
//! `Parser` keeps the blocks and the bets so far, and reads lines and actions. Its `Scope` keeps the
//! names, and reads what can mention one: conditions, values and bets.

mod action;
mod advice;
mod amount;
mod assignment;
mod bets;
mod block;
mod call;
mod condition;
mod counts;
mod declare;
mod number;
mod scope;
mod totals;
mod value;
mod variable;

use std::collections::BTreeSet;

use super::syntax::{Location, Statement};
use super::{Strategy, StrategyError};
use crate::engine::{Bet, BetSet};
use crate::files::Source;
use crate::notation::{Cursor, Fault};
use crate::words::{grouped, printable};
use block::Block;
use scope::Scope;

pub(super) use counts::built_in_count;
pub(super) use declare::first_value;

/// A loop is written out for every number, so what it holds is limited: in characters.
const LOOP_LIMIT: usize = 50_000;

/// Odds that the file makes, which need a flat bet from somewhere in it.
struct OddsMade {
    set: BetSet,
    flat: Bet,
    location: Location,
}

#[derive(Default)]
struct Parser {
    scope: Scope,
    statements: Vec<Statement>,
    open_blocks: Vec<Block>,
    /// Every bet that the file can make.
    made: BetSet,
    odds: Vec<OddsMade>,
    line: usize,
    /// Where the last `if` began.
    if_column: usize,
    loop_characters: usize,
    doubtful_lines: BTreeSet<usize>,
}

pub(super) fn strategy(source: &Source) -> Result<Strategy, StrategyError> {
    let name = printable(source.name());
    let mut parser = Parser { scope: counts::scope(), ..Parser::default() };
    let mut lines = Vec::new();
    let mut counted_numbers = Vec::new();
    for (number, line) in source.lines() {
        parser.line = number;
        parser.line(&mut Cursor::new(line)).map_err(|fault| {
            StrategyError::at(&name, Location { line: number, column: fault.column }, fault.message)
        })?;
        for (column, total) in parser.scope.counted_numbers.drain(..) {
            counted_numbers.push((Location { line: number, column }, total));
        }
        lines.push((number, line.trim().to_owned()));
    }
    parser.finish(&name)?;
    let mut statements = counts::statements(&parser.scope);
    statements.append(&mut parser.statements);
    Ok(Strategy {
        name,
        statements: statements.into(),
        variables: parser.scope.variables,
        bets: parser.made,
        counted_numbers,
        doubtful_lines: parser.doubtful_lines,
        lines: lines.into(),
    })
}

impl Parser {
    /// The checks that need the whole file.
    fn finish(&self, name: &str) -> Result<(), StrategyError> {
        if let Some(block) = self.open_blocks.last() {
            let message =
                format!("this `{}` has no `end`; add one after its last line", block.word());
            return Err(StrategyError::at(name, block.location, message));
        }
        let is_made = |flat: Bet| self.made.contains(flat) || self.made.contains(flat.origin());
        for odds in &self.odds {
            if !odds.set.iter().filter_map(Bet::flat).any(is_made) {
                let flat = odds.flat.origin();
                let message =
                    format!("these odds go behind `{flat}`, which this strategy never bets");
                return Err(StrategyError::at(name, odds.location, message));
            }
        }
        if self.made.is_empty() {
            return Err(StrategyError::of_file(
                1,
                format!("{name} is empty of bets; a strategy needs a line such as `keep pass 1u`"),
            ));
        }
        Ok(())
    }

    fn line(&mut self, cursor: &mut Cursor) -> Result<(), Fault> {
        let start = *cursor;
        self.count_toward_loop_limit(cursor)?;
        if cursor.eat_any(&["if", "when"]) {
            self.if_line(&start, cursor)?;
        } else if cursor.eat_any(&["else", "otherwise"]) {
            self.else_line(&start, cursor)?;
        } else if cursor.eat_any(&["end if", "end"]) {
            cursor.eat("for");
            self.end(&start)?;
        } else if cursor.eat("counter") {
            self.scope.declare_counter(cursor)?;
        } else if self.scope.eat(cursor, &["list"]) {
            self.scope.declare_list(cursor)?;
        } else if self.scope.eat(cursor, &["for"]) {
            self.for_line(&start, cursor)?;
        } else {
            let actions = self.actions(cursor)?;
            self.body().extend(actions);
        }
        cursor.finish().map_err(|fault| cursor.advice(advice::AFTER_AN_ACTION).unwrap_or(fault))
    }

    /// Does nothing for a line outside a loop.
    fn count_toward_loop_limit(&mut self, cursor: &Cursor) -> Result<(), Fault> {
        if self.scope.loop_name.is_some() {
            self.loop_characters += cursor.rest().len();
        }
        if self.loop_characters > LOOP_LIMIT {
            let limit = grouped(LOOP_LIMIT as u64);
            return Err(cursor.fault(format!("a file's loops are limited to {limit} characters")));
        }
        Ok(())
    }

    fn location(&self, cursor: &Cursor) -> Location {
        Location { line: self.line, column: cursor.column() }
    }
}
