//! What the reader knows of the file so far.

use super::number::Commas;
use crate::engine::BetSet;
use crate::lab::strategy::syntax::{Condition, Phrasing, Settled, Variable, VariableId};
use crate::notation::{Cursor, Fault};

/// How deep blocks may go, and how deep brackets and `not`s.
pub(super) const NESTING_LIMIT: usize = 32;

/// Each meaning, after the ways to say it.
pub(super) type Phrases<T> = &'static [(&'static [&'static str], T)];

pub(super) type Reader<T> = fn(&mut Scope, &mut Cursor) -> Result<T, Fault>;

#[derive(Clone, Default)]
pub(super) struct Scope {
    /// The built-in counts, and then the file's own.
    pub(super) variables: Vec<Variable>,
    /// How many of the variables are built in.
    pub(super) built_in: usize,
    /// What the open `for` calls its number.
    pub(super) loop_name: Option<String>,
    pub(super) winners: Vec<Winners>,
    pub(super) commas: Commas,
    /// Where the line being read names a counter on one number, and which.
    pub(super) counted_numbers: Vec<(usize, u8)>,
    /// How many brackets and `not`s are open.
    depth: usize,
}

/// An `each place won` in an open `if`, after which `each place` means those that did.
#[derive(Clone, Copy)]
pub(super) struct Winners {
    pub(super) set: BetSet,
    pub(super) settled: Settled,
    /// False if an `or` or a `not` lets the `if` hold without it.
    pub(super) is_required: bool,
}

impl Scope {
    pub(super) fn own_names(&self) -> impl Iterator<Item = &str> {
        self.variables[self.built_in..].iter().map(|variable| variable.name.as_str())
    }

    /// Passes the name of one of the file's own counters or lists.
    pub(super) fn variable(&self, cursor: &mut Cursor) -> Option<VariableId> {
        let name = identifier(cursor);
        let lower = name.to_lowercase();
        let index = self.own_names().position(|known| known == lower)?;
        cursor.advance(name.len());
        Some(self.built_in + index)
    }

    pub(super) fn is_at_variable(&self, cursor: &Cursor) -> bool {
        self.variable(&mut cursor.fork()).is_some()
    }

    /// Passes a phrase that is not reserved, and so gives way to a counter with its name.
    pub(super) fn eat(&self, cursor: &mut Cursor, phrases: &[&str]) -> bool {
        self.eat_longest(cursor, &[(phrases, ())]).is_some()
    }

    pub(super) fn eat_longest<T: Copy>(
        &self,
        cursor: &mut Cursor,
        choices: &[(&[&str], T)],
    ) -> Option<T> {
        let mut after = *cursor;
        let meaning = after.eat_longest(choices)?;
        let eaten = cursor.text_up_to(&after);
        // A hyphen may be a minus, so the word after it may be a counter too.
        let has_counter =
            eaten.split('-').skip(1).any(|part| self.is_at_variable(&Cursor::new(part)));
        if has_counter || self.is_at_variable(cursor) {
            return None;
        }
        *cursor = after;
        Some(meaning)
    }

    /// Notes each `each place won` in the condition of an `if`.
    pub(super) fn note_winners(&mut self, condition: &Condition, is_required: bool) {
        match condition {
            Condition::All(parts) => {
                for part in parts {
                    self.note_winners(part, is_required);
                }
            }
            Condition::Any(parts) => {
                for part in parts {
                    self.note_winners(part, false);
                }
            }
            Condition::Not(inner) => self.note_winners(inner, false),
            Condition::Settled(bets, settled) if bets.phrasing == Phrasing::Each => {
                self.winners.push(Winners { set: bets.set, settled: *settled, is_required });
            }
            _ => {}
        }
    }

    /// Reads up to and past a closing bracket.
    pub(super) fn bracketed<T>(
        &mut self,
        cursor: &mut Cursor,
        read: Reader<T>,
        close: &str,
    ) -> Result<T, Fault> {
        let inside = self.nested(cursor, read)?;
        if cursor.eat(close) {
            Ok(inside)
        } else {
            Err(cursor.fault(format!("expected `{close}`")))
        }
    }

    /// Reads one level deeper. The limit keeps a line of brackets from using up the stack.
    pub(super) fn nested<T>(&mut self, cursor: &mut Cursor, read: Reader<T>) -> Result<T, Fault> {
        if self.depth == NESTING_LIMIT {
            return Err(too_deep(cursor));
        }
        self.depth += 1;
        let inside = read(self, cursor);
        self.depth -= 1;
        inside
    }
}

pub(super) fn too_deep(cursor: &Cursor) -> Fault {
    cursor.fault(format!("nesting is limited to {NESTING_LIMIT} levels"))
}

/// The name that stands here, or nothing.
pub(super) fn identifier<'a>(cursor: &Cursor<'a>) -> &'a str {
    let name = cursor.peek_while(|c| c.is_alphanumeric() || c == '_');
    if name.starts_with(char::is_alphabetic) { name } else { "" }
}
