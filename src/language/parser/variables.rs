//! Reads the declarations, mentions and changes of counters and lists.

use super::{Dialect, Parsed, Parser};
use crate::language::ParseError;
use crate::language::syntax::{
    Count, ListEdit, MoneyWord, NumberRef, Operator, Shape, StatementKind, Value, Variable,
    VariableId,
};
use crate::language::vocabulary::{COUNTS, is_reserved};
use crate::text::{nearest_word, quoted};

const MAX_VARIABLES: usize = 32;

pub(crate) const MAX_LIST_LENGTH: usize = 200;

const PER_NUMBER: &[&str] = &["for each number", "per number", "on each number"];

pub(super) fn built_in_counts() -> Vec<Variable> {
    let count = |&(spellings, count): &(&[&str], Count)| {
        let (name, shape) = match count {
            Count::Hits => ("hits".to_owned(), Shape::PerNumber(Value::whole(0))),
            _ => (spellings[0].replace(' ', "_"), Shape::Single(Value::whole(0))),
        };
        Variable { name, shape, is_used: false }
    };
    COUNTS.iter().map(count).collect()
}

pub(crate) fn first_value(shape: &Shape, text: &str) -> Parsed<Shape> {
    let mut parser = Parser::on_line(text, Dialect::Strategy);
    let shape = match shape {
        Shape::Single(_) => Shape::Single(parser.constant()?),
        Shape::PerNumber(_) => Shape::PerNumber(parser.constant()?),
        Shape::List(_) => Shape::List(parser.list()?),
    };
    parser.finish()?;
    Ok(shape)
}

impl<'a> Parser<'a> {
    /// Gives the name that starts at a token, and the index past it. A name may hold digits, so it
    /// can be several tokens.
    fn identifier(&self, index: usize) -> Option<(&'a str, usize)> {
        let start = self.tokens.get(index)?.start;
        let rest = &self.line[start..];
        let length = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
        let tokens = self.tokens[index..].iter().take_while(|token| token.end() <= start + length);
        let end = index + tokens.count();
        (rest.starts_with(char::is_alphabetic) && end > index).then(|| (self.text(index, end), end))
    }

    fn first_named(&self) -> VariableId {
        if self.may_set_counts { 0 } else { Count::NUMBER.min(self.variables.len()) }
    }

    pub(super) fn own_names(&self) -> impl Iterator<Item = &str> {
        self.variables[self.first_named()..].iter().map(|variable| variable.name.as_str())
    }

    /// Gives the counter or list whose name starts at a token, and the index past the name.
    pub(super) fn variable_at(&self, index: usize) -> Option<(VariableId, usize)> {
        self.own_names().next()?;
        let (name, end) = self.identifier(index)?;
        let name = name.to_lowercase();
        let position = self.own_names().position(|own| own == name)?;
        Some((self.first_named() + position, end))
    }

    pub(super) fn loop_name_end(&self, index: usize) -> Option<usize> {
        let loop_name = self.loop_name.as_ref()?;
        let (name, end) = self.identifier(index)?;
        (name.to_lowercase() == *loop_name).then_some(end)
    }

    pub(super) fn name_end(&self, index: usize) -> Option<usize> {
        self.variable_at(index).map(|(_, end)| end).or_else(|| self.loop_name_end(index))
    }

    pub(super) fn is_at_variable(&self) -> bool {
        self.variable_at(self.next).is_some()
    }

    pub(super) fn eat_variable(&mut self) -> Option<VariableId> {
        let (variable, end) = self.variable_at(self.next)?;
        self.next = end;
        Some(variable)
    }

    fn required_variable(&mut self) -> Parsed<VariableId> {
        self.eat_variable().ok_or_else(|| self.undeclared())
    }

    pub(super) fn undeclared(&self) -> ParseError {
        let cure = match nearest_word(self.word(), self.own_names()) {
            _ if self.is_at(&["unit", "bankroll"]) => {
                "set that in the Lab, or by its flag".to_owned()
            }
            Some(name) => format!("did you mean `{name}`?"),
            None => "declare it first, as in `counter level = 1`".to_owned(),
        };
        self.expected("a counter", &cure)
    }

    pub(super) fn list_name(&mut self) -> Parsed<VariableId> {
        match self.variable_at(self.next) {
            Some((list, end)) if matches!(self.variables[list].shape, Shape::List(_)) => {
                self.next = end;
                Ok(list)
            }
            _ => Err(self.expected("a list", "declare one first, as in `list steps = [1, 2, 3]`")),
        }
    }

    pub(super) fn new_name(&mut self, example: &str) -> Parsed<String> {
        let Some((name, end)) = self.identifier(self.next) else {
            return Err(self.expected("a name", &format!("write it as in `{example}`")));
        };
        let is_declared = self.name_end(self.next).is_some();
        // `hits on 6` would not say which was meant.
        let hides_hits = name.eq_ignore_ascii_case("hits")
            && self.text(end, self.tokens.len()).to_lowercase().contains("number");
        if is_declared || is_reserved(name) || hides_hits {
            let why = if is_declared { "is declared already" } else { "is a word of the language" };
            let cure = format!("choose another name, such as {}", quoted(&format!("my_{name}")));
            return Err(self.span(self.next, end).error(format!("{} {why}", quoted(name)), cure));
        }
        self.next = end;
        Ok(name.to_lowercase())
    }

    pub(super) fn declaration(&mut self, says_list: bool) -> Parsed<()> {
        if self.own_names().count() == MAX_VARIABLES {
            let problem = format!("a strategy is limited to {MAX_VARIABLES} counters and lists");
            return Err(self.here().error(problem, "keep several numbers in one list"));
        }
        let name = self.new_name("counter level = 1")?;
        // `for each number` may stand before the first value or after it.
        let is_per_number = !says_list && self.eat(PER_NUMBER);
        let has_value = self.eat(&["="]);
        let shape = if says_list || !is_per_number && self.is_at(&["["]) {
            Shape::List(if has_value { self.list()? } else { Vec::new() })
        } else {
            let first = if has_value { self.constant()? } else { Value::whole(0) };
            match is_per_number || self.eat(PER_NUMBER) {
                true => Shape::PerNumber(first),
                false => Shape::Single(first),
            }
        };
        self.variables.push(Variable { name, shape, is_used: true });
        self.finish()
    }

    /// Reads a first value: `2`, `-0.5`, `$10`, `2u` or `1/40`.
    fn constant(&mut self) -> Parsed<Value> {
        let start = self.next;
        let value = self.value()?;
        if !is_constant(&value) {
            let cure = "give one such as `1`, `$2.50` or `2u`, and `set` it on a later line";
            return Err(self.span_from(start).error("a first value must be a fixed number", cure));
        }
        Ok(value)
    }

    /// Reads `[1, 2, 3u]`.
    fn list(&mut self) -> Parsed<Vec<Value>> {
        let start = self.next;
        self.expect(&["["], "[1, 2, 3]")?;
        let items = self.values_up_to("]", Self::constant)?;
        if items.len() > MAX_LIST_LENGTH {
            let problem = format!("a list is limited to {MAX_LIST_LENGTH} numbers");
            return Err(self.span_from(start).error(problem, "leave some out"));
        }
        Ok(items)
    }

    pub(super) fn variable_value(&mut self, variable: VariableId, start: usize) -> Parsed<Value> {
        let name = self.variables[variable].name.clone();
        match self.variables[variable].shape.clone() {
            Shape::Single(_) => Ok(Value::Counter(variable, None)),
            Shape::PerNumber(_) => match self.counter_number()? {
                Some(number) => Ok(Value::Counter(variable, Some(number))),
                None => Err(self.span_from(start).error(
                    format!("`{name}` is counted for each number"),
                    format!("say `{name} on 6` or `{name} on roll`"),
                )),
            },
            Shape::List(_) if self.eat(&["["]) => Ok(Value::Item(variable, self.index()?.into())),
            Shape::List(_) => Err(self.span_from(start).error(
                format!("`{name}` is a list"),
                format!("say `first of {name}`, `item 2 of {name}` or `length of {name}`"),
            )),
        }
    }

    /// Reads what follows a counter for each number: `on roll`, `[6]`, or nothing in a loop.
    fn counter_number(&mut self) -> Parsed<Option<NumberRef>> {
        if self.eat(&["["]) {
            let number = self.required_number()?;
            self.expect(&["]"], "taps[6]")?;
            return Ok(Some(number));
        }
        let after = self.longest_end(self.next, &["on", "of", "for", "on the"]);
        match after.and_then(|after| self.number_at(after)) {
            Some((number, end)) => {
                self.next = end;
                Ok(Some(number))
            }
            None => Ok(self.loop_name.as_ref().map(|_| NumberRef::Loop)),
        }
    }

    fn index(&mut self) -> Parsed<Value> {
        let index = self.nested(Self::value)?;
        self.expect(&["]"], "steps[2]")?;
        Ok(index)
    }

    /// Reads the index and the list of `item 2 of steps`, after its first word.
    pub(super) fn item(&mut self) -> Parsed<(VariableId, Value)> {
        let index = self.nested(Self::value)?;
        self.expect(&["of"], "item 2 of steps")?;
        Ok((self.list_name()?, index))
    }

    /// Reads a change to a counter or a list, if one stands here. It may be several statements.
    pub(super) fn change(&mut self) -> Parsed<Option<Vec<StatementKind>>> {
        // `set` may be left out, but `level units on the field` is a bet.
        let is_assigned = self.variable_at(self.next).is_some_and(|(_, end)| {
            let statement = self.tokens[end..].iter().take_while(|token| token.text != ";");
            statement.into_iter().any(|token| token.text == "=")
        });
        let change = if self.eat(&["set"]) || is_assigned || self.is_at(&["unit =", "bankroll ="]) {
            return self.assignment().map(Some);
        } else if self.eat(&["reset", "reset each"]) {
            StatementKind::Reset(self.required_variable()?)
        } else if self.eat(&["append"]) {
            let value = self.value()?;
            self.expect(&["to"], "append 5 to steps")?;
            StatementKind::Edit(self.list_name()?, ListEdit::Append(value))
        } else if self.eat(&["drop", "drop the"]) {
            return self.drop_ends().map(Some);
        } else {
            return Ok(None);
        };
        Ok(Some(vec![change]))
    }

    fn assignment(&mut self) -> Parsed<Vec<StatementKind>> {
        if self.eat(&["item"]) {
            let (list, index) = self.item()?;
            return self.item_assignment(list, index);
        }
        let is_for_all = self.eat(&["each"]);
        let variable = self.required_variable()?;
        let number = match self.variables[variable].shape.clone() {
            Shape::PerNumber(_) if !is_for_all => self.counter_number()?,
            Shape::PerNumber(_) | Shape::Single(_) => None,
            Shape::List(_) if self.eat(&["["]) => {
                let index = self.index()?;
                return self.item_assignment(variable, index);
            }
            Shape::List(_) => {
                self.expect_equals()?;
                let appends = self.list()?.into_iter().map(ListEdit::Append);
                let edits = [ListEdit::Clear].into_iter().chain(appends);
                return Ok(edits.map(|edit| StatementKind::Edit(variable, edit)).collect());
            }
        };
        self.expect_equals()?;
        Ok(vec![StatementKind::Set(variable, number, self.value()?)])
    }

    fn item_assignment(&mut self, list: VariableId, index: Value) -> Parsed<Vec<StatementKind>> {
        self.expect_equals()?;
        Ok(vec![StatementKind::Edit(list, ListEdit::SetItem { index, value: self.value()? })])
    }

    fn expect_equals(&mut self) -> Parsed<()> {
        self.expect(&["=", "to"], "set level = level + 1")
    }

    fn drop_ends(&mut self) -> Parsed<Vec<StatementKind>> {
        let edits = if self.eat(&["first and last", "both ends"]) {
            vec![ListEdit::DropFirst, ListEdit::DropLast]
        } else if self.eat(&["last"]) {
            vec![ListEdit::DropLast]
        } else {
            self.expect(&["first"], "drop first of steps")?;
            vec![ListEdit::DropFirst]
        };
        self.eat(&["of", "from"]);
        let list = self.list_name()?;
        Ok(edits.into_iter().map(|edit| StatementKind::Edit(list, edit)).collect())
    }
}

/// A first value is a number, or a product or quotient of numbers and the unit.
fn is_constant(value: &Value) -> bool {
    let is_factor = |(operator, factor): &(Operator, Value)| match operator {
        Operator::Times => is_constant(factor),
        Operator::Over => factor.as_dollars().is_some_and(|divisor| !divisor.is_zero()),
        _ => false,
    };
    match value {
        Value::Chain(first, rest) => is_constant(first) && rest.iter().all(is_factor),
        _ => matches!(value, Value::Number(_) | Value::Dollars(_) | Value::Money(MoneyWord::Unit)),
    }
}
