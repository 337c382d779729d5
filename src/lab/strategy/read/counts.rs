//! The counts that a strategy need not keep for itself. They are written in the language.

use std::sync::LazyLock;

use super::Parser;
use super::scope::{Phrases, Scope};
use crate::lab::strategy::syntax::{Statement, VariableId};
use crate::notation::Cursor;

/// Runs before the file. What no bet depends on is dropped, as it is from any file.
const COUNTING: &str = "\
    counter rolls
    counter shooters
    counter shooter_rolls
    counter points_made
    counter hits for each number
    counter shooter_profit
    counter last_shooter_profit
    counter peak_profit
    if roll > 0: set rolls = rolls + 1; set shooter_rolls = shooter_rolls + 1
    if point made: set points_made = points_made + 1
    if point made or point is on and not point set: set hits on roll = hits on roll + 1
    set shooter_profit = shooter_profit + last net
    if profit > peak_profit: set peak_profit = profit
    if seven-out
        set shooters = shooters + 1
        set last_shooter_profit = shooter_profit
        reset shooter_rolls; reset points_made; reset hits; reset shooter_profit
    end";

const PEAK_PROFIT: &str = "peak_profit";

/// How a file says each count, and its name above.
pub(super) const COUNTS: Phrases<&str> = &[
    (&["rolls"], "rolls"),
    (&["shooters"], "shooters"),
    (&["shooter rolls", "shooters rolls", "this shooters rolls"], "shooter_rolls"),
    (&["points made"], "points_made"),
    (&["hits"], "hits"),
    (&["shooter profit", "shooters profit", "this shooters profit"], "shooter_profit"),
    (&["last shooter profit", "last shooters profit"], "last_shooter_profit"),
    (&["peak profit"], PEAK_PROFIT),
];

static PARSED: LazyLock<Parser> = LazyLock::new(|| {
    let mut parser = Parser::default();
    for line in COUNTING.lines() {
        parser.line(&mut Cursor::new(line)).expect("the built-in counts are well written");
    }
    parser.scope.built_in = parser.scope.variables.len();
    for variable in &mut parser.scope.variables {
        variable.is_used = false;
    }
    parser
});

/// What a file starts with.
pub(super) fn scope() -> Scope {
    PARSED.scope.clone()
}

/// What must run before a file that has been read.
pub(super) fn statements(scope: &Scope) -> Vec<Statement> {
    let is_needed = scope.variables[..scope.built_in].iter().any(|count| count.is_used);
    if is_needed { PARSED.statements.clone() } else { Vec::new() }
}

impl Scope {
    /// Passes the name of a built-in count.
    pub(super) fn count(&mut self, cursor: &mut Cursor) -> Option<VariableId> {
        let name = self.eat_longest(cursor, COUNTS)?;
        if name == "last_shooter_profit" {
            self.use_count("shooter_profit");
        }
        self.use_count(name)
    }

    pub(super) fn peak_profit(&mut self) -> Option<VariableId> {
        self.use_count(PEAK_PROFIT)
    }

    fn use_count(&mut self, name: &str) -> Option<VariableId> {
        let index = self.variables[..self.built_in].iter().position(|count| count.name == name)?;
        self.variables[index].is_used = true;
        Some(index)
    }
}

/// How many of a strategy's variables are built in.
pub(in crate::lab::strategy) fn built_in_count() -> usize {
    PARSED.scope.built_in
}
