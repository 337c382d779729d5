//! The errors that a strategy can meet while it runs.

use std::fmt;

use super::Program;
use super::code::Cell;
use super::number::Number;
use crate::language::MAX_LIST_LENGTH;
use crate::text::{counted, printable, quoted};

/// Why a line can't be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    DivisionByZero,
    RemainderByZero,
    MultipleOfZero,
    NoSuchItem { list: Cell, index: Number, length: usize },
    FullList(Cell),
}

/// It prints as `name:line: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RunError {
    name: String,
    /// From 1.
    pub(crate) line: usize,
    /// The cause and its cure.
    pub(crate) message: String,
}

impl fmt::Display for RunError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", printable(&self.name), self.line, self.message)
    }
}

impl std::error::Error for RunError {}

impl Program {
    #[cold]
    pub(super) fn run_error(&self, line: usize, cause: Cause) -> Box<RunError> {
        let guard = "test the divisor first, as in `if n > 0 and rolls / n < 4`";
        let message = match cause {
            Cause::DivisionByZero => format!("division by zero; {guard}"),
            Cause::RemainderByZero => format!("remainder of a division by zero; {guard}"),
            Cause::MultipleOfZero => {
                "can't round to a multiple of zero; test that value first".to_owned()
            }
            Cause::NoSuchItem { list, index, length } => {
                no_such_item(self.list_name(list), index, length)
            }
            Cause::FullList(list) => {
                let name = self.list_name(list);
                format!(
                    "the list {} is full, at {MAX_LIST_LENGTH} numbers; make room with {}",
                    quoted(name),
                    quoted(&format!("drop first of {name}"))
                )
            }
        };
        Box::new(RunError { name: self.strategy.name.clone(), line, message })
    }

    fn list_name(&self, list: Cell) -> &str {
        let variable = self.cells.of_variable.iter().position(|cells| cells.contains(&list));
        variable.map_or("", |variable| &self.strategy.variables[variable].name)
    }
}

fn no_such_item(name: &str, index: Number, length: usize) -> String {
    let list = quoted(name);
    if length == 0 {
        let test = quoted(&format!("{name} is empty"));
        return format!("the list {list} is empty, so it has no such item; test {test} first");
    }
    let cure = match index.as_integer() {
        None => "an index is a whole number, so use `round`".to_owned(),
        Some(..=0) => "items count from 1, so keep the index at 1 or more".to_owned(),
        Some(_) => format!(
            "it has {}, so keep the index within {}",
            counted(length as u64, "item"),
            quoted(&format!("length of {name}"))
        ),
    };
    format!("the list {list} has no item {index}; {cure}")
}
