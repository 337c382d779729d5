//! Reads the lines of a strategy file into statements.

mod action;
mod amount;
mod bets;
mod call;
mod condition;
mod counts;
mod declare;
mod number;
mod scope;
mod value;

use super::syntax::{Action, Arm, Condition, Numbers, Place, Statement};
use super::{Strategy, StrategyError};
use crate::engine::{Bet, BetSet};
use crate::files::Source;
use crate::notation::{Cursor, Fault};
use crate::words::{grouped, printable, quoted, suggestion};
use scope::{NESTING_LIMIT, Scope, too_deep};

pub(super) use counts::built_in_count;
pub(super) use declare::{LIST_LIMIT, first_value};

/// A loop is written out for every number, so what it holds is limited: in characters.
const LOOP_LIMIT: usize = 50_000;

/// An `if` or a `for` that is waiting for its `end`.
struct Block {
    place: Place,
    /// A `for` has its numbers, and one arm.
    numbers: Option<Numbers>,
    arms: Vec<Arm>,
    /// How many of the scope's `winners` come from blocks around this one.
    outer_winners: usize,
}

/// Odds that the file makes, which need a flat bet from somewhere in it.
struct OddsMade {
    set: BetSet,
    flat: Bet,
    place: Place,
}

#[derive(Default)]
struct Parser {
    scope: Scope,
    statements: Vec<Statement>,
    open: Vec<Block>,
    /// Every bet that the file can make.
    made: BetSet,
    odds: Vec<OddsMade>,
    line: usize,
    /// Where the last `if` began.
    if_column: usize,
    loop_characters: usize,
}

pub(super) fn strategy(source: &Source) -> Result<Strategy, StrategyError> {
    let name = printable(source.name());
    let mut parser = Parser { scope: counts::scope(), ..Parser::default() };
    let mut lines = Vec::new();
    let mut counted_numbers = Vec::new();
    for (number, line) in source.lines() {
        parser.line = number;
        parser.line(&mut Cursor::new(line)).map_err(|fault| {
            StrategyError::at(&name, Place { line: number, column: fault.column }, fault.message)
        })?;
        for (column, total) in parser.scope.counted_numbers.drain(..) {
            counted_numbers.push((Place { line: number, column }, total));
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
        lines: lines.into(),
    })
}

impl Parser {
    fn finish(&self, name: &str) -> Result<(), StrategyError> {
        if let Some(block) = self.open.last() {
            let word = if block.numbers.is_some() { "for" } else { "if" };
            let message = format!("this `{word}` has no `end`; add one after its last line");
            return Err(StrategyError::at(name, block.place, message));
        }
        let is_made = |flat: Bet| self.made.contains(flat) || self.made.contains(flat.origin());
        for odds in &self.odds {
            if !odds.set.iter().filter_map(Bet::flat).any(is_made) {
                let flat = odds.flat.origin();
                let message =
                    format!("these odds go behind `{flat}`, which this strategy never bets");
                return Err(StrategyError::at(name, odds.place, message));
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
        self.weigh(cursor)?;
        if cursor.eat_any(&["if", "when"]) {
            self.if_line(&start, cursor)?;
        } else if cursor.eat_any(&["else", "otherwise"]) {
            self.else_line(&start, cursor)?;
        } else if cursor.eat_any(&["end if", "end"]) {
            cursor.eat("for");
            self.end(&start)?;
        } else if cursor.eat("counter") {
            self.scope.declare(cursor, false)?;
        } else if self.scope.eat(cursor, &["list"]) {
            self.scope.declare(cursor, true)?;
        } else if self.scope.eat(cursor, &["for"]) {
            self.for_line(&start, cursor)?;
        } else {
            let actions = self.actions(cursor)?;
            self.body().extend(actions);
        }
        cursor.finish()
    }

    /// Counts a line toward the limit on loops, if it is in one.
    fn weigh(&mut self, cursor: &Cursor) -> Result<(), Fault> {
        if self.scope.loop_name.is_some() {
            self.loop_characters += cursor.rest().len();
        }
        if self.loop_characters > LOOP_LIMIT {
            let limit = grouped(LOOP_LIMIT as u64);
            return Err(cursor.fault(format!("a file's loops are limited to {limit} characters")));
        }
        Ok(())
    }

    fn place(&self, cursor: &Cursor) -> Place {
        Place { line: self.line, column: cursor.column() }
    }

    /// The statements that the next line joins.
    fn body(&mut self) -> &mut Vec<Statement> {
        match self.open.last_mut().and_then(|block| block.arms.last_mut()) {
            Some(arm) => &mut arm.body,
            None => &mut self.statements,
        }
    }

    fn begin(&mut self, start: &Cursor, block: Block) -> Result<(), Fault> {
        if self.open.len() == NESTING_LIMIT {
            return Err(too_deep(start));
        }
        self.open.push(block);
        Ok(())
    }

    fn end(&mut self, start: &Cursor) -> Result<(), Fault> {
        let stray = "this `end` has no `if`; an `if` with its action on the same line needs none";
        let mut block = self.open.pop().ok_or_else(|| start.fault(stray))?;
        self.scope.winners.truncate(block.outer_winners);
        let action = match block.numbers {
            Some(numbers) => {
                self.scope.loop_name = None;
                Action::For(numbers, block.arms.remove(0).body)
            }
            None => Action::If(block.arms),
        };
        self.body().push(Statement { place: block.place, action });
        Ok(())
    }

    fn if_line(&mut self, start: &Cursor, cursor: &mut Cursor) -> Result<(), Fault> {
        self.if_column = start.column();
        let outer_winners = self.scope.winners.len();
        let condition = Some(self.condition(cursor)?);
        let place = self.place(start);
        if cursor.at_end() {
            let arms = vec![Arm { condition, body: Vec::new() }];
            return self.begin(start, Block { place, numbers: None, arms, outer_winners });
        }
        let body = self.actions(cursor)?;
        self.scope.winners.truncate(outer_winners);
        self.body().push(Statement { place, action: Action::If(vec![Arm { condition, body }]) });
        Ok(())
    }

    fn for_line(&mut self, start: &Cursor, cursor: &mut Cursor) -> Result<(), Fault> {
        if self.scope.loop_name.is_some() {
            return Err(start.fault("a `for` can't stand inside another"));
        }
        let block = Block {
            place: self.place(start),
            numbers: Some(self.scope.loop_header(cursor)?),
            arms: vec![Arm { condition: None, body: Vec::new() }],
            outer_winners: self.scope.winners.len(),
        };
        self.begin(start, block)?;
        cursor.eat_any(&[":", ","]);
        if cursor.at_end() {
            return Ok(());
        }
        self.weigh(cursor)?;
        let depth = self.open.len();
        let inner = *cursor;
        if cursor.eat_any(&["if", "when"]) {
            self.if_line(&inner, cursor)?;
        } else {
            let actions = self.actions(cursor)?;
            self.body().extend(actions);
        }
        if self.open.len() > depth {
            return Err(inner.fault("give this `if` its action, or a line of its own"));
        }
        self.end(start)
    }

    fn condition(&mut self, cursor: &mut Cursor) -> Result<Condition, Fault> {
        let condition = self.scope.condition(cursor)?;
        self.scope.note_winners(&condition, true);
        if cursor.eat_any(&[":", "then", ","]) || cursor.at_end() {
            return Ok(condition);
        }
        let word = cursor.word();
        let hint = suggestion(word, ["and", "or", "then"]);
        Err(cursor.fault(format!(
            "expected `and`, `or`, or `:` and an action, not {}{hint}",
            quoted(word)
        )))
    }

    /// An `else` is written like its `if`: with its action on the same line, or as a block.
    fn else_line(&mut self, start: &Cursor, cursor: &mut Cursor) -> Result<(), Fault> {
        let known_winners = self.scope.winners.len();
        let condition = if cursor.eat("if") { Some(self.condition(cursor)?) } else { None };
        cursor.eat(":");
        let mut body = Vec::new();
        let arms = if cursor.at_end() {
            self.open.last_mut().map(|block| {
                self.scope.winners.drain(block.outer_winners..known_winners);
                &mut block.arms
            })
        } else if start.column() < self.if_column && !self.open.is_empty() {
            return Err(
                start.fault("this `else` seems to be the block's; put its action on the next line")
            );
        } else {
            body = self.actions(cursor)?;
            self.scope.winners.truncate(known_winners);
            match self.body().last_mut() {
                Some(Statement { action: Action::If(arms), .. }) => Some(arms),
                _ => None,
            }
        };
        let arms = arms.filter(|arms| arms.last().is_some_and(|arm| arm.condition.is_some()));
        let stray =
            "this `else` has no `if`; write both with their actions on the same line, or neither";
        arms.ok_or_else(|| start.fault(stray))?.push(Arm { condition, body });
        Ok(())
    }
}
