//! Reads the mention of a counter or a list, with its number or its index.

use super::scope::Scope;
use crate::lab::strategy::syntax::{Shape, Value, VariableId, Which};
use crate::notation::{Cursor, Fault};
use crate::words::{quoted, suggestion};

impl Scope {
    pub(super) fn required_variable(&self, cursor: &mut Cursor) -> Result<VariableId, Fault> {
        self.variable(cursor).ok_or_else(|| self.undeclared(cursor))
    }

    pub(super) fn undeclared(&self, cursor: &Cursor) -> Fault {
        let name = cursor.word();
        let hint = suggestion(name, self.own_names());
        let remedy = "declare it first, as in `counter level = 1`";
        cursor.fault(format!("{} is not a counter{hint}; {remedy}", quoted(name)))
    }

    /// `start` is at its name, and `cursor` is just past that.
    pub(super) fn variable_value(
        &mut self,
        variable: VariableId,
        start: &Cursor,
        cursor: &mut Cursor,
    ) -> Result<Value, Fault> {
        let name = self.variables[variable].name.clone();
        match self.variables[variable].shape {
            Shape::Single(_) => Ok(Value::Counter(variable, None)),
            Shape::PerNumber(_) => match self.counter_number(cursor)? {
                Some(which) => Ok(Value::Counter(variable, Some(which))),
                None => Err(start.fault(format!(
                    "`{name}` is counted for each number; say `{name} on 6` or `{name} on roll`"
                ))),
            },
            Shape::List(_) if cursor.eat("[") => {
                Ok(Value::Item(variable, self.bracketed(cursor, Self::value, "]")?.into()))
            }
            Shape::List(_) => Err(start.fault(format!(
                "`{name}` is a list; say `first of {name}`, `item 2 of {name}` or `length of {name}`"
            ))),
        }
    }

    /// What follows a counter that is for each number: `on roll`, `[6]`, or nothing in a loop.
    pub(super) fn counter_number(&mut self, cursor: &mut Cursor) -> Result<Option<Which>, Fault> {
        let has_bracket = cursor.eat("[");
        if !has_bracket && !cursor.eat_any(&["on", "of", "for"]) {
            return Ok(self.loop_name.as_ref().map(|_| Which::Current));
        }
        let column = cursor.column();
        let which = self.required_number(cursor)?;
        if let Which::Total(total) = which {
            self.counted_numbers.push((column, total));
        }
        if has_bracket && !cursor.eat("]") {
            return Err(cursor.fault("expected `]`"));
        }
        Ok(Some(which))
    }

    /// The list and the index of `item 2 of steps`, after its first word.
    pub(super) fn item(&mut self, cursor: &mut Cursor) -> Result<(VariableId, Value), Fault> {
        let index = self.nested(cursor, Self::value)?;
        if !cursor.eat("of") {
            return Err(cursor.fault("expected `of` and a list, as in `item 2 of steps`"));
        }
        Ok((self.list_name(cursor)?, index))
    }

    pub(super) fn list_name(&self, cursor: &mut Cursor) -> Result<VariableId, Fault> {
        let start = *cursor;
        let list = self.variable(cursor).filter(|&variable| self.is_list(variable));
        list.ok_or_else(|| {
            let remedy = "declare it first, as in `list steps = [1, 2, 3]`";
            if start.at_end() {
                return start.fault(format!("a list must follow; {remedy}"));
            }
            let hint = suggestion(start.word(), self.own_names());
            start.fault(format!("{} is not a list{hint}; {remedy}", quoted(start.word())))
        })
    }

    pub(super) fn is_list(&self, variable: VariableId) -> bool {
        matches!(self.variables[variable].shape, Shape::List(_))
    }
}
