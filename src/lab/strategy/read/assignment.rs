//! Reads the actions that change a counter or a list.

use super::declare;
use super::scope::Scope;
use crate::lab::strategy::syntax::{FirstValue, ListEdit, Shape, StatementKind, Value, VariableId};
use crate::notation::{Cursor, Fault};

impl Scope {
    /// `None` if no such action stands here. One action may come to several statements.
    pub(super) fn memory_action(
        &mut self,
        cursor: &mut Cursor,
    ) -> Result<Option<Vec<StatementKind>>, Fault> {
        let statements = if cursor.eat("set") || self.is_at_variable(cursor) {
            self.assignment(cursor)?
        } else if cursor.eat("reset") {
            self.eat(cursor, &["each"]);
            vec![StatementKind::Reset(self.required_variable(cursor)?)]
        } else if cursor.eat("append") {
            vec![self.append(cursor)?]
        } else if cursor.eat("drop") {
            self.drop_ends(cursor)?
        } else {
            return Ok(None);
        };
        Ok(Some(statements))
    }

    fn assignment(&mut self, cursor: &mut Cursor) -> Result<Vec<StatementKind>, Fault> {
        if self.eat(cursor, &["item"]) {
            let (list, index) = self.item(cursor)?;
            return self.item_assignment(list, index, cursor);
        }
        let is_for_all = self.eat(cursor, &["each"]);
        let variable = self.required_variable(cursor)?;
        let number = match self.variables[variable].shape {
            Shape::PerNumber(_) if !is_for_all => self.counter_number(cursor)?,
            Shape::PerNumber(_) | Shape::Single(_) => None,
            Shape::List(_) if cursor.eat("[") => {
                let index = self.bracketed(cursor, Self::value, "]")?;
                return self.item_assignment(variable, index, cursor);
            }
            Shape::List(_) => return refill(variable, cursor),
        };
        require_equals(cursor)?;
        Ok(vec![StatementKind::Set(variable, number, self.value(cursor)?)])
    }

    fn item_assignment(
        &mut self,
        list: VariableId,
        index: Value,
        cursor: &mut Cursor,
    ) -> Result<Vec<StatementKind>, Fault> {
        require_equals(cursor)?;
        let value = self.value(cursor)?;
        Ok(vec![StatementKind::Edit(list, ListEdit::SetItem { index, value })])
    }

    fn append(&mut self, cursor: &mut Cursor) -> Result<StatementKind, Fault> {
        let value = self.value(cursor)?;
        if !cursor.eat("to") {
            return Err(cursor.fault("expected `to` and a list, as in `append 5 to steps`"));
        }
        Ok(StatementKind::Edit(self.list_name(cursor)?, ListEdit::Append(value)))
    }

    fn drop_ends(&self, cursor: &mut Cursor) -> Result<Vec<StatementKind>, Fault> {
        let edits = if cursor.eat_any(&["first and last", "the first and last", "both ends"]) {
            vec![ListEdit::DropFirst, ListEdit::DropLast]
        } else if cursor.eat_any(&["first", "the first"]) {
            vec![ListEdit::DropFirst]
        } else if cursor.eat_any(&["last", "the last"]) {
            vec![ListEdit::DropLast]
        } else {
            let usage = "say which end, as in `drop first of steps` or `drop last of steps`";
            return Err(cursor.fault(usage));
        };
        cursor.eat_any(&["of", "from"]);
        let list = self.list_name(cursor)?;
        Ok(edits.into_iter().map(|edit| StatementKind::Edit(list, edit)).collect())
    }
}

/// `set row = [1, 2u]` empties the list, and then appends each item.
fn refill(list: VariableId, cursor: &mut Cursor) -> Result<Vec<StatementKind>, Fault> {
    require_equals(cursor)?;
    let mut statements = vec![StatementKind::Edit(list, ListEdit::Clear)];
    for item in declare::list(cursor)? {
        statements.push(StatementKind::Edit(list, ListEdit::Append(value_of(item))));
    }
    Ok(statements)
}

fn require_equals(cursor: &mut Cursor) -> Result<(), Fault> {
    if cursor.eat_any(&["=", "to"]) {
        Ok(())
    } else {
        Err(cursor.fault("expected `=`, as in `set level = level + 1`"))
    }
}

fn value_of(item: FirstValue) -> Value {
    let number = Value::Number(item.number);
    if item.in_units { number.times_unit() } else { number }
}
