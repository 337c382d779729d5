//! Reads `if`, `else`, `for` and `end`.

use super::Parser;
use super::scope::{NESTING_LIMIT, too_deep};
use crate::lab::strategy::syntax::{Arm, Condition, Location, Numbers, Statement, StatementKind};
use crate::notation::{Cursor, Fault};
use crate::words::{quoted, suggestion};

const STRAY_ELSE: &str =
    "this `else` has no `if`; write both with their actions on the same line, or neither";

const STRAY_END: &str =
    "this `end` has no `if`; an `if` with its action on the same line needs none";

/// An `if` or a `for` that is waiting for its `end`.
pub(super) struct Block {
    pub(super) location: Location,
    /// A `for` has its numbers, and one arm.
    numbers: Option<Numbers>,
    arms: Vec<Arm>,
    /// How many of the scope's `winners` come from blocks around this one.
    outer_winners: usize,
}

impl Block {
    pub(super) fn word(&self) -> &'static str {
        if self.numbers.is_some() { "for" } else { "if" }
    }
}

/// In each of these, `start` is at the word that opens the line, and `cursor` is just past it.
impl Parser {
    pub(super) fn if_line(&mut self, start: &Cursor, cursor: &mut Cursor) -> Result<(), Fault> {
        self.if_column = start.column();
        let outer_winners = self.scope.winners.len();
        let condition = Some(self.condition(cursor)?);
        let location = self.location(start);
        if cursor.at_end() {
            let arms = vec![Arm { location, condition, body: Vec::new() }];
            return self.begin(start, Block { location, numbers: None, arms, outer_winners });
        }
        let body = self.actions(cursor)?;
        self.scope.winners.truncate(outer_winners);
        let kind = StatementKind::If(vec![Arm { location, condition, body }]);
        self.body().push(Statement { location, kind });
        Ok(())
    }

    /// An `else` is written like its `if`: with its action on the same line, or as a block.
    pub(super) fn else_line(&mut self, start: &Cursor, cursor: &mut Cursor) -> Result<(), Fault> {
        let location = self.location(start);
        let earlier_winners = self.scope.winners.len();
        let condition = if cursor.eat("if") { Some(self.condition(cursor)?) } else { None };
        cursor.eat(":");
        if cursor.at_end() {
            let block = self.open_blocks.last_mut().ok_or_else(|| start.fault(STRAY_ELSE))?;
            // The arm before this one is over, and so are its winners.
            self.scope.winners.drain(block.outer_winners..earlier_winners);
            return add_arm(&mut block.arms, Arm { location, condition, body: Vec::new() }, start);
        }
        if start.column() < self.if_column && !self.open_blocks.is_empty() {
            let message = "this `else` seems to be the block's; put its action on the next line";
            return Err(start.fault(message));
        }
        let body = self.actions(cursor)?;
        self.scope.winners.truncate(earlier_winners);
        match self.body().last_mut() {
            Some(Statement { kind: StatementKind::If(arms), .. }) => {
                add_arm(arms, Arm { location, condition, body }, start)
            }
            _ => Err(start.fault(STRAY_ELSE)),
        }
    }

    pub(super) fn for_line(&mut self, start: &Cursor, cursor: &mut Cursor) -> Result<(), Fault> {
        if self.scope.loop_name.is_some() {
            return Err(start.fault("a `for` can't stand inside another"));
        }
        let block = Block {
            location: self.location(start),
            numbers: Some(self.scope.loop_header(cursor)?),
            arms: vec![Arm { location: self.location(start), condition: None, body: Vec::new() }],
            outer_winners: self.scope.winners.len(),
        };
        self.begin(start, block)?;
        cursor.eat_any(&[":", ","]);
        if cursor.at_end() {
            return Ok(());
        }
        self.count_toward_loop_limit(cursor)?;
        let depth = self.open_blocks.len();
        let inner = *cursor;
        if cursor.eat_any(&["if", "when"]) {
            self.if_line(&inner, cursor)?;
        } else {
            let actions = self.actions(cursor)?;
            self.body().extend(actions);
        }
        if self.open_blocks.len() > depth {
            return Err(inner.fault("give this `if` its action, or a line of its own"));
        }
        self.end(start)
    }

    pub(super) fn end(&mut self, start: &Cursor) -> Result<(), Fault> {
        let mut block = self.open_blocks.pop().ok_or_else(|| start.fault(STRAY_END))?;
        self.scope.winners.truncate(block.outer_winners);
        let kind = match block.numbers {
            Some(numbers) => {
                self.scope.loop_name = None;
                StatementKind::For(numbers, block.arms.remove(0).body)
            }
            None => StatementKind::If(block.arms),
        };
        self.body().push(Statement { location: block.location, kind });
        Ok(())
    }

    /// The statements that the next line joins.
    pub(super) fn body(&mut self) -> &mut Vec<Statement> {
        match self.open_blocks.last_mut().and_then(|block| block.arms.last_mut()) {
            Some(arm) => &mut arm.body,
            None => &mut self.statements,
        }
    }

    fn begin(&mut self, start: &Cursor, block: Block) -> Result<(), Fault> {
        if self.open_blocks.len() == NESTING_LIMIT {
            return Err(too_deep(start));
        }
        self.open_blocks.push(block);
        Ok(())
    }

    /// Reads up to the action, or to the end of the line.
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
}

/// Only an `if` or an `else if` can have an `else` after it.
fn add_arm(arms: &mut Vec<Arm>, arm: Arm, start: &Cursor) -> Result<(), Fault> {
    if arms.last().is_none_or(|last| last.condition.is_none()) {
        return Err(start.fault(STRAY_ELSE));
    }
    arms.push(arm);
    Ok(())
}
