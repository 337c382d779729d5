//! Reads the lines that declare counters and lists.

use super::number::{Commas, signed_number};
use super::scope::{Scope, identifier};
use super::value::UNIT;
use crate::lab::strategy::memory::MAX_LIST_LENGTH;
use crate::lab::strategy::syntax::{FirstValue, Shape, Variable};
use crate::notation::{Cursor, Fault};
use crate::words::quoted;

const COUNTER_LIMIT: usize = 32;

/// No word may join these: a file that has a counter by that name must go on working.
/// Other words of the language give way to a counter.
const RESERVED: &str = "keep regress if else end counter set stop down press reduce on off auto \
    and or not is then max full x to at by for each any bet won lost u unit units bankroll cash \
    profit point roll pass line dp come dc odds place buy lay big hard field seven craps two aces \
    three eleven yo twelve boxcars midnight hop horn world whirl fire small tall all everything \
    hardways";

const PER_NUMBER: &[&str] = &["for each number", "per number", "on each number"];

impl Scope {
    pub(super) fn declare_counter(&mut self, cursor: &mut Cursor) -> Result<(), Fault> {
        let name = self.variable_name(cursor, "counter level = 1")?;
        // `for each number` may stand before the first value or after it.
        let is_per_number = cursor.eat_any(PER_NUMBER);
        let has_value = cursor.eat("=");
        let shape = if has_value && !is_per_number && cursor.is_at("[") {
            Shape::List(list(cursor)?)
        } else {
            let first =
                if has_value { number(cursor, Commas::InNumber)? } else { FirstValue::default() };
            if is_per_number || cursor.eat_any(PER_NUMBER) {
                Shape::PerNumber(first)
            } else {
                Shape::Single(first)
            }
        };
        self.variables.push(Variable { name, shape, is_used: true });
        Ok(())
    }

    pub(super) fn declare_list(&mut self, cursor: &mut Cursor) -> Result<(), Fault> {
        let name = self.variable_name(cursor, "list steps = [1, 2, 3]")?;
        let items = if cursor.eat("=") { list(cursor)? } else { Vec::new() };
        self.variables.push(Variable { name, shape: Shape::List(items), is_used: true });
        Ok(())
    }

    fn variable_name(&self, cursor: &mut Cursor, example: &str) -> Result<String, Fault> {
        if self.own_names().count() == COUNTER_LIMIT {
            return Err(cursor.fault(format!("a strategy is limited to {COUNTER_LIMIT} counters")));
        }
        self.new_name(cursor, example)
    }

    /// Passes a name that nothing has yet.
    pub(super) fn new_name(&self, cursor: &mut Cursor, example: &str) -> Result<String, Fault> {
        let name = identifier(cursor);
        let lower = name.to_lowercase();
        if name.is_empty() {
            return Err(cursor.fault(format!("a name must follow, as in `{example}`")));
        }
        let mut taken =
            RESERVED.split(' ').chain(self.own_names()).chain(self.loop_name.as_deref());
        if taken.any(|word| word == lower) {
            let instead = quoted(&format!("my_{name}"));
            let name = quoted(name);
            return Err(cursor.fault(format!("{name} already means something; try {instead}")));
        }
        cursor.advance(name.len());
        Ok(lower)
    }
}

/// Reads all of a text as another first value for a counter or a list.
pub(in crate::lab::strategy) fn first_value(shape: &Shape, text: &str) -> Result<Shape, Fault> {
    let cursor = &mut Cursor::new(text);
    let shape = match shape {
        Shape::Single(_) => Shape::Single(number(cursor, Commas::InNumber)?),
        Shape::PerNumber(_) => Shape::PerNumber(number(cursor, Commas::InNumber)?),
        Shape::List(_) => Shape::List(list(cursor)?),
    };
    cursor.finish()?;
    Ok(shape)
}

/// `2` or `2u`.
fn number(cursor: &mut Cursor, commas: Commas) -> Result<FirstValue, Fault> {
    let number = signed_number(cursor, commas)?;
    Ok(FirstValue { number, in_units: cursor.eat_any(UNIT) })
}

/// `[1, 2, 3u]`.
pub(super) fn list(cursor: &mut Cursor) -> Result<Vec<FirstValue>, Fault> {
    if !cursor.eat("[") {
        return Err(cursor.fault("write a list in square brackets, as in `[1, 2, 3]`"));
    }
    let commas = Commas::in_list(cursor);
    let mut items = Vec::new();
    while !cursor.eat("]") {
        if items.len() == MAX_LIST_LENGTH {
            return Err(cursor.fault(format!("a list is limited to {MAX_LIST_LENGTH} numbers")));
        }
        items.push(number(cursor, commas)?);
        if !cursor.eat(",") && !cursor.rest().starts_with(']') {
            return Err(cursor.fault("expected `,` or `]`"));
        }
    }
    Ok(items)
}
